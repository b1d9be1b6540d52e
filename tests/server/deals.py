"""Records that stop at the position that a test needs."""

from collections import Counter
from pathlib import Path

from dragontable import read_record
from dragontable.games.dragonheart.rules.cards import DECK
from dragontable.games.dragons_gold.rules.magic.cards import SPELL_DECK
from dragontable.games.dragons_gold.rules.tokens import BAG

SAMPLES = Path(__file__).parents[1] / "samples"


def pile(top, whole):
    rest = Counter(map(str, whole))
    rest.subtract(top.split())
    return " ".join([*top.split(), *rest.elements()])


def record(game, players, headers, lines):
    seats = [f"seat {letter}: {letter}" for letter in "ABCDEF"[:players]]
    return "\n".join([f"game: {game}", "format: 1", *seats, *headers, "", *lines, ""])


def heart(*lines, a="", b=""):
    """`a` and `b` are the tops of the decks."""
    return record("dragonheart", 2, [f"deck A: {pile(a, DECK)}", f"deck B: {pile(b, DECK)}"], lines)


def gold(*lines, players=3, dragon="7/2/0", dragons=4, bag="gold blue", spells=None):
    headers = ["scoring: basic", "division: negotiate", f"magic: {'off' if spells is None else 'on'}"]
    headers += [f"dragons: {' '.join([dragon] * dragons)}", f"bag: {pile(bag, BAG)}"]
    headers += [] if spells is None else [f"spells: {pile(spells, SPELL_DECK)}"]
    return record("dragons-gold", players, headers, lines)


NEGOTIATION = gold("A attack 1 knight4", "B attack 1 knight3")
"""A and B have a gold and a blue to share."""
SPLIT = "propose A=gold B=blue"


def sample(name, until=None):
    """A whole sample game, or its lines up to the first position of which `until(view)` is true."""
    top, body = (SAMPLES / "records" / f"{name}.txt").read_text(encoding="utf-8").split("\n\n")
    top, lines = top[top.index("game:") :], body.splitlines()
    starts = ("\n".join([top, "", *lines[:count]]) for count in range(1, len(lines) + 1))
    if until is None:
        return "\n".join([top, "", *lines])
    return next(text for text in starts if until(read_record(text).observe(None).view))


def nearly_over():
    """Dragonheart, with one turn to go."""
    return sample("dragonheart-01", lambda view: view.last_turn)
