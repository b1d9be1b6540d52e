import json
from pathlib import Path

import msgspec
import pytest

from dragontable.core import wire
from dragontable.gamekit.review.report import FORMAT, Review
from dragontable.games.registry import GAMES, parts_of


@pytest.mark.parametrize("name", GAMES)
def test_a_stored_review_of_the_present_format_has_today_s_shape(name):
    """If this fails, raise `FORMAT`, so that servers work their stored reviews out again, and add new samples."""
    stored = (Path(__file__).with_name("stored") / f"{name}-{FORMAT}.json").read_bytes()
    review = wire.decode(stored, Review)
    story = wire.decode(wire.encode(review.story), parts_of(GAMES[name]).teller().STORY_TYPE)
    assert json.loads(wire.encode(msgspec.structs.replace(review, story=story))) == json.loads(stored)
