"""An arranged table comes to its end with nobody looking."""

from random import Random

import pytest

from dragontable.protocol.messages import DAY, NewSettings
from dragontable.table import creation, members, seating
from tests.table.harness import DEVICES


def arrange(rig, asked):
    stored = creation.arrange(asked, Random(0), int(rig.clock.wall))

    async def store():
        await rig.store.write(created=[stored])

    rig.call(store)
    rig.wait(1)
    return stored.listing.id


@pytest.mark.parametrize(("game", "people"), [("dragonheart", 2), ("dragons-gold", 3)])
def test_the_wait_for_a_player_begins_again_after_a_restart_and_ends_in_a_forfeit(rig, game, people):
    players = [device.player for device in DEVICES[:people]]
    asked = creation.Arrangement(game, players, NewSettings(), tournament="cup", no_show_seconds=120)
    table = arrange(rig, asked)
    rig.state(table, rig.run(table, members.Enter(DEVICES[0])).token)
    rig.restart(downtime=5)
    rig.wait(1_000)
    assert rig.call(rig.store.setup, table).absent == ()
    rig.registry.drop_idle(-1)
    rig.wait(122)
    assert rig.call(rig.store.setup, table).absent == tuple(range(1, people))
    if people > 2:
        rig.run(table, seating.Leave(rig.run(table, members.Enter(DEVICES[0])).token))
    progress = rig.call(rig.store.listings, [table])[table].progress
    assert (progress.status, progress.result.winners, progress.wake_at) == ("over", () if people > 2 else (0,), None)


def test_a_rated_game_does_not_expire_before_its_deadline(rig):
    settings = NewSettings(pace="slow", rated=True, deadline_seconds=7 * DAY)
    table = arrange(rig, creation.Arrangement("dragonheart", [device.player for device in DEVICES[:2]], settings))
    rig.wait(2 * DAY)
    rig.registry.drop_idle()
    rig.call(rig.sweeper.expire, {"playing": 1, "over": 0})
    assert rig.state(table)["table"]["status"] == "playing"
