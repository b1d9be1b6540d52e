"""The six characters in Dragon's Gold: how strong each is at each level, and how their manners differ.

python benchmarks/gold_cast.py [strength] [manners] [--games 630]

Exits with 1 if a character is out of the levels' order.
"""

import argparse
import sys
from collections import defaultdict
from itertools import permutations, product
from random import Random
from statistics import fmean

from gold_talk import LEVELS, TalkingGame, interval, negotiations

from dragontable import make_bot
from dragontable.core.schedule import ROUNDS, turns
from dragontable.core.seats import SEATS
from dragontable.games.dragons_gold.bots.bot import side_of
from dragontable.games.dragons_gold.bots.manners import MANNERS, PLAIN
from dragontable.games.dragons_gold.bots.wishes import Claim
from dragontable.games.dragons_gold.bots.yardsticks import price
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.position import Proposal
from dragontable.games.dragons_gold.rules.tokens import GEMS

CAST = (None, *MANNERS)
MANNER_GAMES = 6


def strength(games, seed):
    """Each game seats a novice, an adept and a master. Every trio of characters comes up in turn."""
    trios, rng = list(permutations(CAST, len(LEVELS))), Random(seed)
    rng.shuffle(trios)
    wins, margins, lines = defaultdict(list), defaultdict(list), defaultdict(list)
    for number in range(games):
        seated = rng.sample(list(zip(trios[number % len(trios)], LEVELS, strict=True)), len(LEVELS))
        bots = [make_bot("dragons-gold", level, seed=number) for _, level in seated]
        table = TalkingGame(seed + number, bots, {seat: character for seat, (character, _) in enumerate(seated)})
        for seat, time_left in turns(table.game):
            table.ask(seat, time_left)
        scores, winners = table.game.result.scores, table.game.result.winners
        for seat, bot in enumerate(seated):
            wins[bot].append((seat in winners) / len(winners))
            margins[bot].append(scores[seat] - fmean(scores))
            lines[bot[0]].append(len(table.said[seat]))
    print("| | " + " | ".join(f"`{level}`" for level in LEVELS) + " | Phrases with its moves, a game |")
    print("| --- " * 5 + "|")
    for character in CAST:
        cells = [
            "{:.0%} ± {:.0%}, ".format(*interval(wins[character, level]))
            + "{:+.1f} ± {:.1f}".format(*interval(margins[character, level]))
            for level in LEVELS
        ]
        print("|", " | ".join([character or "Plain", *cells, f"{fmean(lines[character]):.0f}"]), "|")
    by_level = [[fmean(margins[character, level]) for character in CAST] for level in LEVELS]
    return max(by_level[0]) < min(by_level[1]) and max(by_level[1]) < min(by_level[2])


def probe(recall, view, manner):
    """Yields figures by name, from how the bot opens and what it then does for each claim and for a counter."""
    seat = recall.seat
    talks = side_of(recall, manner)
    shares = talks.answer((), 1).shares
    dues = dict(zip(talks.loot.slayers, talks.face_dues.tolist(), strict=True))
    yield "Opens with", price(shares[seat]) - dues[seat]
    yield "Strays", sum(abs(price(shares[slayer]) - due) for slayer, due in dues.items()) / 2
    yield "Gems", sum(shares[seat][gem] for gem in GEMS)

    recall.talks, standing = [events.Proposed(seat, 1, shares)], [Proposal(1, seat, shares, (seat,))]
    rivals = [slayer for slayer in shares if slayer != seat]
    for token in shares[seat].kinds():
        if token not in shares[rivals[0]]:
            is_granted = talks.answer(standing, 1, (Claim(rivals[0], True, token, True),)) is not None
            yield "Grants", 100 * is_granted
            if token in GEMS:
                yield "Grants a gem", 100 * is_granted

    # The others all back a split that gives the bot a third less than its due.
    me = talks.loot.slayers.index(seat)
    split = int(abs(talks.face_values[:, me] - talks.face_dues[me] * 2 / 3).argmin())
    theirs = dict(zip(talks.loot.slayers, talks.splits.shares(split), strict=True))
    recall.talks += [events.Proposed(rivals[0], 2, theirs), *(events.Backed(rival, 2) for rival in rivals[1:])]
    standing.append(Proposal(2, rivals[0], theirs, tuple(rivals)))
    clock = (1 - number / (ROUNDS - 1) for number in range(ROUNDS))
    yield "Moves after", 60 * (1 - next((left for left in clock if talks.answer(standing, left)), 0))


def manners(seed):
    figures, rng = defaultdict(lambda: defaultdict(list)), Random(seed)
    for game, recall_of in negotiations(range(seed, seed + MANNER_GAMES)):
        seat = SEATS[rng.choice(game.to_act)]
        for level, character in product(LEVELS, CAST):
            for name, value in probe(recall_of(seat, level), game.observe(seat).view, MANNERS.get(character, PLAIN)):
                figures[name][character, level].append(value)
    print("| | " + " | ".join(figures) + " |")
    print("| --- " * (len(figures) + 1) + "|")
    for character in CAST:
        cells = []
        for name, values in figures.items():
            digits = 0 if name.startswith(("Grants", "Moves")) else 1
            cells.append(" / ".join(f"{fmean(values[character, level]):.{digits}f}" for level in LEVELS))
        print("|", " | ".join([character or "Plain", *cells]), "|")
    widest = [f"{max(interval(values)[1] for values in each.values()):.1f}" for each in figures.values()]
    print("| ± at most |", " | ".join(widest), "|")
    print(len(figures["Opens with"][None, LEVELS[0]]), "loots")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="part", help="both if none is given")
    parser.add_argument("--games", type=int, default=630)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    parts = asked.parts or ("manners", "strength")
    if "manners" in parts:
        manners(asked.seed)
    if "strength" in parts:
        sys.exit(not strength(asked.games, asked.seed))


if __name__ == "__main__":
    main()
