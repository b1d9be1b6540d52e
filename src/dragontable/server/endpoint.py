"""A route of the API, described once for both the router and the OpenAPI schema."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from aiohttp import web

from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.runtime.runner import Runner
from dragontable.server import cookies
from dragontable.server.limits import Limit
from dragontable.server.services import Services
from dragontable.table.credentials import PLAYER_PREFIX
from dragontable.table.decision import Command
from dragontable.table.identity import Device

T = TypeVar("T")


@dataclass(slots=True)
class Call:
    """One request. `body` is of the endpoint's `body` type."""

    services: Services
    request: web.Request
    body: Any
    cookie: str | None = None
    """A player's token for the answer to set, or an empty text to remove it."""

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

    async def device(self) -> Device | None:
        """The player who asks, if any. A dead cookie counts as none. A dead token is refused, as is a banned player."""
        token, players = self.token, self.services.players
        if token is not None and token.startswith(PLAYER_PREFIX):
            if device := await players.device([token]):
                return device
            raise TableError(ErrorCode.BAD_TOKEN, "this player's token is wrong, or has been signed out")
        tokens = cookies.read(self.request, self.services.share_url())
        return await players.device(tokens) if tokens else None

    async def viewer(self) -> Device | None:
        """For what anyone may see. A banned player's browser, which can't drop its cookie, counts as nobody's."""
        try:
            return await self.device()
        except TableError as error:
            if error.code is ErrorCode.NOT_ALLOWED and self.token is None:
                return None
            raise

    async def signed_in(self) -> Device:
        if device := await self.device():
            return device
        raise TableError(ErrorCode.NO_PLAYER, "this needs a player's token: POST /api/players makes one")

    async def spend(self, limit: Limit, cost: float = 1) -> None:
        """From what the client's address is allowed."""
        await limit.spend(self.services.proxies.client_of(self.request), cost)

    async def table(self) -> Runner:
        return await self.services.registry.find(self.id)

    async def run(self, command: Command[T]) -> T:
        return await (await self.table()).run(command)


class Download(NamedTuple):
    """An answer that a browser saves as a file. The name is in ASCII. A generator's pieces are sent as they come."""

    name: str
    content_type: str
    data: bytes | AsyncGenerator[bytes]


class Home(Enum):
    """Which of several servers answers."""

    ANY = auto()
    TABLE = auto()
    """The one that holds the table in the path."""
    REVIEW = auto()
    """The same one for each id in the path."""
    CLUB = auto()


@dataclass(frozen=True)
class Endpoint:
    """The handler's docstring describes it. It returns an `answer`, or raises a `DragontableError`.

    `body` may be `bytes`, for a file as it is. `answer` may be `str`, for plain text, or `Download`.
    """

    method: str
    path: str
    handler: Callable[[Call], Awaitable[Any]]
    answer: Any
    body: Any = None
    max_body: int = 16_384
    query: Mapping[str, Any] = field(default_factory=dict)
    needs_token: bool = False
    home: Home = Home.ANY
    is_repeatable: bool = False
    """Whether it can be forwarded again when nobody knows what became of it. A GET always can."""


def at(home: Home, *endpoints: Endpoint) -> list[Endpoint]:
    return [replace(endpoint, home=home) for endpoint in endpoints]
