"""A game in progress: the rules' state, with its chance and its record."""

from collections.abc import Sequence
from copy import copy
from itertools import starmap
from operator import index
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, Self, cast

from dragontable.core.errors import DragontableError, IllegalMoveError, Refusal
from dragontable.core.rules import Deal, Move, Result, Rules, State
from dragontable.core.rules import Observation as RulesObservation
from dragontable.core.seats import LETTERS, SEAT_BY_LETTER, SEATS, Seat
from dragontable.core.text import bad_notation, fold, quote

Actor = Seat | Literal["chance", "clock"]


class Expire(Move, frozen=True, gc=False):
    def __str__(self) -> str:
        return "expire"


class Resign(Move, frozen=True, gc=False):
    """Ends a game for two. Only a table or a record makes it: it is never among a seat's legal moves."""

    def __str__(self) -> str:
        return "resign"


class Line(NamedTuple):
    """One line of a record's body."""

    actor: Actor
    move: Move

    def __str__(self) -> str:
        return _write(self.actor, self.move)


def _write(actor: Actor, move: Move) -> str:
    return f"{LETTERS[actor] if isinstance(actor, Seat) else actor} {move!s}"


def parse_line(rules: Rules, text: str) -> Line:
    actor, *rest = fold(text).strip().split(maxsplit=1) or [""]
    move = "".join(rest)
    if actor in SEAT_BY_LETTER:
        return Line(SEAT_BY_LETTER[actor], Resign() if move == "resign" else rules.parse_move(move))
    if actor == "chance":
        return Line("chance", rules.parse_chance(move))
    if actor != "clock":
        raise bad_notation(f"a move starts with a seat, 'chance' or 'clock', not with {quote(actor)}")
    if move != "expire":
        raise bad_notation("the clock's only move is 'clock expire'")
    return Line("clock", Expire())


class Observation(RulesObservation, Protocol):
    """All that a seat has been shown, and nothing else."""

    def sample_game(self, rng: Random) -> "Game":
        """A game that gives this seat this same observation, with the secrets and all later chance drawn from `rng`."""


class Game:
    """A game of any kind. Make one with `new_game`, `read_record` or an observation's `sample_game`."""

    __slots__ = ("_deal", "_lines", "_names", "_resignation", "_rng", "_rules", "_seats", "_shares_rng", "_state")

    def __init__(
        self, rules: Rules, state: State, rng: Random, deal: Deal | None = None, names: Sequence[str] = ()
    ) -> None:
        """A sampled game has no deal and no names."""
        self._rules = rules
        self._deal = deal
        self._names = tuple(names)
        self._rng = rng
        self._shares_rng = False
        self._state = state
        self._seats = SEATS[: state.players]
        self._lines: list[tuple[Actor, Move]] = []
        self._resignation: Result | None = None

    @property
    def players(self) -> int:
        return len(self._seats)

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that the game is waiting for."""
        return () if self._resignation else self._state.to_act

    @property
    def may_act(self) -> tuple[int, ...]:
        """The seats in `to_act`, and those with a move that nobody waits for. This can give away a secret."""
        return tuple(seat for seat in self._seats if self._state.may_act(seat) and not self._resignation)

    @property
    def is_timed(self) -> bool:
        """Whether a clock is running, so that `expire` may be called."""
        return self._state.is_timed and not self._resignation

    @property
    def result(self) -> Result | None:
        return self._resignation or self._state.result

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        """Every move that the seat may make now, except the open-ended ones, which are too many to list."""
        moves = self._state.legal_moves(self._seat(seat))
        return () if self._resignation else moves

    def play(self, seat: int, move: Move | str) -> None:
        """Make a move, and draw any chance that follows. `IllegalMoveError` leaves the game unchanged."""
        if isinstance(move, str):
            move = self._rules.parse_move(move)
        actor, state = self._seat(seat), self._state
        if self._resignation or state.result is not None or state.chance_is_due:
            raise self._not_waiting()
        self._lines.append((actor, state.play(actor, move)))
        if state.chance_is_due:
            self._draw_chance()

    def expire(self) -> None:
        """The clock ran out."""
        self._apply(Line("clock", Expire()))
        self._draw_chance()

    def observe(self, seat: int | None) -> Observation:
        """All that the seat has been shown, and nothing else. `None` is a spectator."""
        seen = observe(self._rules, self._state, None if seat is None else self._seat(seat))
        if self._resignation:
            seen = self._rules.observation(seen.seat, seen.view, (), seen.history)
        return cast("Observation", seen)

    def copy(self) -> Self:
        """An independent game with the same secrets and the same chance to come, so the same moves end the same way."""
        twin = object.__new__(type(self))
        twin._rules, twin._deal, twin._names, twin._seats = self._rules, self._deal, self._names, self._seats
        twin._state, twin._lines, twin._resignation = self._state.copy(), self._lines.copy(), self._resignation
        # A generator takes longer to copy than all the rest, so each game makes its own only when it first draws.
        twin._rng = self._rng
        twin._shares_rng = self._shares_rng = True
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def record(self) -> str:
        """The game so far as text. It holds the whole deal, so it is no thing to show a player before the end."""
        if self._deal is None:
            raise DragontableError("a sampled game has no record: it starts from an observation, and not from a deal")
        headers = {"game": self._rules.name, "format": "2" if self._resignation else "1"}
        if self._rules.version != 1:
            headers["rules"] = str(self._rules.version)
        headers |= {f"seat {letter}": name for letter, name in zip(LETTERS, self._names, strict=False)}
        headers |= self._deal.headers()
        top = "".join(f"{key}: {value}\n" for key, value in headers.items())
        return top + "\n" + "".join(f"{Line(*line)}\n" for line in self._lines)

    def _seat(self, seat: int) -> Seat:
        try:
            if seat >= 0:
                return self._seats[index(seat)]
        except (IndexError, TypeError):
            pass
        shown = seat.letter if isinstance(seat, Seat) else quote(seat)
        raise IllegalMoveError(Refusal.NO_SUCH_SEAT, f"there is no seat {shown} in a game for {self.players}")

    def _not_waiting(self) -> IllegalMoveError:
        if self.result is not None:
            return IllegalMoveError(Refusal.GAME_OVER, "the game is over")
        return IllegalMoveError(Refusal.NOT_NOW, "a line for chance is due here")

    def _apply(self, line: Line) -> None:
        actor, move = line
        state = self._state
        if self._resignation or state.result is not None or (state.chance_is_due and actor != "chance"):
            raise self._not_waiting()
        if isinstance(actor, Seat):
            if isinstance(move, Resign):
                self._resign(self._seat(actor))
            else:
                move = state.play(self._seat(actor), move)
        elif actor == "chance":
            if not state.chance_is_due:
                raise IllegalMoveError(Refusal.NOT_NOW, "nothing is left to chance here")
            state.play_chance(move)
        else:
            if not state.is_timed:
                raise IllegalMoveError(Refusal.NOT_NOW, "no clock is running: nothing is being timed")
            state.expire()
        self._lines.append((actor, move))

    def _resign(self, seat: Seat) -> None:
        if self.players != 2:
            raise IllegalMoveError(Refusal.NOT_NOW, "only a game for two can be resigned")
        rows = [points for _, points in self._rules.score_sheet(self._state.view(None))]
        self._resignation = Result(tuple(map(sum, zip(*rows, strict=True))), (self._seats[1 - seat],))

    def _draw_chance(self) -> None:
        while self._state.chance_is_due:
            self._apply(Line("chance", self._state.lot().draw(self._own_rng())))

    def _own_rng(self) -> Random:
        if self._shares_rng:
            self._rng, self._shares_rng = copy(self._rng), False
        return self._rng


def observe(rules: Rules, state: State, viewer: Seat | None) -> RulesObservation:
    moves = () if viewer is None else state.legal_moves(viewer)
    return rules.observation(viewer, state.view(viewer), moves, tuple(state.journal.history(viewer)))


def first_observation(rules: Rules, after_a_move: bool = False) -> Any:
    """What the first seat sees of one fixed deal, for warming up bots. Or the second, once the first has moved."""
    state = rules.deal(rules.default_players, rules.read_options({}), Random(0)).start()
    if after_a_move:
        state.play(SEATS[0], state.legal_moves(SEATS[0])[0])
    return observe(rules, state, SEATS[after_a_move])


class OpenGame(Game):
    """A game with its insides on show, for the table, the arena and the review. Never hand one to a bot."""

    __slots__ = ("_counted", "_public_moves", "_secret_moves")
    _deal: Deal

    def __init__(self, rules: Rules, deal: Deal, names: Sequence[str], rng: Random) -> None:
        super().__init__(rules, deal.start(), rng, deal, names)
        self._counted = self._public_moves = 0
        self._secret_moves: dict[object, int] = {}

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def deal(self) -> Deal:
        return self._deal

    @property
    def names(self) -> tuple[str, ...]:
        return self._names

    @property
    def state(self) -> State:
        return self._state

    @property
    def resigned(self) -> Seat | None:
        """The seat that resigned. The state knows nothing of it, and stays as it was."""
        return self._seats[1 - self._resignation.winners[0]] if self._resignation else None

    @property
    def line_count(self) -> int:
        return len(self._lines)

    def lines(self, start: int = 0) -> list[Line]:
        return [Line(*line) for line in self._lines[start:]]

    def text(self, start: int) -> str:
        """The record's lines from that one on."""
        return "\n".join(starmap(_write, self._lines[start:]))

    def apply(self, line: Line) -> None:
        """Play one line as it stands, and leave any chance that follows undrawn."""
        self._apply(line)

    def draw_chance(self) -> None:
        """Draw whatever chance is due."""
        self._draw_chance()

    def events(self, viewer: int | None, start: int = 0) -> list[Any]:
        return self._state.journal.history(viewer)[start:]

    def version(self, viewer: int | None) -> int:
        """How many changes the viewer has seen. A move and its chance are one; another's secret move is none."""
        while self._counted < len(self._lines):
            actor, move = self._lines[self._counted]
            self._counted += 1
            if move.is_secret:
                self._secret_moves[actor] = self._secret_moves.get(actor, 0) + 1
            elif actor != "chance":
                self._public_moves += 1
        return self._public_moves + self._secret_moves.get(viewer, 0)

    def copy(self) -> Self:
        twin = super().copy()
        twin._counted, twin._public_moves = self._counted, self._public_moves
        twin._secret_moves = self._secret_moves.copy()
        return twin

    def restart(self, names: Sequence[str] | None = None, rng: Random | None = None) -> "OpenGame":
        """The same deal before its first move."""
        return OpenGame(self._rules, self._deal, names or self._names, rng or self._own_rng())
