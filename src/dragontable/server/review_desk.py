"""Reviews being worked out. Each is done once, in pieces, on the process that gives way to live tables."""

import logging
from typing import TYPE_CHECKING

import msgspec

from dragontable.gamekit.review.report import FORMAT
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.review import jobs

if TYPE_CHECKING:
    from dragontable.server.services import Services

MOST_AT_ONCE = 8
_PIECE_SECONDS = 0.4
# The first piece may have to compile the search, on a busy machine and at the lowest priority.
_PIECE_TIMEOUT = 600

_log = logging.getLogger(__name__)


class _Stamp(msgspec.Struct):
    format: int


class ReviewDesk:
    def __init__(self, services: "Services") -> None:
        self._services = services
        self._under_way: dict[str, bytes | None] = {}
        self._failed: set[str] = set()

    async def look(self, key: str) -> bytes | None:
        """The JSON of a review as far as it has come. Looking starts it, unless too many others are under way."""
        if key in self._failed:
            self._failed.remove(key)
            raise TableError(ErrorCode.SERVER_ERROR, "the review could not be worked out: ask again to retry")
        if key in self._under_way:
            return self._under_way[key]
        record = await self._services.hall.finished_record(key)
        stored = await self._services.store.get_record(key)
        if stored and stored[1] and _is_current(stored[1]):
            return stored[1]
        if key not in self._under_way and len(self._under_way) < MOST_AT_ONCE:
            self._under_way[key] = None
            self._services.spawn(self._work(key, record))
        return None

    async def _work(self, key: str, record: str) -> None:
        store, workers = self._services.store, self._services.spare_workers
        unfinished = None
        try:
            await store.put_record(key, record)
            while True:
                # Reviews take turns, and a replay or an upload goes before them all.
                job = jobs.review_further, record, unfinished, _PIECE_SECONDS
                json, unfinished = await workers.run(*job, timeout=_PIECE_TIMEOUT, priority=1)
                if not unfinished:
                    break
                self._under_way[key] = json
            await store.put_analysis(key, json)
        except Exception:
            _log.exception("a review failed")
            self._failed.add(key)
        finally:
            del self._under_way[key]


def _is_current(stored: bytes) -> bool:
    try:
        return msgspec.json.decode(stored, type=_Stamp).format == FORMAT
    except msgspec.DecodeError:
        return False
