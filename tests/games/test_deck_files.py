import pickle

import pytest

from dragontable import OptionError, new_game, read_record
from dragontable.core.errors import Detail
from dragontable.games.dragons_gold.rules.deck import read_dragons
from dragontable.games.registry import find_rules

DECK = "5/4/1 10/8/2 7/0/6 6/3/0"
ROWS = "5,4,1\n10,8,2\n7,0,6\n6,3,0\n"
HEADED = "strength,shown,hidden\n" + ROWS
NAMED = "name,strength,shown,hidden\nRed,5,4,1\nBlue,10,8,2\nGreen,7,0,6\nGrey,6,3,0\n"
STRENGTH_LAST = "4,1,5\n8,2,10\n0,6,7\n3,0,6\n"
HIDDEN_FIRST = "1,4,5\n2,8,10\n6,0,7\n0,3,6\n"


def with_column(heading, *cells):
    return "".join(f"{row},{cell}\n" for row, cell in zip(HEADED.split(), [heading, *cells], strict=True))


FILES = {
    "plain": ROWS,
    "header": HEADED,
    "semicolons": HEADED.replace(",", ";"),
    "tabs in utf-16": HEADED.replace(",", "\t").encode("utf-16"),
    "bars": HEADED.replace(",", " | "),
    "spaces": HEADED.replace(",", "  "),
    "slashes": HEADED.replace(",", "/"),
    "as in a record": DECK,
    "excel": ("sep=;\n" + HEADED.replace(",", ";")).replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": HEADED.replace("\n", "\r"),
    "quoted": "\n".join('"' + row.replace(",", '","') + '"' for row in HEADED.splitlines()),
    "title and empty rows": "My 18 dragons, 2011,,\n,,\n" + HEADED.replace("\n", "\n,,\n\n"),
    "title and no header": "Dragons 2011\n" + ROWS,
    "a title full of numbers": "Box,2011,18\n" + HEADED,
    "empty columns": "\n".join(f",{row},," for row in ROWS.splitlines()),
    "other order and columns": 'Name,Hidden,Strength,Shown\n"Red, old",1,5,4\nb,2,10,8\nc,6,7,0\nd,0,6,3',
    "numbered rows": ",strength,shown,hidden\n" + "".join(f"{n},{row}\n" for n, row in enumerate(ROWS.split())),
    "decimals": HEADED.replace(",", ",00;").replace("h,00", "h").replace("n,00", "n"),
    "exponents": ROWS.replace("10,", "1.0E+01,"),
    "comments": "# mine\n" + ROWS + "# that's all",
    "markdown": "```\n" + HEADED.replace("n\n", "n\n---,---,---\n").replace(",", "|") + "```",
    "windows-1252": ("Stärke;offen;verdeckt\n" + ROWS.replace(",", ";")).encode("cp1252"),
    "shift-jis": "裏,強さ,表\n１,５,４\n2,10,8\n6,7,0\n0,6,3".encode("cp932"),
    "big5": "隱藏,力量,公開\n1,5,4\n2,10,8\n6,7,0\n0,6,3".encode("cp950"),
    "known treasure": "Known treasure,Hidden treasure,Strength\n" + STRENGTH_LAST,
    "unknown treasure": "Unknown treasure,Known treasure,Power\n" + HIDDEN_FIRST,
    "face down": "Face-down,Face-up,HP\n" + HIDDEN_FIRST,
    "invisible": "Invisible,Visible,Strength\n" + HIDDEN_FIRST,
    "not shown": "Not shown,No. shown,Dragon strength (points)\n" + HIDDEN_FIRST,
    "the page's japanese": "隠し財宝,見える財宝,強さ\n" + HIDDEN_FIRST,
    "not public": "非公開,公開,力量\n" + HIDDEN_FIRST,
    "covered and turned over": "蓋住,翻開,戰鬥力\n" + HIDDEN_FIRST,
    "french": ("Trésor caché,Trésor visible,Force\n" + HIDDEN_FIRST).encode("cp1252"),
    "one heading mistyped": "shown,hidden,strenght\n" + STRENGTH_LAST,
    "a header over two rows": "Treasure,,Strength\nShown,Hidden,\n" + STRENGTH_LAST,
    "a header in a comment": "# hidden, shown, strength\n" + HIDDEN_FIRST,
    "a header with other separators": "hidden; shown; strength\n" + HIDDEN_FIRST,
    "a header of words between spaces": "Hidden treasure  Known treasure  Strength\n" + HIDDEN_FIRST.replace(",", " "),
    "a second header": "strength,shown,hidden\n5,4,1\n10,8,2\nhidden,shown,strength\n6,0,7\n0,3,6",
    "a header sorted to the end": ROWS + "strength,shown,hidden",
    "unnamed columns": "Column1,Column2,Column3\n" + ROWS,
    "a title in its own cell": "My report,,\n" + ROWS,
    "a numbered title": "Version 2\n" + HEADED.replace(",", " | "),
    "numbered rows between spaces": "# strength shown hidden\n1 5 4 1\n2 10 8 2\n3 7 0 6\n4 6 3 0",
    "a dated title": "My dragons\nSaved 2024-03-01 10:30\n" + ROWS,
    "a title between spaces": "My own dragons\n" + ROWS.replace(",", " "),
    "ideographic commas": ROWS.replace(",", "、"),
    "both commas": "５、４，１\n10、8、2\n7,0,6\n6、3、0".encode(),
    "utf-16 with no mark": HEADED.encode("utf-16-le"),
    "a total": NAMED + "Total,28,15,9",
    "a total with no column for its label": ROWS + "合計,28,15,9",
    "a total on top": NAMED.replace("Red", "All dragons,28,15,9\nRed"),
    "subtotals": NAMED.replace("Green", "Subtotal,15,12,3\nGreen") + "Subtotal,13,3,6\nGrand total,28,15,9",
    "a dragon called total": NAMED.replace("Grey", "Total Eclipse"),
    "a dragon called max": NAMED.replace("Grey", "Max"),
    "a title that names a value": "Dragons of power\n" + ROWS,
    "markdown with aligned columns": HEADED.replace("n\n", "n\n:-:,:-:,-:\n").replace(",", "|"),
    "a column of totals": with_column("together", 5, 10, 6, 3),
    "a column that is like a value": with_column("Strength bonus", 1, 1, 2, 0),
    "a column of notes": with_column("說明", "old", '"two\nlines"', "", 3),
    "a stray quote": NAMED.replace("Red", '"Red" the 6" one'),
    "a dragon commented out": HEADED + "# 9,9,9",
    "many blank lines": "\n" * 90_000 + ROWS,
    "list": [(5, 4, 1), [10, 8, 2], "7/0/6", {"strength": 6, "shown": 3, "hidden": 0}],
}


@pytest.mark.parametrize("kind", FILES)
def test_a_deck_is_read_as_spreadsheets_save_it(kind):
    assert " ".join(map(str, read_dragons(FILES[kind]))) == DECK


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        (HEADED + "0,1,1", "row 6: strength must be a whole number from 1 to 30, not '0'"),
        (HEADED + "31,1,1", "row 6: strength"),
        (HEADED + "2²,1,1", "row 6: strength"),
        (HEADED + "5,-1,1", "row 6: shown"),
        (HEADED + "5,1,1.5", "row 6: hidden"),
        (HEADED + "#DIV/0!,1,1", "row 6: strength"),
        (HEADED + "#N/A,#N/A,#N/A", "row 6: strength"),
        (HEADED + "5,,1", "row 6: shown is missing"),
        (HEADED + "5,0,0", "row 6: the dragon has no treasure"),
        ("five,4,1\n" + ROWS, "row 1: strength"),
        ("strength,shown,hidden\nfive,four,one\n" + ROWS, "row 2: strength"),
        (ROWS + "5,4", "row 5: a dragon has 3 values"),
        (ROWS + "5,4,1,2", "row 5: a dragon has 3 values"),
        (ROWS * 26, "row 101: a deck can have at most 100"),
        ("5, 4 1\n" + ROWS, "row 1: a dragon has 3 values"),
        ("5.4.1\n" + ROWS, "row 1: a dragon has 3 values"),
        ("My dragon,12,\n" + ROWS, "row 1: a dragon has 3 values"),
        ("541\n" + ROWS, "row 1: a dragon has 3 values"),
        ("5,four,one\n" + ROWS, "row 1: shown"),
        ("Old red dragon: 5 4 1\n" + ROWS, "row 1: a dragon has 3 values"),
        ("Piilossa,Näkyvissä,Voima\n" + HIDDEN_FIRST, "row 1: can't tell the columns"),
        ("Piilossa,Näkyvissä,Voima\n" + HIDDEN_FIRST.replace(",", " "), "row 1: can't tell what"),
        ("# Piilossa,Näkyvissä,Voima\n" + HIDDEN_FIRST, "row 1: can't tell the columns"),
        ("C,B,A\n" + HIDDEN_FIRST, "row 1: can't tell the columns"),
        ("Column3,Column2,Column1\n" + HIDDEN_FIRST, "row 1: can't tell the columns"),
        (",4,1,5\n" + ROWS, "row 1: strength is missing"),
        (ROWS + ",4,1,5", "row 5: strength is missing"),
        ("5/4/2001\n" + ROWS.replace(",", "/"), "row 1: hidden must be"),
        ("Big dragon 12 5\n" + HEADED, "row 1: can't tell what"),
        ("Two of each\n" + HEADED, "row 1: can't tell what"),
        ("Gizli Açık\n" + HIDDEN_FIRST.replace(",", " "), "row 1: can't tell what"),
        ("Strength,Total treasure,Hidden\n" + ROWS, "row 1: can't tell the columns"),
        ("Strength,Treasure 1,Treasure 2\n" + ROWS, "row 1: can't tell the columns"),
        (with_column("hidden", 1, 2, 3, 4), "row 1: more than one column is headed hidden"),
        ("5,4,1\nhidden,shown,strength\n" + HIDDEN_FIRST, "row 1: a dragon stands above the header"),
        (NAMED.replace("Blue", '"Blue') + NAMED, "row 3: a quotation mark"),
        (NAMED.replace("Blue", '"Blue').replace("Green", 'Green"') + NAMED, "row 3: a quotation mark"),
        (with_column("notes", "", "", "", '"big') + ROWS, "row 5: a quotation mark"),
        (NAMED + "Total,26,21,5", "row 6: this looks like a total"),
        (NAMED + "Average,7,4,2", "row 6: this looks like a total"),
        (NAMED + "Yhteensä,28,15,9", "row 6: this looks like a total"),
        (NAMED + "Totals so far,22,12,9", "row 6: this looks like a total"),
        (NAMED + ",27,15,9", "row 6: this looks like a total"),
        (NAMED + "Max,10,8,6", "row 6: this looks like a total"),
        (NAMED + "Min,5,0,0", "row 6: this looks like a total"),
        (ROWS + "28,15,9\n" + ROWS, "row 5: this looks like a total"),
        (ROWS + "28,15,9", "row 5: this looks like a total"),
        (NAMED + "# Old,5,4,1", "row 6: this may be a comment"),
        (NAMED + "Red, 2,5,4,1", "row 6: the row has 5 cells, but the header has 4"),
        (HEADED + "5,4,1,2", "row 6: the row has 4 cells"),
        (NAMED.replace("Blue", "Blue x2"), "row 3: 'blue x2' looks like a number of copies"),
        (with_column("kpl", 2, 1, 1, 3), "row 1: the column 'kpl' holds numbers"),
        (with_column("copies", 1, "two", 1, 1), "row 3: copies must be a whole number"),
        (with_column("copies", 1, 99, 1, 1), "row 4: a deck can have at most 100"),
        pytest.param([(10**5000, 1, 1)], "row 1: strength must be a whole number from 1 to 30", id="huge"),
        ("title\n" * 1001, "row 1001: a deck's file can have at most 1,000 rows"),
        ("5,4,1", "at least 4 dragons"),
        ("", "at least 4 dragons"),
        (ROWS * 10_000, "too long"),
        (b"PK\x03\x04", "save the sheet as CSV"),
        (7, "must be a CSV file"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_deck_that_cannot_give_a_proper_game_is_refused_with_row_and_cause(deck, cause):
    with pytest.raises(OptionError, match=cause):
        read_dragons(deck)


@pytest.mark.parametrize("heading", ["copies", "Qty", "Number of copies", "Cards in set", "枚数", "張數", "Anzahl"])
def test_a_column_of_copies_is_counted(heading):
    deck = read_dragons(with_column(heading, 2, "", 0, "x3"))
    assert " ".join(map(str, deck)) == "5/4/1 5/4/1 10/8/2 6/3/0 6/3/0 6/3/0"


@pytest.mark.parametrize("separator", ",; ")
@pytest.mark.parametrize(
    "title",
    [
        "My dragons",
        "Our dragons 2026",
        "Dragon's Gold deck",
        "Dragon's Gold - house rules",
        "My 18 dragons, 2011",
        "My first deck",
        "Friday game night",
        "Deck for 3-6 players",
        "Version 1.2",
        "Sheet1",
        "Players: 3-6",
        "Monsters",
        "2026-12-25",
        "自作ドラゴン",
    ],
)
def test_a_plain_title_is_passed_over(title, separator):
    for rows in ROWS, HEADED:
        assert " ".join(map(str, read_dragons(f"{title}\n" + rows.replace(",", separator)))) == DECK


@pytest.mark.parametrize(
    "line",
    [
        "Gizli Açık Güç",
        "Gizli hazine Açık hazine Güç",
        "Piilossa;Näkyvissä;Voima",
        "Piilossa / Näkyvissä / Voima",
        "hid vis str",
        "C B A",
        "Gizli,Güç",
        "Dragons,Treasure",
        ",,Güç",
        ",,Strength",
        "Dragons: gizli açık, güç",
        "My dragons (hidden first)",
        "My dragons, two of each",
        "Deck x2",
        "five four one",
        "五四一",
        "4-Jan",
        "Red 12",
        "Big dragon 12 5",
        "My dragon 12 5",
    ],
)
def test_a_first_line_that_may_be_a_header_or_a_dragon_is_refused_until_it_is_a_comment(line):
    with pytest.raises(OptionError, match=r"row 1: can't tell what .* put '# ' before a title"):
        read_dragons(f"{line}\n{ROWS}")
    assert " ".join(map(str, read_dragons(f"# {line}\n{ROWS}"))) == DECK


@pytest.mark.parametrize(
    "name", ["Red (2)", "Red[2]", "Red (2 cards)", "Red 2", "Red - 2", "2 Red", "2x Red", "Red*2", "赤×2", "赤2"]
)
def test_a_number_in_a_name_that_may_count_copies_is_refused(name):
    with pytest.raises(OptionError, match=r"row 2: .* looks like a number of copies"):
        read_dragons(NAMED.replace("Red", name))


@pytest.mark.parametrize("heading", ["weight", "rarity", "kpl", "n", "No. in set", "Number in box", ""])
@pytest.mark.parametrize("cells", [(1, 2, 3, 4), (2, 1, 1, 3), ("a", "b", 2, "c")])
def test_numbers_under_an_unknown_heading_are_refused(heading, cells):
    with pytest.raises(OptionError, match=r"row 1: the column .* holds numbers"):
        read_dragons(with_column(heading, *cells))


@pytest.mark.parametrize(
    "column",
    [
        ("name", "Dragon 1", "Dragon 2", "Dragon 3", "Dragon 4"),
        ("name", "Red", "Red 2", "Blue #2", "3-headed"),
        ("name", "1. Rex", "2. Onyx", "D12", "Smaug 1937"),
        ("notes", "see page 12", "2 heads", 3, ""),
        ("No.", 1, 2, 3, 4),
        ("Card number", 7, 2, 11, 4),
        ("#", 1, 2, 3, 4),
        ("id", 1, 2, 3, 4),
        ("level", 1, 2, 2, 1),
        ("weight", 120, 300, 2.5, 80),
    ],
    ids=str,
)
def test_names_and_numbers_that_do_not_count_copies_are_passed_over(column):
    assert " ".join(map(str, read_dragons(with_column(*column)))) == DECK


def test_a_refusal_carries_its_cause_as_data_between_processes():
    with pytest.raises(OptionError) as caught:
        read_dragons(HEADED + "5,31,1")
    values = {"column": "shown", "least": 0, "most": 30, "value": "31"}
    assert pickle.loads(pickle.dumps(caught.value)).detail == Detail("deck.range", 6, values)


@pytest.mark.parametrize("form", [str, lambda path: path])
def test_a_deck_from_a_file_is_played_and_stored_in_the_record(tmp_path, form):
    path = tmp_path / "my dragons.csv"
    path.write_text(HEADED)
    game = read_record(new_game("dragons-gold", dragons=form(path)).record())
    assert sorted(str(lair.dragon) for lair in game.observe(0).view.lairs) == sorted(DECK.split())


def test_a_missing_file_is_named():
    with pytest.raises(OptionError, match=r"can't read the deck nowhere\.csv"):
        new_game("dragons-gold", dragons="nowhere.csv")


def test_text_that_came_over_the_network_is_never_a_path(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text(HEADED)
    with pytest.raises(OptionError, match=r"at least 4 dragons|a dragon has 3 values"):
        find_rules("dragons-gold").read_options({"dragons": str(path)})
