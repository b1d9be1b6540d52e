"""Waiting for the players, at the start of a game and after an outage. Meanwhile no clock runs and no bot moves.

The wait is the table's countdown, so it is stored and wakes the table as a clock does.
"""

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
LONG_OUTAGE = 300


def missing(table: Table, wait: Countdown) -> tuple[Seat, ...]:
    if not wait.excuses:
        return table.setup.awaited
    return tuple(seat for seat in table.setup.people if seat not in table.presence.here)


def consequence(table: Table, wait: Countdown) -> AfterWait:
    """If the time ran out now. Nobody is excused who had already gone, or whose tournament rival is there."""
    setup = table.setup
    had_gone = all(forfeits.has_walked_off(table, seat) for seat in missing(table, wait))
    if wait.excuses and not had_gone and not (setup.tournament and table.presence.here):
        return "call_off"
    return "forfeit" if setup.awaited else "play_on"


def after_load(table: Table, decision: Decision, server_started_at: float) -> None:
    setup, countdown = table.setup, table.countdown
    table.heeded_until = (countdown and countdown.since) or decision.now.uptime
    is_newly_arranged = not (countdown or len(table.log) or setup.has_host or setup.previous)
    if is_newly_arranged:
        if setup.awaited and setup.no_show_seconds:
            _begin(table, decision, setup.no_show_seconds, excuses=False)
    elif countdown is None or (countdown.since or 0) <= server_started_at:
        _after_outage(table, decision)


def notice_suspension(table: Table, decision: Decision) -> None:
    """A computer that has slept wakes up with the same server, and without its players."""
    if _downtime(table, decision) > LONG_OUTAGE:
        table.presence.heard_until.clear()
        for viewer in table.viewers:
            viewer.dismissal = TableError(ErrorCode.SERVER_ERROR, "the server has been asleep: connect again")
        _after_outage(table, decision)


def notice_cut(table: Table, decision: Decision, cut_off_at: float | None) -> None:
    """Whoever is away after the server's tunnel went down may have no way back."""
    if cut_off_at is not None and cut_off_at > table.heeded_until:
        table.heeded_until = cut_off_at
        if set(table.setup.people) - set(table.presence.here):
            _after_outage(table, decision)


def update(table: Table, decision: Decision) -> None:
    """Begin to wait if play has just started without everyone, or stop if everyone has come."""
    if decision.started and table.setup.is_strict and table.is_live:
        _begin(table, decision, START_SECONDS, excuses=True)
    wait = table.wait
    if wait and (table.status != "playing" or not missing(table, wait)):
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
    setup, wait = table.setup, table.wait
    if table.status == "playing" and (setup.awaited or (setup.is_strict and table.is_live)):
        # A short outage only begins the wait for a latecomer again.
        was_long = bool(wait and wait.excuses) or _downtime(table, decision) > LONG_OUTAGE
        excuses = table.is_live and (was_long or not setup.awaited)
        seconds = (setup.awaited and setup.no_show_seconds) or RETURN_SECONDS
        _begin(table, decision, seconds, excuses)


def _downtime(table: Table, decision: Decision) -> float:
    """By how much the calendar has outrun the uptime since the clock started, or a little less."""
    now, since = decision.now, table.countdown and table.countdown.since
    return now.wall - table.updated - (now.uptime - (since or now.uptime))


def _begin(table: Table, decision: Decision, seconds: float, excuses: bool) -> None:
    phase, now = table.game.state.phase, decision.now.uptime
    _set(table, decision, Countdown("wait", phase, seconds, seconds, since=now, excuses=excuses))


def _end(table: Table, decision: Decision) -> None:
    """The phase gets a new clock, with its whole time."""
    _set(table, decision, None)


def _set(table: Table, decision: Decision, wait: Countdown | None) -> None:
    table.countdown, table.overdue_phase = wait, None
    table.updated = max(table.updated, decision.now.wall)
    decision.info_changed, table.presence.is_steady = True, False
