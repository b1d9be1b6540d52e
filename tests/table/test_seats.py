"""Seats, results and rematches."""

import pytest

from dragontable.core.seats import SEATS
from dragontable.protocol import messages as m
from dragontable.protocol.messages import DAY
from dragontable.table.hosting import Pause, Reissue, ReopenSeat, SeatBot
from dragontable.table.rematch import AcceptRematch, Rematch, RematchChanged
from dragontable.table.seating import Claim, Leave, MakeLink
from tests.server.deals import gold, heart, sample
from tests.table.harness import Simulation, refused

A, B, C = SEATS[:3]


def test_whose_turn_it_is_and_the_result_are_stored_with_the_move():
    table, ann, bo = Simulation.playing(heart(a="chest1"))
    table.play(ann, "play chest1")
    assert table.progress.to_act == (B,)
    while not table.progress.result:
        table.play((ann, bo)[table.progress.to_act[0]])
    assert (table.progress.status, table.progress.to_act) == ("over", ())
    assert list(table.progress.result.scores) == table.state()["result"]["scores"]


def test_a_resignation_is_a_line_of_the_log_and_ends_a_pause():
    table, ann, _ = Simulation.playing(heart())
    table.run(Pause(table.host, True))
    table.run(Leave(ann))
    table.restart()
    assert (table.lines(), table.progress.result.winners) == (["A resign"], (B,))
    assert (table.info("resigned"), table.info("paused"), table.state()["version"]) == ("A", False, 2)


def test_a_secret_move_changes_nothing_that_a_list_shows():
    table, ann, *_ = Simulation.playing(gold(spells="ring"))
    before = table.progress
    table.wait(10_000)
    table.play(ann, "cast ring 1 B C")
    assert table.progress == before


def test_a_chat_id_is_said_once_also_after_a_restart():
    table, ann, bo = Simulation.playing(heart())
    table.say(ann, "hello", id=1)
    table.restart()
    table.say(ann, "hello", id=1)
    table.say(bo, "hello", id=1)
    assert ([entry.line.name for entry in table.stored.chat], table.progress.last_chat) == (["Ann", "Bo"], 2)


def test_a_link_lasts_seven_days_and_a_retry_ten_minutes():
    table = Simulation.lobby(heart())
    ann = table.join("Ann", id="retry")
    key = table.run(MakeLink(ann, None)).key
    table.wait(599)
    assert table.join("Ann", id="retry") == ann
    table.wait(1)
    assert table.join("Ann", id="retry") != ann
    table.restart(downtime=7 * DAY)
    assert refused(table.run, Claim(m.Claim(key))) == "bad_key"


def test_a_rate_refusal_states_the_rate_and_passes_with_time():
    table, ann, _ = Simulation.playing(heart())
    for _ in range(30):
        table.say(ann, "hello")
    with pytest.raises(
        Exception, match="too many chat lines in a short time: the limit is 30 at once, then 1 a second"
    ):
        table.say(ann, "hello")
    table.wait(1)
    table.say(ann, "hello")


def test_the_host_reopens_a_lobby_seat_from_a_person_or_a_bot_but_none_in_play():
    table = Simulation.lobby(gold(), ["human", "novice", "human"])
    socket = table.connect(table.join("Ann"))
    table.run(ReopenSeat(table.host, A))
    table.run(ReopenSeat(table.host, B))
    assert (table.seats("kind"), socket.goodbye.code, socket.goodbye.reason) == (["open"] * 3, "bad_token", "reopened")
    for name in ("Bo", "Cy", "Dee"):
        table.join(name)
    assert refused(table.run, ReopenSeat(table.host, A)) == "too_late"


def test_someone_who_loses_their_seat_is_told_why():
    table, *tokens = Simulation.playing(gold())
    sockets = [table.connect(token) for token in tokens]
    table.run(SeatBot(table.host, B, "novice"))
    table.run(Reissue(table.host, C))
    assert [socket.goodbye and socket.goodbye.reason for socket in sockets] == [None, "replaced", "reissued"]


class Offer:
    """A finished game whose first player has offered a rematch."""

    def __init__(self, name):
        self.old, *self.tokens = Simulation.playing(sample(name).rstrip().rpartition("\n")[0] + "\n")
        while not self.old.progress.result:
            self.old.play(self.tokens[self.old.progress.to_act[0]])
        self.id = self.old.run(Rematch(self.tokens[0]))
        self.new = Simulation(self.old.created[0], host=self.old.host)

    def shown(self):
        """What the finished table shows once the outbox has been delivered."""
        while self.new.messages:
            assert self.new.messages.pop().table_id == self.old.table.id
            self.old.run(RematchChanged(1, self.id, self.new.stored and self.new.stored.listing.setup))
        return self.old.info("rematch"), self.old.info("rematch_seats")


def test_a_rematch_is_accepted_at_either_table():
    offer = Offer("dragonheart-01")
    assert offer.shown() == (offer.id, ["A", "B"])
    assert (offer.new.info("previous"), offer.old.run(Rematch(offer.tokens[1]))) == (offer.old.table.id, offer.id)
    assert offer.new.run(Rematch(offer.tokens[1])) == offer.id
    assert (offer.new.info("status"), offer.shown()) == ("playing", (offer.id, ["A", "B"]))
    assert refused(offer.new.run, Leave(offer.tokens[1], lobby_only=True)) == "too_late"


def test_a_withdrawn_rematch_is_deleted_and_another_can_be_offered():
    offer = Offer("dragonheart-01")
    offer.new.run(Leave(offer.tokens[0]))
    assert (offer.new.stored, offer.shown()) == (None, (None, []))
    assert offer.old.run(Rematch(offer.tokens[1])) != offer.id


def test_a_declined_rematch_is_no_longer_shown_and_leaves_an_open_seat():
    offer = Offer("dragonheart-01")
    offer.new.run(Leave(offer.tokens[1]))
    assert (offer.new.seats("kind"), offer.new.notices(), offer.shown()) == (["open", "human"], ["left"], (None, []))


def test_an_offer_stands_for_the_others_when_one_of_several_declines():
    offer = Offer("dragons-gold-01")
    offer.new.run(Leave(offer.tokens[1]))
    assert offer.shown() == (offer.id, [seat.letter for seat in offer.old.table.seats if seat != B])
    assert refused(offer.new.run, AcceptRematch(offer.tokens[1])) == "seat_unavailable"
    for token in offer.tokens[2:]:
        offer.new.run(AcceptRematch(token))
    assert offer.shown()[0] == offer.id


def test_news_of_an_earlier_rematch_leaves_a_later_one_alone():
    offer = Offer("dragonheart-01")
    offer.old.run(RematchChanged(1, "earlier", None))
    assert offer.shown()[0] == offer.id


def test_a_rematch_can_be_offered_while_the_other_player_is_locked_out():
    table, ann, _ = Simulation.playing(heart())
    table.run(Reissue(table.host, B))
    table.run(Leave(ann))
    assert table.run(Rematch(ann)) == table.info("rematch") == table.created[0].listing.id
