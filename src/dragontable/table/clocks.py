"""Which clock runs at a table, and what happens when it runs out."""

from dragontable.core.game import Expire, Line
from dragontable.core.seats import Seat
from dragontable.table.countdown import Countdown
from dragontable.table.decision import Decision, play
from dragontable.table.settings import turn_seconds
from dragontable.table.state import Table

LEAD_IN = 2.5
"""Before a timer starts, for seeing what is at stake."""
BOTS_ONLY_SECONDS = 20.0
AFTER_OUTAGE = 20.0
"""After the server was down or couldn't store, at least this much is left, so that people can come back."""
DEADLINE_AFTER_OUTAGE = 3_600.0
"""The same where moves have a deadline, since nobody sits waiting for the server there."""


def update(table: Table, decision: Decision) -> None:
    """Bring the clock into line with the game."""
    if table.wait:
        return
    countdown = table.countdown
    if countdown is None or _is_outdated(table, countdown):
        countdown = new_countdown(table)
    if countdown and _should_run(table, countdown) != countdown.is_running:
        now = decision.now.uptime
        countdown = countdown.stopped(now) if countdown.is_running else countdown.started(now)
    table.countdown = countdown


def run_out(table: Table, decision: Decision) -> tuple[Seat, ...]:
    """If the deadline has passed, end the timed phase, or have a bot make the move and return for whom."""
    deadline = next_deadline(table)
    if deadline is None or deadline > decision.now.uptime or table.wait:
        return ()
    state = table.game.state
    if state.is_timed:
        expire(table, decision)
        return ()
    table.overdue_phase = state.phase
    return state.to_act[:1]


def expire(table: Table, decision: Decision) -> None:
    play(table, decision, Line("clock", Expire()))


def next_deadline(table: Table) -> float | None:
    countdown = table.countdown
    return countdown.deadline if countdown and countdown.phase != table.overdue_phase else None


def make_up_for_outage(table: Table, ended_at: float | None, *, wait: bool = False) -> None:
    """If the clock was running before then, leave it fair time. With `wait`, it stands until a player is back."""
    countdown = table.countdown
    if ended_at is not None and countdown and countdown.since is not None and countdown.since <= ended_at:
        least = DEADLINE_AFTER_OUTAGE if table.setup.settings.deadline_seconds else AFTER_OUTAGE
        extended = countdown.after_outage(ended_at, least)
        if wait and not table.wait:
            table.countdown = extended
        elif extended != countdown.stopped(ended_at):
            table.countdown = extended.started(ended_at)


def new_countdown(table: Table) -> Countdown | None:
    """The clock that the present phase needs, if any. It is stopped."""
    state, settings = table.game.state, table.setup.settings
    turn = turn_seconds(settings)
    if not (state.is_timed or turn) or table.status != "playing":
        return None
    if state.is_timed:
        has_person = any(table.is_person(seat) and state.may_act(seat) for seat in table.seats)
        seconds = settings.timer_seconds if has_person else BOTS_ONLY_SECONDS
        return Countdown("timer", state.phase, seconds, seconds, LEAD_IN * table.policy.tempo, expires=has_person)
    if turn and any(map(table.is_person, state.to_act)):
        return Countdown("turn", state.phase, turn, turn)
    return None


def _is_outdated(table: Table, countdown: Countdown) -> bool:
    state = table.game.state
    if countdown.phase != state.phase or table.status != "playing":
        return True
    if countdown.kind == "turn":
        return countdown.seconds != turn_seconds(table.setup.settings)
    # Someone who is given back a seat in the middle of the bots' rounds gets the full time.
    return not countdown.expires and any(map(table.is_person, state.to_act))


def _should_run(table: Table, countdown: Countdown) -> bool:
    if table.setup.paused:
        return False
    if table.setup.is_strict or not table.is_live:
        return True
    if countdown.kind == "turn":
        # It is for the sake of those who wait, and must not play out a game that everyone has left.
        return bool(table.presence.here)
    needs_a_player = countdown.expires and not table.is_among_bots
    return countdown.is_running or table.presence.anyone_came or not needs_a_player
