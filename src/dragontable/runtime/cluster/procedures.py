"""Functions that one server calls at another."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any, Generic, ParamSpec, TypeVar, get_type_hints

from msgspec import UNSET
from yarl import URL

from dragontable.core import wire
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import Problem
from dragontable.runtime.cluster.peers import Peer, UnreachableError, wherever
from dragontable.storage.store import DamageError

P = ParamSpec("P")
T = TypeVar("T")

PATH = "/procedures/{name}"
_BRIEF_SECONDS = 1


class Procedure(Generic[P, T]):
    """Arguments and answers travel as JSON, by the function's annotations or the `types` that replace them.

    Two releases meet in a rolling upgrade, so a procedure that changes these needs a new name.
    """

    def __init__(self, name: str, function: Callable[P, Awaitable[T]], types: dict[str, Any]) -> None:
        self._name, self._function, self._types = name, function, types

    async def __call__(self, *arguments: P.args, **_: P.kwargs) -> T:
        """Here, or wherever the function says by raising `ElsewhereError`. It must be safe to repeat."""
        return await wherever(lambda: self._function(*arguments, **_), lambda peer: self.at(peer, *arguments, **_))

    async def at(self, peer: Peer, *arguments: P.args, **_: P.kwargs) -> T:
        """One try, which may raise `UnreachableError`."""
        path = URL(PATH.format(name=self._name))
        reply = await peer.request("POST", path, {}, wire.encode(arguments), is_repeatable=True)
        if reply.status != 200:
            raise as_error(wire.decode(reply.body, Problem))
        answer: T = wire.decode(reply.body, self._signature[1])
        return answer

    async def briefly(self, peer: Peer, *arguments: P.args, **_: P.kwargs) -> T | None:
        """One try, for what a request can do without. None if it fails or takes long."""
        try:
            return await asyncio.wait_for(self.at(peer, *arguments, **_), _BRIEF_SECONDS)
        except (TableError, TimeoutError, UnreachableError):
            return None

    async def answer(self, data: bytes) -> bytes:
        """For the server that is called."""
        function: Callable[..., Awaitable[T]] = self._function
        return wire.encode(await function(*wire.decode(data, self._signature[0])))

    @cached_property
    def _signature(self) -> tuple[Any, Any]:
        types = get_type_hints(self._function) | self._types
        gives = types.pop("return")
        return tuple[*types.values()], gives  # type: ignore[misc]


class Procedures:
    def __init__(self) -> None:
        self._by_name: dict[str, Procedure[..., Any]] = {}

    def offer(self, name: str, function: Callable[P, Awaitable[T]], **types: Any) -> Procedure[P, T]:
        procedure = Procedure(name, function, types)
        self._by_name[name] = procedure
        return procedure

    async def answer(self, name: str, data: bytes) -> bytes:
        if name not in self._by_name:
            raise TableError(ErrorCode.SERVER_ERROR, "the servers are of different releases: try again later")
        return await self._by_name[name].answer(data)


def as_error(problem: Problem) -> TableError:
    # Of a game's own refusals, only that it is over can come of a procedure.
    code = ErrorCode(problem.code) if problem.code in set(ErrorCode) else ErrorCode.TOO_LATE
    error = (DamageError if problem.detail == DamageError.detail else TableError)(code, problem.message)
    error.detail = None if problem.detail is UNSET else problem.detail
    return error
