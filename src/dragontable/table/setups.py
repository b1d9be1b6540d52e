"""Changes to a table's setup that several commands make."""

from collections.abc import Iterable
from random import Random

from dragontable.protocol.errors import Dismissal
from dragontable.protocol.messages import DAY, Level, Link
from dragontable.table import credentials, names
from dragontable.table.decision import Decision
from dragontable.table.state import Table
from dragontable.table.stored import Change, Key, Message, Occupant, Setup
from dragontable.table.viewers import check_tokens

LINK_SECONDS = 7 * DAY


def save(table: Table, decision: Decision, reason: Dismissal | None = None) -> None:
    """Store the changed setup, and start play if it is ready. `reason` is told to anyone who has lost a seat."""
    setup, now = table.setup, decision.now
    setup.receipts = tuple(receipt for receipt in setup.receipts if receipt.expires > now.wall)
    if not setup.started:
        decision.change.messages = _for_previous(setup)
        start_if_full(setup, table.policy.rng)
        table.phase_began = now.uptime
    table.updated = now.wall
    decision.change.setup, decision.info_changed = setup, True
    check_tokens(table, reason)


def deletion(table_id: str, setup: Setup | None) -> Change:
    """`setup` is None if it can't be read."""
    return Change(table_id, deleted=True, messages=_for_previous(setup) if setup else ())


def start_if_full(setup: Setup, rng: Random) -> None:
    if all(occupant.name and not occupant.invited for occupant in setup.occupants):
        setup.started = True
        if setup.settings.draw_lots:
            rng.shuffle(setup.occupants)


def new_bot(seat: int, level: Level, others: Iterable[Occupant], earlier_name: str = "") -> Occupant:
    """In a game that is played on, a bot keeps the name of the bot that had its seat."""
    name = earlier_name if earlier_name in names.BOT_NAMES else names.BOT_NAMES[seat]
    return Occupant(names.distinct_name(name, others), level)


def hand_to_bot(occupant: Occupant, level: Level) -> None:
    occupant.level, occupant.tokens, occupant.key = level, (), None


def new_link(table: Table, decision: Decision, occupant: Occupant, makes_host: bool) -> Link:
    """It replaces any earlier link to the seat."""
    key = credentials.new_token(table.policy.rng)
    occupant.key = Key(credentials.digest(key), decision.now.wall + LINK_SECONDS, makes_host)
    return Link(key, LINK_SECONDS)


def _for_previous(setup: Setup) -> tuple[Message, ...]:
    return (Message("rematch_changed", setup.previous),) if setup.previous else ()
