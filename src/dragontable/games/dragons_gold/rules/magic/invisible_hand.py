"""Pocketing treasure, and crying "thief!"."""

from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.magic.cards import InvisibleHand
from dragontable.games.dragons_gold.rules.moves import Cry, Pocket
from dragontable.games.dragons_gold.rules.position import Chance, Position, Sleeve
from dragontable.games.dragons_gold.rules.tokens import Token, Tokens


def pockets(position: Position, seat: Seat) -> list[Pocket]:
    if InvisibleHand.name not in position.players[seat].spells or position.sleeve:
        return []
    return [
        Pocket(lair.number, token)
        for lair in position.lairs
        if lair.beast and len(lair.beast.treasure) > 1
        for token in lair.beast.treasure.kinds()
    ]


def cries(position: Position, seat: Seat) -> list[Cry]:
    player = position.players[seat]
    if not position.has_magic or player.has_cried or not player.screen:
        return []
    return [Cry(lair.number) for lair in position.occupied_lairs()]


def pocket(position: Position, seat: Seat, move: Pocket) -> None:
    # Asked first, so that a refusal tells nobody else whether a sleeve is in use.
    if InvisibleHand.name not in position.players[seat].spells:
        raise IllegalMoveError(Refusal.NOT_HELD, f"{seat.letter} does not hold the Invisible Hand")
    if position.sleeve:
        raise IllegalMoveError(Refusal.NOT_NOW, f"{seat.letter} still has a token up their sleeve")
    _, beast = position.dragon_at(move.lair)
    if move.token not in beast.treasure:
        raise IllegalMoveError(Refusal.BAD_TARGET, f"the dragon in lair {move.lair} shows no {move.token}")
    if len(beast.treasure) == 1:
        raise IllegalMoveError(Refusal.BAD_TARGET, "a dragon's last token can't be pocketed")
    beast.treasure -= Tokens.of(move.token)
    position.sleeve = Sleeve(seat, move.token, beast, set(position.seats) - {seat})
    position.journal.whisper((seat,), events.Pocketed(seat, move.lair, move.token))


def cry(position: Position, seat: Seat, move: Cry) -> None:
    player, sleeve = position.players[seat], position.sleeve
    if not position.has_magic:
        raise IllegalMoveError(Refusal.NOT_NOW, "there is no Invisible Hand in a game without magic")
    if player.has_cried:
        raise IllegalMoveError(Refusal.NOT_NOW, f"{seat.letter} has already cried since their last turn began")
    if not player.screen:
        raise IllegalMoveError(Refusal.NOT_HELD, f"{seat.letter} has no token to stake on a cry")
    _, beast = position.dragon_at(move.lair)
    player.has_cried = True
    if sleeve and sleeve.beast is beast and sleeve.holder != seat:
        beast.treasure += Tokens.of(sleeve.token)
        position.sleeve = None
        position.players[sleeve.holder].spells.remove(InvisibleHand.name)
        position.discards.append(InvisibleHand.name)
        position.journal.tell(events.Caught(seat, move.lair, sleeve.holder, sleeve.token))
    else:
        position.false_cry = seat, move.lair
        position.chance = Chance.LOSE


def crier_screen(position: Position) -> Tokens:
    assert position.false_cry
    return position.players[position.false_cry[0]].screen


def lose(position: Position, token: Token) -> None:
    assert position.false_cry
    seat, lair = position.false_cry
    position.check_holds(seat, Tokens.of(token))
    position.players[seat].screen -= Tokens.of(token)
    position.lost += Tokens.of(token)
    position.false_cry = None
    position.journal.whisper((seat,), events.CriedWolf(seat, lair, token), events.CriedWolf(seat, lair, None))


def begin_turn(position: Position) -> None:
    position.players[position.turn.seat].has_cried = False
    if position.sleeve:
        position.sleeve.turn_counts = True


def end_turn(position: Position) -> None:
    sleeve = position.sleeve
    if sleeve and sleeve.turn_counts:
        sleeve.waiting_for.discard(position.turn.seat)
        if not sleeve.waiting_for:
            stash(position)


def stash(position: Position) -> None:
    if sleeve := position.sleeve:
        position.players[sleeve.holder].screen += Tokens.of(sleeve.token)
        position.sleeve = None
        position.journal.whisper((sleeve.holder,), events.Stashed(sleeve.holder, sleeve.token))
