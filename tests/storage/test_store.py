"""The store, on both engines."""

import asyncio
from contextlib import closing
from random import Random

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from msgspec.structs import replace

from dragontable.core.errors import DragontableError
from dragontable.core.rules import Result
from dragontable.core.seats import SEATS
from dragontable.protocol import messages as m
from dragontable.storage import faults, migrate, rows, schema
from dragontable.storage.database import open_database
from dragontable.table import creation
from dragontable.table.countdown import Countdown
from dragontable.table.stored import Change, ChatEntry, Entry, Message, Progress
from tests.runtime.rig import Rig
from tests.table.harness import refused

ODD = "'\"%s ? \\ \0 龍 🐉"


@pytest.fixture
def rig(tmp_path, url):
    with closing(Rig(tmp_path, url)) as rig:
        yield rig


def save(rig, *changes, uptime=1):
    """In one commit. Gives each one's error, or None."""

    async def together():
        return await asyncio.gather(*(rig.store.save(change, uptime) for change in changes), return_exceptions=True)

    return rig.call(together)


def new_tables(rig, count=1):
    made = [creation.create(m.NewTable("dragonheart", ["human"] * 2), None, Random(n), 5).stored for n in range(count)]
    assert not any(save(rig, *(Change(stored.listing.id, created=stored) for stored in made)))
    return [stored.listing.id for stored in made], made[0]


def said(number, text="hello"):
    return ChatEntry(m.ChatLine(number, SEATS[0], "Ann", 0, text, None, None), f"Ann\n{text}")


def test_the_migrations_make_the_schema(rig):
    with rig.database.readers.connect() as connection:
        context = MigrationContext.configure(connection)
        assert (context.get_current_revision(), compare_metadata(context, schema.METADATA)) == (schema.REVISION, [])


def test_a_database_of_revision_2_keeps_its_tables_and_their_codes(tmp_path, url, monkeypatch):
    stored = creation.create(m.NewTable("dragonheart", ["human"] * 2), None, Random(0), 5, "CDHJK").stored
    with monkeypatch.context() as earlier:
        earlier.setattr(migrate, "REVISION", "2")
        earlier.setattr(migrate, "USER_VERSION", 2)
        with open_database(tmp_path, url, print) as database, database.writer.begin():
            for table, row in rows.of_table(stored):
                known = len(sa.inspect(database.writer).get_columns(table.name))
                columns = sa.table(table.name, *map(sa.column, table.c.keys()[:known]))
                database.writer.execute(columns.insert().values(row[:known]))
    with closing(Rig(tmp_path, url)) as rig:
        test_the_migrations_make_the_schema(rig)
        assert rig.call(rig.store.load, stored.listing.id).listing == stored.listing
        assert rig.call(rig.store.find_code, "CDHJK").table_id == stored.listing.id


def test_a_table_comes_back_as_it_was_stored(rig):
    (table,), stored = new_tables(rig)
    entry, setup = Entry(1, "A play ship\nchance return troll1", 2**33, f"A {ODD}", "play ship"), stored.listing.setup
    setup.occupants[0].name = ODD
    countdown = Countdown("timer", 3, 60, 41.25, since=1e9 + 0.125)
    progress = Progress("playing", SEATS[1:3], Result((1, -2), SEATS[:1]), 2**33, 1, countdown, 1e9 + 0.125)
    assert save(rig, Change(table, entry, setup, progress, (said(1, ODD),)), uptime=7.5) == [None]
    rig.restart()
    listing = stored.listing._replace(progress=progress)
    assert rig.call(rig.store.load, table) == (listing, stored.opening, [entry], [said(1, ODD)])
    assert rig.call(rig.store.listings, [table, "nowhere", ODD]) == {table: listing}
    assert (rig.call(rig.store.setup, table), rig.clock.started_at) == (setup, 7.5)
    assert rig.call(rig.store.load, ODD) is rig.call(rig.store.get_record, ODD) is None


def test_writes_that_arrive_together_share_a_commit(rig):
    tables, stored = new_tables(rig, 250)
    before, progress = rig.store.writer.commits, replace(stored.listing.progress, wake_at=9)
    assert not any(save(rig, *(Change(table, Entry(1, table, 0, None, None), None, progress) for table in tables)))
    assert rig.store.writer.commits == before + 1
    assert sorted(rig.sql("SELECT table_id, lines FROM entries")) == [(table, table) for table in sorted(tables)]
    assert sorted(rig.call(rig.store.due, 9).ids) == sorted(tables)


def test_a_change_is_stored_whole_or_not_at_all_and_a_bad_one_fails_no_other(rig, caplog):
    (first, second), stored = new_tables(rig, 2)
    entry, over = Entry(1, "A secret", 0, None, None), replace(stored.listing.progress, status="over")
    save(rig, Change(first, entry))
    bad = Change(first, entry, progress=over, chat=(said(1),), messages=(Message("rematch_changed", second),))
    error, none = save(rig, bad, Change(second, entry))
    assert (error.code, none, rig.lines(second)) == ("not_stored", None, ["A secret"])
    loaded = rig.call(rig.store.load, first)
    assert (loaded.listing, loaded.chat, rig.call(rig.store.messages)) == (stored.listing, [], {})
    assert "can't write" in caplog.text
    assert "secret" not in caplog.text + str(error)


def test_only_the_latest_chat_is_kept(rig):
    (table,), _ = new_tables(rig)
    save(rig, Change(table, chat=tuple(map(said, range(1, 204)))))
    assert [entry.line.number for entry in rig.call(rig.store.load, table).chat] == list(range(4, 204))


def test_what_is_due_and_what_is_unused(rig):
    tables, stored = new_tables(rig, 4)
    changes = [{"wake_at": 20}, {"wake_at": 0}, {"wake_at": 30.5, "updated": 9}, {"status": "over"}]
    save(
        rig, *(Change(t, progress=replace(stored.listing.progress, **c)) for t, c in zip(tables, changes, strict=True))
    )
    assert rig.call(rig.store.due, 20) == ([tables[1], tables[0]], 30.5)
    assert sorted(rig.call(rig.store.unused, "lobby", 6.5)) == sorted(tables[:2])


def test_the_outbox_keeps_its_order_until_each_row_is_delivered(rig):
    (table,), _ = new_tables(rig)
    messages = [Message("rematch_changed", name) for name in "abc"]
    save(rig, Change(table, messages=tuple(messages)))
    save(rig, Change(table, delivered=list(rig.call(rig.store.messages))[1]))
    assert list(rig.call(rig.store.messages).values()) == messages[::2]


def test_a_record_keeps_its_review_when_it_is_stored_again_and_expires_by_its_last_use(rig):
    for key in ("old", "again"):
        rig.call(rig.store.put_record, key, "text", 1)
    rig.call(rig.store.put_analysis, "again", b"\0\xff")
    rig.call(rig.store.put_record, "again", "text", 10)
    rig.call(rig.store.expire_records, 5)
    assert [rig.call(rig.store.get_record, key) for key in ("old", "again")] == [None, ("text", b"\0\xff")]


def test_deleting_a_table_leaves_nothing_of_it(rig):
    (table,), _ = new_tables(rig)
    save(rig, Change(table, Entry(1, "A play ship", 0, None, None), chat=(said(1),)))
    rig.call(rig.store.put_record, table, "text", 1)
    save(rig, Change(table, deleted=True))
    assert [name for name in schema.METADATA.tables if rig.sql(f"SELECT * FROM {name}")] == []


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_second_server_is_refused(rig, tmp_path, url):
    with (
        pytest.raises(DragontableError, match="another Dragontable server is using"),
        open_database(tmp_path, url, print),
    ):
        pass


def test_a_database_of_a_newer_release_is_refused(rig, tmp_path, url):
    rig.sql("UPDATE alembic_version SET version_num = '99'" if url else "PRAGMA user_version = 99")
    rig.kill()
    with pytest.raises(DragontableError, match="newer release"), open_database(tmp_path, url, print):
        pass


@pytest.mark.parametrize("url", ["postgres"], indirect=True)
def test_a_store_whose_session_has_ended_never_writes_again(rig):
    (table,), _ = new_tables(rig)
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    rig.sql(f"SELECT pg_terminate_backend(pid, 5000) {others}")
    change = Change(table, Entry(1, "A play ship", 0, None, None))
    assert [error and error.code for error in save(rig, change) + save(rig, change)] == ["server_error", "not_stored"]
    assert rig.sql("SELECT * FROM entries") == []


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_deleting_tables_gives_disk_space_back(rig, tmp_path):
    def size():
        return sum(path.stat().st_size for path in tmp_path.iterdir())

    tables, _ = new_tables(rig, 500)
    full = size()
    save(rig, *(Change(table, deleted=True) for table in tables))
    assert size() < full / 5


def damage_the_page_of(rig, table):
    rig.kill()
    path = rig.folder / "dragontable.sqlite3"
    data = bytearray(path.read_bytes())
    page = data.index(f"{table}dragonheart".encode()) // 4_096 * 4_096
    data[page : page + 4_096] = b"\xff" * 4_096
    path.write_bytes(data)
    rig.start(0)


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_due_table_on_a_damaged_page_is_set_aside_for_an_hour(rig, caplog, monkeypatch):
    monkeypatch.setattr(faults, "QUIET_SECONDS", 0)
    tables, _ = new_tables(rig, 50)
    rig.sql(f"UPDATE progress SET wake_at = 0 WHERE table_id = '{tables[25]}'")
    damage_the_page_of(rig, tables[25])
    tries = []
    for seconds in (1, 1, 3_000, 600):
        rig.wait(seconds)
        tries.append(caplog.text.count(f"can't read table {tables[25]}"))
    assert tries == [1, 1, 1, 2]


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_lasting_fault_is_logged_only_now_and_then(rig, caplog, monkeypatch):
    (first, second), _ = new_tables(rig, 2)
    rig.sql("DROP TABLE entries")
    logged = []
    for now in (100, 109, 110):
        monkeypatch.setattr(faults, "monotonic", lambda now=now: now)
        for table in (first, second):
            assert refused(rig.call, rig.store.load, table) == "server_error"
            assert save(rig, Change(table, Entry(1, "A play ship", 0, None, None)))[0].code == "not_stored"
        logged.append([caplog.text.count(text) for text in (f"read table {first}", "can't read", "can't write")])
    assert (logged, rig.store.writer.failures) == ([[1, 2, 1], [1, 2, 1], [2, 4, 2]], 6)


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_a_damaged_page_is_logged_and_harms_only_the_tables_on_it(rig, caplog):
    tables, _ = new_tables(rig, 50)
    damage_the_page_of(rig, tables[25])
    assert refused(rig.state, tables[25]) == "server_error"
    assert f"can't read table {tables[25]} from the database: a page of the database is damaged" in caplog.text
    listed = rig.summaries(*((table, None) for table in tables))
    assert (40 < len(listed["tables"]) < 50, listed["gone"], rig.state(tables[0])["version"]) == (True, [], 0)


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
def test_the_sweeper_reads_no_row_so_that_a_damaged_one_cannot_stop_it(rig):
    (plan,) = rig.sql("EXPLAIN QUERY PLAN SELECT table_id FROM progress WHERE wake_at <= 1 ORDER BY wake_at")
    assert "COVERING INDEX" in plan.detail
