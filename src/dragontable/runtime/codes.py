"""Giving out lobbies' and tournaments' codes, and looking them up."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec import UNSET

from dragontable.core.errors import detailed
from dragontable.core.text import quote
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import Found
from dragontable.runtime.runner import Context
from dragontable.table import codes


class Codes:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._reserved: set[str] = set()

    @asynccontextmanager
    async def reserve(self) -> AsyncIterator[str]:
        """A free code, to be stored within the block. Against another server's, the database's key is the guard."""
        context = self._context
        for code in codes.candidates(context.policy.rng):
            if code not in self._reserved:
                self._reserved.add(code)
                try:
                    if await context.store.find_code(code) is None:
                        yield code
                        return
                finally:
                    self._reserved.remove(code)

    async def find(self, typed: str) -> Found:
        found = await self._context.store.find_code(codes.read_code(typed))
        if found is None or (found.expires is not None and found.expires <= self._context.clock.now().wall):
            error = TableError(
                ErrorCode.NOT_FOUND, f"no table or tournament has the code {quote(typed)}: it may have run out"
            )
            raise detailed(error, "code.unknown")
        return Found(found.table_id or UNSET, found.tournament_id or UNSET)
