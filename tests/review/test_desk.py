import asyncio
import json

import pytest

from dragontable.gamekit.review.report import FORMAT
from dragontable.protocol.errors import TableError
from dragontable.server import review_desk
from dragontable.server.review_desk import ReviewDesk
from dragontable.workers.pool import WorkerError
from tests.review.records import heart

RECORD = heart("ship", "ship", "A play ship")


class Services:
    """Keeps things in memory, and runs jobs on the spot."""

    def __init__(self, analysis=None):
        self.store = self.hall = self.spare_workers = self
        self.analysis, self.tasks, self.is_broken = analysis, [], False

    def spawn(self, work):
        self.tasks.append(asyncio.create_task(work))

    async def finished_record(self, key):
        return RECORD

    async def get_record(self, key):
        return RECORD, self.analysis

    async def put_record(self, key, record):
        pass

    async def put_analysis(self, key, analysis):
        self.analysis = analysis

    async def run(self, job, *arguments, **limits):
        if self.is_broken:
            raise WorkerError("died")
        return job(*arguments)


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr("dragontable.games.dragonheart.review.judge._PLAY_OUTS", 50)


async def settled(desk, services):
    await asyncio.gather(*services.tasks)
    return json.loads(await desk.look("game"))


def test_many_readers_at_once_share_one_analysis():
    async def scene(services):
        desk = ReviewDesk(services)
        await asyncio.gather(*(desk.look("game") for _ in range(5)))
        return await settled(desk, services), len(services.tasks)

    review, analyses = asyncio.run(scene(Services()))
    assert (len(review["moves"]), analyses) == (1, 1)


@pytest.mark.parametrize("stored", [b'{"format": 0}', b'{"format": 999}', b"\x00damaged"])
def test_a_review_stored_in_another_format_is_worked_out_again(stored):
    async def scene(services):
        desk = ReviewDesk(services)
        assert await desk.look("game") is None
        return await settled(desk, services)

    assert asyncio.run(scene(Services(stored)))["format"] == FORMAT


def test_a_failure_is_told_once_and_the_next_look_tries_again():
    async def scene(services):
        desk, services.is_broken = ReviewDesk(services), True
        await desk.look("game")
        with pytest.raises(TableError, match="could not be worked out"):
            await settled(desk, services)
        services.is_broken = False
        await desk.look("game")
        return await settled(desk, services)

    assert asyncio.run(scene(Services()))["length"] == 1


def test_past_its_limit_a_review_waits_for_room(monkeypatch):
    monkeypatch.setattr(review_desk, "MOST_AT_ONCE", 2)

    async def scene(services):
        desk = ReviewDesk(services)
        for key in "abc":
            await desk.look(key)
        return len(services.tasks)

    assert asyncio.run(scene(Services())) == 2
