"""The one way in which a table changes."""

from dataclasses import dataclass
from typing import Any

from dragontable.core.errors import DragontableError
from dragontable.protocol.messages import Notice
from dragontable.table import alerts, bot_reactions, bot_turns, clocks, forfeits, outcome, presence, viewers, waiting
from dragontable.table.countdown import Time
from dragontable.table.decision import Command, Decision
from dragontable.table.state import Table
from dragontable.table.stored import Change, Entry, Progress

_HOUR = 3_600


def decide(table: Table, command: Command[Any], now: Time, room_for_bots: bool = True) -> Decision:
    """Apply a command, changing the table in place. If the decision's change can't be stored, load the table again."""
    decision = Decision(now, room_for_bots, Change(table.id))
    countdown, waits = table.countdown, alerts.waits(table)
    try:
        decision.answer = command.apply(table, decision)
    except DragontableError as refusal:
        decision.refusal = refusal
    if decision.change.deleted:
        return decision
    if decision.change.entry and not waits and _note_plain_move(table, decision, decision.change.entry):
        return decision
    if not table.presence.is_steady:
        presence.update(table, decision)
    if table.wait or table.setup.awaited or decision.started:
        # Neither a refusal nor `Resume` is sure to be stored, so after those a `Wake` notes the arrivals at once.
        if not (decision.refusal or isinstance(command, Resume)):
            waiting.note_arrivals(table, decision)
        waiting.update(table, decision)
        presence.update(table, decision)
    clocks.update(table, decision)
    bot_turns.update(table, decision)
    reaction_at = bot_reactions.update(table, decision)
    alerts.update(table, decision, waits)
    if decision.change.setup or decision.change.is_over:
        table.was_indexed = decision.change.may_be_indexed = table.was_indexed or table.setup.is_indexed
    decision.clock_changed = table.countdown is not countdown
    due_at = _earliest(clocks.next_deadline(table), table.bots.wake_at)
    if table.setup.awaited and waiting.arrivals(table):
        due_at = now.uptime
    decision.wake_at = _earliest(_earliest(due_at, reaction_at), table.presence.wake_at)
    # A question is lost with the server, so until it is answered the table counts as due.
    progress = _progress(table, 0 if table.bots.question else due_at)
    stored, entry = table.stored, decision.change.entry
    # Expiry goes by the time in the progress itself, which therefore is stored again each hour.
    if stored and entry and stored.updated // _HOUR == entry.at // _HOUR:
        stored = stored.after(entry)
    if progress != stored:
        decision.change.progress = progress
    table.stored = progress
    return decision


@dataclass(slots=True)
class Wake:
    """The time that the table asked for has come. Waking early does no harm."""

    outage_ended_at: float | None = None

    def apply(self, table: Table, decision: Decision) -> None:
        clocks.make_up_for_outage(table, self.outage_ended_at)
        bot_reactions.act(table, decision)
        waiting.run_out(table, decision)
        forfeits.time_out(table, decision, presence.run_out(table, decision), Notice.COVERED)
        if not decision.change.entry:
            forfeits.time_out(table, decision, clocks.run_out(table, decision), Notice.TIMED_OUT)
        if not decision.change.entry:
            bot_turns.act(table, decision)


@dataclass(slots=True)
class Resume:
    """The first command for a table that has been loaded. The times are uptimes."""

    server_started_at: float
    storage_failed_at: float | None = None
    cut_off_at: float | None = None

    def apply(self, table: Table, decision: Decision) -> None:
        waiting.after_load(table, decision, self.cut_off_at or self.server_started_at)
        clocks.make_up_for_outage(table, self.server_started_at, wait=table.is_live)
        clocks.make_up_for_outage(table, self.storage_failed_at)
        table.phase_began = decision.now.uptime
        table.presence.host_heard_until = decision.now.uptime + presence.POLLING_SECONDS
        viewers.check_tokens(table)


def _note_plain_move(table: Table, decision: Decision, entry: Entry) -> bool:
    """A short cut for the commonest command: a live move that sets off no clock, bot or alert. False for any other."""
    here, setup, stored = table.presence, table.setup, table.stored
    if not (here.is_steady and stored and stored.updated // _HOUR == entry.at // _HOUR):
        return False
    has_clock = table.countdown or stored.countdown or setup.settings.turn_seconds or table.game.state.is_timed
    has_bots = here.covered or table.bots.question or table.has_bots
    if has_clock or has_bots or setup.settings.pace != "live" or setup.awaited or decision.change.setup:
        return False
    table.stored, decision.wake_at = stored.after(entry), here.wake_at
    return True


def _progress(table: Table, wake_at: float | None) -> Progress:
    status = table.status
    to_act = table.game.state.to_act if status == "playing" else ()
    return Progress(
        status,
        to_act,
        outcome.official(table.setup, table.game.result) if status == "over" else None,
        table.updated,
        table.last_chat,
        table.countdown,
        wake_at,
    )


def _earliest(first: float | None, second: float | None) -> float | None:
    return second if first is None else first if second is None else min(first, second)
