"""Bots at a live table."""

from time import monotonic

import psutil

from tests.processes import workers_of
from tests.server.clients import answer
from tests.server.deals import NEGOTIATION, gold, heart
from tests.serving import wait_for


def test_a_bot_pauses_for_someone_who_is_watching(usual):
    _, ann = usual.table("dragonheart", ["human", "random"])
    socket, began = ann.socket(), monotonic()
    ann.play()
    socket.next("update", where=lambda frame: frame["legal_moves"])
    assert monotonic() - began > 0.8


def test_bots_do_not_pause_when_nobody_is_watching(usual):
    (table,) = usual.table("dragons-gold", ["random"] * 6)
    assert wait_for(lambda: table.spectator.state()["result"])


def test_a_bot_answers_a_proposal_without_waiting_for_its_round(client):
    table, ann = client.table_from(NEGOTIATION, ["human", "novice", "novice"], settings={"pace": "slow"})
    wait_for(lambda: table.events("proposed"))
    ann.play("propose A=none B=gold+blue")
    wait_for(lambda: table.events("agreed"))


def test_a_bot_is_asked_again_as_time_passes(client):
    table, _ = client.table_from(NEGOTIATION, ["human", "random", "random"], settings={"timer_seconds": 2})
    wait_for(lambda: table.events("burnt"))
    assert len(table.events("proposed") + table.events("retracted")) > 2


def test_a_bot_says_a_phrase_with_its_move(client):
    (table,) = client.table("dragons-gold", ["adept"] * 3, seed=1)
    assert wait_for(lambda: any(table.chat("phrase")))
    answer(table.host.request("DELETE"))


def test_a_bot_makes_moves_that_nobody_waits_for(client):
    record = gold("A attack 1 knight4", "B attack 2 knight4", dragon="4/2/0", dragons=6, bag="gold " * 12, spells="")

    def someone_cries():
        table, _ = client.table_from(record, ["random", "random", "human"])
        return table.events("cried_wolf")

    assert wait_for(someone_cries)


def test_a_lost_worker_is_replaced(usual, usual_server):
    _, ann = usual.table_from(heart(), ["novice", "human"])
    wait_for(lambda: ann.state()["legal_moves"])
    (worker,) = workers_of(usual_server.process.pid)
    worker.kill()
    ann.play()
    wait_for(lambda: ann.state()["legal_moves"])


def test_workers_end_with_a_server_that_is_killed(start):
    server, client = start()
    _, ann = client.table_from(heart(), ["novice", "human"])
    wait_for(lambda: ann.state()["legal_moves"])
    (worker,) = workers_of(server.process.pid)
    server.kill()

    def has_ended():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_for(has_ended)
