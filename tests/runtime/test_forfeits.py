"""An arranged table comes to its end with nobody looking, and waits after an outage."""

from random import SystemRandom

import pytest

from dragontable.protocol.messages import DAY, NewSettings
from dragontable.runtime.outages import Outages
from dragontable.table import creation, members, seating
from tests.server.deals import heart
from tests.table.harness import DEVICES


def arrange(rig, asked):
    stored = creation.arrange(asked, SystemRandom(), int(rig.clock.wall))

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
    assert (progress.status, progress.result.winners, progress.wake_at) == ("over", (0,), None)


def test_a_rated_game_does_not_expire_before_its_deadline(rig):
    settings = NewSettings(pace="slow", rated=True, deadline_seconds=7 * DAY)
    table = arrange(rig, creation.Arrangement("dragonheart", [device.player for device in DEVICES[:2]], settings))
    rig.wait(2 * DAY)
    rig.registry.drop_idle()
    rig.call(rig.sweeper.expire, {"playing": 1, "over": 0})
    assert rig.state(table)["table"]["status"] == "playing"


def rated_duel(rig):
    """The table, and a socket for each player."""
    settings = NewSettings(rated=True, turn_seconds=600)
    table = arrange(rig, creation.Arrangement("dragonheart", [device.player for device in DEVICES[:2]], settings))
    return table, [rig.connect(table, rig.run(table, members.Enter(device)).token) for device in DEVICES[:2]]


@pytest.mark.parametrize("outage", ["sleep", "no tunnel", "another tunnel"])
def test_an_outage_makes_rated_tables_wait_whether_in_memory_or_not(rig, outage):
    stored, _ = rated_duel(rig)
    rig.registry.close()
    (loaded, sockets), (casual, token, _) = rated_duel(rig), rig.table(heart())
    undisturbed, address = rig.connect(casual, token), "https://first.example"
    outages = Outages(rig.registry, lambda: address)
    rig.wait(1)
    if outage == "sleep":
        rig.clock.wall += 3_600
    else:
        address = None if outage == "no tunnel" else "https://second.example"
    rig.call(outages.check)
    for table in (stored, loaded):
        assert rig.state(table)["table"]["wait"] == {"seats": ["A", "B"], "seconds_left": 300, "then": "call_off"}
    assert [bool(each.goodbye) for each in (*sockets, undisturbed)] == [True, True, False]


def test_no_long_think_is_taken_for_an_outage(rig):
    table, sockets = rated_duel(rig)
    outages = Outages(rig.registry, lambda: None)
    for set_back in (0, 3_600, *[0] * 8):
        rig.wait(59)
        rig.clock.wall -= set_back
        rig.call(outages.check)
    assert not any(each.goodbye for each in sockets)
    rig.registry.close()
    assert (rig.state(table)["table"]["wait"], rig.state(table)["clock"]["seconds_left"]) == (None, 10)
