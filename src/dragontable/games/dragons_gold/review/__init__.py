"""The review of Dragon's Gold."""

from collections.abc import Sequence
from typing import get_args

from dragontable.core.game import OpenGame
from dragontable.core.rules import Move
from dragontable.gamekit.review.report import MoveReview
from dragontable.games.dragons_gold.review.facts import Deal, MoveFact
from dragontable.games.dragons_gold.review.ledger import Ledger, read_ledger
from dragontable.games.dragons_gold.rules.observation import Observation

FACT_TYPES = (*get_args(MoveFact), Deal)
STORY_TYPE = Ledger


def recommend(observation: Observation, move: Move) -> tuple[()]:
    """A move of this game says what it does."""
    return ()


def story(game: OpenGame, moves: Sequence[MoveReview]) -> Ledger:
    return read_ledger(game)
