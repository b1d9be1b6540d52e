import json
import pickle
import re
import unicodedata
from pathlib import Path

import pytest

from dragontable import DragontableError, RecordError, RecordWarning, new_game, read_record
from dragontable.core.errors import Detail
from dragontable.games.start import open_record

SAMPLES = Path(__file__).parents[1] / "samples" / "records"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())


def sample(name):
    return re.sub("(?m)^#.*\n", "", (SAMPLES / name).read_text(encoding="utf-8"))


HEART, GOLD = sample("dragonheart-01.txt"), sample("dragons-gold-03.txt")


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_result_and_writes_back_the_same(name):
    game = read_record((SAMPLES / name).read_bytes())
    assert {
        "scores": list(game.result.scores),
        "winners": ["ABCDEF"[seat] for seat in game.result.winners],
    } == EXPECTED[name]
    assert game.record() == sample(name)


@pytest.mark.parametrize("path", sorted((SAMPLES / "refused").iterdir()), ids=lambda path: path.name)
def test_a_faulty_sample_is_refused_at_its_line(path):
    with pytest.raises(RecordError) as caught:
        read_record(path.read_text())
    assert f"Refused at line {caught.value.line}:" in path.read_text()


def outside_names(change):
    return lambda text: "".join(line if line.startswith("seat") else change(line) for line in text.splitlines(True))


FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
SPELLINGS = {
    "bom": lambda text: "\ufeff" + text,
    "utf-8-sig": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "upper case": outside_names(str.upper),
    "lower case": outside_names(str.lower),
    "full width": outside_names(lambda line: line.translate(FULL_WIDTH)),
    "extra spaces": lambda text: text.replace(" ", " \t\u00a0").replace("\n", "  \n  "),
    "spaces round signs": lambda text: re.sub("([+=:/])", r" \1 ", text),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "no last newline": str.rstrip,
    "title": lambda text: "A great game\n==========\n\n" + text,
    "no ones": lambda text: re.sub(r"(?<=[ =+])1(?=[a-z])", "", text),
    "counts apart": lambda text: re.sub(r"(?<=[ =+])(\d+)(?=[a-z])", r"\1 ", text),
    "rules 1": lambda text: "rules: 1\n" + text,
}


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize("text", [HEART, GOLD], ids=["dragonheart", "dragons-gold"])
def test_reading_is_forgiving_where_the_meaning_is_plain(text, spelling):
    assert read_record(SPELLINGS[spelling](text)).record() == text


def test_cards_may_be_listed_in_any_order():
    backwards = re.sub(r"(?m)play (\w+\d) (\w+\d)$", r"play \2 \1", HEART)
    assert backwards != HEART
    assert read_record(backwards).record() == HEART


def test_an_unknown_header_gets_a_warning():
    with pytest.warns(RecordWarning, match="line 1: unknown header 'played at'"):
        assert read_record("Played at: home\n" + HEART).record() == HEART


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 3", 2, "newer than this program knows"),
        ("format: 1", "format: 1\nrules: 2", 3, "newer than this program knows"),
        ("format: 1", "format: one", 2, "not a version"),
        ("game: dragons-gold", "game: chess", 1, "no game 'chess'"),
        ("magic: off\n", "", 10, "'magic:' is missing"),
        ("magic: off", "magic: on", 11, "'spells:' is missing"),
        ("magic: off", "magic: maybe", 9, "off or on"),
        ("magic: off", "magic: off\nspells: hand", 10, "magic: off"),
        ("magic: off", "magic: off\nmagic: off", 10, "given twice"),
        ("magic: off", "magic off", 9, "neither a header"),
        ("seat B: Bo\n", "", 10, "'seat B:' is missing"),
        ("seat B: Bo", "seat B: \x1b[2J", 4, "control character"),
        ("bag: ", "bag: black ", 11, "2 black in place of 1"),
        ("dragons: ", "dragons: 0/1/1 ", 10, "not a dragon"),
        ("\n\nA", "\n\nG", 13, "starts with a seat"),
        ("\n\nA", "\n\nF", 13, "no seat F"),
        ("\n\n", "\n\nchance take gold\n", 13, "nothing is left to chance"),
        ("\n\n", "\n\nA attack " + "9" * 5000 + " thief\n", 13, "not a lair"),
        ("\n\n", "\n\nA " + "x" * 20_000 + "\n", 13, "line is too long"),
        ("\n\n", "\n" * 2_000_001, 1, "record is too long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_anything_else_is_refused_with_its_line_and_cause(old, new, line, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        read_record(GOLD.replace(old, new, 1))
    assert caught.value.line == line
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize("junk", ["", "hello", b"\xff\xd8\xff\xe0", b"\x00" * 99, "game:", "\ud800"])
def test_what_is_no_record_at_all_is_refused(junk):
    with pytest.raises(RecordError):
        read_record(junk)


def test_text_in_another_encoding_is_refused():
    for name, encoding in [("Zoë", "cp1252"), ("Zoë B", "cp1252"), ("太郎", "cp932"), ("小明", "cp950")]:
        with pytest.raises(RecordError, match="UTF-8"):
            read_record(HEART.replace("Bo", name).encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["Ã©" * 50, "★§¶" * 33, "\u0f73" * 100, "\u202eAnn", "🐉" * 100, "太郎", "太郎 B"])
def test_no_name_makes_a_file_look_like_another_encoding(name, encoding):
    record = new_game("dragonheart", names=[name, name]).record()
    assert read_record(record.encode(encoding)).record() == record


def test_normalising_is_never_given_long_text(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text))
    marks = "\u0f73" * 9_000
    attempts = [
        lambda: new_game(marks),
        lambda: new_game("dragons-gold", scoring=marks),
        lambda: new_game("dragons-gold", dragons=marks + "\n"),
        lambda: new_game("dragons-gold").play(0, marks),
        lambda: new_game("dragonheart").play(0, marks),
        lambda: read_record(f"{marks}\n{marks}: x\n{HEART}{marks}"),
    ]
    for attempt in attempts:
        with pytest.raises(DragontableError):
            attempt()
    assert 0 < max(lengths) <= 64


def test_a_refusal_carries_its_cause_as_data_between_processes():
    with pytest.raises(RecordError) as caught:
        read_record(GOLD.replace("\n\n", "\n\nB attack 1 thief\n", 1))
    values = {"move": "B attack 1 thief", "refusal": "not_your_turn"}
    assert pickle.loads(pickle.dumps(caught.value)).detail == Detail("record.move", 13, values)


@pytest.mark.parametrize("name", ["# 1", "a: b", "ＡＮＮ　太郎", "[bold]{x}", "🐉", "A play ship", "two  spaces"])
def test_a_name_stays_as_it_was(name):
    record = new_game("dragonheart", names=[name, name]).record()
    assert f"seat B: {name}\n" in record
    assert read_record(record).record() == record


def test_a_record_may_stop_where_chance_is_due_and_the_seed_decides_it():
    cut = GOLD[: GOLD.index("chance take")]
    assert open_record(cut)[0].record() == cut
    games = [read_record(cut, seed=seed) for seed in (*range(20), 0)]
    assert all(game.to_act and game.record().startswith(cut + "chance take") for game in games)
    assert games[0].record() == games[-1].record()
    assert len({game.record() for game in games}) > 1
