import pytest

from dragontable import OptionError, new_game, read_record
from dragontable.games.dragons_gold.rules.deck_file import read_dragons
from dragontable.games.registry import find_rules

DECK = "5/4/1 10/8/2 7/0/6 6/3/0"
ROWS = "5,4,1\n10,8,2\n7,0,6\n6,3,0\n"
HEADED = "strength,shown,hidden\n" + ROWS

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
    with pytest.raises(OptionError, match="at least 4 dragons"):
        find_rules("dragons-gold").read_options({"dragons": str(path)})
