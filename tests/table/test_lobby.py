"""Faces, the voice call's link, the number of seats, and starting with whoever came."""

from itertools import islice
from random import Random

import pytest

from dragontable import new_game
from dragontable.core.errors import OptionError
from dragontable.core.seats import SEATS
from dragontable.games.dragons_gold.rules.components import HOUSE_DRAGONS
from dragontable.protocol import messages as m
from dragontable.table import codes, creation, voice
from dragontable.table.hosting import Pause, ReopenSeat, SeatBot, SetVoice
from dragontable.table.lobby import SetListed, SetSeats, Start
from dragontable.table.rematch import AcceptRematch, Rematch
from dragontable.table.seating import Join, Leave, MakeLink, SetPortrait
from tests.server.clients import NAMES
from tests.server.deals import gold, heart, sample
from tests.table.harness import DEVICES, Simulation, refused

A, B, C, D, E, F = SEATS
CALL = "https://meet.example.org/dragons"


def lobby(*seats, **more):
    made = creation.create(m.NewTable("dragons-gold", list(seats), **more), None, Random(0), 1_000_000, "CHMRT")
    return Simulation(made.stored, bot=None, host=made.host_token, seed=1)


def lobby_for(count, **more):
    return lobby(*["human"] * count, **more)


def faces(table):
    return {seat["name"]: (seat["colour"], seat["portrait"]) for seat in table.info("seats") if seat["name"]}


def test_a_portrait_that_is_taken_gives_way_on_joining_and_is_refused_afterwards():
    table = lobby_for(3)
    table.join("Ann", portrait="fox")
    bo = table.join("Bo", portrait="fox")
    assert (table.seats("colour"), table.seats("portrait")) == ([0, 1, None], ["fox", "paladin", None])
    assert refused(table.run, SetPortrait(bo, "fox")) == "seat_unavailable"
    table.run(SetPortrait(bo, "cat"))
    table.join("Cy")
    assert table.seats("portrait") == ["fox", "cat", "rogue"]
    assert refused(table.run, SetPortrait(bo, "bard")) == "too_late"


def test_faces_stay_with_people_through_changes_of_seats_and_lots():
    table = lobby("human", "human", "novice", "human", "human", settings=m.NewSettings(draw_lots=True))
    table.join("Ann", seat=D)
    table.join("Bo", seat=E)
    before = faces(table)
    table.run(SetSeats(table.host, 3))
    table.run(SetSeats(table.host, 6))
    for name in NAMES[2:5]:
        table.join(name)
    table.restart()
    after = faces(table)
    assert (table.info("status"), before.items() <= after.items()) == ("playing", True)
    assert [len(set(part)) for part in zip(*after.values(), strict=True)] == [6, 6]


def test_bots_are_the_chosen_characters_and_otherwise_their_seats_own():
    table = lobby("novice", "adept", "master", "human", "human", characters=[None, "Ember", None, None, None])
    assert table.seats("name")[:3] == ["Flint", "Ember", "Moss"]
    assert refused(table.run, SeatBot(table.host, D, "novice", "Moss")) == "seat_unavailable"
    table.run(SeatBot(table.host, D, "novice", "Sage"))
    table.run(SeatBot(table.host, B, "master"))
    assert table.seats("portrait") == ["flint", "ember", "moss", "sage", None]
    table.join("Ann")
    assert refused(table.run, SeatBot(table.host, D, "novice", "Rook")) == "too_late"


def test_a_game_that_is_played_on_keeps_its_bots_character():
    record = new_game("dragonheart", names=["Ann", "Sage (master)"]).record()
    assert Simulation.lobby(record, ["human", "novice"]).seats("name") == [None, "Sage"]


@pytest.mark.parametrize("characters", [["Moss"], ["Moss", "Moss", None], [None, None, "Moss"]])
def test_characters_that_do_not_fit_the_seats_are_refused(characters):
    assert refused(lobby, "novice", "novice", "human", characters=characters) == "bad_option"


def test_play_starts_with_whoever_came_and_everything_of_theirs_moves_with_them():
    table = lobby_for(6)
    ann, bo, cy = (table.join(name, seat=seat, id=name) for name, seat in zip(NAMES, (B, D, F), strict=False))
    socket = table.connect(cy)
    table.say(cy, "ready", id=1)
    table.run(Start(table.host))
    welcome = socket.last("welcome")
    assert (welcome["state"]["seat"], welcome["chat"][0]["seat"], welcome["state"]["table"]["code"]) == ("C", "C", None)
    table.restart(downtime=1)
    table.say(cy, "ready", id=1)
    assert [entry.line.seat for entry in table.stored.chat] == [C]
    retried = table.run(Join(m.Join("Bo", "Bo", D)))
    assert (retried.token, retried.seat, table.table.game.players) == (bo, B, 3)
    assert table.play(ann) == 2
    assert refused(table.run, Start(table.host)) == refused(table.run, SetSeats(table.host, 4)) == "too_late"


def test_only_the_host_starts_and_only_with_a_number_that_the_game_allows():
    table = lobby_for(4)
    ann, _ = table.join("Ann"), table.join("Bo")
    assert refused(table.run, Start(ann)) == refused(table.run, SetSeats(ann, 5)) == "not_host"
    with pytest.raises(Exception, match="Dragon's Gold needs 3 players to start, and this table has 2"):
        table.run(Start(table.host))
    assert {refused(table.run, SetSeats(table.host, count)) for count in (-1, 2, 7, 10**12)} == {"bad_option"}
    assert table.seats("kind") == ["human", "human", "open", "open"]


def test_a_lobby_that_is_full_because_it_shrank_waits_for_the_host():
    table = lobby("human", "human", "novice", "human", "novice")
    ann, bo = table.join("Ann"), table.join("Bo", seat=D)
    socket = table.connect(bo)
    assert refused(table.run, SetSeats(table.host, 3)) == "seat_unavailable"
    table.run(SetSeats(table.host, 4))
    assert (table.seats("name"), socket.last("welcome")["state"]["seat"]) == (["Ann", "Moss", "Bo", "Rook"], "C")
    table.restart()
    for command in (SetPortrait(ann, "cat"), MakeLink(ann, None), Pause(table.host, False)):
        table.run(command)
    table.run(SeatBot(table.host, B, "master"))
    assert table.info("status") == "lobby"
    table.run(Start(table.host))
    assert table.info("status") == "playing"


@pytest.mark.parametrize(
    ("seed", "dragons"), [(7, None), (-7, None), (2**70, None), (7, " ".join(map(str, HOUSE_DRAGONS)))]
)
def test_a_seed_deals_as_new_game_does_for_the_number_that_plays(seed, dragons):
    options = {"magic": "on", "dragons": dragons}
    table = lobby("novice", "human", "human", "novice", "human", seed=seed, options=options)
    table.run(SetSeats(table.host, 6))
    table.restart()
    table.join("Ann")
    table.run(Start(table.host))
    assert table.stored.opening == new_game("dragons-gold", 3, seed=seed, **options).record()


def test_a_table_from_a_record_keeps_its_number_of_seats():
    table = Simulation.lobby(gold())
    table.join("Ann")
    assert refused(table.run, SetSeats(table.host, 4)) == refused(table.run, Start(table.host)) == "bad_option"


def test_a_start_counts_towards_the_limit_on_games_among_bots():
    table = lobby("novice", "novice", "novice", "human")
    table.room_for_bots = False
    assert refused(table.run, Start(table.host)) == "too_many"


def test_a_rematch_keeps_faces_and_the_call_and_can_start_without_those_who_have_not_answered():
    old, *tokens = Simulation.playing(sample("dragons-gold-01").rstrip().rpartition("\n")[0] + "\n")
    old.run(SetVoice(old.host, CALL))
    while not old.progress.result:
        old.play(tokens[old.progress.to_act[0]])
    old.run(Rematch(tokens[0], "CHMRT"))
    new = Simulation(old.created[0], bot=None, host=old.host)
    assert (faces(new), new.info("code"), new.state(tokens[1])["table"]["voice_url"]) == (faces(old), "CHMRT", CALL)
    socket = new.connect(tokens[1])
    new.run(SetSeats(new.host, 6))
    new.run(SeatBot(new.host, F, "novice"))
    new.run(AcceptRematch(tokens[2]))
    new.run(Start(new.host))
    assert (new.seats("name")[:2], new.table.game.players, socket.goodbye.code) == (["Cy", "Ann"], 3, "bad_token")
    assert new.messages[-1].table_id == old.table.id


def test_a_bot_that_takes_over_keeps_the_persons_face():
    table, ann, *_ = Simulation.playing(gold(), bot=None)
    before = faces(table)
    table.run(Leave(ann))
    assert faces(table) == before


def test_the_call_is_shown_to_seats_and_the_host_but_not_to_spectators():
    table = Simulation.lobby(heart())
    ann = table.join("Ann")
    sockets = [table.connect(ann), table.connect(None, table.host), table.connect()]
    assert refused(table.run, SetVoice(ann, CALL)) == "not_host"
    table.run(SetVoice(table.host, CALL))
    assert [socket.last("table")["table"]["voice_url"] for socket in sockets] == [CALL, CALL, None]
    assert refused(table.run, SetVoice(table.host, "http://example.org")) == "bad_option"
    table.join("Bo")
    assert [socket.last("welcome")["state"]["table"]["voice_url"] for socket in sockets] == [CALL, CALL, None]
    table.run(SetVoice(table.host, " "))
    assert table.state(ann)["table"]["voice_url"] is None


def test_an_opened_seat_gives_up_its_face():
    table = lobby_for(3)
    table.join("Ann", portrait="fox")
    table.run(ReopenSeat(table.host, A))
    table.join("Bo", seat=B, portrait="fox")
    assert table.seats("portrait") == [None, "fox", None]


@pytest.mark.parametrize(
    ("pasted", "link"),
    [
        (f" {CALL}\n", CALL),
        ("meet.example.org/dragons", CALL),
        ("HTTPS://meet.example.org/dragons", CALL),
        (f"\u200e<{CALL}>", CALL),
        (f"Come ({CALL}).", CALL),
        (f"[{CALL}]({CALL})", CALL),
        (f"通話はこちら「{CALL}」。", CALL),
        (f"Join the meeting\n{CALL}?pwd=aB.1\n\nMeeting ID: 123 456", f"{CALL}?pwd=aB.1"),
        ("https://example.org:8443/龍#key=a@b", "https://example.org:8443/龍#key=a@b"),
        ("https://example.org/?next=https://example.com", "https://example.org/?next=https://example.com"),
        ("", None),
    ],
)
def test_a_link_is_read_as_people_paste_it(pasted, link):
    assert voice.read_link(pasted) == link


@pytest.mark.parametrize(
    ("pasted", "reason"),
    [
        ("http://example.org", "https"),
        ("javascript:alert(1)", "https"),
        ("javascript:open('https://example.org')", "https"),
        ("zoommtg://example.org/join", "https"),
        ("https://ann:secret@example.org", "credentials"),
        ("https://example.org\\@example.com", "credentials"),
        ("https://example.org\\.example.com", "link"),
        ("call me", "link"),
        ("https://", "link"),
        ("https:///room", "link"),
        ("https://[/room", "link"),
        ("https://example.org:port", "link"),
        (f"{CALL}\0", "link"),
        (f"{CALL} or {CALL}2", "several"),
        (CALL + "s" * 2_000, "long"),
    ],
    ids=lambda value: value[:40],
)
def test_any_other_link_is_refused_with_its_cause(pasted, reason):
    with pytest.raises(OptionError) as caught:
        voice.read_link(pasted)
    assert caught.value.detail.reason == f"voice.{reason}"


def test_codes_are_five_different_consonants_and_grow_when_many_are_taken():
    rng = Random(0)
    for code in (next(codes.candidates(rng)) for _ in range(2_000)):
        assert (len(code), len(set(code) - set("AEIOUY01")), "CK" in code, "SHT" in code) == (5, 5, False, False)
    assert [len(code) for code in islice(codes.candidates(rng), 3, 5)] == [5, 6]


def test_listing_a_table_gives_its_players_their_club_names():
    table = Simulation.lobby(gold())
    ann = DEVICES[0].player._replace(name="Ann 7")
    token = table.sit(DEVICES[0]._replace(player=ann))
    table.join("Bo")
    assert table.seats("name") == ["Ann", "Bo", None]
    assert refused(table.run, SetListed(token, True, {})) == "not_host"
    table.run(SetListed(table.host, True, {ann.id: ann}))
    assert (table.seats("name"), table.info("settings")["listed"]) == (["Ann 7", "Bo (guest)", None], True)
    table.join("Cy")
    assert refused(table.run, SetListed(table.host, False, {})) == "too_late"
