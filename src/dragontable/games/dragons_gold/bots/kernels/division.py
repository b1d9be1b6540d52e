"""How slayers who trust each other split a loot: for the most gain in all, shared about evenly."""

from dragontable.core.kernels.compact import helper, kernel

from .appraisal import liking, take_counts, try_counts
from .layout import KINDS, RED, TREASURE, Buffers

# How much an uneven gain is minded: first while there are coins left to make up for it, and then in the end.
_FAIRNESS = (0.03, 0.2)
_ORDER = (8, 7, 6, 5, 4, 3, 1, 2, 0)  # gems before coins


@kernel
def _merit(buffers: Buffers, kind: int, count: int, fairness: float) -> float:
    """Of the whole split, with one kind's shares as they are now. It leaves that kind's surplus in `trial`."""
    take_counts(buffers, kind)
    for seat in range(buffers.players):
        buffers.counts[seat] += buffers.shares[kind, seat]
    try_counts(buffers, kind, count)
    for seat in range(buffers.players * (kind == RED)):
        buffers.effect[seat] += buffers.cards[seat] * buffers.shares[kind, seat]
    total = squares = heads = 0.0
    for seat in range(buffers.players):
        if buffers.parts[seat]:
            surplus = buffers.trial[seat] = liking(buffers, seat, buffers.effect) - buffers.by_lot[kind, seat]
            for other in range(KINDS):
                surplus += buffers.surplus[other, seat] * (other != kind)
            total, squares, heads = total + surplus, squares + surplus * surplus, heads + 1
    return total - fairness * (squares - total * total / heads)


@helper
def _keep(buffers: Buffers, kind: int) -> None:
    for seat in range(buffers.players):
        buffers.surplus[kind, seat] = buffers.trial[seat]


@helper
def _draw_lots(buffers: Buffers, kind: int, count: int) -> None:
    """Work out `by_lot`, and leave all of the kind with the slayer who did most."""
    first = 0
    for taker in range(buffers.players):
        if buffers.parts[taker]:
            take_counts(buffers, kind)
            buffers.counts[taker] += count
            try_counts(buffers, kind, count)
            buffers.effect[taker] += (kind == RED) * count * buffers.cards[taker]
            for seat in range(buffers.players):
                buffers.by_lot[kind, seat] += buffers.parts[taker] * liking(buffers, seat, buffers.effect)
            first = taker if buffers.parts[taker] > buffers.parts[first] else first
    buffers.shares[kind, first] = count


@helper
def _improve(buffers: Buffers, kind: int, count: int, fairness: float) -> None:
    """Pass one token of a kind from share to share, or all of them, for as long as that helps."""
    shares, best, has_improved = buffers.shares[kind], _merit(buffers, kind, count, fairness), True
    _keep(buffers, kind)
    while has_improved:
        has_improved = False
        for pair in range(2 * buffers.players**2):
            giver, taker, is_all = (
                pair % buffers.players,
                pair // buffers.players % buffers.players,
                pair >= buffers.players**2,
            )
            if giver != taker and buffers.parts[taker] and shares[giver] > is_all:
                moved = shares[giver] if is_all else 1
                shares[giver], shares[taker] = shares[giver] - moved, shares[taker] + moved
                merit = _merit(buffers, kind, count, fairness)
                if merit > best + 1e-9:
                    best, has_improved = merit, True
                    _keep(buffers, kind)
                else:
                    shares[giver], shares[taker] = shares[giver] + moved, shares[taker] - moved


@kernel
def divide(buffers: Buffers, hoard: int) -> None:
    """Fill in `shares`, given `parts` and `cards`."""
    loot = buffers.world[TREASURE + KINDS * hoard :]
    for kind in range(KINDS):
        for seat in range(buffers.players):
            buffers.shares[kind, seat], buffers.by_lot[kind, seat], buffers.surplus[kind, seat] = 0, 0, 0
        if loot[kind]:
            _draw_lots(buffers, kind, loot[kind])
    for fairness in _FAIRNESS:
        for kind in _ORDER:
            if loot[kind]:
                _improve(buffers, kind, loot[kind], _FAIRNESS[1] if kind <= RED else fairness)
