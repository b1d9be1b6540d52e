"""Commands that a table gets from the club or from another table, and so maybe from another server."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar, get_type_hints

from dragontable.runtime.cluster.peers import UnreachableError
from dragontable.runtime.cluster.procedures import Procedure
from dragontable.runtime.runner import Context, Runner
from dragontable.table import members, player_changes, rematch, seating, viewers
from dragontable.table.decision import Command

T = TypeVar("T")

_COMMANDS = (
    *(members.CarryOver, members.Enter, members.EnterInPlay, seating.Leave, viewers.Visit),
    *(player_changes.Adopt, player_changes.Agree, player_changes.Transfer),
    *(rematch.AcceptRematch, rematch.RematchChanged),
)


class Dispatcher:
    def __init__(
        self,
        context: Context,
        loaded: Callable[[str], Runner | None],
        find: Callable[[str, bool], Awaitable[Runner]],
    ) -> None:
        self._context, self._loaded, self._find = context, loaded, find
        self._procedures: dict[type, Procedure[..., Any]] = {}
        for kind in _COMMANDS:
            types = {"command": kind, "return": get_type_hints(kind.apply)["return"]}
            self._procedures[kind] = context.procedures.offer(kind.__name__, self._run_here, **types)

    async def run(self, table_id: str, command: Command[T], briefly: bool = False) -> T:
        """At whichever server holds the table.

        `briefly` is for work on thousands of tables: one that nobody else asks for leaves memory again within seconds.
        """
        procedure: Procedure[..., T] = self._procedures[type(command)]
        cluster = None if self._loaded(table_id) else self._context.cluster
        # Or every table that the club arranges would be at the club's server.
        if cluster and (peer := cluster.last_holder(table_id) or cluster.place(table_id)):
            with suppress(UnreachableError):
                return await procedure.at(peer, table_id, command, briefly)
        return await procedure(table_id, command, briefly)

    async def _run_here(self, table_id: str, command: Command[T], briefly: bool) -> T:
        return await (await self._find(table_id, briefly)).run(command)
