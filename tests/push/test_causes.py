"""What makes a table alert a player, from the move to the browser."""

import pytest

from dragontable.protocol.messages import DAY, Join
from dragontable.runtime import rematches
from dragontable.table import hosting, seating
from tests.push.club import Member
from tests.server.deals import NEGOTIATION, SPLIT, gold, heart, nearly_over, sample

HOUR = 3_600
DUEL = heart(a="troll3 troll2", b="fire2")
COUNTER = "propose A=blue B=gold"


def drained(members):
    for member in members:
        member.news()
    return members


def test_each_turn_brings_one_alert_with_nothing_secret_in_it(club):
    ann, bo = club.members(DUEL)
    assert (ann.news(), bo.news()) == (["turn"], [])
    ann.play("play troll3")
    assert (ann.news(), bo.news()) == ([], ["turn"])
    payload = bo.browser.pushes[0].payload
    assert payload.keys() == {"kind", "id", "game", "name", "number", "at"}
    assert (payload["id"], payload["game"], payload["name"]) == (bo.table, "dragonheart", "Ann")
    bo.play("play fire2")
    assert (ann.news(), bo.news()) == (["turn"], [])


def test_a_restart_neither_loses_an_alert_nor_repeats_it(club):
    ann, bo = drained(club.members(DUEL, deadline_seconds=DAY))
    ann.play("play troll3")
    for expected in (["turn"], []):
        club.restart()
        club.state(bo.table)
        assert bo.news() == expected


def test_an_alert_is_not_sent_once_it_is_stale(club):
    ann, bo = drained(club.members(DUEL))
    ann.play("play troll3")
    bo.play("play fire2")
    assert (ann.news(), bo.news()) == (["turn"], [])
    ann.play("play troll2")
    club.call(club.registry.delete, ann.table, club.host_token)
    assert bo.news() == []


def test_looking_stops_an_alert_and_a_forgotten_tab_does_not(club):
    ann, bo = drained(club.members(DUEL))
    ann.open_tab()
    ann.play("play troll3")
    bo.look()
    assert bo.news() == []
    bo.play("play fire2")
    assert ann.news() == ["turn"]
    ann.play("play troll2")
    assert bo.news() == ["turn"]


def test_a_flurry_of_proposals_is_one_alert_until_the_player_has_been_back(club):
    ann, bo, cy = drained(club.members(NEGOTIATION))
    for proposal, expected in ((SPLIT, ["proposal"]), (COUNTER, []), (SPLIT, [])):
        ann.play(proposal)
        assert bo.news() == expected
    bo.look()
    ann.play(COUNTER)
    assert bo.news() == ["proposal"]
    bo.play(SPLIT)
    ann.play(COUNTER)
    assert (ann.news(), bo.news(), cy.news()) == ([], ["proposal"], [])


def test_a_kill_and_its_first_proposal_are_one_alert_and_none_for_the_mover(club):
    ann, bo, _ = drained(club.members(gold("A attack 1 knight4")))
    bo.play("attack 1 knight3")
    club.wait(0)
    bo.play(SPLIT)
    assert (ann.news(), bo.news()) == (["proposal"], [])


def test_an_offer_alerts_only_the_one_it_is_made_to_and_only_if_it_stands(club):
    ann, bo, cy = drained(club.members(sample("dragons-gold-02").partition("B offer C")[0]))
    offer = "offer C give 1silver want 1silver"
    bo.play(offer, "withdraw 13")
    assert cy.news() == []
    bo.play(offer)
    assert (ann.news(), bo.news(), cy.news()) == ([], [], ["proposal"])
    bo.play("withdraw 14", offer)
    assert cy.news() == []


def test_a_secret_move_changes_nobody_elses_alerts(club):
    def told(spell, bag, *secret_moves):
        members = club.members(gold(spells=f"{spell} stone blade", bag="silver " * 8 + bag), deadline_seconds=DAY)
        others = f"SELECT * FROM alerts WHERE player_id != '{members[0].device.player.id}'"
        before = club.sql(others)
        members[0].play(*secret_moves)
        assert club.sql(others) == before
        members[0].play("attack 2 thief")
        club.settle()
        varying = dict.fromkeys(["id", "at", "ends"])
        return [[push.payload | varying for push in each.browser.pushes] for each in members[1:]]

    with_secret = told("ring", "black", "cast ring 1 B C")
    assert with_secret == told("boots", "white")
    assert list(map(len, with_secret)) == [1, 0]


def test_a_near_deadline_brings_one_warning_even_with_the_table_out_of_memory(club):
    ann, bo = drained(club.members(DUEL, deadline_seconds=DAY))
    club.wait(17 * HOUR)
    club.registry.drop_idle()
    assert ann.news() == []
    club.wait(HOUR)
    assert (ann.news(), bo.news(), len(club.registry)) == (["deadline"], [], 0)
    push = ann.browser.pushes[-1]
    assert push.payload["ends"] - club.clock.wall == pytest.approx(6 * HOUR, abs=20)
    assert (int(push.headers["ttl"]), push.headers["urgency"]) == (pytest.approx(6 * HOUR, abs=20), "high")
    club.restart()
    club.state(ann.table)
    assert ann.news() == []


def test_a_pause_puts_the_warning_off_and_repeats_no_alert(club):
    ann, _ = drained(club.members(DUEL, deadline_seconds=DAY))
    club.run(ann.table, hosting.Pause(club.host_token, True))
    club.wait(2 * DAY)
    assert ann.news() == []
    club.run(ann.table, hosting.Pause(club.host_token, False))
    assert ann.news() == []
    club.wait(18 * HOUR)
    assert ann.news() == ["deadline"]


@pytest.mark.parametrize(("looks_after", "expected"), [(HOUR, ["deadline"]), (18 * HOUR - 20, [])])
def test_only_looking_when_the_deadline_is_near_stops_the_warning(club, looks_after, expected):
    ann, _ = drained(club.members(DUEL, deadline_seconds=DAY))
    club.wait(looks_after)
    ann.look()
    club.wait(18 * HOUR - looks_after)
    assert ann.news() == expected


def test_a_live_table_calls_only_someone_who_is_away_and_keeps_another_waiting(club):
    ann, bo = club.members(DUEL, pace="live")
    ann.open_tab()
    bo.open_tab()
    ann.play("play troll3")
    assert club.sql("SELECT * FROM alerts") == []
    bo.close_tab()
    bo.open_tab()
    assert bo.news() == []
    for expected in (["turn"], []):
        bo.close_tab()
        assert bo.news() == expected
        bo.open_tab()


def test_a_live_game_that_starts_without_a_player_calls_them(club):
    lobby = club.lobby(heart("A play troll3", a="troll3"))
    ann = Member(club, lobby.id, "Ann")
    ann.open_tab()
    ann.close_tab()
    bo = Member(club, lobby.id, "Bo")
    assert (ann.news(), bo.news()) == (["paired"], [])


@pytest.mark.parametrize(("answer", "expected"), [(None, ["rematch"]), ("accept", []), ("decline", []), ("regret", [])])
def test_a_rematch_is_an_alert_while_it_waits_for_an_answer(club, answer, expected):
    ann, bo = drained(club.members(nearly_over(), pace="live"))
    while not (state := club.state(ann.table))["result"]:
        mover = (ann, bo)["AB".index(state["view"]["to_act"][0])]
        mover.play(club.state(ann.table, mover.token)["legal_moves"][0])
    club.call(rematches.accept, club.registry, club.outbox, ann.table, ann.token)
    if answer:
        act = rematches.accept if answer == "accept" else rematches.decline
        club.call(act, club.registry, club.outbox, ann.table, (ann if answer == "regret" else bo).token)
    club.call(club.outbox.deliver)
    assert (ann.news(), bo.news()) == ([], expected)
    assert [(push.payload["id"], push.payload["name"]) for push in bo.browser.pushes] == [(ann.table, "Ann")] * len(
        expected
    )


def test_a_table_without_players_stores_no_alert(club):
    table = club.lobby(DUEL, pace="slow", deadline_seconds=DAY).id
    ann, _ = (club.run(table, seating.Join(Join(name))).token for name in ("Ann", "Bo"))
    club.play(table, ann, "play troll3")
    assert club.sql("SELECT * FROM alerts") == []


def test_a_summary_says_who_has_had_their_say_and_how_long_is_left(club):
    ann, bo, _ = club.members(NEGOTIATION, timer_seconds=DAY)
    club.wait(HOUR)
    assert (ann.summary().seconds_left, ann.summary().has_answered) == (23 * HOUR, False)
    ann.play(SPLIT)
    club.restart()
    assert (ann.summary().has_answered, bo.summary().has_answered) == (True, False)
    bo.play(COUNTER)
    assert (ann.summary().has_answered, bo.summary().has_answered) == (False, True)
    ann.play("accept 2")
    assert (ann.summary().has_answered, bo.summary().has_answered) == (False, False)
