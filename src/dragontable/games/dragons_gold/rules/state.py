"""Which moves belong to which stage, and who may make them."""

from collections.abc import Callable, Sequence
from typing import Any, Self

from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.journal import Journal
from dragontable.core.rules import Lot, Move, Result
from dragontable.core.seats import Seat, list_seats
from dragontable.core.text import bad_notation, quote
from dragontable.games.dragons_gold.rules import division, hunt, market, moves, theft
from dragontable.games.dragons_gold.rules.events import Event
from dragontable.games.dragons_gold.rules.magic import casting, invisible_hand
from dragontable.games.dragons_gold.rules.memory import Memory
from dragontable.games.dragons_gold.rules.position import Chance, Position, Stage
from dragontable.games.dragons_gold.rules.view import GoldSecrets, GoldView, belongings, build_view

_Rule = Callable[[Position, Seat, Any], None]
_Lister = Callable[[Position, Seat], Sequence[Move]]

_RULES: dict[Stage | None, dict[type, _Rule]] = {
    Stage.ATTACK: {
        moves.Attack: hunt.attack,
        moves.Cast: casting.cast,
        moves.SecretCast: casting.cast,
        moves.Pocket: invisible_hand.pocket,
        moves.Cry: invisible_hand.cry,
    },
    Stage.NEGOTIATE: {moves.Propose: division.propose, moves.Accept: division.accept, moves.Retract: division.retract},
    Stage.DIVIDE: {moves.Divide: division.divide},
    Stage.PICK: {moves.Pick: division.pick},
    Stage.ROB: {moves.Rob: theft.rob, moves.Spare: theft.spare},
    Stage.TAKE: {moves.Take: theft.choose_token},
    Stage.GIVE: {moves.Give: theft.choose_token},
    Stage.MARKET: {
        moves.Offer: market.offer,
        moves.Accept: market.accept,
        moves.Withdraw: market.withdraw,
        moves.Show: market.show,
        moves.Done: market.done,
    },
}
_AWAITED_MOVES: dict[Stage | None, tuple[_Lister, ...]] = {
    Stage.ATTACK: (hunt.attacks, casting.casts),
    Stage.NEGOTIATE: (division.answers,),
    Stage.PICK: (division.picks,),
    Stage.ROB: (theft.robberies,),
    Stage.TAKE: (theft.takes,),
    Stage.GIVE: (theft.gives,),
}
_ANYONES_MOVES: dict[Stage | None, tuple[_Lister, ...]] = {
    Stage.ATTACK: (invisible_hand.pockets, invisible_hand.cries),
    Stage.MARKET: (market.trades,),
}
_WAITING: dict[Stage | None, str] = {
    Stage.ATTACK: "attack",
    Stage.NEGOTIATE: "agree on the loot",
    Stage.DIVIDE: "divide the loot",
    Stage.PICK: "pick a pile",
    Stage.ROB: "rob or spare",
    Stage.TAKE: "take a token",
    Stage.GIVE: "give the thief a token",
    Stage.MARKET: "finish trading",
}


class State:
    def __init__(self, position: Position) -> None:
        self.position = position
        self._memories: dict[Seat | None, Memory] = {}

    @property
    def players(self) -> int:
        return len(self.position.players)

    @property
    def journal(self) -> Journal[Event]:
        return self.position.journal

    @property
    def phase(self) -> int:
        return self.position.phase

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return () if self.position.chance else self.position.waiting_for

    @property
    def result(self) -> Result | None:
        return self.position.result

    @property
    def chance_is_due(self) -> bool:
        return self.position.chance is not None

    @property
    def is_timed(self) -> bool:
        return self.position.stage in (Stage.NEGOTIATE, Stage.MARKET)

    def may_act(self, seat: Seat) -> bool:
        # In the market, a seat with a token can always offer it or withdraw an offer.
        can_offer = self.position.stage is Stage.MARKET and bool(self.position.players[seat].screen)
        return seat in self.to_act or can_offer or bool(self.legal_moves(seat))

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        position = self.position
        if position.chance:
            return ()
        listers = _AWAITED_MOVES.get(position.stage, ()) if seat in position.waiting_for else ()
        listers += _ANYONES_MOVES.get(position.stage, ())
        return tuple(move for lister in listers for move in lister(position, seat))

    def play(self, seat: Seat, move: Move) -> Move:
        position = self.position
        if not isinstance(move, Move):
            raise bad_notation(f"{quote(move)} is not a move")
        rule = _RULES[position.stage].get(type(move))
        is_anyones = position.stage is Stage.MARKET or isinstance(move, moves.Pocket | moves.Cry)
        if not rule or not (is_anyones or seat in position.waiting_for):
            waiting = f"the game is waiting for {list_seats(position.waiting_for)} to {_WAITING[position.stage]}"
            raise IllegalMoveError(Refusal.NOT_YOUR_TURN if rule else Refusal.NOT_NOW, waiting)
        rule(position, seat, move)
        hunt.advance(position)
        return move

    def lot(self) -> Lot:
        position = self.position
        if position.chance is Chance.TAKE:
            return Lot(list(theft.victim_screen(position)), 1, lambda drawn: moves.Take(*drawn))
        if position.chance is Chance.LOSE:
            return Lot(list(invisible_hand.crier_screen(position)), 1, lambda drawn: moves.Lose(*drawn))
        return Lot(tuple(position.discards), len(position.discards), moves.Shuffle)

    def play_chance(self, outcome: Move) -> None:
        position = self.position
        match position.chance, outcome:
            case Chance.TAKE, moves.Take(token):
                theft.steal(position, token)
            case Chance.LOSE, moves.Lose(token):
                invisible_hand.lose(position, token)
            case Chance.SHUFFLE, moves.Shuffle(spells):
                casting.shuffle(position, spells)
            case _:
                raise IllegalMoveError(Refusal.NOT_NOW, f"'chance {position.chance} ...' is due here")
        position.chance = None
        hunt.advance(position)

    def expire(self) -> None:
        (market.close if self.position.market else division.burn)(self.position)
        hunt.advance(self.position)

    def view(self, viewer: Seat | None) -> GoldView:
        if viewer not in self._memories:
            self._memories[viewer] = Memory(self.players)
        memory = self._memories[viewer]
        memory.catch_up(self.journal.history(viewer))
        return build_view(self.position, viewer, memory)

    def secrets(self) -> GoldSecrets:
        return GoldSecrets(tuple(belongings(self.position, seat) for seat in self.position.seats))

    def copy(self) -> Self:
        twin = type(self)(self.position.copy())
        twin._memories = {viewer: memory.copy() for viewer, memory in self._memories.items()}
        return twin
