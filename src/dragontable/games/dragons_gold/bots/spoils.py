"""Dividing, picking and robbing. Each function gives the points that every seat can expect after each move."""

from collections.abc import Sequence

import numpy as np

from dragontable.core.rules import Move
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.outlook import FACE, Outlook
from dragontable.games.dragons_gold.bots.splits import Loot, Splits, seats_with
from dragontable.games.dragons_gold.rules import moves
from dragontable.games.dragons_gold.rules.components import Adventurer
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.tokens import KINDS, NOTHING, Tokens
from dragontable.games.dragons_gold.rules.view import KillView

# Nobody knows whether a picker counts gems or goes by face value. These are the parts of face value that it may mix in.
_PICKERS = (0.05, 0.5, 0.95)


def divisions(loot: Loot, ranking: Sequence[Seat]) -> dict[Move, Floats]:
    """The best way for the last in rank to make the piles."""
    outlook, piles = loot.outlook, len(ranking)
    splits = Splits(loot.tokens, [1 / piles] * piles)
    gains = splits.total({kind: _pile_effects(loot, kind)[ways] for kind, ways in splits.ways.items()})
    face = splits.total({kind: FACE[kind] * ways for kind, ways in splits.ways.items()})
    takers = [loot.slayers.index(seat) for seat in ranking]
    points = outlook.points + loot.sweeps[-1] + _after_picks(loot, gains, face, takers)
    best = int(outlook.lead(ranking[-1], points).argmax())
    return {moves.Divide(tuple(splits.shares(best))): points[best]}


def picks(loot: Loot, kill: KillView) -> dict[Move, Floats]:
    return {move: loot.outlook.points + loot.effect(shares) for move, shares in shares_by_pick(loot, kill).items()}


def shares_by_pick(loot: Loot, kill: KillView) -> dict[Move, dict[Seat, Tokens]]:
    """Who gets what after each move of the next picker."""
    taken = {slayer: kill.piles[pile - 1] for slayer, pile in kill.picks.items()}
    left = {number: pile for number, pile in enumerate(kill.piles, 1) if number not in kill.picks.values()}
    shares: dict[Move, dict[Seat, Tokens]] = {}
    for number, pile in left.items():
        rest = [other for other_number, other in left.items() if other_number != number]
        shares[moves.Pick(number)] = shares_after_picks(
            loot, kill.slayers, taken | {kill.slayers[len(taken)]: pile}, rest
        )
    return shares


def shares_after_picks(
    loot: Loot, ranking: Sequence[Seat], taken: dict[Seat, Tokens], piles: Sequence[Tokens]
) -> dict[Seat, Tokens]:
    """Who gets what, if those still to pick each take the pile that suits them."""
    shares, left = dict.fromkeys(ranking, NOTHING) | taken, list(piles)
    for picker in ranking[len(taken) :]:
        appeal = [loot.outlook.interests[picker] @ loot.effect(shares | {picker: pile}) for pile in left]
        shares[picker] = left.pop(int(np.argmax(appeal)))
    return shares


def robberies(outlook: Outlook, observation: Observation, kill: KillView) -> dict[Move, Floats]:
    """For a thief, or for a victim who chooses what to give."""
    thief = kill.thieves[0]
    chooses = thief in seats_with(Adventurer.WIZARD, observation.view.lairs[kill.lair - 1].attackers)
    outcomes: dict[Move, Floats] = {}
    for move in observation.legal_moves:
        match move:
            case moves.Rob(victim):
                outcomes[move] = outlook.points + outlook.thefts[int(chooses), thief, victim]
            case moves.Take(token) | moves.Give(token) if kill.victim is not None:
                outcomes[move] = outlook.points + outlook.handovers[KINDS.index(token), thief, kill.victim]
            case _:
                outcomes[move] = outlook.points
    return outcomes


def _pile_effects(loot: Loot, kind: int) -> Floats:
    """By count and then slayer: the effect of taking that many of a kind, against their burning."""
    slayers, counts = len(loot.slayers), np.arange(loot.counts[kind] + 1)
    ways = (counts[:, None, None] * np.eye(slayers, dtype=np.int64)).reshape(-1, slayers)
    effects = loot.effects(kind, ways).reshape(len(counts), slayers, -1)
    gains: Floats = effects - effects[0]
    return gains


def _after_picks(loot: Loot, gains: Floats, face: Floats, takers: Sequence[int]) -> Floats:
    """For each split, the effect to expect once the piles are picked. `gains` is by split, pile and slayer."""
    splits = np.arange(len(gains))
    total = np.zeros((len(gains), loot.outlook.players))
    appeals = {taker: gains[:, :, taker] @ loot.outlook.interests[loot.slayers[taker]] for taker in takers}
    for by_face in _PICKERS:
        gone = np.zeros(face.shape)
        for taker in takers:
            piles = (by_face * face + (1 - by_face) * appeals[taker] + gone).argmax(axis=1)
            gone[splits, piles] = -np.inf
            total += gains[splits, piles, taker]
    return total / len(_PICKERS)
