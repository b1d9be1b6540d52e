"""The rules of play."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Self

from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.journal import Journal
from dragontable.core.rules import Lot, Move, Result
from dragontable.core.seats import SEATS, Seat
from dragontable.core.text import bad_notation, quote
from dragontable.games.dragonheart.rules import events
from dragontable.games.dragonheart.rules.cards import (
    GO_TO_DOCK,
    GREAT_DRAGON_HAND_SIZE,
    GREAT_DRAGON_POINTS,
    HAND_SIZE,
    PREY,
    ROOM,
    SAILINGS,
    Card,
    Cards,
    Kind,
)
from dragontable.games.dragonheart.rules.notation import Play, Return
from dragontable.games.dragonheart.rules.runs import EMPTY
from dragontable.games.dragonheart.rules.view import HeartSeat, HeartSecrets, HeartView

_NO_CARDS: dict[Kind, Cards] = dict.fromkeys(Kind, ())
_NO_HAND = dict.fromkeys(Kind, EMPTY)
_CHOOSERS = frozenset(kind for kind, prey in PREY.items() if len(prey) == 2)
# Looking a member up on its enum is slow enough to show in every move.
_PETRIFIED, _SHIP = Kind.PETRIFIED, Kind.SHIP
_CARDS = attrgetter("cards")
_OPPONENT = (SEATS[1], SEATS[0])
# Most turns draw one card, so what is whispered of that is made once. The others get the same object whatever the card,
# or a bot could tell the cards apart by it.
_ONE_DRAWN = [
    {card: ((cover.seat,), events.Drew(cover.seat, 1, (card,)), cover) for card in Card}
    for cover in (events.Drew(seat, 1, None) for seat in SEATS[:2])
]


class Side:
    """One seat's cards. The hand is kept by kind, because a play is of one kind."""

    __slots__ = ("deck", "hand", "hand_size", "taken", "top_card")

    def __init__(self, deck: Sequence[Card], hand: Iterable[Card] = ()) -> None:
        self.deck = list(reversed(deck))
        self.hand = _NO_HAND.copy()
        self.hand_size = 0
        self.taken: dict[Kind, int] = {}
        self.top_card: Card | None = None
        for card in hand:
            self.hand[card.kind] = self.hand[card.kind].plus[card]
            self.hand_size += 1

    @property
    def cards(self) -> Cards:
        return sum(map(_CARDS, self.hand.values()), ())

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.deck, twin.hand, twin.taken = self.deck.copy(), self.hand.copy(), self.taken.copy()
        twin.hand_size, twin.top_card = self.hand_size, self.top_card
        return twin


class State:
    players = 2
    is_timed = False

    def __init__(self, sides: Sequence[Side]) -> None:
        self.sides = sides
        self.journal: Journal[events.Event] = Journal()
        self.spaces = _NO_CARDS.copy()
        self.dock: Cards = ()
        self.sailings = 0
        self.great_dragon: Seat | None = None
        self.last_turn = False
        self.phase = 1
        self.turn = SEATS[0]
        self.to_act: tuple[Seat, ...] = (self.turn,)
        self.chance_is_due = False
        self.result: Result | None = None

    def may_act(self, seat: Seat) -> bool:
        return seat in self.to_act

    def legal_moves(self, seat: Seat) -> tuple[Play, ...]:
        if seat not in self.to_act:
            return ()
        moves: tuple[Play, ...] = ()
        spaces = self.spaces
        for kind, run in self.sides[seat].hand.items():
            if run is not EMPTY:
                plays = run.plays_with_choice if kind in _CHOOSERS and self._has_choice(kind) else run.plays
                moves += plays[len(spaces[kind]) if kind in ROOM else 0]
        return moves

    def play(self, seat: Seat, move: Move) -> Play:
        if not isinstance(move, Play):
            raise bad_notation(f"{quote(move)} is not a move of Dragonheart")
        if seat != self.turn:
            raise IllegalMoveError(Refusal.NOT_YOUR_TURN, f"it is {self.turn.letter}'s turn")
        side, cards = self.sides[seat], move.cards
        kind = cards[0].kind
        space = self.spaces[kind] + cards
        room_left = ROOM[kind] - len(space) if kind in ROOM else 0
        if room_left < 0:
            room = room_left + len(cards)
            raise IllegalMoveError(Refusal.NO_ROOM, f"the {kind} space has room for only {room} more")
        kept = side.hand[kind].minus[cards]
        if kept is None:
            raise IllegalMoveError(Refusal.NOT_HELD, f"{seat.letter} does not hold {' '.join(cards)}")
        triggers = not room_left
        if move.take or kind in _CHOOSERS:
            move = self._check_choice(move, kind, triggers)

        side.hand[kind] = kept
        side.hand_size -= len(cards)
        self.spaces[kind] = space
        self.journal.tell(events.Played(seat, cards, move.take))
        if triggers:
            self._trigger(seat, kind, move.take)
        self.draw(seat)
        if self.chance_is_due:
            self.to_act = ()
        else:
            self._end_turn()
        return move

    def draw(self, seat: Seat) -> None:
        side = self.sides[seat]
        count = (GREAT_DRAGON_HAND_SIZE if seat == self.great_dragon else HAND_SIZE) - side.hand_size
        if count <= 0 or not side.deck:
            return
        side.top_card = None
        if count == 1:
            card = side.deck.pop()
            side.hand[card.kind] = side.hand[card.kind].plus[card]
            side.hand_size += 1
            seats, event, cover = _ONE_DRAWN[seat][card]
            self.journal.whisper(seats, event, cover)
            return
        drawn = tuple(side.deck[: -count - 1 : -1])
        del side.deck[-count:]
        for card in drawn:
            side.hand[card.kind] = side.hand[card.kind].plus[card]
        count = len(drawn)
        side.hand_size += count
        self.journal.whisper((seat,), events.Drew(seat, count, drawn), events.Drew(seat, count, None))

    def lot(self) -> Lot:
        return Lot(self.sides[_OPPONENT[self.turn]].cards, 1, lambda drawn: Return(*drawn))

    def play_chance(self, outcome: Move) -> None:
        loser = _OPPONENT[self.turn]
        side = self.sides[loser]
        assert isinstance(outcome, Return)
        card = outcome.card
        kept = side.hand[card.kind].minus[card,]
        if kept is None:
            raise IllegalMoveError(Refusal.NOT_HELD, f"{loser.letter} does not hold {card}")
        side.hand[card.kind] = kept
        side.hand_size -= 1
        side.deck.append(card)
        side.top_card = card
        self.journal.whisper((loser,), events.Returned(loser, card), events.Returned(loser, None))
        self.chance_is_due = False
        self._end_turn()

    def expire(self) -> None:
        raise IllegalMoveError(Refusal.NOT_NOW, "nothing in Dragonheart is timed")

    def score(self, seat: int) -> int:
        return self._show(seat).score

    def view(self, viewer: Seat | None) -> HeartView:
        own = None if viewer is None else self.sides[viewer]
        hand, top_card = (own.cards, own.top_card) if own else ((), None)
        # By position: keywords take as long again, and a table makes two views a move.
        return HeartView(
            self.phase,
            self.to_act,
            hand,
            top_card,
            self.spaces.copy(),
            self.dock,
            self.sailings,
            self.great_dragon,
            self.last_turn,
            (self._show(0), self._show(1)),
        )

    def secrets(self) -> HeartSecrets:
        return HeartSecrets(tuple(side.cards for side in self.sides))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.sides = [side.copy() for side in self.sides]
        twin.journal, twin.spaces = self.journal.copy(), self.spaces.copy()
        twin.dock, twin.sailings, twin.great_dragon = self.dock, self.sailings, self.great_dragon
        twin.last_turn, twin.phase, twin.turn, twin.to_act = self.last_turn, self.phase, self.turn, self.to_act
        twin.chance_is_due, twin.result = self.chance_is_due, self.result
        return twin

    def _show(self, seat: int) -> HeartSeat:
        side = self.sides[seat]
        score = sum(side.taken.values(), GREAT_DRAGON_POINTS if seat == self.great_dragon else 0)
        return HeartSeat(side.hand_size, len(side.deck), side.taken.copy(), score)

    def _has_choice(self, kind: Kind) -> bool:
        one, other = PREY[kind]
        return bool(self.spaces[one] or self.spaces[other])

    def _check_choice(self, move: Play, kind: Kind, triggers: bool) -> Play:
        """The move as the record writes it: with `take` only when it matters."""
        prey = PREY[kind]
        if not triggers or kind not in _CHOOSERS:
            if move.take:
                raise IllegalMoveError(Refusal.BAD_CHOICE, "this play has no pile to choose, so it needs no 'take'")
            return move
        if move.take not in prey and (move.take or self._has_choice(kind)):
            raise IllegalMoveError(Refusal.BAD_CHOICE, f"a {kind} needs 'take {prey[0]}' or 'take {prey[1]}'")
        return move if self._has_choice(kind) else Play(move.cards)

    def _trigger(self, seat: Seat, kind: Kind, choice: Kind | None) -> None:
        if PREY[kind]:
            source = choice or PREY[kind][0]
            if cards := self.spaces[source]:
                self.spaces[source] = ()
                self._capture(seat, cards, source)
                if source is _PETRIFIED:
                    self._win_great_dragon(seat)
            if kind in GO_TO_DOCK:
                self.journal.tell(events.Docked(self.spaces[kind]))
                self.dock += self.spaces[kind]
                self.spaces[kind] = ()
        elif kind is _SHIP:
            if self.dock:
                self._capture(seat, self.dock, None)
            self.dock = self.spaces[kind] = ()
            self.sailings += 1
            self.journal.tell(events.Sailed(self.sailings))

    def _capture(self, seat: Seat, cards: Cards, source: Kind | None) -> None:
        taken = self.sides[seat].taken
        for card in cards:
            taken[card.kind] = taken.get(card.kind, 0) + card.points
        self.journal.tell(events.Captured(seat, cards, source))

    def _win_great_dragon(self, seat: Seat) -> None:
        loser = self.great_dragon
        if loser != seat:
            self.great_dragon = seat
            self.journal.tell(events.Awakened(seat, loser))
            self.chance_is_due = loser is not None and self.sides[loser].hand_size == GREAT_DRAGON_HAND_SIZE

    def _end_turn(self) -> None:
        self.phase += 1
        if self.last_turn:
            self.end_game()
            return
        mover, self.turn = self.turn, _OPPONENT[self.turn]
        self.to_act = (self.turn,)
        if self.sailings >= SAILINGS or not self.sides[mover].deck:
            self.last_turn = True
            self.journal.tell(events.LastTurn(self.turn))

    def end_game(self) -> None:
        scores = self.score(0), self.score(1)
        winners = tuple(seat for seat in SEATS[:2] if scores[seat] == max(scores))
        if len(winners) == 2 and self.great_dragon is not None:
            winners = (self.great_dragon,)
        self.result = Result(scores, winners)
        self.to_act = ()
