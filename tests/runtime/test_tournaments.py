"""Tournaments on a real database, with nobody at the controls."""

import asyncio
from contextlib import closing, suppress

import pytest

from dragontable.gamekit.review.summary import SeatSummary
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import DAY
from dragontable.protocol.tournaments import NewTournament
from dragontable.runtime.players import Players
from dragontable.runtime.tournament_rounds import RoundMaker
from dragontable.runtime.tournament_views import FRESH_SECONDS
from dragontable.runtime.tournaments import CHECK_SECONDS
from dragontable.storage.seat_summaries import SummaryStore
from dragontable.storage.tournaments import Attached
from dragontable.table import seating
from dragontable.tournaments import entries, machine, organiser
from tests.runtime.rig import Rig
from tests.server.clients import NAMES


class Cup:
    def __init__(self, rig, players=2, game="dragonheart", **settings):
        self.rig = rig
        made = [rig.call(Players(rig.registry).create, name) for name in NAMES[:players]]
        self.devices = {device.player.id: device for device in made}
        self.id = rig.call(rig.tournaments.create, NewTournament(game, **{"break_seconds": 0} | settings), None).id
        for player in self.devices:
            self.run(entries.Join(player))

    @property
    def loaded(self):
        return self.rig.call(self.rig.tournaments.find, self.id)

    @property
    def stored(self):
        return self.rig.call(self.rig.tournaments.store.latest, self.id)

    def run(self, command):
        self.rig.call(self.loaded.runner.run, command)

    def view(self):
        return self.rig.call(self.loaded.views.current)

    def wait(self, seconds):
        self.rig.wait(seconds)
        self.rig.call(self.rig.outbox.deliver)
        self.rig.call(self.rig.tournaments.sweep)

    def finish_round(self):
        """The second seat of each table resigns."""
        for table, match in self.stored.matches.items():
            if seat := self.rig.call(self.rig.tournaments.seat, [table], self.devices[match.players[1]]):
                self.rig.run(table, seating.Leave(seat.token))
        self.wait(0)


@pytest.fixture
def either_rig(tmp_path, url):
    with closing(Rig(tmp_path, url)) as rig:
        yield rig


class Killer:
    """Kills the server at every write that carries out a statement: once before it is stored, and once just after."""

    def __init__(self, rig):
        self.rig, self.kills = rig, 0
        self._arm()

    def restart_if_killed(self):
        if self._is_dead:
            self.rig.restart(downtime=0)
            self._arm()

    def _arm(self):
        self._is_dead, self._write = False, self.rig.store.writer.write
        self.rig.store.writer.write = lambda *parts, **more: asyncio.ensure_future(self._die(*parts, **more))

    async def _die(self, new_rows=(), statements=(), frees_space=False):
        if not self._is_dead:
            if not statements:
                return await self._write(new_rows)
            self._is_dead, self.kills = True, self.kills + 1
            if self.kills % 2 == 0:
                await self._write(new_rows, statements)
        raise TableError(ErrorCode.NOT_STORED, "killed")


def test_a_kill_at_any_write_neither_pairs_a_round_twice_nor_loses_a_result(rig):
    cup, killer = Cup(rig, 3, rounds=2, starts_at=rig.clock.wall + 1), Killer(rig)
    rig.wait(1)
    while cup.stored.header.status != "over":
        assert killer.kills < 100
        with suppress(TableError):
            cup.finish_round()
        killer.restart_if_killed()
    assert killer.kills >= 20
    matches = cup.stored.matches
    assert [(match.round, match.places) for match in matches.values()] == [(1, (1, 2)), (2, (1, 2))]
    assert {table for (table,) in rig.sql("SELECT id FROM tables")} == matches.keys()
    assert sorted(rig.sql("SELECT number FROM alerts WHERE kind = 'round'")) == [(1,), (1,), (2,), (2,)]
    assert sorted(entrant.byes for entrant in cup.stored.entrants.values()) == [(), (1,), (2,)]


def test_a_change_made_from_an_old_version_stores_nothing(either_rig):
    rig = either_rig
    cup = Cup(rig)
    old = cup.stored
    cup.run(organiser.Pause(True))
    stale = machine.decide(old, entries.Join("late"), rig.clock.now())
    with pytest.raises(TableError):
        rig.call(rig.tournaments.store.save, old, stale, 0, Attached())
    assert cup.stored == cup.loaded.runner.tournament
    assert "late" not in cup.stored.entrants


def test_downtime_reaches_a_set_start_but_uses_up_no_break(either_rig):
    rig = either_rig
    cup = Cup(rig, rounds=2, break_seconds=300, starts_at=rig.clock.wall + 3_000)
    rig.restart(downtime=3_600)
    cup.wait(1)
    (listed,) = rig.call(rig.tournaments.store.of_player, next(iter(cup.devices)))
    assert (listed.round, listed.you.tables) == (1, list(cup.stored.matches))
    cup.finish_round()
    cup.wait(290)
    rig.restart(downtime=DAY)
    cup.wait(59)
    assert cup.stored.header.round == 1
    cup.wait(1)
    cup.finish_round()
    assert (cup.stored.header.status, cup.stored) == ("over", cup.loaded.runner.tournament)
    commits = rig.store.writer.commits
    cup.wait(DAY)
    rig.call(rig.tournaments.check_tables)
    assert rig.store.writer.commits == commits
    rig.call(rig.tournaments.expire, {"open": 0.5, "over": 0})
    assert cup.stored
    rig.call(rig.tournaments.expire, {"over": 0.5})
    assert cup.stored is None


def test_those_who_come_while_a_round_is_being_paired_are_in_it(rig, monkeypatch):
    cup, prepare = Cup(rig, 6), RoundMaker.prepare
    late = list(cup.devices)[2:]
    cup.run(entries.Withdraw(late))
    runner = cup.loaded.runner

    async def interrupted(maker, tournament):
        joining = asyncio.ensure_future(runner.run(entries.Join(late.pop())))
        rig.context.tasks.spawn(asyncio.wait([joining]))
        if len(late) > 1:
            await joining
        return await prepare(maker, tournament)

    monkeypatch.setattr(RoundMaker, "prepare", interrupted)
    cup.run(organiser.Start())
    # The third had to wait, or pairing might never end.
    assert (len(cup.stored.entrants), len(cup.stored.matches), len(rig.sql("SELECT id FROM tables"))) == (5, 2, 2)


def test_no_shows_forfeit_and_a_room_that_has_emptied_ends(rig):
    cup = Cup(rig, 4, "dragons-gold")
    cup.run(organiser.Start())
    cup.wait(1)
    cup.wait(125)
    assert [(line.status, line.points) for line in cup.view().state.standings] == [("absent", 0)] * 4
    cup.wait(machine.WAIT_FOR_PLAYERS)
    assert (cup.stored.header.status, cup.stored.log[-1].kind) == ("over", "abandoned")


@pytest.mark.parametrize(
    "damage", ["DELETE FROM tables", "UPDATE tables SET opening = ''", "UPDATE tables SET setup = ''"]
)
def test_a_table_that_is_gone_or_unreadable_holds_up_no_round(rig, damage):
    cup = Cup(rig)
    cup.run(organiser.Start())
    rig.sql(damage)
    assert rig.call(rig.tournaments.seat, list(cup.stored.matches), next(iter(cup.devices.values()))) is None
    cup.wait(CHECK_SECONDS + 1)
    rig.call(rig.tournaments.check_tables)
    assert [match.status for match in cup.stored.matches.values()] == ["void", "playing"]


def test_a_deleted_or_banned_player_is_withdrawn_and_loses_their_name(rig):
    cup = Cup(rig, 4)
    cup.run(organiser.Start())
    first, second = (match.players[0] for match in cup.stored.matches.values())
    rig.sql(f"DELETE FROM players WHERE id = '{first}'")
    rig.sql(f"UPDATE players SET banned = 1 WHERE id = '{second}'")
    version = cup.stored.version
    cup.finish_round()
    # Both results in one change, then the withdrawals, then the round.
    assert cup.stored.version == version + 3
    lines = [(line.name is None, line.status, line.points) for line in cup.view().state.standings]
    assert lines == [(True, "withdrawn", 1)] * 2 + [(False, "in", 0)] * 2
    assert len(cup.stored.matches) == 3


def test_the_view_is_made_once_for_each_change_and_takes_in_reviews(either_rig):
    rig = either_rig
    cup = Cup(rig, rounds=1)
    cup.run(organiser.Start())
    cup.finish_round()
    before = cup.view()
    cup.wait(FRESH_SECONDS)
    assert (cup.view() is before, before.state.reviews_pending) == (True, 1)
    summaries = [SeatSummary(None, None, luck, -0.1, {}) for luck in (0.25, -0.25)]
    rig.call(SummaryStore(rig.store).put, *cup.stored.matches, summaries)
    cup.wait(FRESH_SECONDS)
    after = cup.view().state
    assert (after.standings[0].luck, after.reviews_pending, after.best_play) == (0.25, 0, [])
    assert after.version != before.state.version
