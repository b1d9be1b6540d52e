"""What can't be brought about from outside in a short time: days passing, and bots or workers that fail."""

import asyncio
import os
import sqlite3
import time
from contextlib import closing

import pytest

from dragontable.core.errors import DragontableError, RecordError
from dragontable.games.start import open_record
from dragontable.protocol.messages import DAY, Join, NewTable, PlayMove, Source
from dragontable.server.services import Services
from dragontable.server.settings import Settings
from dragontable.storage import backup
from dragontable.storage.folder import DATABASE
from dragontable.storage.store import SqliteStore
from dragontable.tables import seating
from dragontable.tables.bot_pool import Answer
from dragontable.workers.pool import WorkerError, Workers
from tests.server.deals import NEGOTIATION, gold, heart


@pytest.fixture
def run(tmp_path):
    async def with_services(test, settings):
        with closing(SqliteStore(tmp_path / DATABASE)) as store:
            services = Services(Settings(data=tmp_path, tempo=0, **settings), store)
            async with services.running():
                return await test(services)

    return lambda test, **settings: asyncio.run(with_services(test, settings))


async def sit(services, seats, record=None, people=None):
    record = record or heart(a="ship")
    created = await services.hall.create(NewTable(record.split()[1], seats, source=Source(record)))
    table = await services.hall.find(created.id)
    count = seats.count("human") if people is None else people
    return table, [(await seating.join(table, Join("Ann"))).token for _ in range(count)]


@pytest.mark.parametrize(
    ("days", "settings", "kept"),
    [
        (13, {}, ["lobby", "playing", "over"]),
        (15, {}, ["playing", "over"]),
        (9_999, {}, ["over"]),
        (9_999, {"abandon_days": 0}, ["lobby", "playing", "over"]),
        (31, {"keep_days": 30}, ["playing"]),
    ],
)
def test_unused_tables_expire(run, monkeypatch, days, settings, kept):
    async def test(services):
        tables = [await sit(services, ["human"] * 2, people=people) for people in (1, 2, 2)]
        await seating.leave(tables[2][0], tables[2][1][0])
        services.hall.drop_idle(-1)
        monkeypatch.setattr("dragontable.server.services.time", lambda: time.time() + days * DAY)
        await services.expire()
        return [table.status for table, _ in tables if await services.store.load(table.id)]

    assert run(test, **settings) == kept


def test_an_idle_table_leaves_memory_and_comes_back_but_one_with_a_timer_stays(run):
    async def test(services):
        idle, (ann, _) = await sit(services, ["human"] * 2)
        timed, _ = await sit(services, ["human"] * 3, NEGOTIATION)
        await idle.move(ann, PlayMove(1, "play ship"))
        before = await idle.state(ann)
        services.hall.drop_idle(-1)
        assert list(services.hall.tables) == [timed.id]
        first, second = await asyncio.gather(services.hall.find(idle.id), services.hall.find(idle.id))
        assert first is second
        assert (await first.state(ann)).view == before.view

    run(test)


@pytest.mark.parametrize("move", [None, "play dwarf3 dwarf3 dwarf3"])
def test_a_bot_with_no_legal_move_does_not_hold_up_the_game(run, move):
    async def fail(rules, *_):
        return Answer(move and rules.parse_move(move))

    async def test(services):
        services.bots.ask = fail
        table, (ann,) = await sit(services, ["novice", "human"])
        while not (await table.state(ann)).legal_moves:
            await asyncio.sleep(0.01)
        return services.bots.failures

    assert run(test) == 1


def test_of_two_bots_that_notice_one_pocket_only_the_first_cries(run):
    kills = "A attack 1 knight4", "B attack 2 knight4", "C pocket 3 gold"
    record = gold(*kills, dragon="4/2/0", dragons=6, bag="gold " * 12, spells="ball ball hand")

    async def test(services):
        both_asked = asyncio.Barrier(2)

        async def notice(rules, *_):
            await both_asked.wait()
            return Answer(rules.parse_move("cry 3"))

        services.bots.ask = notice
        table, (cy,) = await sit(services, ["novice", "novice", "human"], record)
        while table.version(None) == 4:
            await asyncio.sleep(0.01)
        await table.state(cy)
        return [type(event).__name__ for event in table.events_for(None)[-2:]]

    assert run(test) == ["TurnBegan", "Caught"]


def test_a_bug_in_a_move_leaves_nothing_of_it(run, monkeypatch):
    async def test(services):
        table, (ann, _) = await sit(services, ["human"] * 2)
        with monkeypatch.context() as patch, pytest.raises(TypeError):  # noqa: PT012
            patch.setattr("dragontable.tables.log.draw_chance", None)
            await table.move(ann, PlayMove(1, "play ship"))
        return (await (await services.hall.find(table.id)).state(ann)).version

    assert run(test) == 1


def test_workers_take_urgent_jobs_first_and_survive_jobs_that_fail():
    async def test(workers):
        jobs = [workers.run(time.monotonic_ns, priority=priority) for priority in (0, 2, 1)]
        first, last, second = await asyncio.gather(*jobs)
        assert first < second < last
        with pytest.raises(RecordError):
            await workers.run(open_record, "not a record")
        with pytest.raises(WorkerError, match="ValueError"):
            await workers.run(int, "x")
        with pytest.raises(WorkerError, match="too long"):
            await workers.run(time.sleep, 600, timeout=0.05)
        assert await workers.run(os.getppid) == os.getpid()

    with closing(Workers(1, niceness=0)) as workers:
        asyncio.run(test(workers))


@pytest.mark.parametrize(
    ("script", "cause"),
    [("PRAGMA user_version = 99", "newer release"), ("CREATE TABLE mine (x)", "not a Dragontable database")],
)
def test_a_database_that_is_not_this_releases_is_left_alone(run, tmp_path, script, cause):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as database:
        database.executescript(script)
    before = (tmp_path / DATABASE).read_bytes()
    with pytest.raises(DragontableError, match=cause):
        run(None)
    assert (tmp_path / DATABASE).read_bytes() == before


def test_backup_and_restore_overwrite_nothing_unasked(run, tmp_path):
    run(lambda services: sit(services, ["human"] * 2))
    saved, junk, empty = tmp_path / "saved", tmp_path / "junk", tmp_path / "empty"
    junk.write_text("not a database" * 100)
    empty.touch()
    assert backup.back_up(tmp_path, saved, replace=False) == 1
    before = (tmp_path / DATABASE).read_bytes()
    for work, first, second, replace, cause in [
        (backup.back_up, tmp_path, saved, False, "exists"),
        (backup.back_up, tmp_path, tmp_path / DATABASE, True, "the database itself"),
        (backup.back_up, tmp_path / "nowhere", saved, True, "nothing to back up"),
        (backup.restore, saved, tmp_path, False, "already holds"),
        (backup.restore, junk, tmp_path, True, "not a database"),
        (backup.restore, empty, tmp_path, True, "not a Dragontable database"),
    ]:
        with pytest.raises(DragontableError, match=cause):
            work(first, second, replace)
    assert (tmp_path / DATABASE).read_bytes() == before
