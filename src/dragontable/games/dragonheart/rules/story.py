"""A game in plain English."""

from collections.abc import Sequence

from dragontable.games.dragonheart.rules import events
from dragontable.games.dragonheart.rules.cards import GREAT_DRAGON_POINTS, SAILINGS, Kind
from dragontable.games.dragonheart.rules.view import HeartView

PLURALS = {
    Kind.CHEST: "treasure chests",
    Kind.FIRE: "fire dragons",
    Kind.HUNTRESS: "huntresses",
    Kind.PETRIFIED: "petrified dragons",
    Kind.SORCERESS: "sorceresses",
    Kind.TROLL: "trolls",
    Kind.KNIGHT: "knights",
    Kind.DWARF: "dwarves",
    Kind.SHIP: "ships",
}


def tell(event: events.Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Played(seat, cards):
            return f"{names[seat]} plays {' '.join(cards)}."
        case events.Captured(seat, cards, source):
            points = sum(card.points for card in cards)
            return f"  {names[seat]} takes the {PLURALS[source] if source else 'dock'}: +{points}."
        case events.Docked(cards):
            return f"  The {PLURALS[cards[0].kind]} go to the dock."
        case events.Sailed(sailings):
            return f"  The ships sail ({sailings} of {SAILINGS})."
        case events.Awakened(seat, loser):
            return f"  {names[seat]} gets the Great Dragon{'' if loser is None else ' from ' + names[loser]}."
        case events.Returned(seat, card):
            return f"  {names[seat]} puts {card or 'a card'} back on their deck."
        case events.LastTurn(seat):
            return f"  {names[seat]} has the last turn."
        case events.Drew():
            return None


def score_sheet(view: HeartView) -> list[tuple[str, list[int]]]:
    rows = [
        (PLURALS[kind].capitalize(), [seat.taken.get(kind, 0) for seat in view.seats])
        for kind in Kind
        if kind is not Kind.SHIP
    ]
    return [*rows, ("Great Dragon", [GREAT_DRAGON_POINTS * (seat == view.great_dragon) for seat in range(2)])]
