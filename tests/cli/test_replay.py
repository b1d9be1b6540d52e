import json
import subprocess
import sys
from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "samples" / "records"


def replay(*arguments):
    command = [sys.executable, "-m", "dragontable", "replay", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_json_is_one_line_a_file_and_a_bad_file_does_not_stop_the_rest(tmp_path):
    whole, cut = SAMPLES / "dragonheart-07.txt", tmp_path / "cut.txt"
    text = (SAMPLES / "dragons-gold-06.txt").read_text()
    cut.write_text(text[: text.rindex("chance take")])
    done = replay(SAMPLES / "refused/four-ships.txt", whole, tmp_path / "missing.txt", cut, "--json")
    assert list(map(json.loads, done.stdout.splitlines())) == [
        {"file": str(whole), "finished": True, "scores": [25, 25], "winners": ["A", "B"]},
        {"file": str(cut), "finished": False, "scores": None, "winners": None},
    ]
    assert "four-ships.txt: line 9: the ship space has room" in done.stderr
    assert "missing.txt: No such file" in done.stderr
    assert done.returncode == 2


def test_without_json_the_game_is_told_with_its_score_broken_down(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text((SAMPLES / "dragons-gold-06.txt").read_text().replace("seat C: Cy", "seat C: [/b]Cy"))
    done = replay(path)
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert "Ann sends their wizard to lair 2 (attack 1)." in lines
    assert any(line.startswith("Most purple") for line in lines)
    assert lines[-3:] == ["Total 39 38 65 48", "[/b]Cy wins.", ""]
    assert done.returncode == 0
