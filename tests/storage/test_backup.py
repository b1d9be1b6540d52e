"""Backups, within an engine and between the two."""

import os
from contextlib import closing

import pytest
import sqlalchemy as sa

from dragontable.core.errors import DragontableError
from dragontable.protocol import messages as m
from dragontable.storage import backup, schema
from dragontable.storage.folder import DATABASE
from dragontable.table.playing import Say
from dragontable.table.stored import Change, Message
from tests.runtime.rig import Rig
from tests.server.deals import NEGOTIATION, SPLIT, heart

KEPT = schema.METADATA.tables.keys() - {"servers", "leases"}


def everything(rig):
    return {name: sorted(map(repr, rig.sql(f"SELECT * FROM {name}"))) for name in KEPT}


async def fill_the_rest(rig):
    """A row in each SQL table that has none, so that no part of the schema goes untried."""
    values = {str: "龍", int: 2**31 - 1, float: 0.1, bool: True, bytes: b"\0\xff"}
    for table in schema.METADATA.sorted_tables:
        if table.name in KEPT and not rig.sql(f"SELECT * FROM {table.name}"):
            row = {column.name: values[column.type.python_type] for column in table.c}
            row |= {key.parent.name: sa.select(key.column).limit(1).scalar_subquery() for key in table.foreign_keys}
            await rig.store.write(table.insert().values(row))


async def queue_message(rig, table):
    await rig.store.save(Change(table, messages=(Message("rematch_changed", table),)), 0)


def test_games_move_to_postgresql_and_back_while_being_served(tmp_path, new_postgres):
    url, saved = new_postgres(), tmp_path / "saved"
    with closing(Rig(tmp_path / "first")) as rig:
        table, ann, bo, _ = rig.table(NEGOTIATION)
        rig.play(table, ann, SPLIT)
        rig.run(table, Say(bo, m.Say("龍?", id="\0")))
        rig.call(rig.store.put_record, "upload", heart(), 1)
        rig.call(rig.store.put_analysis, "upload", b"{}")
        rig.call(queue_message, rig, table)
        rig.call(fill_the_rest, rig)
        before = everything(rig)
        backup.back_up(rig.folder, None, saved, False)
    assert backup.restore(saved, tmp_path, url, False, print) == (1, None)
    with closing(Rig(tmp_path, url)) as rig:
        assert backup.back_up(tmp_path, url, saved, True) == 1
        rig.call(queue_message, rig, table)
        assert rig.play(table, bo, "accept 1") == 5
    backup.restore(saved, tmp_path / "second", None, False, print)
    with closing(Rig(tmp_path / "second")) as rig:
        assert everything(rig) == before


def test_a_restore_does_not_silently_replace_players_who_have_no_table(tmp_path, url):
    with closing(Rig(tmp_path / "data", url)) as rig:
        backup.back_up(rig.folder, url, tmp_path / "saved", False)
        rig.sql("INSERT INTO players (id, name, typed_name, name_key, created) VALUES ('a', 'Ann', 'Ann', 'ann', 0)")
    with pytest.raises(DragontableError, match="add --replace"):
        backup.restore(tmp_path / "saved", tmp_path / "data", url, False, print)


def test_a_restore_needs_a_stopped_server_and_keeps_what_it_replaces(tmp_path, url):
    folder, saved = tmp_path / "data", tmp_path / "saved"
    with closing(Rig(folder, url)) as rig:
        first = rig.lobby(heart()).id
        backup.back_up(folder, url, saved, False)
        second = rig.lobby(heart()).id
        with pytest.raises(DragontableError, match="another Dragontable server"):
            backup.restore(saved, folder, url, True, print)
    with pytest.raises(DragontableError, match="already holds"):
        backup.restore(saved, folder, url, False, print)
    assert backup.restore(saved, folder, url, True, print) == (1, folder / "replaced-1.sqlite3")
    with closing(Rig(folder, url)) as rig:
        assert rig.summaries((first, None), (second, None))["gone"] == [second]
    assert backup.restore(folder / "replaced-1.sqlite3", tmp_path / "other", None, False, print)[0] == 2


def test_nothing_is_overwritten_unasked_or_by_what_is_no_backup(tmp_path):
    with closing(Rig(tmp_path)) as rig:
        rig.lobby(heart())
    saved, junk, empty = tmp_path / "saved", tmp_path / "junk", tmp_path / "empty"
    junk.write_text("not a database" * 100)
    empty.touch()
    assert backup.back_up(tmp_path, None, saved, False) == 1
    before = (tmp_path / DATABASE).read_bytes()
    for folder, target, cause in [
        (tmp_path, saved, "exists"),
        (tmp_path, tmp_path / DATABASE, "the database itself"),
        (tmp_path / "nowhere", saved, "nothing to back up"),
    ]:
        with pytest.raises(DragontableError, match=cause):
            backup.back_up(folder, None, target, False)
    for source, cause in [(junk, "not a database"), (empty, "not a Dragontable database")]:
        with pytest.raises(DragontableError, match=cause):
            backup.restore(source, tmp_path, None, True, print)
    assert (tmp_path / DATABASE).read_bytes() == before


@pytest.mark.skipif(not hasattr(os, "chown"), reason="files have no Unix owner here")
@pytest.mark.parametrize("place", [".", "new/data"])
def test_a_restore_by_root_leaves_files_that_the_folders_owner_can_read(tmp_path, monkeypatch, place):
    with closing(Rig(tmp_path)) as rig:
        rig.lobby(heart())
    backup.back_up(tmp_path, None, tmp_path / "saved", False)
    home, given = tmp_path / "home", {}
    home.mkdir()
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(os, "chown", lambda path, user, group, **_: given.update({path.resolve(): user}))
    backup.restore(tmp_path / "saved", home / place, None, False, print)
    assert given == dict.fromkeys(home.resolve().rglob("*"), home.stat().st_uid)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://ann:hunter2@127.0.0.1/games", "an address such as postgresql://"),
        ("games.sqlite3", "an address such as postgresql://"),
        ("postgresql://ann:hunter2@127.0.0.1:port/games", "an address such as postgresql://"),
    ],
)
def test_an_address_that_is_not_postgresqls_is_refused_without_its_password(tmp_path, url, cause):
    with pytest.raises(DragontableError, match=cause) as caught:
        backup.back_up(tmp_path, url, tmp_path / "saved", False)
    assert "hunter2" not in str(caught.value)
