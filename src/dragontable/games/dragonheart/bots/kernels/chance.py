"""Shuffles for kernels. Importing this also lets kernels call the plain rules."""

from dragontable.core.kernels import helper, share
from dragontable.core.kernels.dice import Dice, roll

from . import features, rules
from .tables import CARD_MASK, CARD_SHIFT, CARDS, Ints

share(rules)
helper(features.sizes_word)
helper(features.after_move)
helper(features.public_move)
helper(features.final_odds)


@helper
def spread(cards: int, singles: Ints) -> int:
    """Write out a packed set card by card, and return their number."""
    count = 0
    for card in range(CARDS):
        for _ in range(cards >> CARD_SHIFT[card] & CARD_MASK[card]):
            singles[count] = 1 << CARD_SHIFT[card]
            count += 1
    return count


@helper
def shuffle(singles: Ints, count: int, wanted: int, deck: Ints, dice: Dice) -> None:
    """Stack `wanted` of the first `count` single cards at random, as a row of the decks that `rules.Side` describes."""
    deck[0] = total = 0
    for place in range(wanted):
        other = place + roll(dice, count - place)
        card = singles[other]
        singles[other] = singles[place]
        singles[place] = card
        total += card
        deck[place + 1] = total
