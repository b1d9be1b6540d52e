"""From a queued alert to a push service that may be slow, gone or strange."""

import asyncio
import socket
import threading
from contextlib import closing

import pytest

from dragontable.protocol.alerts import Alert, Withdrawal
from dragontable.protocol.messages import PlayMove
from dragontable.runtime.push import posting, sender
from dragontable.storage.alerts import queue, withdraw
from dragontable.table import playing
from tests.push.club import Club
from tests.push_service import PushService
from tests.server.deals import heart


def subscriber(club, name="Ann", **more):
    device = club.call(club.players.create, name)
    return device, club.subscribe(device, **more)


def challenge(club, device, id="seek", **more):
    club.write(queue(Alert(device.player.id, "challenge", id, "dragonheart", "{龍}", **more)))
    club.settle()


def test_a_push_is_signed_with_a_key_that_lasts_and_goes_to_each_subscription(tmp_path, service, url):
    with closing(Club(tmp_path, service, url)) as club:
        key = club.call(club.sender.keys).for_browsers
        ann, phone = subscriber(club, site="https://club.example")
        laptop = club.subscribe(ann)
        laptop.answers = [503, 410]
        club.restart()
        challenge(club, ann, expires=club.clock.wall + 600)
        (push,) = phone.pushes
        assert (push.server_key, push.claims["sub"], push.payload["name"]) == (key, "https://club.example", "{龍}")
        assert 3_600 < push.claims["exp"] - club.clock.wall < 86_400
        assert (push.headers["ttl"], push.headers["urgency"], len(push.headers["topic"])) == ("599", "high", 32)
        club.restart(downtime=60)
        club.settle()
        assert (len(phone.pushes), [each.payload for each in laptop.pushes]) == (1, [push.payload] * 2)
        assert (club.sql("SELECT count(*) FROM subscriptions"), club.sql("SELECT * FROM pushes")) == ([(1,)], [])
        club.wait(sender.KEPT_SECONDS)
        club.call(club.sender.expire)
        assert club.sql("SELECT * FROM alerts") == []


@pytest.mark.parametrize(
    ("answers", "posts", "stays"),
    [([404], 1, False), ([400], 1, True), ([403], 1, True), ([429, 500], 3, True), ([503] * 9, 5, True)],
)
def test_what_follows_each_answer(club, caplog, answers, posts, stays):
    ann, phone = subscriber(club)
    phone.answers = answers.copy()
    challenge(club, ann)
    for _ in range(6):
        club.wait(3_600)
    assert (len(phone.pushes), bool(club.sql("SELECT * FROM subscriptions"))) == (posts, stays)
    assert (f"it answered {answers[0]}" in caplog.text, "/send/" in caplog.text) == (stays, False)


def test_a_retry_waits_as_long_as_it_was_asked_to_and_can_be_withdrawn(club):
    ann, phone = subscriber(club)
    phone.answers = [(429, {"retry-after": "120"}), 503]
    challenge(club, ann)
    club.wait(100)
    assert len(phone.pushes) == 1
    club.wait(21)
    club.write(*withdraw(Withdrawal("seek")))
    club.wait(3_600)
    assert len(phone.pushes) == 2


def test_a_redirect_is_not_followed_and_a_body_is_not_waited_for(club, service):
    (ann, phone), elsewhere = subscriber(club), service.browser()
    phone.answers = [(307, {"location": elsewhere.subscription["endpoint"]}), (201, {"content-length": str(10**12)})]
    challenge(club, ann)
    challenge(club, ann, "another")
    assert (len(phone.pushes), elsewhere.pushes, club.sql("SELECT * FROM pushes")) == (2, [], [])


def test_a_stalled_service_holds_up_no_move_no_other_service_and_no_stop(club, monkeypatch):
    monkeypatch.setattr(posting, "POST_SECONDS", 3_600)
    ann, bo = club.members(heart(a="troll3"))
    runner = club.runner(ann.table)

    async def sweep_until(condition):
        while not condition():
            club.clock.uptime += 1
            await club.sender.sweep()
            await asyncio.sleep(0.01)

    async def play_meanwhile():
        await sweep_until(lambda: len(stuck.pushes) >= sender.IN_FLIGHT)
        await runner.run(playing.PlayMove(ann.token, PlayMove(1, "play troll3")))
        await sweep_until(lambda: bo.browser.pushes)
        await club.context.tasks.stop()

    with PushService(is_stalled=True) as stalled:
        club.allowed.append(stalled.url)
        cy, stuck = subscriber(club, "Cy", browser=stalled.browser())
        club.write(*(queue(Alert(cy.player.id, "challenge", str(seek))) for seek in range(sender.IN_FLIGHT + 4)))
        club.call(play_meanwhile)
    assert (len(stuck.pushes), bo.browser.kinds()) == (sender.IN_FLIGHT, ["turn"])
    assert club.sql("SELECT count(*) FROM pushes WHERE alert LIKE '% challenge %'") == [(sender.IN_FLIGHT + 4,)]


def test_a_stalled_look_up_of_a_services_name_holds_up_no_exit(club, monkeypatch):
    look_up, threads, answering = socket.getaddrinfo, [], threading.Event()

    def stand_in(host, *arguments):
        threads.append(threading.current_thread())
        answering.wait(60)
        return look_up("127.0.0.1", *arguments)

    with PushService() as named:
        named.url = named.url.replace("127.0.0.1", "localhost")
        club.allowed.append(named.url)
        ann, phone = subscriber(club, browser=named.browser())
        monkeypatch.setattr(socket, "getaddrinfo", stand_in)
        monkeypatch.setattr(posting, "POST_SECONDS", 0.05)
        challenge(club, ann)
        club.restart(downtime=60)
        assert [(thread.is_alive(), thread.daemon) for thread in threads] == [(True, True)]
        answering.set()
        monkeypatch.setattr(posting, "POST_SECONDS", 60)
        club.settle()
    assert phone.kinds() == ["challenge"]


def test_a_service_that_does_not_answer_is_tried_again(club, monkeypatch, caplog):
    monkeypatch.setattr(posting, "POST_SECONDS", 0.05)
    with PushService(is_stalled=True) as stalled:
        club.allowed.append(stalled.url)
        ann, _ = subscriber(club, browser=stalled.browser())
        challenge(club, ann)
    assert club.sql("SELECT attempts FROM pushes") == [(1,)]
    assert "no answer came" in caplog.text
    assert "/send/" not in caplog.text


@pytest.mark.parametrize(
    "change",
    [
        lambda club: club.allowed.clear(),
        lambda club: club.sql("DELETE FROM devices"),
        lambda club: club.sql("DELETE FROM players"),
        lambda club: club.sql("UPDATE players SET banned = 1"),
        lambda club: club.restart(downtime=600),
    ],
    ids=["service taken off the list", "signed out", "deleted", "banned", "expired"],
)
def test_a_queued_alert_is_not_sent_after_all(club, change):
    ann, phone = subscriber(club)
    club.write(queue(Alert(ann.player.id, "challenge", "seek", expires=club.clock.wall + 60)))
    change(club)
    club.settle()
    assert (phone.pushes, club.sql("SELECT * FROM pushes")) == ([], [])


def test_a_device_keeps_its_newest_subscriptions_and_a_subscription_has_one_device(club):
    ann, oldest = subscriber(club)
    later = [club.wait(1) or club.subscribe(ann) for _ in range(3)]
    subscriber(club, "Bo", browser=later[0])
    challenge(club, ann)
    assert [len(browser.pushes) for browser in (oldest, *later)] == [0, 0, 1, 1]


def test_after_a_tunnel_has_moved_an_alert_leads_to_its_new_address_and_comes_once(club):
    club.tunnel_address = "https://old.example/"
    ann, old = subscriber(club, site="https://old.example")
    club.tunnel_address = "https://new.example/"
    challenge(club, ann)
    new = club.subscribe(ann, site="https://new.example")
    challenge(club, ann, "another")
    assert [push.payload.get("home") for push in old.pushes + new.pushes] == ["https://new.example/", None]


def test_an_idle_sender_writes_nothing(club):
    challenge(club, subscriber(club)[0])
    commits = club.store.writer.commits
    club.settle()
    assert club.store.writer.commits == commits
