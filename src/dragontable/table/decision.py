"""A command, what comes of it, and the changes that commands are made of."""

from typing import Any, Protocol, TypeVar

from msgspec import Struct

from dragontable.core.errors import DragontableError, IllegalMoveError, Refusal
from dragontable.core.game import Line
from dragontable.core.seats import Seat
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.limits import CHAT_KEPT, RATES, RateLimit
from dragontable.protocol.messages import ChatLine, Notice
from dragontable.table import outcome
from dragontable.table.countdown import Time
from dragontable.table.state import Question, Table, Viewer
from dragontable.table.stored import Change, ChatEntry

T_co = TypeVar("T_co", covariant=True)


class Decision(Struct, gc=False):
    """What to store, what to tell whom once that is done, and when to wake the table."""

    now: Time
    room_for_bots: bool
    """Whether the server can take on another game among bots alone."""
    change: Change
    answer: Any = None
    refusal: DragontableError | None = None
    info_changed: bool = False
    clock_changed: bool = False
    reseated: bool = False
    """Whether anyone has changed seats, or their name in the chat, which only a `welcome` can show."""
    started: bool = False
    """Whether the command has started play."""
    welcome: Viewer | None = None
    question: Question | None = None
    failed_bot: str | None = None
    """The level of a bot that gave no legal move when it had to."""
    wake_at: float | None = None


class Command(Protocol[T_co]):
    def apply(self, table: Table, decision: Decision) -> T_co:
        """Change the table and return the answer, or raise a `DragontableError` before changing anything."""


def play(table: Table, decision: Decision, line: Line, command: str | None = None) -> None:
    state = table.game.state
    phase = state.phase
    # The time of the last change is public, so a secret move must leave it alone.
    updated = table.updated if line.move.is_secret else max(table.updated, decision.now.wall)
    decision.change.entry = table.log.play(line, updated, command)
    table.updated = updated
    if state.phase != phase:
        table.phase_began = decision.now.uptime
    if table.game.result is not None:
        _note_end(table, decision)


def play_out(table: Table, decision: Decision) -> None:
    """End the game at once, with random moves."""
    table.updated = max(table.updated, decision.now.wall)
    decision.change.entry = table.log.play_out(table.policy.rng, table.updated)
    _note_end(table, decision)


def _note_end(table: Table, decision: Decision) -> None:
    decision.info_changed, table.presence.is_steady = True, False
    decision.change.is_over = True
    decision.change.messages += outcome.messages(table.id, table.setup)


def say(
    table: Table,
    decision: Decision,
    seat: Seat,
    *,
    text: str | None = None,
    phrase: str | None = None,
    notice: Notice | None = None,
    command: str | None = None,
    phase: int | None = None,
) -> None:
    """`phase` is for a phrase that goes with a move, which may have ended its phase."""
    number = table.chat[-1].line.number + 1 if table.chat else 1
    if phase is None:
        phase = table.game.state.phase if table.setup.started else 0
    line = ChatLine(number, seat, table.setup.occupants[seat].name or "", phase, text, phrase, notice)
    table.chat = [*table.chat[1 - CHAT_KEPT :], ChatEntry(line, command)]
    decision.change.chat += (table.chat[-1],)
    if text:
        table.last_chat = number


def spend(table: Table, decision: Decision, what: str, spender: object = None) -> None:
    if what not in table.rates:
        table.rates[what] = RateLimit(what, *RATES[what])
    table.rates[what].spend(decision.now.uptime, spender)


def check_started(table: Table) -> None:
    if not table.setup.started:
        raise TableError(ErrorCode.NOT_STARTED, "play starts when every seat is taken, or when the host starts it")


def check_in_lobby(table: Table, what: str) -> None:
    if table.setup.started:
        raise TableError(ErrorCode.TOO_LATE, f"{what} only before play starts")


def check_not_over(table: Table) -> None:
    if table.game.result is not None:
        raise IllegalMoveError(Refusal.GAME_OVER, "the game is over")
