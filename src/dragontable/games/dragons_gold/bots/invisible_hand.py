"""Pocketing with the Invisible Hand, and noticing that somebody else has.

The random numbers for both are seeded by the position, so that asking again gives the same answer, and by the bot's
secret, so that nobody can work that answer out.
"""

from random import Random

from dragontable.games.dragons_gold.bots.recall import Hoard, Recall
from dragontable.games.dragons_gold.bots.splits import parts_of
from dragontable.games.dragons_gold.rules.magic.cards import InvisibleHand
from dragontable.games.dragons_gold.rules.moves import Cry, Pocket
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.tokens import KINDS, Tokens
from dragontable.games.dragons_gold.rules.view import GoldView

# The chance of pocketing a token, in a round of turns.
_POCKET_CHANCE = 0.7
_LEAST_GAIN = 1.5
_ORDINARY_HOARD = 5
_DIAMOND_VISIBILITY = 2.5


def pocket(observation: Observation, recall: Recall, secret: int) -> Pocket | None:
    pockets = [move for move in observation.legal_moves if isinstance(move, Pocket)]
    if (
        not pockets
        or _fixed_random(secret, recall.seat, "pocket", recall.turns, recall.bag) >= _POCKET_CHANCE / recall.players
    ):
        return None
    gains = {move: _gain(move, observation.view, recall) for move in pockets}
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] >= _LEAST_GAIN else None


def cry(observation: Observation, recall: Recall, secret: int) -> Cry | None:
    view = observation.view
    if InvisibleHand.name in view.discards or not view.own or InvisibleHand.name in view.own.spells:
        return None
    for lair, hoard in recall.hoards.items():
        missing = hoard.treasure - view.lairs[lair - 1].treasure
        if missing and not hoard.is_disputed and Cry(lair) in observation.legal_moves:
            noticing = recall.traits.attention * _visibility(hoard, missing)
            if _fixed_random(secret, recall.seat, "notice", hoard.deal, missing) < noticing:
                return Cry(lair)
    return None


def _visibility(hoard: Hoard, missing: Tokens) -> float:
    """A gap shows more in a small hoard, and most where the diamond was."""
    return _DIAMOND_VISIBILITY if missing.black else (_ORDINARY_HOARD / len(hoard.treasure)) ** 0.5


def _gain(move: Pocket, view: GoldView, recall: Recall) -> float:
    lair, outlook = view.lairs[move.lair - 1], recall.outlook
    worths = outlook.windfalls(KINDS.index(move.token), 1)[:-1] @ outlook.interests[recall.seat]
    parts = parts_of(lair.attackers, view.options)
    claimed = 1 - lair.strength_left / lair.strength
    otherwise = claimed * sum(part * worths[seat] for seat, part in parts.items()) + (1 - claimed) * worths.mean()
    # Nobody can cry over a dragon that has fallen, so one that is about to is the safest.
    risk = 0.4 * _visibility(recall.hoards[move.lair], Tokens.of(move.token)) * min(1, lair.strength_left / 6)
    return float(worths[recall.seat] - otherwise) * max(0.2, 1 - risk)


def _fixed_random(*occasion: object) -> float:
    return Random(" ".join(map(str, occasion))).random()
