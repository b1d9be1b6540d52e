"""A table that is loaded after its server has gone, with a fake clock."""

from contextlib import closing

import pytest

from dragontable.protocol.errors import TableError
from dragontable.protocol.messages import DAY
from tests.runtime.rig import Rig
from tests.server.deals import heart


class TakenOver:
    """Stands in for the cluster: the one lease is void, and says once when its holder was cut off."""

    def __init__(self, cut_off_at):
        self._unsaid = [cut_off_at]

    async def acquire(self, table_id):
        return self._unsaid.pop() if self._unsaid else None

    def last_holder(self, table_id):
        return None

    def check(self):
        pass


@pytest.fixture
def rig(tmp_path):
    with closing(Rig(tmp_path)) as rig:
        yield rig


def take_over(rig, after):
    rig.registry.close()
    rig.context.cluster = TakenOver(rig.clock.uptime)
    rig.clock.uptime += after


def test_a_deadline_gains_nothing_from_a_takeover_long_before(rig):
    table, ann, _ = rig.table(heart(), pace="slow", deadline_seconds=DAY)
    take_over(rig, after=DAY - 60)
    assert rig.state(table, ann)["clock"]["seconds_left"] == 60


def test_a_live_clock_gets_its_time_back_even_if_the_first_load_fails(rig):
    table, ann, _ = rig.table(heart(), turn_seconds=60)
    rig.connect(table, ann)
    take_over(rig, after=50)
    rig.store.writer.is_closed = True
    with pytest.raises(TableError, match="no connection"):
        rig.runner(table)
    rig.store.writer.is_closed = False
    assert rig.state(table, ann)["clock"]["seconds_left"] == 60
