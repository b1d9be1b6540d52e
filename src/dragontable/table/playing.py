"""What a seat does in a game: moving, speaking, asking for a hint, and hurrying whoever holds it up."""

from contextlib import suppress
from dataclasses import dataclass

from msgspec import Struct

from dragontable.core.errors import IllegalMoveError
from dragontable.core.game import Line
from dragontable.core.rules import Move, Observation
from dragontable.core.seats import LETTERS, Seat
from dragontable.protocol import messages as m
from dragontable.protocol.errors import ErrorCode, TableError, at_limit
from dragontable.protocol.limits import MAX_LINES, MAX_MOVE_LENGTH, MAX_STRICT_MOVES
from dragontable.table import names, presence
from dragontable.table.decision import Decision, check_not_over, check_started, play, say, spend
from dragontable.table.state import Hurry, Table, Viewer

LONG_TURN = 300
"""Seconds. A turn clock that is longer than this doesn't keep a player from being hurried."""


class PlayMove(Struct, gc=False):
    """Answers the mover's version just after the move."""

    mover: Viewer | str | None
    asked: m.PlayMove

    def apply(self, table: Table, decision: Decision) -> int:
        seat, asked = _seat_of(table, decision, self.mover), self.asked
        spend(table, decision, "moves", seat)
        if table.presence.idle:
            presence.end_idleness(table, seat)
        command = f"{LETTERS[seat]} {asked.id}"
        if outcome := table.log.outcomes.get(command):
            _check_repeat(table, asked.move, outcome.move)
            return 1 + outcome.version
        _check_playable(table, asked.phase)
        if len(table.log.outcomes) >= MAX_STRICT_MOVES:
            _check_share(table, seat)
        play(table, decision, Line(seat, _parse(table, asked.move)), command)
        return 1 + table.log.outcomes[command].version


@dataclass(slots=True)
class Say:
    speaker: Viewer | str | None
    said: m.Say

    def apply(self, table: Table, decision: Decision) -> None:
        seat = _seat_of(table, decision, self.speaker)
        presence.end_idleness(table, seat)
        # By name, which stays with a person when lots are drawn for the seats.
        command = None if self.said.id is None else f"{table.setup.occupants[seat].name}\n{self.said.id}"
        if command is None or all(entry.command != command for entry in table.chat):
            spend(table, decision, "chat lines", seat)
            text, phrase = names.read_chat(self.said, table.game.rules)
            say(table, decision, seat, text=text, phrase=phrase, command=command)


@dataclass(slots=True)
class AskHint:
    """Answers all that a hint may go by: the seat's own observation, and the share of the time that is left."""

    token: str | None

    def apply(self, table: Table, decision: Decision) -> tuple[Observation, float | None]:
        seat = presence.seat_of(table, decision, self.token)
        if not table.setup.settings.hints:
            raise TableError(ErrorCode.HINTS_OFF, "hints are off at this table")
        _check_playable(table, None)
        spend(table, decision, "hints", seat)
        timer = table.countdown if table.game.is_timed else None
        return table.game.observe(seat), timer.stopped(decision.now.uptime).left / timer.seconds if timer else None


@dataclass(slots=True)
class HurryUp:
    """Puts whoever holds up a live game on a countdown: the player whose turn it is, or in a pause the host."""

    token: str | None

    def apply(self, table: Table, decision: Decision) -> None:
        seat = presence.seat_of(table, decision, self.token)
        check_started(table)
        check_not_over(table)
        if not table.is_live:
            raise TableError(ErrorCode.TOO_LATE, "nobody can be hurried in slow play")
        if table.setup.is_strict or table.wait:
            raise TableError(ErrorCode.TOO_LATE, "nobody can be hurried here: a clock is running for everyone")
        spend(table, decision, "changes to the table", seat)
        presence.end_idleness(table, seat)
        if table.setup.paused:
            table.presence.host_hurried = True
            return
        awaited = table.game.state.to_act[0]
        clock = table.countdown
        if (
            (clock and (clock.kind == "timer" or clock.seconds <= LONG_TURN))
            or awaited == seat
            or not table.is_person(awaited)
        ):
            raise TableError(ErrorCode.TOO_LATE, "the game isn't waiting for another person without a clock")
        # However soon they are hurried, a player has twice the countdown for a turn.
        wait = table.policy.away_seconds
        until = max(decision.now.uptime, table.phase_began + wait) + wait
        table.presence.hurry = table.presence.hurry or Hurry(awaited, table.game.state.phase, until)


@dataclass(slots=True)
class ComeBack:
    """Takes a seat back from the bot that covers for it or, with the host's token, the host's powers."""

    token: str | None

    def apply(self, table: Table, decision: Decision) -> None:
        if self.token is None:
            raise TableError(ErrorCode.BAD_TOKEN, "this needs a seat's token, or the host's")
        if (seat := presence.visit(table, decision, self.token)) is not None:
            presence.end_idleness(table, seat)


def _seat_of(table: Table, decision: Decision, who: Viewer | str | None) -> Seat:
    if not isinstance(who, Viewer):
        return presence.seat_of(table, decision, who)
    # A socket's token was checked when it connected, and is checked again whenever the seats change.
    if who.seat is not None and who in table.viewers:
        return who.seat
    return presence.seat_of(table, decision, who.token)


def _parse(table: Table, text: str) -> Move:
    if len(text) > MAX_MOVE_LENGTH:
        raise TableError(ErrorCode.TOO_LARGE, f"a move can have at most {MAX_MOVE_LENGTH:,} characters")
    return table.game.rules.parse_move(text)


def _check_repeat(table: Table, text: str, earlier: str | None) -> None:
    with suppress(IllegalMoveError):
        if str(_parse(table, text)) == earlier:
            return
    raise TableError(ErrorCode.ID_REUSED, f"this id was already used for the move '{earlier}'")


def _check_share(table: Table, seat: Seat) -> None:
    """Or whoever leads could use up the game's room for moves, after which timed phases can only run out."""
    if table.setup.is_strict and table.game.is_timed and table.log.moves_by(seat) >= MAX_STRICT_MOVES:
        raise at_limit(ErrorCode.TOO_MANY, "moves", MAX_STRICT_MOVES, "a seat of this game has room for {} moves")


def _check_playable(table: Table, phase: int | None) -> None:
    state = table.game.state
    if not table.is_in_play:
        check_started(table)
        check_not_over(table)
        raise TableError(ErrorCode.PAUSED, "the host has paused the game")
    if phase is not None and phase != state.phase:
        raise TableError(ErrorCode.TOO_LATE, "the game has moved on since this move was chosen")
    if state.is_timed and table.game.line_count >= MAX_LINES:
        raise at_limit(ErrorCode.TOO_MANY, "moves", MAX_LINES, "a game has room for {} moves")
