"""Moves that are repeated, simultaneous or stale."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.server.clients import refusal
from tests.server.deals import NEGOTIATION, SPLIT, gold, heart

SIX_SLAYERS = gold(*(f"{seat} attack 1 knight3" for seat in "ABCDEF"), players=6, dragon="18/2/0")
_KILLS = [f"{seat} attack 1 {adventurer}" for adventurer in ("knight4", "knight3", "wizard") for seat in "ABC"]
MARKET = gold(*_KILLS[:7], dragon="1/1/0", dragons=12, bag="silver red red red gold gold silver gold gold silver")
"""A has three silvers, and B and C two golds each."""


def test_a_double_click_acts_once(client):
    table, ann, *_ = client.table_from(NEGOTIATION)
    with ThreadPoolExecutor(5) as pool:
        assert set(pool.map(lambda _: ann.play(SPLIT, id="click"), range(5))) == {4}
    assert len(table.events("proposed")) == 1


def test_a_repeat_gets_the_same_answer_later_and_by_another_way(client):
    _, ann, bo = client.table_from(heart(a="chest1 chest1"))
    version = ann.play("play chest1", id="once", phase=1)
    bo.play()
    socket = ann.socket()
    socket.send("move", id="once", move="PLAY  chest1", phase=1)
    assert socket.next("ack", "refused")["version"] == version
    assert ann.state()["version"] == version + 1


def test_an_id_cannot_be_reused_for_another_move_but_another_seat_may_use_it(client):
    _, ann, bo = client.table_from(heart(a="chest1 ship"))
    ann.play("play chest1", id="1")
    bo.play(id="1")
    assert refusal(ann.move("play ship", id="1")) == (409, "id_reused")


def test_accepts_sent_at_once_all_count(client):
    table, ann, *others = client.table_from(SIX_SLAYERS)
    ann.play("propose A=gold B=blue C=none D=none E=none F=none")
    sockets = [player.socket() for player in (ann, *others)]
    for socket in sockets:
        socket.send("move", id="yes", move="accept 1")
    answers = [socket.next("ack", "refused") for socket in sockets]
    assert [frame["type"] for frame in answers] == ["refused"] + ["ack"] * 5
    assert answers[0]["id"] == "yes"
    assert answers[0]["message"]
    assert len(table.events("agreed")) == 1


def test_a_frame_that_cannot_be_read_is_refused_by_its_id_and_the_socket_goes_on(client):
    _, ann, _ = client.table_from(heart(a="ship"))
    socket = ann.socket()
    socket.send("move", id="odd", move=5)
    socket.connection.send("not JSON")
    socket.send("move", id="good", move="play ship")
    answers = [socket.next("ack", "refused") for _ in range(3)]
    assert [(frame["type"], frame["id"]) for frame in answers] == [
        ("refused", "odd"),
        ("refused", None),
        ("ack", "good"),
    ]


def test_a_replaced_proposal_cannot_be_accepted(client):
    _, ann, bo, _ = client.table_from(NEGOTIATION)
    ann.play(SPLIT)
    ann.play("propose A=gold+blue B=none")
    assert refusal(bo.move("accept 1")) == (422, "not_standing")


def test_an_offer_is_taken_once_and_tokens_are_conserved(client):
    _, author, *takers = client.table_from(MARKET)

    def offer():
        author.play("offer all give silver want gold")
        return author.state()["view"]["market"]["offers"][-1]["number"]

    withdrawn = offer()
    author.play(f"withdraw {withdrawn}")
    assert refusal(takers[0].move(f"accept {withdrawn}")) == (422, "not_standing")
    number = offer()
    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(lambda taker: taker.move(f"accept {number}").status_code, takers)
    assert sorted(answers) == [200, 422]
    screens = [Counter(player.state()["view"]["own"]["screen"]) for player in (author, *takers)]
    assert screens[0] == {"silver": 2, "gold": 1}
    assert sum(screens, Counter()) == {"silver": 3, "gold": 4}


def test_a_late_move_cannot_land_in_a_later_turn(client):
    _, ann, bo = client.table_from(heart(a="chest1 chest1"))
    ann.play("play chest1", phase=1)
    bo.play()
    assert refusal(ann.move("play chest1", phase=1)) == (409, "too_late")
