"""Carries out what must follow a change, at another table or in the club.

A row is stored with the change that causes it, and deleted with the change that it causes, so it takes effect exactly
once whenever the server is killed.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.runtime.runner import Context
from dragontable.storage.store import DamageError, delivery
from dragontable.table.stored import MessageKind

Handler = Callable[[int, str], Awaitable[None]]
"""Gets a row's number and table, and deletes the row in the transaction that carries it out."""

_GONE = ErrorCode.NO_SUCH_TABLE, ErrorCode.UNREADABLE_TABLE


class Outbox:
    """Delivers the kinds that it has handlers for, one at a time and in order."""

    def __init__(self, context: Context, handlers: Mapping[MessageKind, Handler]) -> None:
        self._context, self._handlers = context, handlers
        self._lock = asyncio.Lock()
        self._seen: int | None = None
        self._hurry = context.procedures.offer(f"deliver-{'-'.join(handlers)}", self._deliver_for_peer)

    async def deliver(self) -> None:
        """Whatever can't be delivered now is left for the next call."""
        context = self._context
        if context.cluster and (club := context.cluster.club_peer):
            with suppress(TableError):
                if await context.store.messages(self._handlers):
                    await self._hurry.briefly(club)
            return
        async with self._lock:
            # Only a server with the database to itself knows of every row.
            if self._seen == context.messages_stored and not context.cluster:
                return
            self._seen = context.messages_stored
            try:
                messages = await context.store.messages(self._handlers)
            except TableError:
                messages, self._seen = {}, None
            for number, message in messages.items():
                try:
                    await self._carry_out(number, *message)
                except TableError:
                    self._seen = None

    async def poll(self) -> None:
        """Also finds the rows that no table of this server has stored, such as the command line's."""
        async with self._lock:
            self._seen = None
        await self.deliver()

    async def _deliver_for_peer(self) -> None:
        if self._context.runs_club:
            await self.deliver()

    async def _carry_out(self, number: int, kind: MessageKind, table_id: str) -> None:
        try:
            await self._handlers[kind](number, table_id)
        except TableError as error:
            if not (isinstance(error, DamageError) or error.code in _GONE):
                raise
            await self._context.store.write(delivery(number))
