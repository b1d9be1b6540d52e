"""The learned value of a position after an attack, and the choice of an attack by it."""

import math

from dragontable.core.kernels import integer
from dragontable.core.kernels.compact import helper, kernel
from dragontable.core.kernels.lanes import WIDTH, load, multiply, run_layer, store, zeros

from .layout import (
    ATTACKS_AT_MOST,
    HUNT_INPUTS,
    LAIR_INPUTS,
    LAIR_SEAT_INPUTS,
    LAIR_WIDTH,
    MOST_SEATS,
    SCALE_OUTPUT,
    SEAT_INPUTS,
    Buffers,
    Floats,
    Ints,
    Layers,
    Singles,
)
from .model import (
    ATTACKS,
    BAG,
    BOARD_SIZE,
    DECK,
    HOARD,
    ONE_TOKEN,
    PLACE,
    READY,
    RESTING,
    ROBBED,
    STRENGTH,
    THIEF,
    TURN,
    WIZARD,
    attack_by,
    attack_on,
    muster,
    part,
    send,
    share_out,
    spread,
    unknown_tokens,
)

OUTPUT = 4
"""The last row of `units`."""
_EMPTY = 1000  # the strength left in a lair without a dragon, so that it comes last
_FIRST_SEAT = 4 * LAIR_WIDTH
_GAME = _FIRST_SEAT + MOST_SEATS * SEAT_INPUTS


@helper
def _ramp(number: float, low: float, high: float) -> float:
    return min(1.0, max(0.0, (number - low) / (high - low)))


@helper
def _worth(board: Ints, buffers: Buffers, lair: int, seat: int) -> float:
    return float(
        buffers.worths[board[HOARD + lair], seat] + unknown_tokens(board, lair) * buffers.worths[ONE_TOKEN, seat]
    )


@helper
def _at_hand(board: Ints, seat: int) -> int:
    """The place of the adventurers that the seat will have for its next attack."""
    is_ready = False
    for rank in range(4):
        is_ready |= board[PLACE + 4 * seat + rank] == READY
    return READY if is_ready else RESTING


@helper
def _strongest(board: Ints, seat: int) -> int:
    place, attack = _at_hand(board, seat), 0
    for rank in range(4):
        attack = max(attack, (4 - rank) * (board[PLACE + 4 * seat + rank] == place))
    return attack


@helper
def _weigh_openings(board: Ints, buffers: Buffers, lair: int) -> None:
    (total, heads, _), left = muster(board, buffers, lair), buffers.left[lair]
    for seat in range(buffers.players):
        own, attack = attack_by(board, seat, lair), _strongest(board, seat)
        gain = part(buffers, own + attack, total + attack, heads + (own == 0), left - attack)
        gain -= part(buffers, own, total, heads, left)
        buffers.openings[lair, seat] = gain * _worth(board, buffers, lair, seat) if attack and 0 < left < _EMPTY else 0


@helper
def _show_opening(board: Ints, buffers: Buffers, lair: int, seat: int, inputs: Singles) -> None:
    """What the seat could do here next. The network would be slow to learn such sums."""
    gain, left, best = buffers.openings[lair, seat], buffers.left[lair], 0.0
    for other in range(4):
        best = max(best, buffers.openings[other, seat])
    inputs[0] = min(gain / 6, 6)
    inputs[1] = inputs[0] * (left <= _strongest(board, seat))
    inputs[2] = max(0.0, 1 - (best - gain) / 2) * (gain > 0)
    if left > 0 and board[PLACE + 4 * seat + THIEF] == _at_hand(board, seat):
        chooses = int(board[PLACE + 4 * seat + WIZARD] == lair)
        for victim in range(buffers.players):
            if victim != seat and attack_by(board, victim, lair):
                inputs[3] = max(inputs[3], buffers.gains[chooses, seat, victim] / (4 if left <= 2 else 8))


@helper
def _show_lair(board: Ints, buffers: Buffers, lair: int, inputs: Singles) -> None:
    players, left = buffers.players, buffers.left[lair]
    (total, heads, _), unknown, worth = muster(board, buffers, lair), unknown_tokens(board, lair), 0.0
    for seat in range(players):
        worth += _worth(board, buffers, lair, seat) / players
        buffers.claims[seat] = 0
    share_out(board, buffers, lair, buffers.claims)
    for step in range(6):
        inputs[step] = step == 0 or left >= step
    inputs[6], inputs[7] = _ramp(left, 5, 12), min(worth / 16, 4)
    inputs[8] = inputs[7] * max(left, 0) / (total + max(left, 0))
    inputs[9] = min((buffers.reds[board[HOARD + lair]] + unknown * buffers.reds[ONE_TOKEN]) / 2, 4)
    inputs[10], inputs[11], inputs[12] = min(unknown / 4, 4), heads / 3, min(total / 8, 4)
    for slot in range(players):
        seat, at = (board[TURN] + slot) % players, LAIR_INPUTS + slot * LAIR_SEAT_INPUTS
        own = attack_by(board, seat, lair)
        inputs[at], inputs[at + 1] = 2 * own / (total + max(left, 0)), own > 0
        inputs[at + 2] = board[PLACE + 4 * seat + THIEF] == lair
        inputs[at + 3] = board[PLACE + 4 * seat + WIZARD] == lair
        inputs[at + 4] = (_worth(board, buffers, lair, seat) - worth) / 6
        inputs[at + 5] = min(buffers.claims[seat] / 6, 6)
        inputs[at + 6] = own > 0 and heads == 1
        _show_opening(board, buffers, lair, seat, inputs[at + 7 :])
        buffers.rough[slot] += buffers.claims[seat]


@helper
def _show_seat(board: Ints, buffers: Buffers, seat: int, inputs: Singles) -> None:
    at_hand = _at_hand(board, seat)
    for rank in range(4):
        place = board[PLACE + 4 * seat + rank]
        inputs[rank], inputs[4 + rank] = place == at_hand, place == RESTING != at_hand
    for rival in range(buffers.players):
        if rival != seat:
            inputs[8] += buffers.gains[0, rival, seat] / (4 * buffers.players)
            inputs[9] += buffers.gains[1, rival, seat] / (8 * buffers.players)
            inputs[10] += buffers.gains[1, seat, rival] / (8 * buffers.players)
    inputs[11] = 2 * (1 - buffers.trust[seat])


@helper
def _show_game(board: Ints, buffers: Buffers, game_left: float, inputs: Singles) -> None:
    for step in range(3):
        inputs[step], inputs[3 + step] = buffers.players > 3 + step, board[DECK] > step and board[BAG] > 8 * step
    for step, (low, high) in enumerate(((0.0, 0.06), (0.06, 0.13), (0.13, 0.25), (0.25, 0.4), (0.4, 0.7), (0.7, 1.0))):
        inputs[6 + step] = _ramp(game_left, low, high)
    inputs[12], inputs[13], inputs[14] = buffers.even, (buffers.card > 0), buffers.is_advanced
    inputs[15] = _ramp(board[DECK], 3, 6)


@helper
def _soften(weights: Floats, count: int) -> None:
    """From log-weights to chances."""
    highest, total = -math.inf, 0.0
    for place in range(count):
        highest = max(highest, weights[place])
    for place in range(count):
        weights[place] = math.exp(max(weights[place] - highest, -30))
        total += weights[place]
    for place in range(count):
        weights[place] /= total


@helper
def _show(board: Ints, buffers: Buffers) -> None:
    """Write the network's inputs."""
    players, inputs, rough = buffers.players, buffers.units[0], buffers.rough
    for column in range(0, HUNT_INPUTS, WIDTH):
        store(buffers.units, 0, column, zeros())
    for slot in range(players):
        rough[slot] = buffers.points[(board[TURN] + slot) % players]
    for lair in range(4):
        buffers.left[lair] = (
            board[STRENGTH + lair] - attack_on(board, buffers, lair) if board[STRENGTH + lair] else _EMPTY
        )
        _weigh_openings(board, buffers, lair)
    for lair in range(4):
        place = 0
        for other in range(4):
            place += (buffers.left[other], other) < (buffers.left[lair], lair)
        if board[STRENGTH + lair]:
            _show_lair(board, buffers, lair, inputs[place * LAIR_WIDTH :])
    board[ROBBED], highest = 0, -math.inf
    for slot in range(players):
        highest, buffers.promised[slot] = max(highest, rough[slot]), rough[slot]
    for slot in range(players):
        rough[slot] = buffers.claims[slot] = (rough[slot] - highest) / spread(buffers.game_left, players)
    _soften(buffers.claims, players)
    for slot in range(players):
        at = _FIRST_SEAT + slot * SEAT_INPUTS
        _show_seat(board, buffers, (board[TURN] + slot) % players, inputs[at:])
        inputs[at + 12], inputs[at + 13] = max(rough[slot] / 2, -3), 2 * buffers.claims[slot]
    _show_game(board, buffers, buffers.game_left, inputs[_GAME:])


@kernel
def evaluate(buffers: Buffers, layers: Layers, attack: int) -> None:
    """Work out each seat's chance of winning after an attack, or -1 for none, before any dragon's treasure is drawn."""
    players, units, board = buffers.players, buffers.units, buffers.board
    for cell in range(BOARD_SIZE):
        board[cell] = buffers.world[cell]
    if attack >= 0:
        send(board, attack >> 2, attack & 3)
    _show(board, buffers)
    for depth, weights in enumerate(layers):
        run_layer(weights, units, depth, depth + 1 == OUTPUT)
        for column in range(0, weights.shape[1] * (depth == 0), WIDTH):
            store(units, 1, column, multiply(load(units, 1, column), load(units, 1, column)))
    for slot in range(players):
        corrected = buffers.rough[slot] * (1 + units[OUTPUT, SCALE_OUTPUT]) + units[OUTPUT, slot]
        buffers.chances[(board[TURN] + slot) % players] = corrected
    _soften(buffers.chances, players)


@helper
def rate_attacks(buffers: Buffers, layers: Layers) -> int:
    """Fill in `by_attack`, and return the number of the mover's best attack.

    Without an attack to make it returns -1, and `chances` are those of the world as it is.
    """
    world, seat, best = buffers.world, buffers.world[TURN], -1
    for number in range(ATTACKS_AT_MOST):
        lair, rank = number >> 2, number & 3
        buffers.by_attack[number, 0] = -1
        is_ready = world[ATTACKS] > 0 and world[PLACE + 4 * seat + rank] == READY
        if is_ready and world[STRENGTH + lair] > attack_on(world, buffers, lair):
            evaluate(buffers, layers, integer(number))
            for other in range(MOST_SEATS):
                buffers.by_attack[number, other] = buffers.chances[other]
            if best < 0 or buffers.chances[seat] > buffers.by_attack[best, seat]:
                best = number
    if best < 0:
        world[ATTACKS] = 0
        evaluate(buffers, layers, integer(best))
    return best


@helper
def pick_attack(buffers: Buffers, best: int, die: float) -> int:
    """An attack as a fallible seat would choose it. It leaves in `chances` their mean over all that it might choose."""
    seat, likelihoods = buffers.world[TURN], buffers.likelihoods
    for number in range(ATTACKS_AT_MOST):
        chance = buffers.by_attack[number, seat]
        is_legal = buffers.by_attack[number, 0] >= 0
        likelihoods[number] = math.log(chance / (1 + 1e-12 - chance)) / buffers.noise[seat] if is_legal else -math.inf
    _soften(likelihoods, ATTACKS_AT_MOST)
    choice = best
    for other in range(MOST_SEATS):
        buffers.chances[other] = 0
    for number in range(ATTACKS_AT_MOST):
        if buffers.by_attack[number, 0] >= 0:
            choice = number if 0 <= die < likelihoods[number] else choice
            die -= likelihoods[number]
            for other in range(MOST_SEATS):
                buffers.chances[other] += likelihoods[number] * buffers.by_attack[number, other]
    return choice
