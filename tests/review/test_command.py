import json
import re

import pytest

from dragontable.cli.app import main
from tests.review.records import SAMPLES, blunder, gold, sample


@pytest.fixture
def review(monkeypatch, capsys):
    """Runs the command with a short search, and gives its exit status and what it printed."""
    for game in ("dragonheart", "dragons_gold"):
        monkeypatch.setattr(f"dragontable.games.{game}.review.judge._PLAY_OUTS", 16)
    monkeypatch.setattr("dragontable.games.dragons_gold.review.judge._OTHER_DRAWS", 1)
    monkeypatch.setenv("COLUMNS", "200")

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["dragontable", "review", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(("name", "seats"), [("dragonheart-01", "AB"), ("dragons-gold-06", "ABCD")])
def test_json_has_each_seat_s_loss_and_luck_and_every_move(review, name, seats):
    status, out, err = review(SAMPLES / f"{name}.txt", "--json")
    report = json.loads(out)
    assert (status, err) == (0, "")
    assert "".join(seat["seat"] for seat in report["seats"]) == seats
    assert all(seat["loss"] > 0 and seat["luck"] != 0 for seat in report["seats"])
    kinds = {type(seat[field]) for seat in report["seats"] for field in ("skill", "skill_error")}
    assert kinds == {int if report["game"] == "dragonheart" else type(None)}
    lines = [line for line in sample(name).partition("\n\n")[2].splitlines() if not line.startswith("chance")]
    assert len(report["moves"]) == len(lines)
    assert all(sum(move["chances"]) == pytest.approx(1, abs=0.001) for move in report["moves"])


def test_dragonheart_is_told_with_its_marks_and_turning_points(review, tmp_path, monkeypatch):
    monkeypatch.setattr("dragontable.games.dragonheart.review.judge._PLAY_OUTS", 400)
    (tmp_path / "game.txt").write_text(blunder().replace("Ann", "[/b]安"), encoding="utf-8")
    status, out, _ = review(tmp_path / "game.txt", "--unfinished")
    assert status == 0
    assert "sorceress1 take petrified ??" in out
    assert "Move 3, [/b]安: play sorceress1 take petrified, blunder" in out


def test_skill_is_told_with_its_error_and_where_it_comes_from(review, tmp_path):
    (tmp_path / "game.txt").write_text("\n".join(sample("dragonheart-01").splitlines()[:24]))
    _, out, _ = review(tmp_path / "game.txt", "--unfinished")
    assert len(re.findall(r"\d+ (?:±|\+/-) \d+", out)) == 2
    assert "Calibrated on bots" in out


def test_dragon_s_gold_is_told_with_its_ledger(review, tmp_path):
    (tmp_path / "game.txt").write_text(sample("dragons-gold-06").replace("seat C: Cy", "seat C: [/b]Cy"))
    status, out, _ = review(tmp_path / "game.txt")
    assert status == 0
    for words in ("[/b]Cy wins.", "Of attack", "Decided by one token", "[/b]Cy stole 1"):
        assert words in out


def test_an_unfinished_or_unreadable_record_is_refused_with_the_cause(review, tmp_path):
    (tmp_path / "game.txt").write_text(blunder())
    for path, cause in [
        (tmp_path / "game.txt", "the game is not finished"),
        (tmp_path / "missing.txt", "No such file"),
        (SAMPLES / "refused/four-ships.txt", "line 9"),
    ]:
        status, out, err = review(path, "--json")
        assert (status, out) == (2, "")
        assert cause in err


def test_burnt_loot_is_told_with_the_proposal_that_would_have_saved_it(review, tmp_path):
    moves = "A attack 1 knight4", "B attack 1 knight3", "A propose A=gold B=silver", "clock expire"
    (tmp_path / "game.txt").write_text(gold("7/2/0 9/1/0 9/1/0 9/1/0", "gold silver", *moves))
    _, out, _ = review(tmp_path / "game.txt", "--unfinished")
    assert "1silver+1gold burnt. Proposal 1, by Ann, would have saved it (Ann +3, Bo +1), but lacked Bo." in out
