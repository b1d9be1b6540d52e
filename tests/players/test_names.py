"""Names, recovery codes and devices' labels."""

import json
from random import Random

import pytest

from dragontable.players import devices, names, recovery
from dragontable.protocol.errors import TableError
from dragontable.protocol.limits import MAX_NAME_LENGTH
from dragontable.table.looks import look_of
from tests.browser.pages import WEB

CYRILLIC_A, GREEK_A = "\u0410", "\u0391"


def first_choice(typed):
    return next(iter(names.choices(names.read(typed), Random(0)).values()))


@pytest.mark.parametrize(
    "alike",
    [
        ["Ann", "ANN", f"{CYRILLIC_A}nn", f"{GREEK_A}nn", "\uff21nn", "\U0001d400nn", "A\u0578\u0578", "A n n", "Ann."],
        ["Ann", "A\u200bnn", "Ann\u3164", "Ann\ufe0f", "Ánn", "A\u0301nn", "Ann\u0e31", "A\u00adnn"],
        ["Bill", "BiIl", "Bi11", "B\u0131ll", "Bi|l"],
        ["Tom", "Torn", "T0m", "T\u043em", "Tøm"],
        ["Ann 2", "Ann2", "Ann_2", "Ann \uff12"],
        ["カイ", "力イ", "ｶｲ"],
        ["ガイ", "カ\u3099イ"],
        ["Наташа", "наташа", "H\u0430\u0442\u0430\u0448\u0430"],
    ],
)
def test_names_that_can_be_mistaken_for_each_other_have_one_look(alike):
    assert {look_of(name) for name in alike} == {look_of(alike[0])}


def test_other_names_stay_apart():
    apart = [
        "Ann",
        "Anna",
        "Ann2",
        "Ann3",
        "カイ",
        "ガイ",
        "かい",
        "ケン",
        "ケーン",
        "一郎",
        "郎",
        "小明",
        "小朋",
        "राम",
        "रमा",
        "김민수",
        "김민서",
        "🙂",
        "🙃",
        "...",
        "!!!",
    ]
    assert len(set(map(look_of, apart))) == len(apart)


@pytest.mark.parametrize("typed", ["Sage", "S\u0430ge", "EMBER", "master", "Master bot", "Rook adept", "達人", "Guest"])
def test_a_bots_name_always_gets_a_number(typed):
    assert first_choice(typed) == f"{typed} 2"


@pytest.mark.parametrize(
    "typed",
    ["Sage (master)", "Ann [B\u043et]", "Sage\uff08達人\uff09 2", "Ann (guest)", "Former player", "former player 2"],
)
def test_a_name_that_would_mislead_even_with_a_number_is_refused(typed):
    with pytest.raises(TableError, match="looks like a bot, a guest or a deleted player"):
        names.read(typed)


def test_other_names_are_kept_as_they_are():
    for typed in ("Ann (Kyoto)", "Sagebrush", "<b>{x}</b>", "=1+1", "龍 🐉"):
        assert first_choice(typed) == typed


def test_a_number_never_makes_a_name_too_long():
    choices = names.choices("x" * MAX_NAME_LENGTH, Random(0))
    assert list(choices.values())[1] == "x" * (MAX_NAME_LENGTH - 2) + " 2"
    assert {len(choice) for choice in choices.values()} == {MAX_NAME_LENGTH}
    assert all(look == look_of(choice) for look, choice in choices.items())


@pytest.mark.parametrize("language", ["en", "ja", "zh-Hant"])
def test_nobody_can_take_the_pages_words_for_a_bot_a_guest_or_a_deleted_player(language):
    table, account = (
        json.loads((WEB / "src" / folder / "messages" / f"{language}.json").read_text(encoding="utf-8"))
        for folder in ("table", "account")
    )
    labels = [words for key, words in table.items() if key.startswith("level.") or key == "presence.bot"]
    for typed in (*(f"Ann ({label})" for label in labels), "Ann" + account["guestMark"], account["formerPlayer"]):
        with pytest.raises(TableError):
            names.read(typed)


def test_a_recovery_code_is_read_however_it_is_typed():
    right = recovery.digest("1023 4567 8901 2345 6789")
    for typed in ("10234567890123456789", " lO23-4567-89oI-2345-6789\n", "\uff11023\u30004567ー8901 2345 6789"):
        assert recovery.digest(typed) == right
    assert recovery.digest(recovery.new_code(Random(0))) != right
    for typed in ("", "1023 4567 8901 2345 678", "1023 4567 8901 2345 678x"):
        with pytest.raises(TableError, match="20 digits"):
            recovery.digest(typed)


@pytest.mark.parametrize(
    ("agent", "label"),
    [
        ("Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1", "iPhone · Safari"),
        ("Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0.0.0 Mobile Safari/537.36", "Android · Chrome"),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0", "Windows · Edge"),
        ("curl/8.5.0", ""),
    ],
)
def test_a_device_is_known_by_its_system_and_browser(agent, label):
    assert devices.label_of(agent) == label
