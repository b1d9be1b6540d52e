"""Thieves."""

from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.rules import Move
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.components import Adventurer
from dragontable.games.dragons_gold.rules.magic import casting
from dragontable.games.dragons_gold.rules.moves import Give, Rob, Spare, Take
from dragontable.games.dragons_gold.rules.position import Chance, Position, Stage
from dragontable.games.dragons_gold.rules.tokens import Token, Tokens


def begin(position: Position) -> None:
    thieves = position.current_kill.thieves
    if _victims(position, thieves[0]):
        position.wait(Stage.ROB, thieves[0])
    else:
        del thieves[0]


def robberies(position: Position, seat: Seat) -> list[Move]:
    return [*map(Rob, _victims(position, seat)), Spare()]


def takes(position: Position, seat: Seat) -> list[Take]:
    return [Take(token) for token in victim_screen(position).kinds()]


def gives(position: Position, seat: Seat) -> list[Give]:
    return [Give(token) for token in victim_screen(position).kinds()]


def victim_screen(position: Position) -> Tokens:
    victim = position.current_kill.victim
    assert victim is not None
    return position.players[victim].screen


def rob(position: Position, seat: Seat, move: Rob) -> None:
    kill, victim = position.current_kill, move.victim
    if victim == seat or victim not in kill.slayers:
        raise IllegalMoveError(Refusal.BAD_TARGET, f"a thief robs another slayer, and {victim.letter} is not one")
    if victim not in _victims(position, seat):
        raise IllegalMoveError(Refusal.BAD_TARGET, f"{victim.letter} has nothing to steal")
    kill.victim = victim
    position.journal.tell(events.Accosted(seat, victim))
    if casting.protects(position, victim):
        position.wait(Stage.GIVE, victim)
    elif seat in kill.seats_with(Adventurer.WIZARD):
        position.look(seat, victim)
        position.wait(Stage.TAKE, seat)
    else:
        position.chance = Chance.TAKE


def spare(position: Position, seat: Seat, move: Spare) -> None:
    position.journal.tell(events.Spared(seat))
    _finish(position)


def choose_token(position: Position, seat: Seat, move: Take | Give) -> None:
    steal(position, move.token)


def steal(position: Position, token: Token) -> None:
    kill = position.current_kill
    thief, victim = kill.thieves[0], kill.victim
    assert victim is not None
    position.check_holds(victim, Tokens.of(token))
    position.pass_tokens(victim, thief, Tokens.of(token))
    position.journal.whisper((thief, victim), events.Stole(thief, victim, token), events.Stole(thief, victim, None))
    _finish(position)


def _victims(position: Position, thief: Seat) -> list[Seat]:
    return [seat for seat in sorted(position.current_kill.slayers) if seat != thief and position.players[seat].screen]


def _finish(position: Position) -> None:
    kill = position.current_kill
    del kill.thieves[0]
    kill.victim = None
    position.resume()
