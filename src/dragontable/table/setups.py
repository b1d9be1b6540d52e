"""Changes to a table's setup that several commands make."""

from random import Random

from msgspec.structs import replace

from dragontable.core.seats import Seat
from dragontable.protocol.errors import Dismissal
from dragontable.protocol.messages import DAY, Level, Link
from dragontable.table import codes, credentials
from dragontable.table.decision import Decision
from dragontable.table.state import Table
from dragontable.table.stored import Change, Key, Message, Occupant, Setup
from dragontable.table.viewers import check_tokens

LINK_SECONDS = 7 * DAY


def save(table: Table, decision: Decision, reason: Dismissal | None = None) -> None:
    """Store the changed setup. `reason` is told to anyone who has lost a seat."""
    setup, now = table.setup, decision.now
    setup.receipts = tuple(receipt for receipt in setup.receipts if receipt.expires > now.wall)
    if not setup.started:
        decision.change.messages = _for_previous(setup)
    table.updated = now.wall
    decision.change.setup, decision.info_changed = setup, True
    check_tokens(table, reason)


def save_quietly(table: Table, decision: Decision) -> None:
    """Store a change of credentials that nobody else can see."""
    decision.change.setup = table.setup
    check_tokens(table)


def deletion(table_id: str, setup: Setup | None) -> Change:
    """`setup` is None if it can't be read."""
    return Change(table_id, deleted=True, messages=_for_previous(setup) if setup else ())


def start_if_full(table: Table, decision: Decision) -> None:
    """For a command that has filled a seat of the lobby. A lobby that is full because it shrank waits for the host."""
    setup, change = table.setup, decision.change
    if is_full(setup):
        reseat(table, decision, playing_order(setup, table.policy.rng))
        setup.started, decision.started, table.phase_began = True, True, decision.now.uptime
        change.messages, change.code_expires = _for_previous(setup), decision.now.wall + codes.GRACE_SECONDS


def is_full(setup: Setup) -> bool:
    return all(occupant.is_seated for occupant in setup.occupants)


def playing_order(setup: Setup, rng: Random) -> list[Occupant]:
    occupants = setup.occupants.copy()
    if setup.settings.draw_lots:
        rng.shuffle(occupants)
    return occupants


def reseat(table: Table, decision: Decision, occupants: list[Occupant]) -> None:
    """What each has said moves with them."""
    before = _seats_by_name(table)
    table.setup.occupants = occupants
    after = _seats_by_name(table)
    for index, entry in enumerate(table.chat):
        line = entry.line
        if before.get(line.name) == line.seat != (seat := after.get(line.name, line.seat)):
            table.chat[index] = entry._replace(line=replace(line, seat=seat))
            decision.change.reseated_chat += (table.chat[index],)
    decision.reseated |= before != after


def hand_to_bot(occupant: Occupant, level: Level) -> None:
    occupant.level, occupant.tokens, occupant.key = level, (), None


def new_link(
    table: Table,
    decision: Decision,
    occupant: Occupant,
    makes_host: bool = False,
    device: str | None = None,
    is_reissued: bool = False,
) -> Link:
    """It replaces any earlier link to the seat."""
    key = credentials.new_token(table.policy.rng)
    occupant.key = Key(credentials.digest(key), decision.now.wall + LINK_SECONDS, makes_host, device, is_reissued)
    return Link(key, LINK_SECONDS)


def _seats_by_name(table: Table) -> dict[str, Seat]:
    return {name: seat for seat in table.seats if (name := table.setup.occupants[seat].name)}


def _for_previous(setup: Setup) -> tuple[Message, ...]:
    return (Message("rematch_changed", setup.previous),) if setup.previous else ()
