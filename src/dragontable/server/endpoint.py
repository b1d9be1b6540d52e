"""A route of the API, described once for both the router and the OpenAPI schema."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from aiohttp import web

from dragontable.protocol.limits import RateLimit
from dragontable.runtime.runner import Runner
from dragontable.server.services import Services
from dragontable.table.decision import Command

T = TypeVar("T")


@dataclass(slots=True)
class Call:
    """One request. `body` is of the endpoint's `body` type."""

    services: Services
    request: web.Request
    body: Any

    @property
    def token(self) -> str | None:
        header = self.request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        return token.strip() if scheme.lower() == "bearer" else header

    @property
    def id(self) -> str:
        """The `{id}` in the path."""
        return self.request.match_info["id"]

    def spend(self, limit: RateLimit, cost: float = 1) -> None:
        """From what the client's address is allowed."""
        services = self.services
        limit.spend(services.context.clock.now().uptime, services.proxies.client_of(self.request), cost)

    async def table(self) -> Runner:
        return await self.services.registry.find(self.id)

    async def run(self, command: Command[T]) -> T:
        return await (await self.table()).run(command)


@dataclass(frozen=True)
class Endpoint:
    """The handler's docstring describes it. It returns an `answer`, or raises a `DragontableError`.

    `body` may be `bytes`, for a file as it is. `answer` may be `str`, for plain text.
    """

    method: str
    path: str
    handler: Callable[[Call], Awaitable[Any]]
    answer: Any
    body: Any = None
    max_body: int = 16_384
    query: Mapping[str, Any] = field(default_factory=dict)
    needs_token: bool = False
