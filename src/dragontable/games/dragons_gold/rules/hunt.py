"""Turns and attacks, and everything that follows by itself."""

from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules import events, kill, scoring
from dragontable.games.dragons_gold.rules.components import ADVENTURERS, ATTACK, LAIRS, Attacker, in_order
from dragontable.games.dragons_gold.rules.magic import invisible_hand
from dragontable.games.dragons_gold.rules.moves import Attack
from dragontable.games.dragons_gold.rules.position import Lair, Position, Stage, Turn

_ATTACKS = {(lair, adventurer): Attack(lair, adventurer) for lair in LAIRS for adventurer in ADVENTURERS}


def attacks(position: Position, seat: Seat) -> list[Attack]:
    ready = in_order(position.players[seat].ready)
    return [_ATTACKS[lair.number, adventurer] for lair in position.occupied_lairs() for adventurer in ready]


def attack(position: Position, seat: Seat, move: Attack) -> None:
    lair, _ = position.dragon_at(move.lair)
    player, turn = position.players[seat], position.turn
    if move.adventurer not in player.ready:
        where = "resting" if move.adventurer in player.resting else "out at a dragon"
        raise IllegalMoveError(Refusal.NOT_READY, f"{seat.letter}'s {move.adventurer} is {where}")
    player.ready.remove(move.adventurer)
    attacker = Attacker(seat, move.adventurer, ATTACK[move.adventurer] + turn.bonus)
    lair.attackers.append(attacker)
    turn.bonus = 0
    turn.attacks_left -= 1
    position.journal.tell(events.Attacked(seat, lair.number, attacker.adventurer, attacker.attack))
    position.resume()


def advance(position: Position) -> None:
    """Do all that needs no move, until the game waits for a seat or for chance."""
    # A magic card can fell a dragon while the game is still waiting for the attack.
    if position.stage is Stage.ATTACK and _fallen(position):
        position.resume()
    while position.stage is None and position.chance is None:
        turn = position.turn
        if position.kill:
            kill.go_on(position)
        elif lair := _fallen(position):
            kill.begin(position, lair, stalled=False)
        elif not position.occupied_lairs():
            _end_game(position)
        elif not any(player.ready or player.resting for player in position.players) and not turn.has_begun:
            kill.begin(position, _weakest(position), stalled=True)
        elif not turn.has_begun:
            _begin_turn(position)
        elif turn.attacks_left and position.players[turn.seat].ready:
            position.wait(Stage.ATTACK, turn.seat)
        else:
            invisible_hand.end_turn(position)
            position.turn = Turn(position.seats[(turn.seat + 1) % len(position.players)])


def _fallen(position: Position) -> Lair | None:
    return next((lair for lair in position.lairs if lair.beast and lair.strength_left <= 0), None)


def _weakest(position: Position) -> Lair:
    return min((lair for lair in position.lairs if lair.attackers), key=lambda lair: lair.strength_left)


def _begin_turn(position: Position) -> None:
    seat = position.turn.seat
    player = position.players[seat]
    position.turn.has_begun = True
    position.journal.tell(events.TurnBegan(seat, skipped=not player.ready and not player.resting))
    if not player.ready and player.resting:
        position.refresh(seat)
    invisible_hand.begin_turn(position)


def _end_game(position: Position) -> None:
    invisible_hand.stash(position)
    position.result = scoring.result(
        scoring.score([player.screen for player in position.players], position.options.scoring)
    )
    position.wait(Stage.OVER)
