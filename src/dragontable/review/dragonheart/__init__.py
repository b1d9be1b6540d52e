"""The review of Dragonheart."""

from typing import get_args

from dragontable.review.dragonheart.contrast import recommend
from dragontable.review.dragonheart.position_facts import HeartFact
from dragontable.review.dragonheart.turning_points import HeartStory, story

FACT_TYPES = get_args(HeartFact)
STORY_TYPE = HeartStory

__all__ = ["FACT_TYPES", "STORY_TYPE", "recommend", "story"]
