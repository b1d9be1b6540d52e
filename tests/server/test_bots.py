"""Bots at a live table."""

from time import monotonic

import psutil

from tests.processes import workers_of
from tests.server.clients import answer
from tests.server.deals import NEGOTIATION, gold, heart
from tests.serving import wait_for


def test_a_bot_answers_a_proposal_without_waiting_for_its_round(client):
    table, ann = client.table_from(NEGOTIATION, ["human", "novice", "novice"], settings={"pace": "slow"})
    wait_for(lambda: table.events("proposed"))
    ann.play("propose A=none B=gold+blue")
    wait_for(lambda: table.events("agreed"))


def test_a_bot_says_a_phrase_with_its_move(client):
    (table,) = client.table("dragons-gold", ["adept"] * 3, seed=1)
    assert wait_for(lambda: any(table.chat("phrase")))
    answer(table.host.request("DELETE"))


def test_a_lost_worker_is_replaced(start):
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
