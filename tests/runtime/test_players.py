"""What becomes of tables when their players change, on both engines."""

import json
import shutil
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest
from typer.testing import CliRunner

from dragontable.cli.commands.players import commands
from dragontable.lobby.seeks import read_terms
from dragontable.protocol import messages as m
from dragontable.protocol import players as p
from dragontable.protocol.errors import TableError
from dragontable.runtime import rematches
from dragontable.runtime.players import Players
from dragontable.runtime.seeks import Seeks
from dragontable.runtime.sign_ins import LINK_SECONDS, SignIns
from dragontable.storage.folder import DATABASE
from dragontable.storage.schema import METADATA
from dragontable.table import hosting, members, playing, seating
from tests.runtime.club import arrange, duel, leave, sign_up
from tests.runtime.rig import Rig

RELEASED = Path(__file__).parents[1] / "samples" / "data" / "1596143"


@pytest.fixture
def both(tmp_path, url):
    with closing(Rig(tmp_path, url)) as rig:
        yield rig


def players(rig):
    return Players(rig.registry)


def sign_ins(rig):
    return SignIns(rig.registry, players(rig))


def sign_in(rig, present=None, how=None, **secret):
    return rig.call(sign_ins(rig).sign_in, p.SignIn(**secret, present=how), present, "")


def second_device(rig, device):
    return sign_in(rig, key=rig.call(sign_ins(rig).new_link, device).key)


def table_of(rig, host, *others, seats=2, game="dragonheart", **settings):
    """Its id, and each one's token."""
    asked = m.NewTable(game, ["human"] * seats, settings=m.NewSettings(**settings))
    table = rig.call(rig.registry.create, asked, host).id
    return table, *(rig.run(table, seating.Join(m.Join("-"), device)).token for device in (host, *others))


def seats(rig, table, field="name"):
    return [seat[field] for seat in rig.state(table)["table"]["seats"]]


def works(rig, table, token):
    return not rig.summaries((table, token))["gone"]


def command(rig, *arguments):
    place = ["--database", rig.url] if rig.url else ["--data", str(rig.folder)]
    return CliRunner().invoke(commands, [*arguments, *place])


def test_friends_see_a_name_as_it_was_typed_and_strangers_with_its_number(rig):
    _, ann = sign_up(rig, "Ann", "\u0410nn")
    private, listed = (table_of(rig, ann, listed=listed)[0] for listed in (False, True))
    for table in (private, listed):
        rig.run(table, seating.Join(m.Join("Ann")))
    assert seats(rig, private) == ["\u0410nn", "Ann 2"]
    assert seats(rig, listed) == ["\u0410nn 2", "Ann (guest)"]


def test_a_new_name_reaches_every_table_its_chat_and_its_stored_record(both):
    rig = both
    ann, _, bo = sign_up(rig, "Ann", "Cy", "Bo")
    arranged, (private, token, _) = duel(rig, bo, ann), table_of(rig, ann, bo)
    rig.call(rig.store.put_record, arranged, rig.call(rig.registry.record, arranged), 0)
    said = playing.Say(token, m.Say("Hello", id="once"))
    rig.run(private, said)
    watcher, updated = rig.connect(private), rig.summaries((arranged,))["tables"][0]["updated"]
    rig.wait(60)

    rig.call(players(rig).rename, ann.player.id, "Cy")

    assert [line["name"] for line in watcher.frames[-2]["chat"]] == ["Cy"]
    rig.restart()
    rig.run(private, said)
    assert [line["name"] for line in rig.connect(private).frames[0]["chat"]] == ["Cy"]
    assert (seats(rig, private), seats(rig, arranged)) == (["Cy", "Bo"], ["Cy 2", "Bo"])
    assert "Ann" not in rig.call(rig.registry.any_record, arranged)
    assert rig.summaries((arranged,))["tables"][0]["updated"] == updated
    assert not rig.call(rig.store.messages, ["player_changed"])


def test_tables_that_are_loaded_only_to_follow_a_player_do_not_stay_in_memory(rig):
    ann, bo = sign_up(rig, "Ann", "Bo")
    watched, _, _ = (duel(rig, ann, bo) for _ in range(3))
    rig.restart()
    rig.call(players(rig).rename, ann.player.id, "Cy")
    rig.wait(1)
    assert seats(rig, watched) == ["Bo", "Cy"]
    rig.wait(10)
    assert (len(rig.registry), bool(rig.registry.loaded(watched))) == (1, True)


def test_a_device_that_is_signed_out_loses_its_sockets_its_tokens_and_what_its_links_gave(rig):
    ann, bo = sign_up(rig, "Ann", "Bo")
    phone, (table, token, _) = second_device(rig, ann), table_of(rig, ann, bo)
    access = rig.run(table, members.Enter(phone))
    link = seating.MakeLink(access.token, access.host_token)
    claimed = rig.run(table, seating.Claim(m.Claim(rig.run(table, link).key)))
    keys = rig.run(table, link).key, rig.run(table, hosting.Reissue(access.host_token, 1)).key
    sockets = rig.connect(table, access.token), rig.connect(table, token)

    rig.call(players(rig).sign_out, ann.player.id, [phone.id])

    assert [bool(socket.goodbye) for socket in sockets] == [True, False]
    for lost in (access.token, access.host_token, claimed.token, claimed.host_token):
        assert not works(rig, table, lost)
    for key in keys:
        with pytest.raises(TableError, match="has been used, replaced"):
            rig.run(table, seating.Claim(m.Claim(key)))
    assert rig.call(players(rig).device, [phone.token]) is None


def test_a_rematch_made_before_an_old_table_has_heard_of_the_sign_out_lets_nobody_back_in(rig):
    ann, bo = sign_up(rig, "Ann", "Bo")
    table, token, _ = table_of(rig, ann, bo)
    leave(rig, table, bo)
    rig.call(players(rig).store.sign_out, ann.player.id, [ann.id])
    rematch = rig.call(rematches.accept, rig.registry, rig.outbox, table, token)
    rig.restart()
    for _ in range(2):
        rig.call(players(rig).outbox.poll)
    assert not works(rig, table, token)
    assert not works(rig, rematch, token)


def test_a_rematch_can_be_accepted_on_a_device_that_came_after_the_offer(rig):
    ann, bo = sign_up(rig, "Ann", "Bo")
    table, _, token = table_of(rig, ann, bo)
    leave(rig, table, bo)
    rig.call(rematches.accept, rig.registry, rig.outbox, table, token)
    access = rig.run(table, members.Enter(second_device(rig, ann)))
    rematch = rig.call(rematches.accept, rig.registry, rig.outbox, table, access.token)
    assert rig.state(rematch, access.token)["table"]["status"] == "playing"
    assert works(rig, rematch, access.host_token)


def test_a_deleted_player_leaves_every_game_and_the_opponents_keep_theirs(both):
    rig = both
    ann, bo, cy = sign_up(rig, "Annabel", "Bo", "Cy")
    old, (duo, token, _) = duel(rig, ann, bo, rated=True), table_of(rig, ann, bo)
    trio = table_of(rig, bo, ann, cy, game="dragons-gold", seats=3, pace="slow")[0]
    alone, waiting = table_of(rig, ann)[0], table_of(rig, ann, bo, game="dragons-gold", seats=3)[0]
    rig.run(duo, playing.Say(token, m.Say("my address", id=1)))
    rig.call(rig.store.put_record, old, rig.call(rig.registry.record, old), 0)
    for challenger, rival in ((ann, bo), (cy, ann)):
        terms = read_terms("dragonheart", 2, "slow", False)
        rig.call(Seeks(rig.registry, rig.ratings).challenge, challenger.player, rival.player.id, terms)
    rig.sql("UPDATE alerts SET due = NULL, sent = 1")
    rig.call(players(rig).rename, ann.player.id, "Annabella")

    rig.call(players(rig).delete, ann.player.id)
    rig.call(rig.outbox.deliver)

    rig.restart()
    assert rig.state(duo)["result"]["winners"] == ["B"]
    assert seats(rig, trio, "kind") == ["human", "bot", "human"]
    assert seats(rig, waiting) == [None, "Bo", None]
    assert rig.summaries((alone,))["gone"] == [alone]
    assert "Former player" in rig.call(rig.registry.any_record, old)
    kept = str([rig.sql(f"SELECT * FROM {name}") for name in METADATA.tables])
    for secret in ("Annabel", "my address", ann.player.id):
        assert secret not in kept
    assert rig.sql(f"SELECT count(*) FROM results WHERE player_id = '{bo.player.id}'") == [(2,)]
    assert rig.sql("SELECT * FROM results WHERE is_guest") == []


@pytest.mark.parametrize(("claimer", "name"), [("Bo", "Bo"), ("Cy", "Cy"), ("Ann", "Bo (guest)"), (None, "Bo (guest)")])
def test_a_reissued_seat_and_its_result_are_for_whoever_brings_the_link(rig, claimer, name):
    people = dict(zip(("Ann", "Bo", "Cy"), sign_up(rig, "Ann", "Bo", "Cy"), strict=True))
    ann, bo, _ = people.values()
    table, *_ = table_of(rig, ann, bo, listed=True)
    key = rig.run(table, hosting.Reissue(rig.run(table, members.Enter(ann)).host_token, 1)).key
    for way_back in (members.Enter(bo), seating.Join(m.Join("Bo"), bo)):
        with pytest.raises(TableError, match="has reissued"):
            rig.run(table, way_back)

    token = rig.run(table, seating.Claim(m.Claim(key), people.get(claimer))).token
    leave(rig, table, ann)
    rig.call(rig.outbox.deliver)

    owner = people.get(name)
    assert seats(rig, table) == ["Ann", name]
    assert rig.sql("SELECT player_id FROM results WHERE seat = 1") == [(owner and owner.player.id,)]
    assert bool(rig.call(players(rig).tables, bo.player.id)) == (owner is bo)
    rig.call(players(rig).sign_out, (owner or bo).player.id, [(owner or bo).id])
    assert works(rig, table, token) == (owner is None)


def test_the_owner_lists_renames_bans_and_recovers_while_the_server_runs(both):
    rig = both
    ann, bo = sign_up(rig, "Ann", "Bo\u200d")
    table, token, _ = table_of(rig, ann, bo)
    assert command(rig, "rename", bo.player.id, "Ann").output == f"Renamed Bo\u200d ({bo.player.id}) to Ann 2\n"
    assert "did you mean Ann" in str(command(rig, "ban", "Ánn").exception)
    assert "no player has the id or name" in str(command(rig, "ban", "\udcff").exception)
    assert command(rig, "ban", "ann").exit_code == 0
    rig.call(players(rig).outbox.poll)

    assert rig.state(table)["result"]["winners"] == ["B"]
    assert not works(rig, table, token)
    with pytest.raises(TableError, match="banned"):
        rig.call(players(rig).device, [ann.token])
    listed = [line.split(maxsplit=5) for line in command(rig, "list").output.splitlines()[1:]]
    assert [(row[0], *row[3:]) for row in listed] == [
        (ann.player.id, "1", "yes", "Ann"),
        (bo.player.id, "1", "no", "Ann 2"),
    ]

    command(rig, "unban", "Ann")
    assert sign_in(rig, code=command(rig, "recover", "Ann").output.splitlines()[2]).player == ann.player
    assert works(rig, table, rig.run(table, members.Enter(ann)).token)


def test_my_games_has_every_unfinished_table_and_the_last_to_have_ended(both):
    rig = both
    ann, bo = sign_up(rig, "Ann", "Bo")
    first, second, third, unfinished = (arrange(rig, ann, bo, pace="slow") for _ in range(4))
    for table in (second, third, first):
        rig.wait(10)
        leave(rig, table, bo)
    assert [each.table.id for each in rig.call(players(rig).tables, ann.player.id, 2)] == [unfinished, first, third]


def test_a_link_works_once_and_not_for_long(both):
    rig = both
    [ann] = sign_up(rig, "Ann")
    used = rig.call(sign_ins(rig).new_link, ann).key
    late = rig.call(sign_ins(rig).new_link, sign_in(rig, key=used)).key
    assert rig.call(sign_ins(rig).check, p.SignIn(key=late), None).player.name == "Ann"
    for key, seconds in ((used, 0), (late, LINK_SECONDS)):
        rig.wait(seconds)
        with pytest.raises(TableError, match="has been used"):
            sign_in(rig, key=key)


def test_signing_in_merges_or_leaves_the_devices_player_only_when_told_to(both):
    rig = both
    ann, again, bo = sign_up(rig, "Ann", "Annie", "Bo")
    code = rig.call(sign_ins(rig).new_code, ann)
    finished, (table, token, _) = duel(rig, again, bo), table_of(rig, again, bo)
    with pytest.raises(TableError, match="has another player"):
        sign_in(rig, again, code=code)

    merged = sign_in(rig, again, "merge", code=code)
    rig.call(rig.outbox.deliver)
    rig.call(players(rig).outbox.poll)

    assert {summary.table.id for summary in rig.call(players(rig).tables, ann.player.id)} == {finished, table}
    assert rig.sql(f"SELECT table_id FROM results WHERE player_id = '{ann.player.id}'") == [(finished,)]
    assert seats(rig, table) == ["Ann", "Bo"]
    assert works(rig, table, token)
    assert not rig.call(players(rig).store.find, [again.player.id])

    arrange(rig, bo, merged, rated=True)
    with pytest.raises(TableError, match="can't be merged"):
        sign_in(rig, bo, "merge", code=code)
    assert sign_in(rig, bo, "leave", code=code).player == ann.player
    assert rig.call(players(rig).device, [bo.token]) is None
    assert len(rig.call(players(rig).tables, bo.player.id)) == 3


def test_of_a_shared_device_only_the_seat_with_the_players_name_is_adopted_and_never_anothers(rig):
    ann, bo, dee = sign_up(rig, "Ann", "Bo", "Dee")
    table, own = table_of(rig, bo, game="dragons-gold", seats=4)
    tokens = [own, *(rig.run(table, seating.Join(m.Join(name))).token for name in ("Cy", "ann"))]
    adopt = partial(rig.call, players(rig).adopt)
    assert adopt(dee, [p.Holding(table, tokens)]) == adopt(dee, [p.Holding(table, [own])]) == p.Adopted([], [])
    assert adopt(ann, [p.Holding(table, [*tokens, "old"]), p.Holding("gone", ["x"])]) == p.Adopted(tokens[2:], ["old"])
    assert adopt(ann, [p.Holding(table, tokens[1:2])]).own == []
    assert seats(rig, table, "player") == [bo.player.id, None, ann.player.id, None]


def test_the_seats_of_the_first_release_become_a_players_with_their_results(tmp_path):
    shutil.copy(RELEASED / "database.sqlite3", tmp_path / DATABASE)
    sample = json.loads((RELEASED / "expected.json").read_text(encoding="utf-8"))
    held = [sample[name] for name in ("lobby", "in play", "finished, with a rematch on offer")]
    holdings = [p.Holding(each["id"], [each["token"], each["host_token"]]) for each in held]
    with closing(Rig(tmp_path)) as rig:
        [ann] = sign_up(rig, "Ann")
        for _ in range(2):
            assert len(rig.call(players(rig).adopt, ann, holdings).own) == 6
            rig.call(rig.outbox.deliver)
        phone = second_device(rig, ann)
        for each in held:
            assert (
                rig.state(each["id"], rig.run(each["id"], members.Enter(phone)).token)["seat"] == each["state"]["seat"]
            )
        assert rig.sql("SELECT table_id FROM results WHERE player_id IS NOT NULL") == [(held[2]["id"],)]
