"""What a game's folder provides for its review."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

import msgspec

from dragontable.core.game import OpenGame
from dragontable.gamekit.review.report import Chances, Choice, MoveReview, Review
from dragontable.gamekit.review.steps import Step
from dragontable.gamekit.review.summary import Assessment

if TYPE_CHECKING:
    from rich.console import RenderableType


class Judge(Protocol):
    """Estimates chances and losses. Importing it may be slow. An `effort` of 1 is a full review's."""

    def chances(self, state: Any) -> Chances:
        """Each seat's chance of winning, with everything face up but the order of the piles."""

    def choices(self, observation: Any, played: Any, effort: float) -> tuple[Choice, ...]:
        """The moves that the seat had, best first, or none if this one can't be judged."""

    def notes(self, before: Any, step: Step, after: Any, effort: float) -> tuple[msgspec.Struct, ...]:
        """Facts about a move that need everything face up."""

    def opening_luck(self, game: OpenGame, effort: float, rng: Random) -> Chances:
        """What the deal was worth to each seat, against others that could have come."""

    def luck(self, before: Any, step: Step, after: Any, effort: float, rng: Random) -> Chances:
        """What a move's draws were worth to each seat, against others that could have come."""


class Assessor(Protocol):
    """Measures how well each seat played, far more cheaply than the judge. Importing it may be slow."""

    def assess(self, game: OpenGame, ratings: Sequence[float | None]) -> tuple[Assessment, ...]:
        """As far as the game goes, and always the same. `ratings` has each seat's true strength, where it is known."""


class Teller(Protocol):
    """Explains moves and sums up the game. Importing it must be cheap."""

    @property
    def FACT_TYPES(self) -> tuple[type, ...]: ...  # noqa: N802

    @property
    def STORY_TYPE(self) -> type: ...  # noqa: N802

    def recommend(self, observation: Any, move: Any) -> tuple[msgspec.Struct, ...]:
        """The facts in favour of a hint's move, as far as its player can see."""

    def story(self, game: OpenGame, moves: Sequence[MoveReview]) -> msgspec.Struct:
        """What is worth telling of the game, given the moves that have been reviewed so far."""


class Writer(Protocol):
    """Puts a review into words."""

    def sections(self, review: Review) -> Iterator["RenderableType"]:
        """The game's own part of a review, for the terminal."""
