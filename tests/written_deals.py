"""Records of real deals, written as the top of each pile. The rest of the pile follows in a fixed order."""

from collections import Counter

from dragontable import read_record
from dragontable.games.dragonheart.rules.cards import DECK
from dragontable.games.dragons_gold.rules.magic.cards import SPELL_DECK
from dragontable.games.dragons_gold.rules.tokens import BAG


def _pile(top, whole):
    rest = Counter(map(str, whole)) - Counter(top.split())
    return " ".join([*top.split(), *rest.elements()])


def heart_record(top_a, top_b, *lines):
    headers = f"seat A: Ann\nseat B: Bo\ndeck A: {_pile(top_a, DECK)}\ndeck B: {_pile(top_b, DECK)}\n"
    return f"game: dragonheart\nformat: 1\n{headers}\n" + "\n".join(lines)


def gold_record(dragons, bag, spells, *lines):
    """For three, with magic cards. Each seat starts with one of the first three."""
    headers = "seat A: Ann\nseat B: Bo\nseat C: Cy\nscoring: basic\ndivision: negotiate\nmagic: on\n"
    headers += f"dragons: {dragons}\nbag: {_pile(bag, BAG)}\nspells: {_pile(spells, SPELL_DECK)}\n"
    return f"game: dragons-gold\nformat: 1\n{headers}\n" + "\n".join(lines)


def with_a_card_given_back():
    """B has lost the Great Dragon to A, and with it a ship to the top of the deck."""
    decks = "petrified2 sorceress1 dwarf1 dwarf1 chest2 petrified2 troll1", "sorceress1 ship dwarf1 chest2 fire2"
    lines = ["A play petrified2", "B play sorceress1 take petrified", "A play petrified2", "B play dwarf1"]
    game = read_record(heart_record(*decks, *lines, "A play sorceress1 take petrified", "chance return ship"))
    assert game.observe(1).view.top_card == "ship"
    return game
