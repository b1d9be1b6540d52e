"""What a game's folder provides for its review."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, cast

import msgspec

from dragontable.core.game import OpenGame
from dragontable.core.rules import Move, Rules
from dragontable.review.report import Chances, Choice, MoveReview, Review
from dragontable.review.steps import Step

if TYPE_CHECKING:
    from rich.console import RenderableType


class Judge(Protocol):
    """The module `judge` of a game's folder. Importing it may be slow. An `effort` of 1 is a full review's."""

    def chances(self, state: Any) -> Chances:
        """Each seat's chance of winning, with everything face up but the order of the piles."""

    def choices(self, observation: Any, played: Move, effort: float) -> tuple[Choice, ...]:
        """The moves that the seat had, best first, or none if this one can't be judged."""

    def opening_luck(self, game: OpenGame, effort: float, rng: Random) -> Chances:
        """What the deal was worth to each seat, against others that could have come."""

    def luck(self, before: Any, step: Step, after: Any, effort: float, rng: Random) -> Chances:
        """What a move's draws were worth to each seat, against others that could have come."""


class Teller(Protocol):
    """A game's folder. Importing it must be cheap."""

    FACT_TYPES: tuple[type, ...]
    STORY_TYPE: type

    def recommend(self, observation: Any, move: Any) -> tuple[msgspec.Struct, ...]:
        """The facts in favour of a hint's move, as far as its player can see."""

    def story(self, game: OpenGame, moves: Sequence[MoveReview]) -> msgspec.Struct:
        """What is worth telling of the game, given the moves that have been reviewed so far."""


class Writer(Protocol):
    """The module `words` of a game's folder."""

    def sections(self, review: Review) -> Iterator["RenderableType"]:
        """The game's own part of a review, for the terminal."""


def teller_of(rules: Rules) -> Teller:
    return cast(Teller, import_module(f"dragontable.games.{rules.folder}.review"))


def judge_of(rules: Rules) -> Judge:
    return cast(Judge, import_module(f"dragontable.games.{rules.folder}.review.judge"))


def writer_of(rules: Rules) -> Writer:
    return cast(Writer, import_module(f"dragontable.games.{rules.folder}.review.words"))
