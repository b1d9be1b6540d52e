"""What kind of bargainer each player was."""

from dragontable.core.game import OpenGame
from dragontable.gamekit.review.summary import Sums
from dragontable.games.dragons_gold.negotiations import NEGOTIATIONS
from dragontable.games.dragons_gold.review.ledger import read_ledger

_NAMES = ("loots_shared", "share_won", "share_of_attack", "negotiations", "deals", "tokens_burnt")


def traits(game: OpenGame) -> tuple[Sums, ...]:
    """Sums for each seat, over the dragons that it slew with others.

    Each of the `loots_shared` adds the seat's part of its worth to `share_won`, and its part of the attack to
    `share_of_attack`. Its `negotiations` ended in `deals`, or else burnt `tokens_burnt`.
    """
    seats = tuple(dict.fromkeys(_NAMES, 0.0) for _ in range(game.players))
    for slayers, agreed in NEGOTIATIONS.find(game):
        for seat in slayers:
            seats[seat]["negotiations"] += 1
            seats[seat]["deals"] += agreed
    for loot in read_ledger(game).loots:
        worth, attack = sum(share.worth for share in loot.shares), sum(share.attack for share in loot.shares)
        for share in loot.shares:
            sums = seats[share.seat]
            if loot.burnt is not None:
                sums["tokens_burnt"] += len(loot.burnt)
            elif worth and len(loot.shares) > 1:
                sums["loots_shared"] += 1
                sums["share_won"] += share.worth / worth
                sums["share_of_attack"] += share.attack / attack
    return seats
