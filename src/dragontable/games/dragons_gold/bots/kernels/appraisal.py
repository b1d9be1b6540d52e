"""What the tokens in a world are worth. `outlook.Outlook` does the same sums in NumPy, and a test compares the two."""

import math

from dragontable.core.kernels import integer, share
from dragontable.core.kernels.compact import helper, kernel

from . import model
from .layout import (
    BLACK,
    EXTRA,
    FIRST_GEM,
    FULL_BAG,
    GEMS,
    HELD,
    IN_BAG,
    KINDS,
    MOST_OF_A_GEM,
    MOST_SETS,
    PRICE,
    RED,
    STAGE,
    STANDING,
    TREASURE,
    Buffers,
    Floats,
    Ints,
)
from .model import DECK, DIAMOND_THEFTS, DRAWN, HIDDEN, ONE_TOKEN, STRENGTH, spread

share(model, helper)

_BAG_PRICE = int(PRICE @ FULL_BAG)
_SET_POINTS, _BASIC_DIAMOND, _ADVANCED_DIAMOND = 5, 7, 19


@helper
def in_bag(world: Ints) -> int:
    """`BAG` is less than this by what a Horn has drawn unseen."""
    count = 0
    for kind in range(KINDS):
        count += world[IN_BAG + kind]
    return count


@helper
def take_counts(buffers: Buffers, kind: int) -> None:
    for seat in range(buffers.players):
        buffers.counts[seat] = buffers.world[HELD + KINDS * seat + kind]


@helper
def _odds_on_diamond(buffers: Buffers, seat: int, to_come: int) -> float:
    """The seat's chance of holding it at the end, if `counts` says who has it now."""
    keeps, is_held = math.exp(-DIAMOND_THEFTS * buffers.game_left), False
    for holder in range(buffers.players):
        is_held |= buffers.counts[holder] > 0
    return float((buffers.counts[seat] > 0) * keeps + (1 - keeps if is_held else to_come) / buffers.players)


@kernel
def try_counts(buffers: Buffers, kind: int, spent: int) -> None:
    """Work out the `effect` of the seats' having `counts` of a kind, with `spent` of it no longer to come."""
    players, counts, to_come = buffers.players, buffers.counts, max(0, buffers.to_come[kind] - spent)
    if kind < FIRST_GEM:
        for seat in range(players):
            buffers.effect[seat] = PRICE[kind] * counts[seat]
    elif kind == BLACK:
        for seat in range(players):
            buffers.effect[seat] = _odds_on_diamond(buffers, seat, to_come) * buffers.diamond_worth[seat]
    else:
        most = second = third = 0
        for seat in range(players):
            count = min(counts[seat], MOST_OF_A_GEM)
            most, second, third = max(most, count), max(second, min(most, count)), max(third, min(second, count))
        for seat in range(players):
            count, gem = min(counts[seat], MOST_OF_A_GEM), kind - FIRST_GEM
            rival, next_rival = second if count == most else most, third if count >= second else second
            buffers.standing[seat] = STANDING[count, rival, next_rival, min(to_come, MOST_OF_A_GEM)]
            points = buffers.majorities[buffers.stage, buffers.standing[seat]]
            if buffers.is_advanced:
                points = (points + buffers.sets[gem, seat, min(count, MOST_SETS)]) * (1 - buffers.diamond_odds[seat])
            buffers.effect[seat] = points
    for seat in range(players):
        buffers.effect[seat] -= buffers.by_kind[kind, seat]


@helper
def _count_what_is_to_come(world: Ints, buffers: Buffers) -> None:
    dragons = draws = 0
    for lair in range(4):
        if world[STRENGTH + lair]:
            dragons += 1
            draws += world[DRAWN + lair] + world[HIDDEN + lair]
    treasure = 0
    for card in range(world[DECK]):
        treasure += buffers.deck[card, 1] + buffers.deck[card, 2]
    dragons += min(world[DECK], math.ceil(max(0, in_bag(world) - draws) * world[DECK] / max(1, treasure)))
    draws += treasure
    part_drawn, worth = min(1.0, draws / max(1, in_bag(world))), 0
    for kind in range(KINDS):
        count = round(world[IN_BAG + kind] * part_drawn)
        for hoard in range(4):
            count += world[TREASURE + KINDS * hoard + kind]
        buffers.to_come[kind] = count
        worth += PRICE[kind] * count
    buffers.stage, buffers.game_left = STAGE[min(dragons, len(STAGE) - 1)], worth / _BAG_PRICE


@helper
def _count_sets(buffers: Buffers) -> None:
    for seat in range(buffers.players):
        for gem in range(GEMS):
            for count in range(MOST_SETS + 1):
                buffers.sets[gem, seat, count] = 0
            for sets in range(MOST_SETS):
                others = float(_SET_POINTS)
                for other in range(FIRST_GEM, FIRST_GEM + GEMS):
                    if other != FIRST_GEM + gem:
                        held = min(buffers.world[HELD + KINDS * seat + other], MOST_SETS)
                        others *= buffers.reach[min(buffers.to_come[other], MOST_OF_A_GEM), held, sets]
                to_come = min(buffers.to_come[FIRST_GEM + gem], MOST_OF_A_GEM)
                for count in range(MOST_SETS + 1):
                    buffers.sets[gem, seat, count] += others * buffers.reach[to_come, count, sets]


@helper
def _weigh_rivals(buffers: Buffers) -> None:
    highest, caution, threats = -math.inf, spread(buffers.game_left, buffers.players), buffers.effect
    for seat in range(buffers.players):
        highest = max(highest, buffers.points[seat])
    total = 0.0
    for seat in range(buffers.players):
        threats[seat] = math.exp((buffers.points[seat] - highest) / caution) + 1e-9
        total += threats[seat]
    for seat in range(buffers.players):
        for rival in range(buffers.players):
            buffers.interests[seat, rival] = 1 if rival == seat else -threats[rival] / (total - threats[seat])


@kernel
def appraise(buffers: Buffers) -> None:
    """Work out the points that each seat can expect from the screens, and whose points it minds."""
    players = buffers.players
    _count_what_is_to_come(buffers.world, buffers)
    if buffers.is_advanced:
        _count_sets(buffers)
    for seat in range(players):
        buffers.points[seat], buffers.diamond_odds[seat] = buffers.world[EXTRA + seat] / 100, 0
        buffers.diamond_worth[seat] = _ADVANCED_DIAMOND if buffers.is_advanced else _BASIC_DIAMOND
    for kind in range(KINDS):
        for seat in range(players):
            buffers.by_kind[kind, seat] = 0
        take_counts(buffers, kind)
        try_counts(buffers, kind, integer(0))
        for seat in range(players):
            points = buffers.by_kind[kind, seat] = buffers.effect[seat]
            if FIRST_GEM <= kind < BLACK:
                buffers.standings[kind - FIRST_GEM, seat] = buffers.standing[seat]
            if buffers.is_advanced and FIRST_GEM <= kind < BLACK:
                # Every gem's figure has the same sets in it.
                points -= (kind > FIRST_GEM) * buffers.sets[
                    kind - FIRST_GEM, seat, min(buffers.counts[seat], MOST_SETS)
                ]
                buffers.diamond_worth[seat] -= points
            buffers.points[seat] += points
    # In advanced scoring, the diamond's holder scores nothing for gems.
    for seat in range(players * buffers.is_advanced):
        buffers.diamond_odds[seat] = _odds_on_diamond(buffers, seat, buffers.to_come[BLACK])
        for kind in range(FIRST_GEM, BLACK):
            buffers.by_kind[kind, seat] *= 1 - buffers.diamond_odds[seat]
    _weigh_rivals(buffers)


@helper
def liking(buffers: Buffers, seat: int, effect: Floats) -> float:
    """How much further ahead of the field an effect puts a seat."""
    total = 0.0
    for other in range(buffers.players):
        total += buffers.interests[seat, other] * effect[other]
    return total


@helper
def _add_windfall(buffers: Buffers, hoard: int, kind: int, count: int, odds: float) -> None:
    take_counts(buffers, kind)
    for taker in range(buffers.players + 1):
        # After the last taker comes burning.
        gained = count * (taker < buffers.players)
        buffers.counts[taker % buffers.players] += gained
        try_counts(buffers, kind, count)
        buffers.counts[taker % buffers.players] -= gained
        for seat in range(buffers.players):
            buffers.hoards[hoard, taker, seat] += odds * buffers.effect[seat]


@kernel
def weigh_theft(buffers: Buffers, thief: int, victim: int) -> int:
    """Fill in the `thefts` and `gains` of one pair, and return the kind to take, or -1 if the screen is empty."""
    size, prize, blind, chosen = 0, -1, buffers.thefts[0, thief, victim], buffers.thefts[1, thief, victim]
    for kind in range(KINDS):
        size += buffers.world[HELD + KINDS * victim + kind]
    for seat in range(buffers.players):
        blind[seat] = chosen[seat] = 0
    best = 0.0
    for kind in range(KINDS):
        held = buffers.world[HELD + KINDS * victim + kind]
        if held:
            take_counts(buffers, kind)
            buffers.counts[thief] += 1
            buffers.counts[victim] -= 1
            try_counts(buffers, kind, integer(0))
            gain = liking(buffers, thief, buffers.effect)
            if prize < 0 or gain > best:
                prize, best = kind, gain
            for seat in range(buffers.players):
                blind[seat] += held / size * buffers.effect[seat]
                chosen[seat] = buffers.effect[seat] if prize == kind else chosen[seat]
    buffers.gains[0, thief, victim], buffers.gains[1, thief, victim] = liking(buffers, thief, blind), best
    return prize


@kernel
def weigh_stakes(buffers: Buffers) -> None:
    """Appraise a world, with every hoard and every theft."""
    appraise(buffers)
    players, size = buffers.players, in_bag(buffers.world)
    for hoard in range(ONE_TOKEN + 1):
        for taker in range(players + 1):
            for seat in range(players):
                buffers.hoards[hoard, taker, seat] = 0
        for kind in range(KINDS):
            count = buffers.world[TREASURE + KINDS * hoard + kind] if hoard < 4 else int(hoard == ONE_TOKEN)
            odds = 1.0 if hoard < 4 else buffers.world[IN_BAG + kind] / max(1, size)
            if kind == RED:
                buffers.reds[hoard] = count * odds
            elif count * odds:
                _add_windfall(buffers, hoard, kind, count, odds)
        for seat in range(players):
            burnt = liking(buffers, seat, buffers.hoards[hoard, players])
            buffers.worths[hoard, seat] = liking(buffers, seat, buffers.hoards[hoard, seat]) - burnt
    for thief in range(players):
        for victim in range(players):
            if thief != victim:
                weigh_theft(buffers, thief, victim)
