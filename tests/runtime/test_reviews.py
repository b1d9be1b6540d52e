"""Reviews in the making."""

import asyncio
import json
from pathlib import Path

import pytest

from dragontable.core.errors import DragontableError
from dragontable.gamekit.review.report import FORMAT
from dragontable.runtime import reviews
from dragontable.workers.pool import WorkerError
from tests.review.records import heart
from tests.server.deals import NEGOTIATION, SPLIT

RECORD = heart("ship", "ship", "A play ship")
FORMAT_2 = (Path(__file__).parents[1] / "review/stored/dragonheart-2.json").read_bytes()


class OnTheSpot:
    is_broken, begun = False, 0

    async def run(self, job, *arguments, **limits):
        if self.is_broken:
            raise WorkerError("died")
        self.begun += arguments[1:2] == (None,)
        return job(*arguments)


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setattr("dragontable.games.dragonheart.review.judge._PLAY_OUTS", 50)
    return OnTheSpot()


@pytest.fixture
def look(rig, workers):
    """Looks at some reviews at once, and lets the work that this starts finish."""
    queue = reviews.ReviewQueue(rig.registry, workers)
    for key in "abc":
        rig.call(rig.store.put_record, key, RECORD, 0)

    async def together(keys):
        return await asyncio.gather(*map(queue.look, keys))

    return lambda keys: [review and json.loads(review) for review in rig.call(together, keys)]


def test_many_readers_at_once_share_one_analysis(look, workers):
    look("aaaaa")
    assert (len(look("a")[0]["moves"]), workers.begun) == (1, 1)


@pytest.mark.parametrize("stored", [FORMAT_2, b'{"format": 999}', b"\x00damaged"], ids=["older", "newer", "damaged"])
def test_a_review_stored_in_another_format_is_worked_out_again(rig, look, stored):
    rig.call(rig.store.put_analysis, "a", stored)
    assert look("a") == [None]
    assert look("a")[0]["format"] == FORMAT


def test_a_failure_is_told_once_and_the_next_look_tries_again(look, workers):
    workers.is_broken = True
    look("a")
    with pytest.raises(DragontableError, match="could not be worked out"):
        look("a")
    workers.is_broken = False
    look("a")
    assert look("a")[0]["length"] == 1


def test_past_its_limit_a_review_waits_for_room(rig, workers, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_AT_ONCE", 2)
    queue, started = reviews.ReviewQueue(rig.registry, workers), []
    monkeypatch.setattr(rig.context.tasks, "spawn", lambda work: started.append(work.close()))
    for key in "abc":
        rig.call(rig.store.put_record, key, RECORD, 0)
        rig.call(queue.look, key)
    assert len(started) == 2


def test_a_game_that_is_too_long_is_refused_at_once_with_the_limit(rig, look, caplog):
    rig.call(rig.store.put_record, "d", NEGOTIATION + f"A {SPLIT}\n" * 5_000, 0)
    with pytest.raises(DragontableError, match="5,000"):
        look("d")
    assert not caplog.text
