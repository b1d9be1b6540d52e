"""Why a request is refused."""

from enum import StrEnum
from typing import Any, Literal

from dragontable.core.errors import DragontableError, detailed
from dragontable.core.text import quote

Dismissal = Literal["deleted", "replaced", "reissued", "reopened"]


class ErrorCode(StrEnum):
    """A refusal that doesn't come from a game's rules."""

    BAD_REQUEST = "bad_request"
    BAD_OPTION = "bad_option"
    BAD_RECORD = "bad_record"
    BAD_NAME = "bad_name"
    BAD_CHAT = "bad_chat"
    BAD_TOKEN = "bad_token"
    BAD_KEY = "bad_key"
    BAD_ORIGIN = "bad_origin"
    NOT_SEATED = "not_seated"
    NOT_HOST = "not_host"
    NOT_ALLOWED = "not_allowed"
    NO_PLAYER = "no_player"
    HINTS_OFF = "hints_off"
    NOT_FOUND = "not_found"
    NO_SUCH_TABLE = "no_such_table"
    TABLE_FULL = "table_full"
    SEAT_UNAVAILABLE = "seat_unavailable"
    NOT_STARTED = "not_started"
    NOT_OVER = "not_over"
    PAUSED = "paused"
    TOO_LATE = "too_late"
    ID_REUSED = "id_reused"
    TOO_LARGE = "too_large"
    TOO_FAST = "too_fast"
    TOO_MANY = "too_many"
    UNREADABLE_TABLE = "unreadable_table"
    NOT_STORED = "not_stored"
    REVIEWS_OFF = "reviews_off"
    SERVER_ERROR = "server_error"


class TableError(DragontableError):
    """A request that was refused, and changed nothing. `reason` is for a socket that the host's act has closed."""

    def __init__(self, code: ErrorCode, message: str, reason: Dismissal | None = None) -> None:
        super().__init__(message)
        self.code, self.reason = code, reason

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, str(self), self.reason), vars(self)


def at_limit(code: ErrorCode, name: str, most: int, message: str) -> TableError:
    """A refusal that gives its limit's figure as data too. `message` has `{}` in the figure's place."""
    return detailed(TableError(code, message.format(f"{most:,}")), f"limit.{name}", most=most)


def no_such_table(table_id: str) -> TableError:
    message = f"there is no table {quote(table_id)}: it may have been deleted, or have expired"
    return TableError(ErrorCode.NO_SUCH_TABLE, message)


def unavailable(message: str, code: ErrorCode = ErrorCode.SERVER_ERROR) -> TableError:
    """For a fault that passes by itself, so that a client can treat it as a lost connection."""
    return detailed(TableError(code, f"{message}: try again in a moment"), "server.away")


def no_database(code: ErrorCode = ErrorCode.SERVER_ERROR) -> TableError:
    return unavailable("this server has no connection to its database", code)
