"""Dragonheart's rules on packed integers. A move is an index into `tables.PLAYS`."""

from typing import NamedTuple

from .tables import (
    ADDED,
    CARD_MASK,
    CARD_SHIFT,
    CARDS,
    CHOICE_BITS,
    COUNT,
    COUNTER_MASK,
    COUNTER_SHIFT,
    DOCK,
    DOCKED_MASK,
    DOCKED_SHIFT,
    DRAGON_POINTS,
    EFFECTS,
    FIRST_MENU,
    HAND_SIZE,
    HOLDER,
    KEPT,
    KIND_MASK,
    KIND_SHIFT,
    KINDS,
    LAST_SAILING,
    LEAD,
    LEVEL,
    MENU_MOVES,
    MENU_START,
    MINE,
    NOBODY,
    PETRIFIED,
    PLAYED,
    PLAYING,
    SAILINGS,
    STAGE,
    TAKEN_MASK,
    TAKEN_SHIFT,
    THEIRS,
    Ints,
)


class Side(NamedTuple):
    """One player's cards. `decks[seat, n]` is the packed set of the bottom n cards of that seat's deck."""

    seat: int
    hand: int
    held: int
    returned: int  # the card that losing the Great Dragon put on the deck, or 0
    left: int  # cards in the deck, not counting that one


def stage(board: int) -> int:
    return board >> STAGE & 3


def sailings(board: int) -> int:
    return board >> SAILINGS & 7


def holder(board: int) -> int:
    return board >> HOLDER & 3


def lead(board: int) -> int:
    return (board >> LEAD) - LEVEL


def outcome(board: int) -> float:
    """The share of the win if the game ends here. The holder wins a tie."""
    margin = 2 * lead(board) + (holder(board) == MINE) - (holder(board) == THEIRS)
    return 0.5 * (margin > 0) + 0.5 * (margin >= 0)


def turned(board: int) -> int:
    """The board as the other player sees it."""
    swapped = holder(board) >> 1 | (holder(board) & 1) << 1
    return board & (1 << HOLDER) - 1 | swapped << HOLDER | (LEVEL - lead(board)) << LEAD


def menu(board: int, hand: int, kind: int) -> int:
    """Which precomputed list holds the legal moves with one kind of card."""
    context = board >> COUNTER_SHIFT[kind] & COUNTER_MASK[kind]
    context += 2 * ((CHOICE_BITS[kind] != 0) & (board & CHOICE_BITS[kind] == 0))
    return int(FIRST_MENU[kind] + 4 * (hand >> KIND_SHIFT[kind] & KIND_MASK[kind]) + context)


def list_moves(board: int, hand: int, moves: Ints) -> int:
    """Write the legal moves into `moves` and return their number."""
    count = 0
    for kind in range(KINDS):
        index = menu(board, hand, kind)
        for entry in range(MENU_START[index], MENU_START[index + 1]):
            moves[count] = MENU_MOVES[entry]
            count += 1
    return count


def lay_cards(board: int, move: int) -> int:
    """The board after the cards are played and have taken what they take."""
    board += EFFECTS[move, ADDED]
    taken = board >> EFFECTS[move, TAKEN_SHIFT] & EFFECTS[move, TAKEN_MASK]
    docked = board >> EFFECTS[move, DOCKED_SHIFT] & EFFECTS[move, DOCKED_MASK]
    board = (board & EFFECTS[move, KEPT]) + (taken << LEAD) + (docked << DOCK)
    if (EFFECTS[move, TAKEN_SHIFT] == PETRIFIED) & (taken > 0) & (holder(board) != MINE):
        swing = DRAGON_POINTS if holder(board) == NOBODY else 2 * DRAGON_POINTS
        board += ((MINE - holder(board)) << HOLDER) + (swing << LEAD)
    return int(board)


def play(board: int, me: Side, move: int) -> tuple[int, Side, int]:
    """All of a turn that the player can foresee: the board, their cards, and how many unknown cards they will draw.

    The returned side counts those cards as held and out of the deck, though its hand does not have them yet.
    """
    board = lay_cards(board, move)
    hand = me.hand - EFFECTS[move, PLAYED] + me.returned
    held = me.held - EFFECTS[move, COUNT] + (me.returned != 0)
    draws = min(HAND_SIZE + (holder(board) == MINE) - held, me.left)
    ends = (stage(board) != PLAYING) | (sailings(board) >= LAST_SAILING) | (draws == me.left)
    return board + (ends << STAGE), Side(me.seat, hand, held + draws, 0, me.left - draws), draws


def nth_card(cards: int, n: int) -> int:
    for card in range(CARDS):
        n -= cards >> CARD_SHIFT[card] & CARD_MASK[card]
        if n < 0:
            return int(1 << CARD_SHIFT[card])
    return 0


def give_back(side: Side, pick: int) -> Side:
    """Put one of six cards back on the deck."""
    card = nth_card(side.hand, pick)
    return Side(side.seat, side.hand - card, HAND_SIZE, card, side.left)


def take_turn(board: int, me: Side, foe: Side, move: int, decks: Ints, pick: int) -> tuple[int, Side, Side]:
    """The position for the next player. `pick`, from 0 to 5, is the card that they give back if they must."""
    board, me, draws = play(board, me, move)
    drawn = decks[me.seat, me.left + draws] - decks[me.seat, me.left]
    if (foe.held > HAND_SIZE) & (holder(board) == MINE):
        foe = give_back(foe, pick)
    return turned(board), foe, Side(me.seat, me.hand + drawn, me.held, 0, me.left)
