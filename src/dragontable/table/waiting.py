"""Waiting for the players, at the start of a game and after an outage. Meanwhile no clock runs and no bot moves.

The wait is the table's countdown, so it is stored and wakes the table as a clock does.
"""

from dataclasses import dataclass

from dragontable.core.seats import Seat
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import AfterWait
from dragontable.table import forfeits, setups
from dragontable.table.countdown import Countdown
from dragontable.table.decision import Decision
from dragontable.table.state import Table

START_SECONDS = 120
"""For someone who isn't there when a rated lobby fills. They can't have known that play would start now."""
RETURN_SECONDS = 300
"""After an outage."""


@dataclass(slots=True)
class CutOff:
    """The server has slept or lost its tunnel. Its sockets may look alive, so everyone has to come again."""

    def apply(self, table: Table, decision: Decision) -> None:
        if minds_outage(table):
            table.presence.heard_until.clear()
            for viewer in table.viewers:
                viewer.dismissal = TableError(ErrorCode.SERVER_ERROR, "the server was out of reach: connect again")
            _after_outage(table, decision)


def minds_outage(table: Table) -> bool:
    """Whether someone could forfeit within minutes by being cut off."""
    return table.status == "playing" and bool(table.setup.awaited or (table.setup.is_strict and table.is_live))


def missing(table: Table, wait: Countdown) -> tuple[Seat, ...]:
    """Whoever has come once counts, or they could look at the game and leave again to have it called off."""
    if not wait.excuses:
        return table.setup.awaited
    return tuple(seat for seat in table.setup.people if seat not in table.presence.came)


def consequence(table: Table, wait: Countdown) -> AfterWait:
    """What happens if the wait runs out now.

    The game isn't called off for players who had stopped moving before, or once a rival in a tournament has come.
    """
    setup = table.setup
    had_gone = all(forfeits.has_walked_off(table, seat) for seat in missing(table, wait))
    if wait.excuses and not had_gone and not (setup.tournament and table.presence.came):
        return "call_off"
    return "forfeit" if setup.awaited else "play_on"


def after_load(table: Table, decision: Decision, last_outage: float) -> None:
    setup, countdown = table.setup, table.countdown
    is_newly_arranged = not (countdown or len(table.log) or setup.has_host or setup.previous)
    if is_newly_arranged:
        if setup.awaited and setup.no_show_seconds:
            _begin(table, decision, setup.no_show_seconds, excuses=False)
    # With no clock it is a bot's turn. A table never leaves memory then, so this load follows a restart.
    elif minds_outage(table) and (countdown is None or (countdown.since or 0) <= last_outage):
        _after_outage(table, decision)


def update(table: Table, decision: Decision) -> None:
    """Begin to wait if play has just started without everyone, or stop if everyone has come."""
    if decision.started and table.setup.is_strict and table.is_live:
        _begin(table, decision, START_SECONDS, excuses=True)
    if wait := table.wait:
        table.presence.came = table.presence.came.union(table.presence.here)
        if table.status != "playing" or not missing(table, wait):
            _end(table, decision)


def arrivals(table: Table) -> list[Seat]:
    """Those who have come for the first time, which has yet to be stored."""
    return [seat for seat in table.setup.awaited if seat in table.presence.here]


def note_arrivals(table: Table, decision: Decision) -> None:
    if came := arrivals(table):
        table.setup.awaited = tuple(seat for seat in table.setup.awaited if seat not in came)
        setups.save(table, decision)
        if not table.setup.awaited and table.wait and not table.wait.excuses:
            _end(table, decision)


def run_out(table: Table, decision: Decision) -> None:
    note_arrivals(table, decision)
    wait, setup = table.wait, table.setup
    if not (wait and wait.deadline) or wait.deadline > decision.now.uptime:
        return
    _end(table, decision)
    if consequence(table, wait) == "call_off":
        forfeits.call_off(table, decision)
    elif setup.awaited:
        setup.absent = setup.awaited
        forfeits.give_up(table, decision, setup.awaited)


def _after_outage(table: Table, decision: Decision) -> None:
    """A latecomer's time begins again. Only a rated game, which must cost nobody unfairly, excuses them too."""
    setup = table.setup
    excuses = table.is_live and (not setup.awaited or (setup.settings.rated and not setup.tournament))
    _begin(table, decision, (setup.awaited and setup.no_show_seconds) or RETURN_SECONDS, excuses)


def _begin(table: Table, decision: Decision, seconds: float, excuses: bool) -> None:
    phase, now = table.game.state.phase, decision.now.uptime
    table.presence.came = frozenset()
    _set(table, decision, Countdown("wait", phase, seconds, seconds, since=now, excuses=excuses))


def _end(table: Table, decision: Decision) -> None:
    """The phase gets a new clock, with its whole time."""
    _set(table, decision, None)


def _set(table: Table, decision: Decision, wait: Countdown | None) -> None:
    table.countdown, table.overdue_phase = wait, None
    decision.info_changed, table.presence.is_steady = True, False
