from contextlib import closing

import pytest

from dragontable.core.seats import SEATS
from dragontable.gamekit.review.summary import SeatSummary
from dragontable.games.registry import find_rules, parts_of
from dragontable.protocol.messages import Origin
from dragontable.protocol.results import WinRecord
from dragontable.ratings import jobs
from dragontable.ratings.rating import Rating
from dragontable.runtime.ratings import CASUAL_SUMMARY_SECONDS
from dragontable.runtime.seat_summaries import SeatSummaries
from dragontable.storage.history import HistoryStore, Scope
from dragontable.storage.rows import as_json
from dragontable.workers.pool import WorkerError
from tests.runtime.club import arrange, duel, leave, sign_up
from tests.runtime.rig import Rig

GAME = "dragonheart"
SUMMARY = SeatSummary(1_400, 200, 0.25, -0.01, {})


@pytest.fixture
def either_rig(tmp_path, url):
    with closing(Rig(tmp_path, url)) as rig:
        yield rig


def games(rig, device, only_public=False):
    return rig.call(HistoryStore(rig.store).games, Scope(device.player.id, only_public), None, None, 50).games


def record(rig, device, against=""):
    return rig.call(HistoryStore(rig.store).records, Scope(device.player.id, False), [GAME], against).get(GAME)


def opponents(rig, device, game=GAME):
    return rig.call(HistoryStore(rig.store).opponents, Scope(device.player.id, False), game, ["novice"], 0, 50)


def change_setup(rig, table, change):
    """And announces the game's end again, as an adoption does."""
    setup = rig.call(rig.store.setup, table)
    change(setup)
    rig.sql(f"UPDATE tables SET setup = '{as_json(setup)}' WHERE id = '{table}'")
    rig.sql(f"INSERT INTO outbox (kind, table_id) VALUES ('game_over', '{table}')")
    rig.context.messages_stored += 1
    rig.call(rig.outbox.deliver)


def ratings(rig, *devices):
    return list(rig.call(rig.ratings.of, [device.player.id for device in devices], GAME).values())


def test_only_a_rated_game_changes_ratings(rig):
    ann, ben = sign_up(rig, "Ann", "Ben")
    duel(rig, ann, ben)
    assert ratings(rig, ann, ben) == [Rating(), Rating()]
    duel(rig, ann, ben, rated=True)
    won, lost = ratings(rig, ann, ben)
    assert won.value > 1_500 > lost.value
    assert won.games == lost.games == 1
    assert rig.sql("SELECT count(*) FROM results") == [(4,)]


def test_a_game_counts_once_wherever_the_server_is_killed(rig):
    ann, ben = sign_up(rig, "Ann", "Ben")
    table = duel(rig, ann, ben, deliver=False, rated=True)
    rig.restart()
    # The transaction fails at its last statement.
    rig.sql("CREATE TRIGGER cut BEFORE DELETE ON outbox BEGIN SELECT RAISE(ABORT, 'killed'); END")
    rig.call(rig.outbox.deliver)
    rig.sql("DROP TRIGGER cut")
    assert rig.sql("SELECT count(*) FROM results") == [(0,)]
    rig.restart()
    rig.call(rig.outbox.deliver)
    once = ratings(rig, ann, ben), rig.sql("SELECT * FROM scores")
    assert once[0][0].games == 1
    assert rig.sql("SELECT * FROM outbox") == []
    rig.sql(f"INSERT INTO outbox (kind, table_id) VALUES ('game_over', '{table}')")
    rig.restart()
    rig.call(rig.outbox.deliver)
    assert (ratings(rig, ann, ben), rig.sql("SELECT * FROM scores")) == once
    assert rig.sql("SELECT * FROM outbox") == []


def test_games_that_end_in_one_second_keep_their_order_and_outlive_their_tables(either_rig):
    rig = either_rig
    ann, ben = sign_up(rig, "Ann", "Ben")
    tables = [duel(rig, ann, ben, rated=True), duel(rig, ben, ann), duel(rig, ann, ben, tournament="cup")]
    rated = ratings(rig, ann, ben)
    rig.wait(2 * 86_400)
    rig.registry.drop_idle()
    rig.call(rig.sweeper.expire, {"over": 1})
    assert [(game.id, game.kept) for game in games(rig, ann)] == [(table, False) for table in reversed(tables)]
    assert [game.id for game in games(rig, ann, only_public=True)] == [tables[2], tables[0]]
    assert [(each.player.name, each.record) for each in opponents(rig, ann).players] == [("Ben", WinRecord(2, 0, 1))]
    assert ratings(rig, ann, ben) == rated
    assert len(rig.call(HistoryStore(rig.store).graph, ann.player.id, GAME, 1)) == 2


def test_an_adopted_seat_joins_the_history_at_its_own_time_and_rates_nothing(rig):
    ann, ben, cy = sign_up(rig, "Ann", "Ben", "Cy")
    old = duel(rig, ann, ben, deliver=False, rated=True)
    seat = [each.player for each in rig.call(rig.store.setup, old).occupants].index(ben.player.id)
    change_setup(rig, old, lambda setup: setattr(setup.occupants[seat], "player", None))
    assert games(rig, ann)[0].opponents[0].name == "Ben"
    rig.wait(60)
    new, before = duel(rig, ben, cy), ratings(rig, ann, ben)
    for _ in range(2):
        change_setup(rig, old, lambda setup: setattr(setup.occupants[seat], "player", ben.player.id))
    assert [game.id for game in games(rig, ben)] == [new, old]
    assert (record(rig, ben), record(rig, ann)) == (WinRecord(1, 0, 1), WinRecord(1, 0, 0))
    assert (record(rig, ben, ann.player.id), record(rig, ann, ben.player.id)) == (WinRecord(0, 0, 1), WinRecord(1))
    assert ratings(rig, ann, ben) == before


@pytest.mark.parametrize("removal", ["DELETE FROM players", "UPDATE players SET banned = 1"])
def test_a_player_who_has_gone_leaves_games_and_no_name(either_rig, removal):
    rig = either_rig
    ann, ben = sign_up(rig, "Ann", "Ben")
    duel(rig, ann, ben, rated=True)
    duel(rig, ann, ben, rated=True, deliver=False)
    rig.sql(f"{removal} WHERE name = 'Ben'")
    rig.call(rig.outbox.deliver)
    assert [(game.opponents[0].player, game.opponents[0].name) for game in games(rig, ann)] == [(None, None)] * 2
    assert (record(rig, ann), opponents(rig, ann).players, ratings(rig, ann)[0].games) == (WinRecord(2), [], 2)
    assert [entry.player.name for entry in rig.call(rig.ratings.store.leaders, GAME, True)] == ["Ann"]


def test_the_leaderboard_ranks_settled_ratings_and_equal_ones_alike(either_rig):
    rig = either_rig
    figures = {"Ann": (1_600, 60), "Ben": (1_600, 60), "Cy": (1_900, 250), "Dee": (1_400, 60), "Eli": (1_800, 60)}
    for device, (value, deviation) in zip(sign_up(rig, *figures), figures.values(), strict=True):
        rig.sql(f"INSERT INTO ratings VALUES ('{device.player.id}', '{GAME}', {value}, {deviation}, 30)")
    rig.sql("UPDATE players SET banned = 1 WHERE name = 'Eli'")
    ranked = rig.call(rig.ratings.store.leaders, GAME, False)
    assert {entry.player.name: entry.rank for entry in ranked} == {"Ann": 1, "Ben": 1, "Dee": 3}
    assert [rig.call(rig.ratings.store.rank, GAME, Rating(*figures[name])) for name in ("Dee", "Cy")] == [3, None]


def test_a_leaver_is_behind_each_bot(rig):
    (ann,) = sign_up(rig, "Ann")
    leave(rig, arrange(rig, ann, "novice", "novice", game="dragons-gold", rated=True), ann)
    rig.call(rig.outbox.deliver)
    (game,) = games(rig, ann)
    assert (game.place, game.left, [each.level for each in game.opponents]) == (3, True, ["novice"] * 2)
    assert game.rating.after < parts_of(find_rules(game.game)).bot_ratings["adept"]
    assert opponents(rig, ann, game.game).bots == {"novice": WinRecord(0, 0, 2)}


@pytest.mark.parametrize("is_practice", [False, True])
def test_practice_and_a_game_to_which_nobody_came_are_listed_and_not_counted(rig, is_practice):
    ann, ben = sign_up(rig, "Ann", "Ben")
    change = ("origin", Origin("record", None, 0)) if is_practice else ("absent", SEATS[:2])
    change_setup(rig, duel(rig, ann, ben, deliver=False, rated=True), lambda setup: setattr(setup, *change))
    assert [(game.counts, game.rating) for game in games(rig, ann)] == [(False, None)]
    assert (record(rig, ann), ratings(rig, ann)) == (None, [Rating()])
    assert rig.sql("SELECT summary_due FROM finished") == [(None,)]


class Summariser:
    """In place of the worker."""

    def __init__(self, *bad):
        self.bad, self.asked = bad, []

    async def run(self, job, stored, *, priority, timeout):
        assert (job, priority > 1) == (jobs.summarise_table, True), "reviews have priority 1"
        self.asked.append(stored.listing.id)
        if stored.listing.id in self.bad:
            raise WorkerError("died")
        return SUMMARY, SUMMARY


def test_summaries_go_on_after_a_restart_and_past_a_bad_game(either_rig):
    rig = either_rig
    ann, ben = sign_up(rig, "Ann", "Ben")
    bad = duel(rig, ann, ben, rated=True)
    rig.wait(1)
    good = duel(rig, ann, ben, rated=True)
    rig.restart()
    summaries = SeatSummaries(rig.context, rig.ratings, worker := Summariser(bad))
    for _ in range(5):
        rig.call(summaries.work)
        rig.wait(3_600)
    assert worker.asked == [bad, good, bad, bad]
    assert rig.call(summaries.store.recent, Scope(ann.player.id, True), GAME) == ([SUMMARY], [])


def test_a_casual_games_summary_waits_unless_someone_looks(rig):
    ann, ben = sign_up(rig, "Ann", "Ben")
    summaries = SeatSummaries(rig.context, rig.ratings, worker := Summariser())
    first, second = duel(rig, ann, ben), duel(rig, ann, ben)
    rig.call(summaries.hurry, [second])
    rig.call(summaries.work)
    assert worker.asked == [second]
    rig.wait(CASUAL_SUMMARY_SECONDS)
    rig.call(summaries.work)
    assert worker.asked == [second, first]
    own, public = (rig.call(summaries.store.recent, Scope(ann.player.id, only), GAME) for only in (False, True))
    assert (own.summaries, public.summaries) == ([SUMMARY] * 2, [])


def test_the_workers_job_summarises_each_seat_of_a_stored_table(rig):
    table = duel(rig, *sign_up(rig, "Ann", "Ben"))
    assert [type(each) for each in jobs.summarise_table(rig.call(rig.store.load, table))] == [SeatSummary] * 2


def test_without_numba_nothing_is_summarised(rig, monkeypatch):
    monkeypatch.setattr("dragontable.runtime.seat_summaries.has_numba", lambda: False)
    duel(rig, *sign_up(rig, "Ann", "Ben"), rated=True)
    rig.call(SeatSummaries(rig.context, rig.ratings, worker := Summariser()).work)
    assert worker.asked == []
