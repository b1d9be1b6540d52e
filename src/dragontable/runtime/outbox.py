"""Carries out what must follow a change at another table.

A row is stored with the change that causes it, and deleted with the change that it causes, so it takes effect exactly
once whenever the server is killed.
"""

import asyncio

from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.runtime.registry import Registry
from dragontable.storage.store import DamageError
from dragontable.table.rematch import RematchChanged
from dragontable.table.stored import Change, Message

_GONE = ErrorCode.NO_SUCH_TABLE, ErrorCode.UNREADABLE_TABLE


class Outbox:
    def __init__(self, registry: Registry) -> None:
        self._registry, self._context = registry, registry.context
        self._lock = asyncio.Lock()

    async def deliver(self) -> None:
        """Whatever can't be delivered now is left for the next call."""
        context = self._context
        if not context.has_messages and not self._lock.locked():
            return
        async with self._lock:
            context.has_messages = False
            try:
                messages = await context.store.messages()
            except TableError:
                messages, context.has_messages = {}, True
            for number, message in messages.items():
                try:
                    await self._follow_rematch(number, message)
                except TableError:
                    context.has_messages = True

    async def _follow_rematch(self, number: int, message: Message) -> None:
        store = self._context.store
        try:
            runner = await self._registry.find(message.table_id)
            rematch = await runner.read(None, lambda table, seat, now: table.setup.rematch)
            await runner.run(RematchChanged(number, rematch, await store.setup(rematch) if rematch else None))
        except TableError as error:
            if not (isinstance(error, DamageError) or error.code in _GONE):
                raise
            await store.save(Change(message.table_id, delivered=number), self._context.clock.now().uptime)
