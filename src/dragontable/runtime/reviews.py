"""Reviews being worked out. Each is done once, in pieces, on the process that gives way to live tables."""

import logging

import msgspec

from dragontable.core.bots import has_numba
from dragontable.core.errors import DragontableError
from dragontable.gamekit.review.report import FORMAT
from dragontable.gamekit.review.steps import MAX_MOVES
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.review import jobs
from dragontable.runtime.registry import Registry
from dragontable.workers.pool import Workers

log = logging.getLogger("dragontable")

MOST_AT_ONCE = 8
_PIECE_SECONDS = 0.4
# The first piece may have to compile the search, on a busy machine and at the lowest priority.
PIECE_TIMEOUT = 600


class _Stamp(msgspec.Struct):
    format: int


class ReviewQueue:
    def __init__(self, registry: Registry, workers: Workers) -> None:
        self._registry, self._context, self._workers = registry, registry.context, workers
        self._under_way: dict[str, bytes | None] = {}
        self._failed: set[str] = set()

    async def look(self, key: str) -> bytes | None:
        """The JSON of a review as far as it has come. Looking starts it, unless too many others are under way."""
        if key in self._failed:
            self._failed.remove(key)
            raise TableError(ErrorCode.SERVER_ERROR, "the review could not be worked out: ask again to retry")
        if key in self._under_way:
            return self._under_way[key]
        stored = await self._context.store.get_record(key)
        if stored and stored.analysis and _is_current(stored.analysis):
            return stored.analysis
        record = stored.record if stored else await self._registry.record(key)
        if not has_numba():
            raise TableError(ErrorCode.REVIEWS_OFF, "the review needs Numba, which isn't installed on this server")
        if record.count("\n") > MAX_MOVES:
            # This refuses a game that is too long, as for an upload.
            await self._workers.run(jobs.tidy_record, record.encode())
        if key not in self._under_way and len(self._under_way) < MOST_AT_ONCE:
            self._under_way[key] = None
            self._context.tasks.spawn(self._work(key, record))
        return None

    async def _work(self, key: str, record: str) -> None:
        store, unfinished = self._context.store, None
        try:
            await store.put_record(key, record, self._context.clock.now().wall)
            while True:
                # In pieces, so that reviews take turns.
                job = jobs.review_further, record, unfinished, _PIECE_SECONDS
                json, unfinished = await self._workers.run(*job, timeout=PIECE_TIMEOUT, priority=1)
                if not unfinished:
                    break
                self._under_way[key] = json
            await store.put_analysis(key, json)
        except Exception as error:
            log.error("a review failed: %s", error, exc_info=not isinstance(error, DragontableError))
            self._failed.add(key)
        finally:
            del self._under_way[key]


def _is_current(stored: bytes) -> bool:
    try:
        return msgspec.json.decode(stored, type=_Stamp).format == FORMAT
    except msgspec.DecodeError:
        return False
