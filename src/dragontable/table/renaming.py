"""Changing the name of someone who is seated."""

from collections.abc import Mapping

from msgspec.structs import replace

from dragontable.core.seats import Seat
from dragontable.table import identity, names
from dragontable.table.decision import Decision
from dragontable.table.identity import Player
from dragontable.table.state import Table
from dragontable.table.stored import ChatEntry, Setup

ERASED = "…"
"""Stands for what a deleted player typed."""


def _distinct(setup: Setup, seat: Seat, name: str) -> str:
    return names.distinct_name(name, setup.occupants[:seat] + setup.occupants[seat + 1 :])


def new_name(setup: Setup, seat: Seat, players: Mapping[str, Player]) -> str | None:
    occupant = setup.occupants[seat]
    player = players.get(occupant.player or "")
    name = player and _distinct(setup, seat, identity.name_at(setup, player))
    return name if name != occupant.name else None


def follow_names(table: Table, decision: Decision, players: Mapping[str, Player]) -> None:
    for seat in table.seats:
        if name := new_name(table.setup, seat, players):
            rename(table, decision, seat, name)


def mark_guests(table: Table, decision: Decision) -> None:
    """Adds "(guest)" where a table was listed, or a seat lost its player, after someone sat down."""
    for seat in table.setup.people:
        occupant = table.setup.occupants[seat]
        if occupant.name and not occupant.player and f"({identity.GUEST})" not in occupant.name:
            rename(table, decision, seat, identity.guest_name_at(table.setup, occupant.name))


def rename(table: Table, decision: Decision, seat: Seat, name: str, erases: bool = False) -> None:
    """With a number if need be. The chat and presence follow, since they know people by name."""
    occupant, heard = table.setup.occupants[seat], table.presence.heard_until
    old, name = occupant.name, _distinct(table.setup, seat, name)
    if name == old and not erases:
        return
    occupant.name = name
    if old in heard:
        heard[name] = heard.pop(old)
    for index, (line, command) in enumerate(table.chat):
        if line.name == old:
            line = replace(line, name=name, text=ERASED if erases and line.text else line.text)
            table.chat[index] = ChatEntry(line, command and name + command.removeprefix(old))
            decision.change.reseated_chat += (table.chat[index],)
            decision.reseated = True
    decision.change.renamed = True
