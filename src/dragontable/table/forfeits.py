"""Losing a seat for good: by leaving, by running out of time too often, or by never coming."""

from collections.abc import Iterable

from dragontable.core.game import Line, Resign
from dragontable.core.seats import Seat
from dragontable.protocol.messages import Level, Notice, Pace
from dragontable.table import outcome, setups
from dragontable.table.decision import Decision, play, play_out, say
from dragontable.table.state import Table
from dragontable.table.stored import Setup, Timeout

SUCCESSOR: Level = "adept"
"""Takes the seat of someone who leaves."""
_TIMEOUTS: dict[Pace, int] = {"live": 3, "slow": 2}


def timeout_limit(setup: Setup) -> int | None:
    """The timeout with which a player forfeits, if any does."""
    return _TIMEOUTS[setup.settings.pace] if setup.is_strict else None


def timeouts_of(setup: Setup, seat: Seat) -> int:
    return sum(timeout.seat == seat for timeout in setup.timeouts)


def has_walked_off(table: Table, seat: Seat) -> bool:
    """Whether the player has made no move since a timeout."""
    moves = table.log.moves_by(seat)
    return any(timeout.seat == seat and timeout.moves == moves for timeout in table.setup.timeouts)


def time_out(table: Table, decision: Decision, seats: Iterable[Seat], notice: Notice) -> None:
    """For seats whose move has just been left to a bot."""
    setup, limit = table.setup, timeout_limit(table.setup)
    for seat in seats:
        if limit and table.is_in_play and table.is_person(seat):
            # One phase counts once, even if the table is loaded again before the bot has moved.
            phase = table.game.state.phase
            if any((timeout.seat, timeout.phase) == (seat, phase) for timeout in setup.timeouts):
                continue
            setup.timeouts += (Timeout(seat, phase, table.log.moves_by(seat)),)
            setups.save(table, decision)
        if limit and timeouts_of(setup, seat) >= limit:
            give_up(table, decision, [seat])
        else:
            say(table, decision, seat, notice=notice)


def give_up(table: Table, decision: Decision, seats: Iterable[Seat]) -> None:
    """People leave a game in play. A game for two is resigned, and in any other a bot takes each seat."""
    setup = table.setup
    leaving = tuple(filter(table.is_person, seats))
    if not leaving or table.status != "playing":
        return
    for seat in () if outcome.is_called_off(setup) else leaving:
        say(table, decision, seat, notice=Notice.LEFT)
    if not _has_outlasted_all(setup, leaving):
        setup.left += leaving
    setup.awaited = tuple(seat for seat in setup.awaited if seat not in leaving)
    if len(setup.occupants) == 2:
        setup.resigned, setup.paused = leaving[0], False
        play(table, decision, Line(leaving[0], Resign()))
    else:
        for seat in leaving:
            setups.hand_to_bot(setup.occupants[seat], SUCCESSOR)
        if table.is_among_bots and (setup.is_strict or not setup.has_host):
            # No person's place depends on how it ends, and a tournament may be waiting.
            setup.paused = False
            play_out(table, decision)
        elif table.is_among_bots:
            # Nobody can be refused leaving, so past the limit on games among bots this one waits.
            setup.paused |= not decision.room_for_bots
    setups.save(table, decision)


def _has_outlasted_all(setup: Setup, leaving: tuple[Seat, ...]) -> bool:
    """Such a player has won. Putting them last too would make it a tie, and let off those who left first."""
    return setup.is_strict and len(setup.left) == len(setup.occupants) - 1 and leaving[0] not in setup.absent


def call_off(table: Table, decision: Decision) -> None:
    """End the game with every person absent, so that it counts for nobody."""
    table.setup.absent = tuple(seat for seat in table.seats if table.setup.occupants[seat].was_person)
    give_up(table, decision, table.seats)
