"""How the bots without the learned value judge a board: by what it promises at the end of this turn."""

from dragontable.games.dragons_gold.bots.kernels.model import (
    ATTACKS,
    BAG,
    BONUS,
    DECK,
    DRAWN,
    HIDDEN,
    HOARD,
    NO_HOARD,
    ONE_TOKEN,
    PLACE,
    READY,
    ROBBED,
    STRENGTH,
    THIEF,
    TURN,
    WIZARD,
    Stakes,
    Table,
    attack_by,
    attack_on,
    muster,
    part,
    pass_turn,
    send,
    send_home,
    share_out,
    unknown_tokens,
)

_MEAN_ATTACK = 2.5


def promise(start: list[int], stakes: Stakes) -> list[float]:
    """What the hunt will add to each seat's points."""
    board, points = start.copy(), [0.0] * stakes.players
    while True:
        for lair in range(4):
            if 0 < board[STRENGTH + lair] <= attack_on(board, stakes, lair):
                share_out(board, stakes, lair, points)
                _clear_lair(board, stakes, lair)
        if not board[ATTACKS]:
            break
        _attack(board, stakes)
    pass_turn(board, stakes.players)
    _count_claims(board, stakes, points)
    return points


def _attack(board: Table, stakes: Stakes) -> None:
    """Send whoever adds most to the seat's claims, for the attack that it uses up."""
    seat = board[TURN]
    best, best_lair, best_rank = -1e9, -1, -1
    for lair in range(4):
        if not board[STRENGTH + lair]:
            continue
        total, heads, wizards = muster(board, stakes, lair)
        own, hoard, unknown = attack_by(board, seat, lair), board[HOARD + lair], unknown_tokens(board, lair)
        reds = stakes.reds[hoard] + unknown * stakes.reds[ONE_TOKEN]
        worth = stakes.worths[hoard][seat] + unknown * stakes.worths[ONE_TOKEN][seat] + reds * (wizards != 1)
        left = board[STRENGTH + lair] - total
        before = part(stakes, own, total, heads, left)
        for rank in range(4):
            if board[PLACE + 4 * seat + rank] != READY:
                continue
            power = 4 - rank + board[BONUS]
            after = part(stakes, own + power, total + power, heads + (own == 0), left - power)
            merit = worth * (after - before) - stakes.rate * power
            if rank == WIZARD and not wizards:
                merit += 0.7 * reds
            if rank >= THIEF:
                merit += _theft_added(board, stakes, seat, lair, rank)
            if merit > best:
                best, best_lair, best_rank = merit, lair, rank
    if best_lair >= 0:
        send(board, best_lair, best_rank)
    else:
        board[ATTACKS] = 0


def _theft_added(board: Table, stakes: Stakes, seat: int, lair: int, rank: int) -> float:
    """How much better the seat could rob here, with its thief or its wizard added."""
    is_paired = board[PLACE + 4 * seat + THIEF + WIZARD - rank] == lair
    if rank == WIZARD and not is_paired:
        return 0.0
    best = 0.0
    for victim in range(stakes.players):
        if victim != seat and attack_by(board, victim, lair):
            gain = stakes.gains[1 if is_paired and not board[ROBBED] >> victim & 1 else 0][seat][victim]
            best = max(best, gain - stakes.gains[0][seat][victim] * (rank == WIZARD))
    return best


def _clear_lair(board: Table, stakes: Stakes, lair: int) -> None:
    send_home(board, stakes.players, lair)
    board[BAG] = max(0, board[BAG] - board[HIDDEN + lair])
    board[STRENGTH + lair] = 0
    if board[DECK] and board[BAG]:
        card = stakes.deck[len(stakes.deck) // 2]
        board[STRENGTH + lair], board[HOARD + lair], board[HIDDEN + lair] = card[0], NO_HOARD, card[2]
        board[DRAWN + lair] = min(card[1], board[BAG])
        board[BAG] -= board[DRAWN + lair]
        board[DECK] -= 1


def _count_claims(board: Table, stakes: Stakes, points: Table) -> None:
    """Add what the living dragons promise, and what it is worth to have the strong adventurers still to send."""
    dragons = board[DECK] if board[BAG] else 0
    for lair in range(4):
        if board[STRENGTH + lair]:
            dragons += 1
            share_out(board, stakes, lair, points)
    for cell in range(4 * stakes.players):
        if board[PLACE + cell] == READY:
            points[cell // 4] += 0.8 * min(dragons / 4, 1.0) * stakes.rate * (4 - cell % 4 - _MEAN_ATTACK)
