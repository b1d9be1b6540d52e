"""The hunt with its treasure reduced to points, and every loot shared by a fixed formula.

It is plain Python that runs on lists, and that Numba can compile to run on arrays. Lairs count from 0 here.
"""

import math
from typing import Any, NamedTuple

Table = Any
"""Nested lists, or an array."""

# A board is a row of whole numbers. For each adventurer, at 4 * seat + its place in `ADVENTURERS`:
PLACE, POWER = 0, 24
# For each lair. The strength of an empty one is 0; `DRAWN` counts shown tokens that are not part of its hoard.
STRENGTH, HOARD, DRAWN, HIDDEN = 48, 52, 56, 60
# `RING` is the hoard that a Ring is cast on, and is followed by its two seats. `ROBBED` has a bit for each seat.
TURN, ATTACKS, BONUS, BAG, DECK, ROBBED, RING = 64, 65, 66, 67, 68, 69, 70
BOARD_SIZE = 73

# The places that are not lairs, and the hoards that are not on the table now.
READY, RESTING = 4, 5
NO_HOARD, ONE_TOKEN = 4, 5
THIEF, WIZARD = 2, 3

CARD_POINTS = 2.5
"""What a magic card is worth."""
DIAMOND_THEFTS = 1.5
"""How often the diamond can expect to be stolen, over a whole game."""

_OVERKILL = 0.8


class Stakes(NamedTuple):
    players: int
    even: float
    """The part of a loot that is shared equally and not by attack."""
    card: float
    """What a wizard's red token brings in cards, or -1 in a game without magic."""
    rate: float
    """What a point of attack usually earns."""
    hoards: Table
    """By hoard, taker and seat: the effect on points, red tokens apart. After the last taker comes burning."""
    worths: Table
    """By hoard and seat: what it would give to have the hoard."""
    reds: Table
    thefts: Table
    """By whether the thief may choose, thief, victim and seat."""
    gains: Table
    """The same, with only what the thief thinks of it in place of the seats."""
    trust: Table
    deck: Table
    """Rows of strength, shown and hidden."""


def spread(game_left: float, players: int) -> float:
    """The lead, in points, that makes one seat e times as likely to win as another. Fitted to games between equals."""
    return (3.2 + 18 * math.pow(game_left, 0.62)) * 4 / players


def card_points(game_left: float) -> float:
    return CARD_POINTS * min(1.0, 5 * game_left)


def pass_turn(board: Table, players: int) -> None:
    board[TURN], board[ATTACKS], board[BONUS] = (board[TURN] + 1) % players, 1, 0
    first = PLACE + 4 * board[TURN]
    for cell in range(first, first + 4):
        if board[cell] == READY:
            return
    for cell in range(first, first + 4):
        if board[cell] == RESTING:
            board[cell] = READY


def send(board: Table, lair: int, rank: int) -> None:
    """An attack by the seat whose turn it is. `rank` is the adventurer's place in `ADVENTURERS`."""
    cell = 4 * board[TURN] + rank
    board[PLACE + cell], board[POWER + cell] = lair, 4 - rank + board[BONUS]
    board[BONUS] = 0
    board[ATTACKS] -= 1


def send_home(board: Table, players: int, lair: int) -> None:
    for cell in range(PLACE, PLACE + 4 * players):
        if board[cell] == lair:
            board[cell] = RESTING


def share_out(board: Table, stakes: Stakes, lair: int, points: Table) -> None:
    """Add what the lair's loot and thieves bring each seat, or what they promise if the dragon still stands."""
    total, heads, wizards = muster(board, stakes, lair)
    left, hoard, unknown = board[STRENGTH + lair] - total, board[HOARD + lair], unknown_tokens(board, lair)
    reds = stakes.reds[hoard] + unknown * stakes.reds[ONE_TOKEN]
    # A second wizard may still turn up.
    wizards_reds = reds * (1.0 if left <= 0 else 0.75) if wizards == 1 and stakes.card < 0 else 0.0
    agreed = 1.0
    for seat in range(stakes.players):
        if (heads > 1 or left > 0) and attack_by(board, seat, lair):
            agreed *= stakes.trust[seat]
    for seat in range(stakes.players):
        own = attack_by(board, seat, lair)
        if not own:
            continue
        claim, taker = part(stakes, own, total, heads, left), ring_swap(board, lair, seat)
        for other in range(stakes.players):
            taken = stakes.hoards[hoard][taker][other] + unknown * stakes.hoards[ONE_TOKEN][taker][other]
            points[other] += claim * (agreed * taken + (1 - agreed) * stakes.hoards[hoard][stakes.players][other])
        points[taker] += claim * agreed * (reds - wizards_reds)
        if board[PLACE + 4 * seat + WIZARD] == lair:
            points[seat] += wizards_reds + 0.6 * max(stakes.card, 0.0) * reds * agreed / wizards
        if board[PLACE + 4 * seat + THIEF] == lair:
            rob(board, stakes, seat, lair, left, points)


def rob(board: Table, stakes: Stakes, thief: int, lair: int, left: int, points: Table) -> None:
    has_wizard = board[PLACE + 4 * thief + WIZARD] == lair
    best, best_victim, best_chooses, best_odds = 0.0, -1, 0, 0.0
    for victim in range(stakes.players):
        # A seat that isn't here may yet come, but not if it has much to lose.
        odds = 1.0 if attack_by(board, victim, lair) else 0.5 * (left > 0)
        # The best token can be taken only once.
        chooses = 1 if has_wizard and odds == 1 and not board[ROBBED] >> victim & 1 else 0
        if victim != thief and odds * stakes.gains[chooses][thief][victim] > best:
            best, best_victim, best_chooses, best_odds = (
                odds * stakes.gains[chooses][thief][victim],
                victim,
                chooses,
                odds,
            )
    if best_victim >= 0:
        board[ROBBED] |= best_chooses << best_victim
        for seat in range(stakes.players):
            points[seat] += best_odds * stakes.thefts[best_chooses][thief][best_victim][seat]


def part(stakes: Stakes, own: int, total: int, heads: int, left: int) -> float:
    """The part of a loot that an attack earns, allowing for those who have yet to join in."""
    if not own:
        return 0.0
    to_come = left + _OVERKILL if left > 0 else 0.0
    slayers = heads + (stakes.players - heads) * to_come / (to_come + 2.0 * stakes.players)
    return stakes.even / slayers + (1 - stakes.even) * own / (total + to_come)


def ring_swap(board: Table, lair: int, seat: int) -> int:
    """Who ends up with the seat's share."""
    if board[RING] != board[HOARD + lair] or (seat != board[RING + 1] and seat != board[RING + 2]):
        return seat
    partner: int = board[RING + 1] + board[RING + 2] - seat
    return partner if attack_by(board, partner, lair) else seat


def unknown_tokens(board: Table, lair: int) -> int:
    count: int = board[DRAWN + lair] + min(board[HIDDEN + lair], board[BAG])
    return count


def muster(board: Table, stakes: Stakes, lair: int) -> tuple[int, int, int]:
    """The attack, the seats and the wizards at a lair."""
    total = heads = wizards = 0
    for seat in range(stakes.players):
        own = attack_by(board, seat, lair)
        total += own
        heads += own > 0
        wizards += board[PLACE + 4 * seat + WIZARD] == lair
    return total, heads, wizards


def attack_on(board: Table, stakes: Stakes, lair: int) -> int:
    total = 0
    for cell in range(4 * stakes.players):
        total += board[POWER + cell] * (board[PLACE + cell] == lair)
    return total


def attack_by(board: Table, seat: int, lair: int) -> int:
    own = 0
    for cell in range(4 * seat, 4 * seat + 4):
        own += board[POWER + cell] * (board[PLACE + cell] == lair)
    return own
