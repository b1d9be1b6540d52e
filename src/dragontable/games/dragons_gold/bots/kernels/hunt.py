"""The game token by token, with the learned value in every seat. There is no market, and a card counts as points."""

from dragontable.core.kernels import integer
from dragontable.core.kernels.compact import helper, kernel
from dragontable.core.kernels.dice import roll

from .appraisal import appraise, in_bag, weigh_stakes, weigh_theft
from .division import divide
from .layout import (
    EXTRA,
    HAVE_ROBBED,
    HELD,
    IN_BAG,
    KINDS,
    MOST_SEATS,
    RED,
    TREASURE,
    WORLD_SIZE,
    Buffers,
    Floats,
    Ints,
    Layers,
)
from .model import (
    ATTACKS,
    BAG,
    DECK,
    DRAWN,
    HIDDEN,
    HOARD,
    PLACE,
    READY,
    RING,
    STRENGTH,
    THIEF,
    TURN,
    WIZARD,
    attack_by,
    attack_on,
    card_points,
    muster,
    pass_turn,
    ring_swap,
    send,
    send_home,
)
from .value import pick_attack, rate_attacks

FINE = 1 << 24
"""The sides of a die that stands for a fraction."""


@helper
def shuffle(world: Ints, buffers: Buffers) -> None:
    """Put a world's bag and deck in a random order."""
    count, bag, deck = 0, buffers.bag, buffers.deck
    for kind in range(KINDS):
        for _ in range(world[IN_BAG + kind]):
            other = roll(buffers.dice, count + 1)
            bag[count], bag[other] = bag[other], kind
            count += 1
    for card in range(world[DECK]):
        other = roll(buffers.dice, card + 1)
        for column in range(3):
            deck[card, column], deck[other, column] = deck[other, column], deck[card, column]


@helper
def _draw(world: Ints, bag: Ints, lair: int, count: int) -> None:
    """Move tokens from the bag to a lair, as far as those that a Horn has claimed allow."""
    size = in_bag(world)
    count = min(count, world[BAG])
    for place in range(size - count, size):
        world[IN_BAG + bag[place]] -= 1
        world[TREASURE + KINDS * world[HOARD + lair] + bag[place]] += 1
    world[BAG] -= count


@helper
def deal_dragon(world: Ints, buffers: Buffers, lair: int) -> None:
    world[STRENGTH + lair] = 0
    if world[DECK] and world[BAG]:
        world[DECK] -= 1
        card = buffers.deck[world[DECK]]
        world[STRENGTH + lair], world[HIDDEN + lair] = card[0], card[2]
        _draw(world, buffers.bag, lair, card[1])


@helper
def _divide_loot(world: Ints, buffers: Buffers, lair: int) -> None:
    loot = world[TREASURE + KINDS * world[HOARD + lair] :]
    (total, heads, wizards), agreed = muster(world, buffers, lair), 1.0
    for seat in range(buffers.players):
        own, has_wizard = attack_by(world, seat, lair), world[PLACE + 4 * seat + WIZARD] == lair
        buffers.parts[seat] = buffers.even / heads + (1 - buffers.even) * own / total if own else 0
        buffers.cards[seat] = card_points(buffers.game_left) if has_wizard and (buffers.card > 0) else 0
        agreed *= buffers.trust[seat] if own and heads > 1 else 1
        if has_wizard and wizards == 1 and not (buffers.card > 0):
            world[HELD + KINDS * seat + RED] += loot[RED]
            loot[RED] = 0
    if roll(buffers.dice, FINE) < agreed * FINE:
        appraise(buffers)
        divide(buffers, world[HOARD + lair])
        for seat in range(buffers.players):
            taker = ring_swap(world, lair, seat)
            world[EXTRA + taker] += round(100 * buffers.cards[taker] * buffers.shares[RED, seat])
            for kind in range(KINDS):
                world[HELD + KINDS * taker + kind] += buffers.shares[kind, seat]
    for kind in range(KINDS):
        loot[kind] = 0


@helper
def _blind_pick(world: Ints, victim: int, die: int) -> int:
    screen, size = world[HELD + KINDS * victim :], 0
    for kind in range(KINDS):
        size += screen[kind]
    place, kind = die * size // FINE, 0
    while place >= screen[kind]:
        place, kind = place - screen[kind], kind + 1
    return kind


@helper
def _rob(world: Ints, buffers: Buffers, lair: int, thief: int, die: int) -> None:
    chooses = int(world[PLACE + 4 * thief + WIZARD] == lair)
    appraise(buffers)
    best, victim, prize = 0.0, -1, -1
    for seat in range(buffers.players):
        if seat != thief and attack_by(world, seat, lair):
            kind = weigh_theft(buffers, thief, seat)
            if buffers.gains[chooses, thief, seat] > best:
                best, victim, prize = buffers.gains[chooses, thief, seat], seat, kind
    if victim >= 0:
        prize = prize if chooses else _blind_pick(world, victim, die)
        world[HELD + KINDS * victim + prize] -= 1
        world[HELD + KINDS * thief + prize] += 1


@kernel
def _kill(buffers: Buffers, lair: int) -> None:
    world = buffers.world
    world[BAG] += world[DRAWN + lair]
    _draw(world, buffers.bag, lair, world[DRAWN + lair] + world[HIDDEN + lair])
    world[DRAWN + lair] = world[HIDDEN + lair] = 0
    _divide_loot(world, buffers, lair)
    for slot in range(1, buffers.players + 1):
        # The board keeps no order of arrival. Every seat rolls, so that alternatives go on meeting the same dice.
        seat, die = (world[TURN] + slot) % buffers.players, roll(buffers.dice, FINE)
        if world[PLACE + 4 * seat + THIEF] == lair and not world[HAVE_ROBBED] >> seat & 1:
            _rob(world, buffers, lair, seat, die)
    world[HAVE_ROBBED] = 0
    if world[RING] == world[HOARD + lair]:
        world[RING] = -1
    send_home(world, buffers.players, lair)
    deal_dragon(world, buffers, lair)


@kernel
def settle(buffers: Buffers) -> int:
    """Go on to the next attack that is to be chosen, or to the end of the game. Returns the number of kills."""
    world, kills = buffers.world, 0
    while True:
        weakest, least, is_anyone_home = -1, 0, False
        for lair in range(4):
            attack = attack_on(world, buffers, lair)
            if attack and (weakest < 0 or world[STRENGTH + lair] - attack < least):
                weakest, least = lair, world[STRENGTH + lair] - attack
        for cell in range(4 * buffers.players):
            is_anyone_home |= world[PLACE + cell] >= READY
        if weakest >= 0 and (least <= 0 or not is_anyone_home):
            _kill(buffers, integer(weakest))
            kills += 1
        elif is_over(world) or (world[ATTACKS] and _can_attack(world)):
            break
        else:
            pass_turn(world, buffers.players)
    return kills


@helper
def _can_attack(world: Ints) -> bool:
    is_ready = False
    for rank in range(4):
        is_ready |= world[PLACE + 4 * world[TURN] + rank] == READY
    return is_ready


@helper
def is_over(world: Ints) -> bool:
    return not (world[STRENGTH] | world[STRENGTH + 1] | world[STRENGTH + 2] | world[STRENGTH + 3])


@helper
def share_the_win(buffers: Buffers, chances: Floats) -> None:
    highest, winners = buffers.points[0], 0
    for seat in range(buffers.players):
        highest = max(highest, buffers.points[seat])
    for seat in range(buffers.players):
        winners += buffers.points[seat] > highest - 1e-6
    for seat in range(buffers.players):
        chances[seat] = (buffers.points[seat] > highest - 1e-6) / winners


@kernel
def finish_turn(buffers: Buffers, layers: Layers) -> None:
    """Make the attacks that the turn has left, and work out the chances to expect from the choice of the last."""
    world = buffers.world
    while True:
        best = rate_attacks(buffers, layers)
        if best >= 0:
            choice = pick_attack(buffers, best, roll(buffers.dice, FINE) / FINE)
            send(world, choice >> 2, choice & 3)
            for seat in range(MOST_SEATS):
                buffers.slip[seat] = buffers.by_attack[choice, seat] - buffers.chances[seat]
        if not world[ATTACKS]:
            return


@kernel
def play_out(worlds: Ints, buffers: Buffers, layers: Layers, weights: Floats, chances: Floats) -> None:
    """Add to `chances[world, play-out, seat]` the value after each of the next turns, times its weight.

    The worlds must have the same bag and deck. They all meet the same draws, so that luck mostly cancels between them.
    """
    world = buffers.world
    for run in range(chances.shape[1]):
        shuffle(worlds[0], buffers)
        dice = buffers.dice[0]
        for number in range(len(worlds)):
            buffers.dice[0] = dice
            for cell in range(WORLD_SIZE):
                world[cell] = worlds[number, cell]
            remaining = 1.0
            for turn, weight in enumerate(weights):
                if settle(buffers) or not turn:
                    weigh_stakes(buffers)
                for seat in range(MOST_SEATS):
                    buffers.slip[seat] = 0
                if is_over(world):
                    share_the_win(buffers, buffers.chances)
                else:
                    finish_turn(buffers, layers)
                remaining -= weight
                for seat in range(buffers.players):
                    # What a seat's slips do averages zero, so taking it off removes noise and adds no bias.
                    chances[number, run, seat] += weight * buffers.chances[seat] - remaining * buffers.slip[seat]
