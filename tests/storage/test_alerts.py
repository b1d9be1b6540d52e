"""Queueing and withdrawing alerts, on both engines."""

from contextlib import closing

from dragontable.protocol.alerts import Alert, Withdrawal
from dragontable.storage.alerts import queue, withdraw
from tests.runtime.rig import Rig


def test_an_alert_is_queued_once_even_for_a_player_who_is_gone(tmp_path, url):
    first = Alert("gone", "round", "cup", "dragonheart", "'%s 龍", 1, expires=2**32)

    with closing(Rig(tmp_path, url)) as rig:

        async def write(*statements):
            await rig.store.write(*statements)

        rig.call(write, queue(first), queue(first), queue(first._replace(number=2)), queue(Alert("ann", "paired", "t")))
        rounds = "SELECT name, number, expires FROM alerts WHERE kind = 'round' ORDER BY number"
        assert rig.sql(rounds) == [("'%s 龍", 1, 2**32), ("'%s 龍", 2, 2**32)]
        rig.call(write, *withdraw(Withdrawal("cup")))
        assert rig.sql("SELECT player_id FROM alerts") == [("ann",)]
