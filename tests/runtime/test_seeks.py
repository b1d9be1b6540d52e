"""Seeks and challenges, from the request to the table."""

import asyncio
from contextlib import closing

import pytest
from aiohttp.test_utils import make_mocked_request

from dragontable.games.registry import PARTS
from dragontable.lobby import seeks as rules
from dragontable.protocol.errors import TableError
from dragontable.protocol.lobby import NewChallenge, NewSeek
from dragontable.protocol.messages import DAY
from dragontable.runtime import lobby
from dragontable.runtime.seeks import Seeks
from dragontable.server import lobby as routes
from dragontable.server.endpoint import Call
from dragontable.server.services import Services
from dragontable.server.settings import Settings
from dragontable.storage import seeks as statements
from dragontable.storage.seeks import SeekStore
from tests.runtime.club import duel, sign_up
from tests.runtime.rig import Rig


class Person:
    def __init__(self, rig, device):
        self.rig, self.device, self.player, self.id = rig, device, device.player, device.player.id

    def seek(self, game="dragonheart", players=None, pace="live", rated=False):
        return self.rig.call(self.rig.seeks.make, self.player, rules.read_terms(game, players, pace, rated))

    def challenge(self, rival, game="dragonheart", pace="live", rated=True):
        terms = rules.read_terms(game, None, pace, rated, fewest=True)
        return self.rig.call(self.rig.seeks.challenge, self.player, rival.id, terms)

    def ask(self, seek):
        return self.rig.call(self.rig.seeks.ask, seek, self.device)

    def do(self, action, seek, *more):
        self.rig.call(getattr(self.rig.seeks, action), seek, self.player, *more)

    def home(self):
        return self.rig.call(lobby.look, self.rig.registry, self.id)

    def news(self):
        return [seek.status for seek in self.home().mine]

    def alerts(self):
        kinds = "kind IN ('paired', 'challenge', 'accepted')"
        return [kind for (kind,) in self.rig.sql(f"SELECT kind FROM alerts WHERE player_id = '{self.id}' AND {kinds}")]

    def block(self, other):
        self.rig.sql(f"INSERT INTO blocks (player_id, blocked_id) VALUES ('{self.id}', '{other.id}')")

    def rate(self, rating, game="dragonheart"):
        columns = "player_id, game, rating, deviation, games"
        self.rig.sql(f"INSERT INTO ratings ({columns}) VALUES ('{self.id}', '{game}', {rating}, 60, 30)")


def people(rig, count):
    rig.seeks = Seeks(rig.registry, rig.ratings)
    return [Person(rig, device) for device in sign_up(rig, *(f"Player {chr(65 + n)}" for n in range(count)))]


def wait(rig, seconds=1):
    rig.wait(seconds)
    rig.call(rig.seeks.matchmaker.retry)


def restart(rig, downtime):
    rig.restart(downtime)
    rig.seeks = Seeks(rig.registry, rig.ratings)


def tables(rig):
    return rig.sql("SELECT count(*) FROM tables")[0][0]


def seats(rig, table):
    return sorted(seat["level"] or seat["name"] for seat in rig.state(table)["table"]["seats"])


def reason(action, *arguments, **more):
    with pytest.raises(TableError) as refusal:
        action(*arguments, **more)
    return refusal.value.detail.reason


@pytest.fixture
def either(tmp_path, url):
    with closing(Rig(tmp_path, url)) as rig:
        yield rig


def test_those_who_want_the_same_get_one_table_however_often_they_ask(either):
    ann, bo, cy = people(rig := either, 3)
    first, second, other = ann.seek(rated=True), bo.seek(rated=True), cy.seek()
    assert ann.seek(rated=True) == first
    assert (ann.ask(first).table, ann.ask(first).token) == (None, None)
    assert [[each.name for each in pool.people] for pool in ann.home().waiting] in (
        [["Player B"], ["Player C"]],
        [["Player C"], ["Player B"]],
    )

    rig.wait(1)

    assert ann.seek(rated=True) == first
    mine, theirs = ann.ask(first), bo.ask(second)
    assert (mine.table, tables(rig), cy.ask(other).status) == (theirs.table, 1, "open")
    assert {rig.state(mine.table, each.token)["seat"] for each in (mine, theirs)} == {"A", "B"}
    assert ann.ask(first).token == mine.token
    assert [table.id for table in cy.home().playing] == [mine.table]
    assert reason(cy.ask, first) == "seek.unknown"
    assert ann.seek(rated=True) != first


def test_ratings_decide_among_those_who_come_together(rig):
    everyone = people(rig, 4)
    for person, rating in zip(everyone, (1000, 2000, 1100, 1900), strict=True):
        person.rate(rating)
    made = [person.seek() for person in everyone]
    wait(rig)
    found = [person.ask(seek).table for person, seek in zip(everyone, made, strict=True)]
    assert found[0] == found[2] != found[1] == found[3]
    assert rig.state(found[0])["table"]["settings"]["listed"] is False


def test_blocked_and_banned_players_are_neither_paired_nor_shown(rig):
    ann, bo, cy = people(rig, 3)
    bo.block(ann)
    ann.seek(), bo.seek(), cy.seek()
    rig.sql(f"UPDATE players SET banned = 1 WHERE id = '{cy.id}'")
    wait(rig)
    assert (tables(rig), ann.home().waiting, bo.home().waiting) == (0, [], [])
    rig.sql("DELETE FROM blocks")
    wait(rig)
    assert tables(rig) == 1


def test_a_live_seek_rests_while_nobody_asks_for_it_and_then_expires(rig):
    ann, bo, cy = people(rig, 3)
    asleep, gone = ann.seek(), cy.seek(rated=True)
    wait(rig, 91)
    bo.seek()
    wait(rig)
    assert (tables(rig), bo.home().waiting, ann.news()) == (0, [], [])
    ann.ask(asleep)
    rig.wait(1)
    assert ann.ask(asleep).table
    rig.clock.wall += 900
    assert cy.ask(gone).status == "expired"
    assert cy.seek(rated=True) != gone


def test_someone_who_has_left_is_not_paired_and_a_silent_one_is_called(rig):
    ann, bo, cy = people(rig, 3)
    ann.do("leave", ann.seek())
    bo.seek()
    wait(rig, 60)
    assert tables(rig) == 0
    cy.seek()
    wait(rig)
    assert (tables(rig), ann.alerts(), bo.alerts(), cy.alerts()) == (1, [], ["paired"], [])


def test_one_live_game_ends_a_players_other_live_seeks(rig):
    ann, bo, cy = people(rig, 3)
    made = [ann.seek(), ann.seek(rated=True), ann.seek(pace="slow")]
    bo.seek(), cy.seek(rated=True)
    wait(rig)
    assert (tables(rig), sorted(ann.ask(seek).status for seek in made)) == (1, ["cancelled", "open", "paired"])


def test_a_slow_seek_outlasts_days_and_a_restart_without_a_write(rig):
    ann, bo = people(rig, 2)
    seek = ann.seek(pace="slow")
    restart(rig, 5 * DAY)
    wait(rig)
    rig.call(rig.seeks.delete_old)
    assert (ann.news(), rig.store.writer.commits) == (["open"], 0)
    bo.seek(pace="slow")
    restart(rig, 60)
    wait(rig)
    restart(rig, 60)
    wait(rig)
    assert (tables(rig), ann.alerts(), ann.news()) == (1, ["paired"], ["paired"])
    assert ann.ask(seek).token
    assert ann.news() == []
    rig.clock.wall += 8 * DAY
    rig.call(rig.seeks.delete_old)
    assert rig.sql("SELECT id FROM seeks") == []


@pytest.mark.parametrize("cancel_first", [True, False])
def test_cancelling_while_being_paired_has_one_outcome(rig, cancel_first):
    ann, bo = people(rig, 2)
    seek, _ = ann.seek(), bo.seek()

    async def race():
        both = [rig.seeks.cancel(seek, ann.player), rig.seeks.matchmaker.pair()]
        return await asyncio.gather(*(both if cancel_first else both[::-1]), return_exceptions=True)

    refusals = [each.code for each in rig.call(race) if each]
    expected = ([], "cancelled", 0) if cancel_first else (["too_late"], "paired", 1)
    assert (refusals, ann.ask(seek).status, tables(rig)) == expected


def test_a_seek_that_another_server_has_ended_makes_no_table(either, monkeypatch):
    ann, bo = people(rig := either, 2)
    seek, other = ann.seek(), bo.seek()
    real = SeekStore.blocks_among

    async def overtaken(store, ids):
        await rig.store.write(statements.end(await store.find(seek), "cancelled", rig.clock.now().wall))
        return await real(store, ids)

    monkeypatch.setattr(SeekStore, "blocks_among", overtaken)
    wait(rig)
    assert (tables(rig), ann.ask(seek).status, bo.ask(other).status) == (0, "cancelled", "open")


def test_pairing_waits_for_room(rig):
    everyone = people(rig, 5)
    rig.registry._max_tables = 1
    for person in everyone[:4]:
        person.seek()
    wait(rig)
    assert (tables(rig), reason(everyone[4].seek)) == (1, "limit.tables")
    rig.registry._max_tables = 2
    wait(rig)
    assert tables(rig) == 2


def test_a_player_has_only_so_many_seeks(rig):
    (ann,) = people(rig, 1)
    made = [ann.seek("dragons-gold", size, pace) for size in (3, 4, 5, 6) for pace in ("live", "slow")]
    assert reason(ann.seek) == "limit.seeks"
    ann.do("cancel", made[0])
    assert ann.seek() not in made


def test_seeks_and_challenges_are_limited_for_each_address(rig):
    (ann, bo), services = people(rig, 2), Services(Settings(), rig.context, None)
    seek, challenge = (
        (routes.make_seek, NewSeek("dragonheart")),
        (routes.make_challenge, NewChallenge(bo.id, "dragonheart")),
    )

    def post(handler, body, address="192.0.2.1"):
        request = make_mocked_request("POST", "/", {"Authorization": f"Bearer {ann.device.token}"}).clone(
            remote=address
        )
        return rig.call(handler, Call(services, request, body))

    rig.call(services.limits.new_seeks.spend, "192.0.2.1", 999)
    made = post(*seek)
    assert reason(post, *seek) == reason(post, *challenge) == "limit.rate"
    assert post(*seek, "192.0.2.2") == made
    rig.wait(1)
    assert post(*challenge) != made


def test_a_challenge_that_a_block_hides_takes_none_of_that_room(either, monkeypatch):
    monkeypatch.setattr(rules, "MAX_OPEN", 1)
    ann, bo, cy = people(either, 3)
    ann.challenge(bo)
    bo.block(ann)
    ann.challenge(cy)
    assert reason(ann.seek) == "limit.seeks"
    ann.block(cy)
    assert ann.seek()
    assert (ann.news(), bo.news(), cy.news()) == (["open"], [], [])


def test_bots_near_the_rating_join_only_those_who_agreed(rig):
    ann, bo, cy = people(rig, 3)
    for person in (ann, bo):
        person.rate(PARTS["dragons-gold"].bot_ratings["novice"], "dragons-gold")
    first, second, third = (person.seek("dragons-gold", 4) for person in (ann, bo, cy))
    wait(rig, 30)
    ann.do("agree_to_bots", first, True)
    bo.do("agree_to_bots", second, True)
    assert (tables(rig), ann.ask(first).bots_in, cy.home().waiting[0].takes_bots) == (0, 15, True)
    wait(rig, 15)
    assert seats(rig, ann.ask(first).table) == ["Player A", "Player B", "novice", "novice"]
    assert cy.ask(third).status == "open"
    cy.do("agree_to_bots", third, True)
    assert seats(rig, cy.ask(third).table) == ["Player C", "adept", "adept", "adept"]


def test_someone_who_comes_back_is_asked_about_bots_again(rig):
    ann, bo = people(rig, 2)
    seek, _ = ann.seek("dragons-gold"), bo.seek("dragons-gold")
    ann.do("agree_to_bots", seek, True)
    ann.do("leave", seek)
    wait(rig, 60)
    assert ann.seek("dragons-gold") == seek
    wait(rig)
    assert (tables(rig), ann.ask(seek).bots_in) == (0, None)


def test_a_slow_challenge_alerts_once_and_starts_when_accepted(either):
    ann, bo, cy = people(rig := either, 3)
    seek = ann.challenge(bo, "dragons-gold", "slow")
    assert ann.challenge(bo, "dragons-gold", "slow") == seek
    assert (bo.alerts(), bo.news(), cy.home().waiting, reason(cy.do, "accept", seek)) == (
        ["challenge"],
        ["open"],
        [],
        "seek.unknown",
    )
    ann.do("accept", seek)
    assert tables(rig) == 0
    bo.do("accept", seek)
    bo.do("accept", seek)
    assert (tables(rig), ann.alerts(), ann.news(), cy.home().playing) == (1, ["paired"], ["paired"], [])
    assert seats(rig, ann.ask(seek).table) == ["Player A", "Player B", "adept"]


def test_a_live_challenge_starts_only_while_both_are_there(rig):
    ann, bo = people(rig, 2)
    seek = ann.challenge(bo)
    assert bo.challenge(ann) == seek
    assert (ann.ask(seek).accepted, tables(rig), ann.alerts(), bo.alerts()) == (True, 0, ["accepted"], [])
    wait(rig, 30)
    ann.do("accept", seek)
    assert (ann.ask(seek).accepted, tables(rig)) == (False, 0)
    bo.ask(seek)
    ann.do("accept", seek)
    assert ann.ask(seek).table == bo.ask(seek).table is not None
    assert ann.alerts() == []


def test_the_other_side_learns_how_a_challenge_ended(rig):
    ann, bo = people(rig, 2)
    ann.do("cancel", seek := ann.challenge(bo))
    assert (ann.news(), bo.news(), bo.alerts()) == ([], ["cancelled"], [])
    bo.ask(seek)
    bo.do("cancel", seek := ann.challenge(bo))
    assert (ann.news(), bo.news()) == (["declined"], [])
    ann.ask(seek)
    seek = bo.challenge(ann)
    wait(rig, 900)
    ann.do("accept", seek)
    assert (ann.news(), bo.news(), tables(rig)) == (["expired"], ["expired"], 0)


def test_challenges_cannot_be_used_to_pester(rig):
    target, pest, friend, *strangers = people(rig, 6)
    duel(rig, friend.device, target.device)
    seek = pest.challenge(target)
    assert reason(pest.challenge, target, rated=False) == "challenge.open"
    target.do("cancel", seek)
    assert reason(pest.challenge, target) == "challenge.declined"
    wait(rig, 600)
    for _ in range(2):
        pest.do("cancel", pest.challenge(target))
    assert reason(pest.challenge, target) == "limit.challenges"
    seek, _ = strangers[0].challenge(target), strangers[1].challenge(target)
    assert reason(strangers[2].challenge, target) == "challenge.strangers"
    assert friend.challenge(target)
    target.block(strangers[0])
    assert seek not in [each.id for each in target.home().mine]
    assert reason(target.do, "accept", seek) == "seek.unknown"
    wait(rig, DAY)
    assert reason(strangers[0].challenge, target) == "challenge.unavailable"
    assert reason(target.challenge, target) == "challenge.self"
    assert pest.challenge(target)
