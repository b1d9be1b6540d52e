"""What a game has to provide. The rules have no I/O, no clock and no randomness of their own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol, Self

import msgspec

from dragontable.core.headers import Headers
from dragontable.core.journal import Journal
from dragontable.core.seats import Seat


class Move(msgspec.Struct, frozen=True, gc=False):
    """What a seat, chance or the clock does. `str(move)` is its notation."""

    @property
    def is_secret(self) -> bool:
        """Whether the move changes nothing at all that the other seats can see."""
        return False


class Result(msgspec.Struct, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[Seat, ...]


class Lot(NamedTuple):
    """Chance draws `size` of `items`, all equally likely, and `outcome` makes its line of them."""

    items: Sequence[Any]
    size: int
    outcome: Callable[[tuple[Any, ...]], Move]

    def draw(self, rng: Random) -> Move:
        return self.outcome(tuple(rng.sample(self.items, self.size)))


class View(Protocol):
    """The present position as one viewer sees it."""

    @property
    def phase(self) -> int:
        """Goes up whenever the game starts to wait for something new."""

    @property
    def to_act(self) -> tuple[Seat, ...]: ...


class Observation(Protocol):
    """All that a seat has been shown, and nothing else. A game's class for it also inherits `SamplesGames`."""

    @property
    def seat(self) -> Seat | None: ...

    @property
    def view(self) -> Any: ...

    @property
    def legal_moves(self) -> Sequence[Move]: ...

    @property
    def history(self) -> Sequence[Any]: ...

    def random_move(self, rng: Random) -> Move | None:
        """Any move that the seat may make, open-ended ones included, or None if it has none."""


class State(Protocol):
    """A game in progress, secrets and all. A method that raises `IllegalMoveError` has changed nothing.

    `Game` sees to it that nothing is played after the end, and only chance while chance is due.
    """

    @property
    def players(self) -> int: ...

    @property
    def journal(self) -> Journal[Any]: ...

    @property
    def phase(self) -> int: ...

    @property
    def to_act(self) -> tuple[Seat, ...]: ...

    @property
    def result(self) -> Result | None: ...

    @property
    def chance_is_due(self) -> bool: ...

    @property
    def is_timed(self) -> bool: ...

    def may_act(self, seat: Seat) -> bool: ...

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]: ...

    def play(self, seat: Seat, move: Move) -> Move:
        """Make the move, and return it as the record writes it."""

    def lot(self) -> Lot:
        """What the chance that is due draws from."""

    def play_chance(self, outcome: Move) -> None: ...

    def expire(self) -> None: ...

    def view(self, viewer: Seat | None) -> View: ...

    def secrets(self) -> msgspec.Struct:
        """What the seats hide from each other, for the replay of a finished game."""

    def copy(self) -> Self:
        """A state that shares nothing changeable with this one. Searches make thousands a move."""


class Deal(Protocol):
    """Everything that is settled before the first move."""

    @property
    def options(self) -> msgspec.Struct: ...

    def headers(self) -> dict[str, str]: ...

    def start(self) -> State: ...


@dataclass(frozen=True)
class Calculator:
    """Scores a game played with the real box: `run` takes a `question` and returns an `answer`."""

    question: type[msgspec.Struct]
    answer: type[msgspec.Struct]
    run: Callable[[Any], msgspec.Struct]


@dataclass(frozen=True, kw_only=True)
class Rules:
    """One game, as the rest of the program knows it."""

    name: str
    title: str
    version: int
    players: range
    default_players: int

    # Types that travel as JSON. `event_type` is a tagged union.
    options_type: type[msgspec.Struct]
    view_type: type[msgspec.Struct]
    secrets_type: type[msgspec.Struct]
    event_type: Any

    read_options: Callable[[Mapping[str, object]], msgspec.Struct]
    """Checks options and fills in defaults, or raises `OptionError`. It opens a file only if given a `Path`."""
    deal: Callable[[int, Any, Random], Deal]
    read_deal: Callable[[int, Headers], Deal]
    parse_move: Callable[[str], Move]
    parse_chance: Callable[[str], Move]
    observation: Callable[[Seat | None, Any, Any, Any], Observation]
    """Puts an observation together from its seat, view, legal moves and history."""
    sample_world: Callable[[Any, Random], State]
    """A random state that gives the observation's seat that same observation, and shows nobody else its secrets."""
    tell: Callable[[Any, Sequence[str]], str | None]
    """An event in plain English, given the seats' names. None for one that isn't worth a line."""
    score_sheet: Callable[[Any], list[tuple[str, list[int]]]]
    """From a finished game's view: each source of points, with every seat's points from it."""

    file_options: frozenset[str] = frozenset()
    """Options whose value may be a file's bytes."""
    phrases: frozenset[str] = frozenset()
    """Its own quick phrases. Every game has the reactions too."""
    calculator: Calculator | None = None

    def __post_init__(self) -> None:
        RULES_BY_VIEW[self.view_type] = self

    @property
    def folder(self) -> str:
        """The name as an identifier, as in its Python folder and its environments."""
        return self.name.replace("-", "_")


RULES_BY_VIEW: dict[type, Rules] = {}
"""How an observation finds its rules. It is plain data, and its module can't import them, since they import it."""
