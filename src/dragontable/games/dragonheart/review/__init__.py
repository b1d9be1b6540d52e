"""The review of Dragonheart."""

from typing import get_args

from dragontable.games.dragonheart.review.contrast import recommend
from dragontable.games.dragonheart.review.position_facts import HeartFact
from dragontable.games.dragonheart.review.turning_points import HeartStory, story

FACT_TYPES = get_args(HeartFact)
STORY_TYPE = HeartStory

__all__ = ["FACT_TYPES", "STORY_TYPE", "recommend", "story"]
