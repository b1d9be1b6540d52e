"""Short records whose deals are written out. Whatever isn't given follows in the box's order."""

from collections import Counter
from pathlib import Path

from dragontable.games.dragonheart.rules.cards import DECK
from dragontable.games.dragons_gold.rules.tokens import BAG
from dragontable.games.start import open_record

SAMPLES = Path(__file__).parents[1] / "samples" / "records"


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text(encoding="utf-8")


def opened(record):
    return open_record(record)[0]


def _stacked(top, box):
    return " ".join([*top.split(), *(Counter(map(str, box)) - Counter(top.split())).elements()])


def heart(deck_a, deck_b, *moves):
    headers = f"deck A: {_stacked(deck_a, DECK)}\ndeck B: {_stacked(deck_b, DECK)}"
    return f"game: dragonheart\nformat: 1\nseat A: Ann\nseat B: Bo\n{headers}\n\n" + "\n".join(moves) + "\n"


def gold(dragons, bag, *moves):
    return (
        "game: dragons-gold\nformat: 1\nseat A: Ann\nseat B: Bo\nseat C: Cy\nscoring: basic\ndivision: negotiate\n"
        f"magic: off\ndragons: {dragons}\nbag: {_stacked(bag, BAG)}\n\n" + "\n".join(moves) + "\n"
    )


def blunder(third_move="A play sorceress1 take petrified", hand_b="chest4 chest3 fire4 ship ship"):
    """Eleven points of chests lie there. Ann's sorceress could take them, and chooses the empty pile."""
    return heart(
        "chest4 sorceress1 huntress1 dwarf1 ship dwarf1 knight1 troll1",
        f"{hand_b} dwarf1 dwarf1 knight1",
        "A play chest4",
        "B play chest3 chest4",
        third_move,
    )


def gold_blunder():
    """Ann leaves five gold to Bo, and then shares a loot with Cy."""
    moves = (
        "A attack 2 wizard",
        "B attack 1 knight4",
        "C attack 2 knight4",
        "C propose A=silver C=3silver",
        "A accept 1",
    )
    return gold("4/5/0 5/4/0 9/3/3 9/3/3 8/5/3 8/3/5 7/4/3 9/7/2", "gold " * 5 + "silver " * 4, *moves)


def resigned(record, letter):
    return record.replace("format: 1", "format: 2") + f"{letter} resign\n"
