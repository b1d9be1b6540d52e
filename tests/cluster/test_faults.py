"""Servers that are killed, stopped and frozen, and a database that restarts."""

import asyncio
import signal
from time import monotonic

import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.serving.faults import disturb
from tests.server.clients import refusal, through
from tests.server.deals import NEGOTIATION, SPLIT
from tests.serving import wait_for


def test_games_stay_whole_through_a_seeded_run_of_faults(site):
    kinds = ["kill", "database_connections_reset", "database_crash", "sigterm", "players_connections_reset"]
    tally, _ = asyncio.run(disturb(site, kinds, tables=4, seed=1))
    assert tally["games checked against their record"] >= 4


def test_a_frozen_servers_negotiation_goes_on_elsewhere_and_it_wakes_to_acknowledge_nothing(site, clients):
    frozen, (_, ann, bo, _) = site.servers[0], clients[0].table_from(NEGOTIATION)
    ann.play(SPLIT)
    _, relayed, *_ = clients[1].table_from(NEGOTIATION, settings={"timer_seconds": 15})
    through(clients[0], relayed).socket()
    stale, left = bo.socket(), ann.state()["clock"]["seconds_left"]
    frozen.process.send_signal(signal.SIGSTOP)
    try:
        stale.send("move", id="stale", move="accept 1")
        state = through(clients[1], ann).state()
        through(clients[2], ann).play("retract")
        # Without more time, six of its seconds would be gone.
        wait_for(lambda: relayed.state()["clock"]["seconds_left"] > 11, seconds=5)
    finally:
        frozen.process.send_signal(signal.SIGCONT)
    assert len(state["view"]["kill"]["proposals"]) == 1
    # Six seconds passed before the others took over.
    assert state["clock"]["seconds_left"] > left - 3
    with pytest.raises(ConnectionClosed):
        stale.next("ack")
    site.wait_until_whole()
    assert [each["backers"] for each in bo.state()["view"]["kill"]["proposals"]] == [[]]


def test_while_the_database_is_away_moves_are_refused_and_timers_stand_still(site, clients):
    table, ann, bo, _ = clients[0].table_from(NEGOTIATION)
    ann.play(SPLIT)
    socket, ends_at = through(clients[1], bo).socket(), monotonic() + ann.state()["clock"]["seconds_left"]
    site.postgres.stop()
    left = ends_at - monotonic()
    with pytest.raises(ConnectionClosed):
        socket.next("never")
    for client in clients:
        wait_for(lambda client=client: client.http.get("/healthz").status_code == 503)
        refused = through(client, bo).move("accept 1")
        assert (refusal(refused), "database" in refused.json()["message"]) == ((503, "not_stored"), True)
    site.postgres.start()
    site.wait_until_whole()
    clock = table.spectator.state()["clock"]
    assert (clock["running"], clock["seconds_left"] > left - 0.1) == (False, True)
    through(clients[2], bo).play("accept 1")
    assert table.events("shared")


def test_a_server_stops_although_its_database_never_answers(site, clients):
    server, link = site.servers[2], site.links[2]
    _, ann, *_ = clients[2].table_from(NEGOTIATION)
    socket = ann.socket()
    link.stall()
    try:
        socket.send("move", id=1, move=SPLIT)
        assert server.stop() == 0
    finally:
        link.resume()
        server.start()
