"""Who is at the table, when a bot covers for a player, and when the host's powers pass on."""

from dragontable.core.seats import Seat
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.table import credentials
from dragontable.table.decision import Decision
from dragontable.table.state import Table

POLLING_SECONDS = 90.0
"""A client with no socket is present for this long after each request."""


def visit(table: Table, decision: Decision, token: str | None) -> Seat | None:
    """The token's seat, or None for a spectator. The request counts as being present."""
    seat = credentials.find_seat(table.setup, token)
    if seat is not None:
        heard_from(table, decision, seat)
    elif token is not None:
        heard_from_host(table, decision)
    return seat


def seat_of(table: Table, decision: Decision, token: str | None) -> Seat:
    """As `visit`, for what only a seat may do."""
    seat = visit(table, decision, token)
    if seat is None:
        code = ErrorCode.BAD_TOKEN if token is None else ErrorCode.NOT_SEATED
        raise TableError(code, "this needs a seat's token: join the table first")
    return seat


def heard_from(table: Table, decision: Decision, seat: Seat) -> None:
    table.presence.heard_until[table.setup.occupants[seat].name] = decision.now.uptime + POLLING_SECONDS
    table.presence.is_steady = False


def forget(table: Table, seat: Seat) -> None:
    """From now on only a socket or a new request makes the seat present."""
    table.presence.heard_until.pop(table.setup.occupants[seat].name, None)
    table.presence.is_steady = False


def heard_from_host(table: Table, decision: Decision) -> None:
    presence = table.presence
    presence.host_heard_until = decision.now.uptime + POLLING_SECONDS
    presence.host_gone = presence.host_hurried = presence.is_steady = False
    presence.host_gone_at = None


def end_idleness(table: Table, seat: Seat) -> None:
    presence = table.presence
    if seat in presence.idle:
        presence.idle = tuple(other for other in presence.idle if other != seat)
        presence.covered = tuple(other for other in presence.covered if other != seat)
        presence.is_steady = False


def run_out(table: Table, decision: Decision) -> list[Seat]:
    """Carry out the countdowns that have reached zero, and return the seats for which a bot now covers."""
    presence, now = table.presence, decision.now.uptime
    presence.is_steady = False
    seats = [] if table.wait else [seat for seat, at in presence.cover_at.items() if at <= now]
    for seat in seats:
        presence.covered, presence.covered_phase = (*presence.covered, seat), table.game.state.phase
        if presence.hurry and presence.hurry.seat == seat:
            presence.idle, presence.hurry = (*presence.idle, seat), None
    if presence.host_gone_at is not None and presence.host_gone_at <= now:
        presence.host_gone = True
    return seats


def update(table: Table, decision: Decision) -> None:
    """Bring presence into line with the sockets, the seats and the game."""
    presence, now = table.presence, decision.now.uptime
    viewers = [viewer for viewer in table.viewers if not viewer.dismissal]
    connected = [viewer.seat for viewer in viewers]
    people = list(filter(table.is_person, table.seats))
    polling = {
        seat: until
        for seat in people
        if seat not in connected and (until := presence.heard_until.get(table.setup.occupants[seat].name, 0)) > now
    }
    presence.here = tuple(seat for seat in people if seat in connected or seat in polling)
    presence.spectators = sum(viewer.seat is None and not viewer.is_shared for viewer in viewers)
    presence.anyone_came |= bool(presence.here)
    _update_cover(table, people, now)
    _update_host(table, now)
    times = [*polling.values(), *presence.cover_at.values(), presence.host_gone_at]
    presence.wake_at = min((time for time in times if time is not None), default=None)
    presence.is_steady = len(presence.here) == len(people) and not presence.hurry
    host_gone_at = presence.host_gone_at if table.setup.paused else None
    shown = presence.here, presence.spectators, presence.covered, presence.cover_at, presence.host_gone, host_gone_at
    decision.info_changed |= shown != presence.shown
    presence.shown = shown


def _update_cover(table: Table, people: list[Seat], now: float) -> None:
    presence, state = table.presence, table.game.state
    presence.idle = tuple(seat for seat in presence.idle if seat in people)
    # With nobody kept waiting, the game stays as it was left.
    if table.wait or not (table.is_in_play and table.is_live and set(presence.here) - set(presence.idle)):
        people = []
    if table.setup.is_strict and presence.covered_phase != state.phase:
        # Each move that is covered counts as a timeout, so that no bot can play someone's game for them.
        presence.covered = ()
    missing = [seat for seat in people if seat not in presence.here or seat in presence.idle]
    presence.covered = tuple(seat for seat in missing if seat in presence.covered or seat in presence.idle)
    presence.cover_at = {
        seat: presence.cover_at.get(seat, now + table.policy.away_seconds)
        for seat in missing
        if seat in state.to_act and seat not in presence.covered
    }
    hurry = presence.hurry
    if hurry and hurry.phase == state.phase and hurry.seat in people and hurry.seat not in presence.covered:
        presence.cover_at[hurry.seat] = min(hurry.until, presence.cover_at.get(hurry.seat, hurry.until))
    else:
        presence.hurry = None


def _update_host(table: Table, now: float) -> None:
    presence, is_paused = table.presence, table.setup.paused
    presence.host_hurried &= is_paused
    if not table.setup.has_host or (table.setup.is_strict and table.setup.started):
        # The lobby of a rematch needs someone who can start it. In play there are no powers to pass on.
        presence.host_gone, presence.host_gone_at = not table.setup.started, None
        return
    is_missed = presence.host_hurried or not any(viewer.is_host and not viewer.dismissal for viewer in table.viewers)
    if presence.host_gone or not (is_missed and presence.here and table.is_live and table.status != "over"):
        presence.host_gone_at = None
    elif presence.host_gone_at is None:
        # A pause holds everyone up, so then a host without a socket gets no extra time.
        since = now if is_paused else max(now, presence.host_heard_until)
        presence.host_gone_at = since + table.policy.away_seconds
