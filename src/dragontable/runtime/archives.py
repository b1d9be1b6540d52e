"""All of a player's games as one zip file, which is made as it is sent."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, Sequence
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from dragontable.protocol.errors import ErrorCode, at_limit
from dragontable.ratings import jobs
from dragontable.runtime.runner import Context
from dragontable.storage.history import HistoryStore, KeptGame
from dragontable.storage.results import POSITIONS_A_SECOND
from dragontable.storage.store import DamageError
from dragontable.table.stored import StoredTable
from dragontable.workers.pool import Workers

log = logging.getLogger("dragontable")

MOST_AT_ONCE = 4
_GAMES_A_JOB = 10


class _Pipe:
    """A file that can't seek, which `ZipFile` therefore writes from start to end."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: bytes, /) -> int:
        self._written += data
        return len(data)

    def flush(self) -> None: ...

    def close(self) -> None: ...

    def take(self) -> bytes:
        data, self._written = bytes(self._written), bytearray()
        return data


class Archives:
    def __init__(self, context: Context, workers: Workers) -> None:
        self._store, self._history, self._workers = context.store, HistoryStore(context.store), workers
        self._under_way = 0

    async def make(self, player_id: str) -> AsyncGenerator[bytes]:
        """Memory holds a few games at a time, and the zip's list of names."""
        if self._under_way >= MOST_AT_ONCE:
            raise at_limit(ErrorCode.TOO_MANY, "archives", MOST_AT_ONCE, "this server makes {} archives at once")
        self._under_way += 1
        try:
            pipe, before, unreadable = _Pipe(), None, 0
            archive = ZipFile(pipe, "w")
            while games := await self._history.kept_games(player_id, before, _GAMES_A_JOB):
                files = await self._files(games)
                await asyncio.to_thread(_add, archive, files)
                before, unreadable = games[-1].position, unreadable + len(games) - len(files)
                yield pipe.take()
            if unreadable:
                log.error("%d of player %s's games can't be read", unreadable, player_id)
                archive.comment = b"%d games are missing: the server can't read them" % unreadable
            await asyncio.to_thread(archive.close)
            yield pipe.take()
        finally:
            self._under_way -= 1

    async def _files(self, games: Sequence[KeptGame]) -> list[tuple[ZipInfo, str]]:
        loaded = [(game, stored) for game in games if (stored := await self._load(game.table_id))]
        records = await self._workers.run(jobs.records, [stored for _, stored in loaded], priority=1)
        return [(_entry(*table), record) for table, record in zip(loaded, records, strict=True) if record]

    async def _load(self, table_id: str) -> StoredTable | None:
        try:
            return await self._store.load(table_id)
        except (DamageError, msgspec.DecodeError, KeyError):
            return None


def _entry(game: KeptGame, stored: StoredTable) -> ZipInfo:
    ended = time.gmtime(game.position // POSITIONS_A_SECOND)
    name = f"{time.strftime('%Y-%m-%d-%H%M', ended)}-{stored.listing.game}-{game.table_id}.txt"
    # A zip has no date before 1980, which a machine without a clock may give.
    return ZipInfo(name, max(ended[:6], (1980, 1, 1, 0, 0, 0)))


def _add(archive: ZipFile, files: Sequence[tuple[ZipInfo, str]]) -> None:
    for entry, record in files:
        archive.writestr(entry, record, ZIP_DEFLATED)
