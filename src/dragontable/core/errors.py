"""The errors that users see."""

from enum import StrEnum
from typing import Any, TypeVar

import msgspec


class Detail(msgspec.Struct, frozen=True):
    """The cause of an error as data, for a client to translate. `line` is a record's line or a deck's row."""

    reason: str
    line: int | None
    values: dict[str, str | int]


class DragontableError(Exception):
    """Base of every error that bad input causes. Its message names the cause."""

    detail: Detail | None = None


E = TypeVar("E", bound=DragontableError)


def detailed(error: E, reason: str, line: int | None = None, **values: str | int) -> E:
    """The same error, with a `Detail` that says what its message says."""
    error.detail = Detail(reason, line, values)
    return error


class Refusal(StrEnum):
    """Why a move was refused, as a stable code that clients can translate."""

    BAD_NOTATION = "bad_notation"
    NO_SUCH_SEAT = "no_such_seat"
    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    NOT_NOW = "not_now"
    NOT_HELD = "not_held"
    NOT_READY = "not_ready"
    NO_ROOM = "no_room"
    BAD_CHOICE = "bad_choice"
    BAD_TARGET = "bad_target"
    BAD_SPLIT = "bad_split"
    BAD_OFFER = "bad_offer"
    TOO_MANY_OFFERS = "too_many_offers"
    NOT_STANDING = "not_standing"
    NO_EFFECT = "no_effect"


class IllegalMoveError(DragontableError, ValueError):
    """A move that the rules don't allow now. The game is unchanged."""

    def __init__(self, code: Refusal, message: str) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, str(self)), vars(self)


class RecordError(DragontableError, ValueError):
    """A record that can't be read. `line` counts from 1."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line
        self.cause = cause

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.line, self.cause), vars(self)


def record_error(line: int, reason: str, cause: str, **values: str | int) -> RecordError:
    return detailed(RecordError(line, cause), f"record.{reason}", line, **values)


class RecordWarning(UserWarning):
    """Something in a record was passed over."""


class OptionError(DragontableError, ValueError):
    """A game, a number of players, a name or an option that doesn't exist or can't be used."""


class BotError(DragontableError, ValueError):
    """A bot that can't be made, or that broke the rules of being a bot."""
