from contextlib import closing

import sqlalchemy as sa

from dragontable.protocol import messages as m
from dragontable.protocol.messages import DAY
from dragontable.runtime import lobby
from dragontable.storage.lobby import CANDIDATES
from dragontable.table import members, seating
from dragontable.table.lobby import SetListed
from tests.runtime.club import sign_up
from tests.runtime.rig import Rig


def make(rig, device, seats=("human", "human"), **settings):
    made = rig.call(
        rig.registry.create, m.NewTable("dragonheart", list(seats), None, m.NewSettings(**settings)), device
    )
    return made.id, rig.run(made.id, seating.Join(m.Join("Any"), device)).token


def shown(rig, device=None):
    found = rig.call(lobby.look, rig.registry, device and device.player.id)
    return [table.id for table in found.open], [table.id for table in found.playing]


def test_a_listed_table_is_open_then_in_play_then_gone_and_an_unlisted_one_never_there(tmp_path, url):
    with closing(Rig(tmp_path, url)) as rig:
        ann, bo = sign_up(rig, "Ann", "Bo")
        make(rig, ann), make(rig, ann, pace="slow"), make(rig, ann, ["human", "random"])
        table, token = make(rig, ann, listed=True)
        assert shown(rig) == ([table], [])
        rig.run(table, seating.Join(m.Join("Bo"), bo))
        assert shown(rig) == ([], [table])
        rig.run(table, seating.Leave(token))
        rig.run(table, members.Enter(bo))
        assert (shown(rig), rig.sql("SELECT * FROM listed")) == (([], []), [])


def test_tables_whose_people_have_gone_are_left_out_and_looking_loads_none(rig):
    (ann,) = sign_up(rig, "Ann")
    (live, token), (slow, _) = make(rig, ann, listed=True), make(rig, ann, listed=True, pace="slow")
    assert shown(rig) == ([live, slow], [])
    rig.wait(100)
    assert shown(rig) == ([slow], [])
    rig.connect(live, token)
    assert shown(rig) == ([live, slow], [])
    rig.restart(DAY)
    assert (shown(rig), len(rig.registry)) == (([slow], []), 0)
    rig.wait(2 * DAY)
    assert shown(rig) == ([], [])


def test_blocked_and_banned_players_tables_are_left_out(rig):
    ann, bo, cy = sign_up(rig, "Ann", "Bo", "Cy")
    table, _ = make(rig, ann, listed=True)
    rig.sql(f"INSERT INTO blocks (player_id, blocked_id) VALUES ('{ann.player.id}', '{bo.player.id}')")
    assert [shown(rig, each)[0] for each in (ann, bo, cy, None)] == [[], [], [table], [table]]
    rig.sql(f"UPDATE players SET banned = 1 WHERE id = '{ann.player.id}'")
    assert shown(rig, cy) == ([], [])


def test_the_list_is_bounded_and_read_from_its_index(rig):
    (ann,) = sign_up(rig, "Ann")
    made = []
    for _ in range(13):
        rig.clock.wall += 1
        made.append(make(rig, ann, listed=True, pace="slow")[0])
    assert shown(rig)[0] == made[:0:-1]
    query = CANDIDATES.compile(dialect=rig.store.dialect, compile_kwargs={"literal_binds": True})
    plan = " ".join(step[-1] for step in rig.sql(f"EXPLAIN QUERY PLAN {query}"))
    assert (plan.count("listed_by_age"), "B-TREE" in plan) == (4, False)


def test_only_a_table_that_has_had_a_player_or_been_listed_writes_to_the_indexes(rig):
    (ann,), run = sign_up(rig, "Ann"), []
    sa.event.listen(sa.Engine, "before_cursor_execute", note := lambda *event: run.append(event[2]))
    try:
        made = rig.call(rig.registry.create, m.NewTable("dragons-gold", ["human"] * 3))
        rig.run(made.id, seating.Join(m.Join("Guest")))
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", note)
    assert any(text.startswith("UPDATE tables") for text in run)
    assert not [text for text in run if "members" in text or "listed" in text]
    for listed in (True, False):
        rig.registry.close()
        rig.run(made.id, SetListed(made.host_token, listed, {}))
        assert len(rig.sql("SELECT * FROM listed")) == listed
    rig.registry.close()
    token = rig.run(made.id, seating.Join(m.Join("Ann"), ann)).token
    assert len(rig.sql("SELECT * FROM members")) == 1
    rig.run(made.id, seating.Leave(token))
    assert rig.sql("SELECT * FROM members") == []
