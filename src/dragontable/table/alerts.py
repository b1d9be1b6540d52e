"""Which alerts a change at a table causes, and which it makes stale.

They follow from how the table differs before and after a command, so loading a table again causes none.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from dragontable.core.seats import SEAT_BY_LETTER, Seat
from dragontable.games.registry import parts_of
from dragontable.protocol.alerts import Alert, AlertKind, Withdrawal
from dragontable.table.decision import Decision
from dragontable.table.state import Table, Viewer
from dragontable.table.stored import Setup

WARNING_SHARE, LONGEST_WARNING = 1 / 4, 12 * 3_600
"""How much of the time is left when a deadline is called near."""
LIVE_SECONDS = 300
"""For how long an alert about a live game is worth delivering."""
SEEN_SECONDS = 30
"""A page that is being looked at says so more often than this."""


class Wait(NamedTuple):
    """What a table wants of a player."""

    seat: Seat
    phase: int
    proposals: frozenset[int] = frozenset()
    """Those that the seat could accept."""
    deadline: float | None = None
    warn_at: float | None = None


Waits = Mapping[str, Wait]
_NOBODY: Waits = {}


def waits(table: Table) -> Waits:
    """By player. A live table counts only someone who is away while another person is kept waiting."""
    setup, presence = table.setup, table.presence
    is_live = setup.settings.pace == "live"
    if (is_live and (presence.is_steady or not presence.here)) or not (players := _players(setup)):
        return _NOBODY
    if not table.is_in_play:
        return _NOBODY
    state, countdown = table.game.state, table.countdown
    if is_live:
        # Someone who has yet to come has been called by whatever arranged the table.
        away = set(state.to_act).difference(presence.here, presence.covered, setup.awaited)
        return {player: Wait(seat, state.phase) for player, seat in players.items() if seat in away}
    parts, deadline, warn_at = parts_of(table.game.rules), None, None
    if countdown and countdown.deadline is not None and not table.wait:
        deadline = countdown.uptime_at(0)
        warn_at = countdown.uptime_at(min(LONGEST_WARNING, countdown.seconds * WARNING_SHARE))
    return {
        player: Wait(seat, state.phase, parts.proposals(state, seat), deadline, warn_at)
        for player, seat in players.items()
        if seat in state.to_act
    }


def update(table: Table, decision: Decision, before: Waits) -> None:
    """`before` is what `waits` gave before the command."""
    change, after = decision.change, waits(table)
    if before or after:
        for player in {**before, **after}:
            _follow_wait(table, decision, player, before.get(player), after.get(player))
        if change.entry and not table.is_live:
            _note_answers(table, decision, before, after)
    if (change.setup or change.is_over) and any(occupant.player for occupant in table.setup.occupants):
        _follow_setup(table, decision)


@dataclass(slots=True)
class Seen:
    """Someone is looking at this socket's page, so they need no alert for what it shows."""

    viewer: Viewer

    def apply(self, table: Table, decision: Decision) -> None:
        seat, setup = self.viewer.seat, table.setup
        if self.viewer not in table.viewers or seat is None or not (player := setup.occupants[seat].player):
            return
        wait = waits(table).get(player)
        is_near = bool(wait and wait.warn_at is not None and wait.warn_at <= decision.now.uptime + SEEN_SECONDS)
        if table.alerts_seen.get(player) is is_near:
            return
        table.alerts_seen[player] = is_near
        _withdraw(table, decision, player, "proposal", "rematch", may_repeat=True)
        _withdraw(table, decision, player, "paired", "turn")
        if is_near:
            _withdraw(table, decision, player, "deadline")
        if setup.tournament and table.is_live and table.is_in_play:
            decision.change.withdrawals += (Withdrawal(setup.tournament, player),)


def _follow_wait(table: Table, decision: Decision, player: str, old: Wait | None, new: Wait | None) -> None:
    if old and old.seat == _mover(decision):
        # Whoever has just moved knows how the game stands, and should hear of the next proposal.
        _withdraw(table, decision, player, "paired", "turn", "proposal", may_repeat=True)
    if old and not (new and new.phase == old.phase):
        _withdraw(table, decision, player, "turn", "proposal", "deadline")
        old = None
    if new is None:
        return
    is_new, old = old is None, old or Wait(new.seat, new.phase)
    if new.seat != _mover(decision):
        if is_new:
            _queue(table, decision, player, "turn", new)
        if new.proposals - old.proposals:
            _queue(table, decision, player, "proposal", new)
        elif old.proposals and not new.proposals:
            _withdraw(table, decision, player, "proposal")
    if new.warn_at != old.warn_at:
        if old.warn_at is not None:
            _withdraw(table, decision, player, "deadline")
        if new.warn_at is not None:
            _queue(table, decision, player, "deadline", new)


def _note_answers(table: Table, decision: Decision, before: Waits, after: Waits) -> None:
    """In a phase that several seats share, one that has moved is waited for again only when it gets a proposal."""
    setup, mover = table.setup, _mover(decision)
    answered = tuple(
        new.seat
        for player, new in after.items()
        if table.game.is_timed
        and (old := before.get(player))
        and old.phase == new.phase
        and (new.seat == mover or (new.seat in setup.answered and new.proposals <= old.proposals))
    )
    if answered != setup.answered:
        setup.answered, decision.change.setup = answered, setup


def _follow_setup(table: Table, decision: Decision) -> None:
    """The start of a live game, the end of any, and a rematch, whose alert leads to the finished table."""
    change, setup = decision.change, table.setup
    was_lobby = decision.started or not setup.started
    if change.is_over or (change.delivered and table.status == "over" and setup.rematch is None):
        change.withdrawals += (Withdrawal(table.id),)
    if decision.started and table.is_live:
        for player, seat in _players(setup).items():
            if seat not in table.presence.here:
                _queue(table, decision, player, "paired", Wait(seat, 0))
    if was_lobby and setup.previous:
        invited = {occupant.player for occupant in setup.occupants if occupant.invited}
        change.withdrawals += tuple(
            Withdrawal(setup.previous, player) for player in _players(setup) if player not in invited
        )
    if change.delivered and setup.rematch:
        for player, seat in _players(setup).items():
            if seat not in setup.rematch_seats:
                _withdraw(table, decision, player, "rematch")
    if change.created:
        following = change.created.listing.setup.occupants
        offerer = next((occupant.name for occupant in following if occupant.is_person and not occupant.invited), None)
        for occupant in following:
            if occupant.invited and occupant.player:
                _add(table, decision, Alert(occupant.player, "rematch", table.id, table.game.rules.name, offerer))


def _players(setup: Setup) -> dict[str, Seat]:
    return {each.player: Seat(seat) for seat, each in enumerate(setup.occupants) if each.player and each.is_person}


def _mover(decision: Decision) -> Seat | None:
    """None if the server made the move, even for a person."""
    entry = decision.change.entry
    return SEAT_BY_LETTER[entry.command[0]] if entry and entry.command else None


def _queue(table: Table, decision: Decision, player: str, kind: AlertKind, wait: Wait) -> None:
    others = ", ".join(str(each.name) for seat, each in enumerate(table.setup.occupants) if seat != wait.seat)
    expires = decision.now.wall + LIVE_SECONDS if table.is_live else None
    due = wait.warn_at if kind == "deadline" else None
    alert = Alert(player, kind, table.id, table.game.rules.name, others, wait.phase, expires, due, wait.deadline)
    _add(table, decision, alert)


def _add(table: Table, decision: Decision, alert: Alert) -> None:
    decision.change.alerts += (alert,)
    table.alerts_seen.pop(alert.player, None)


def _withdraw(table: Table, decision: Decision, player: str, *kinds: AlertKind, may_repeat: bool = False) -> None:
    decision.change.withdrawals += (Withdrawal(table.id, player, kinds, may_repeat),)
