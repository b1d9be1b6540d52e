"""A route of the API, described once for both the router and the OpenAPI schema."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from starlette.requests import Request

if TYPE_CHECKING:
    from dragontable.server.services import Services
    from dragontable.tables.table import Table


@dataclass(slots=True)
class Call:
    """One request. `body` is of the endpoint's `body` type."""

    services: "Services"
    request: Request
    body: Any

    @property
    def token(self) -> str | None:
        header = self.request.headers.get("authorization")
        if header is None:
            return None
        scheme, _, token = header.partition(" ")
        return token.strip() if scheme.lower() == "bearer" else header

    @property
    def client(self) -> str:
        return self.request.client.host if self.request.client else ""

    def param(self, name: str) -> str:
        return str(self.request.path_params[name])

    async def table(self) -> "Table":
        """The table named by `{id}` in the path."""
        return await self.services.hall.find(self.param("id"))


@dataclass(frozen=True)
class Endpoint:
    """The handler's docstring describes it. It returns an `answer` or a `Response`, or raises a `DragontableError`.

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
