"""From an exception to what the client is told."""

import logging
from typing import TypeVar

import msgspec

from dragontable.core import wire
from dragontable.core.errors import DragontableError, IllegalMoveError, OptionError, RecordError
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import Problem
from dragontable.workers.pool import WorkerError

log = logging.getLogger("dragontable")

T = TypeVar("T")

_STATUSES = {
    401: (ErrorCode.BAD_TOKEN, ErrorCode.NO_PLAYER),
    403: (
        ErrorCode.BAD_KEY,
        ErrorCode.BAD_ORIGIN,
        ErrorCode.NOT_SEATED,
        ErrorCode.NOT_HOST,
        ErrorCode.NOT_ALLOWED,
        ErrorCode.HINTS_OFF,
    ),
    404: (ErrorCode.NOT_FOUND, ErrorCode.NO_SUCH_TABLE),
    409: (
        ErrorCode.TABLE_FULL,
        ErrorCode.SEAT_UNAVAILABLE,
        ErrorCode.NOT_STARTED,
        ErrorCode.NOT_OVER,
        ErrorCode.PAUSED,
        ErrorCode.TOO_LATE,
        ErrorCode.ID_REUSED,
    ),
    413: (ErrorCode.TOO_LARGE,),
    429: (ErrorCode.TOO_FAST, ErrorCode.TOO_MANY),
    500: (ErrorCode.UNREADABLE_TABLE,),
    501: (ErrorCode.REVIEWS_OFF,),
    503: (ErrorCode.NOT_STORED, ErrorCode.SERVER_ERROR),
}
_STATUS = {code: status for status, codes in _STATUSES.items() for code in codes}


def explain(error: Exception) -> tuple[int, Problem]:
    """The HTTP status and the answer."""
    match error:
        case TableError():
            return _STATUS.get(error.code, 400), Problem(error.code, str(error), detail=error.detail or msgspec.UNSET)
        case IllegalMoveError():
            return 422, Problem(error.code, str(error))
        case RecordError():
            return 400, Problem(ErrorCode.BAD_RECORD, str(error), detail=error.detail or msgspec.UNSET)
        case OptionError():
            return 400, Problem(ErrorCode.BAD_OPTION, str(error), detail=error.detail or msgspec.UNSET)
        case DragontableError():
            return 400, Problem(ErrorCode.BAD_REQUEST, str(error), detail=error.detail or msgspec.UNSET)
        case WorkerError():
            log.error("a worker failed: %s", error)
            return 503, Problem(ErrorCode.SERVER_ERROR, "a worker process failed: try again")
    log.error("a request failed", exc_info=error)
    return 500, Problem(ErrorCode.SERVER_ERROR, "the server failed: its log says why")


def read_json(data: bytes | str, kind: type[T]) -> T:
    try:
        return wire.decode(data, kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        cause = str(error)
    except RecursionError:
        cause = "the JSON is nested too deeply"
    raise TableError(ErrorCode.BAD_REQUEST, cause if len(cause) <= 300 else f"{cause[:200]}…{cause[-100:]}")
