"""The cast's reactions to the game and to people. They go by a spectator's events, so they tell no secret."""

from collections.abc import Iterator
from math import inf

from dragontable.core.seats import Seat
from dragontable.games.registry import parts_of
from dragontable.table import cast
from dragontable.table.decision import Decision, say
from dragontable.table.state import Reaction, Table

PAUSE = 0.7
QUIET_SECONDS = 6.0
"""The least time between two reactions at a table."""


def update(table: Table, decision: Decision) -> float | None:
    """Note any reaction to this decision, and return when one is due."""
    reactions, now = table.bot_reactions, decision.now.uptime
    # One that came after the last move would give away the ending.
    if not (table.viewers and table.has_bots and table.is_in_play):
        reactions.events_seen = reactions.pending = None
        return None
    shown = len(table.events(None))
    start, reactions.events_seen = shown if reactions.events_seen is None else reactions.events_seen, shown
    has_news = start < shown or decision.change.chat
    if has_news and not reactions.pending and now >= max(reactions.last_at.values(), default=-inf) + QUIET_SECONDS:
        found = dict(_reactions(table, decision, start))
        if found:
            seat = min(found, key=lambda seat: reactions.last_at.get(seat, -inf))
            reactions.pending = Reaction(seat, found[seat], now + PAUSE * table.policy.tempo)
    return reactions.pending.at if reactions.pending else None


def act(table: Table, decision: Decision) -> None:
    reactions, now = table.bot_reactions, decision.now.uptime
    if (reaction := reactions.pending) and reaction.at <= now:
        reactions.pending, reactions.last_at[reaction.seat] = None, now
        say(table, decision, reaction.seat, phrase=reaction.phrase)


def _reactions(table: Table, decision: Decision, start: int) -> Iterator[tuple[Seat, str]]:
    parts, events = parts_of(table.game.rules), table.events(None)
    said = [entry.line.phrase for entry in decision.change.chat if table.is_person(entry.line.seat)]
    for seat in table.seats:
        if character := cast.character_at(table, seat):
            reply = cast.CAST[character].replies.get(said[-1] or "") if said else None
            if phrase := reply or parts.reaction(character, seat, events, start):
                yield seat, phrase
