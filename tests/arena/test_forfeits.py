import os
import subprocess
import sys

import psutil
import pytest

import dragontable
from tests.processes import has_ended
from tests.serving import wait_for


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raises", "raised KeyError"),
        ("Exits", "raised SystemExit: 3"),
        ("Dies", "its process died (exit status 7)"),
        ("Killed", "its process died (Killed"),
        ("Cheats", "illegal move 'play ship ship ship ship'"),
        ("Babbles", "neither a move nor its notation"),
        ("Passes", "whose bot gave no move"),
        ("Hangs --timeout 1", "no answer within 1 s"),
    ],
)
def test_a_bot_that_goes_wrong_forfeits_that_game_and_the_run_goes_on(run, bot, cause):
    ran = run(f"arena dragonheart random entrants:{bot} --games 2 --jobs 1 --json")
    report = ran.json
    assert [(bot["win_rate"], bot["forfeits"]) for bot in report["bots"]] == [(1, 0), (0, 2)]
    for forfeit, seat in zip(report["forfeits"], (1, 0), strict=True):
        assert cause in forfeit["cause"]
        assert forfeit["cause"] in ran.err
        assert forfeit["record"] in ran.err
        # The record stops where the bot was asked for its third move.
        seen = dragontable.read_record(forfeit["record"]).observe(seat)
        assert (seen.view.phase, seen.view.to_act) == (5 + seat, (seat,))
    assert "\x1b[2J" not in ran.err


def test_the_others_share_a_forfeited_game_and_only_a_few_are_kept(run):
    ran = run("arena dragons-gold entrants:Raises fair fair --games 9 --jobs 1 --json")
    assert [bot["win_rate"] for bot in ran.json["bots"]] == [0, 0.5, 0.5]
    assert len(ran.json["forfeits"]) == 3
    assert "in go_wrong" in ran.json["forfeits"][0]["traceback"]
    assert "Game 9: entrants:Raises forfeits" in ran.err


def test_a_bot_whose_import_crashes_is_named(run, folder):
    (folder / "broken.py").write_text("import os; os._exit(9)")
    ran = run("arena dragonheart random broken:Bot --jobs 1")
    assert ran.status == 2
    assert "can't make the bot broken:Bot: its process died (exit status 9)" in ran.err


@pytest.mark.parametrize("lets_go", ["yes", ""] if sys.platform == "linux" else ["yes"])
def test_a_hanging_bot_does_not_outlive_a_killed_arena(folder, lets_go):
    command = "-m dragontable arena dragonheart entrants:Hangs random --jobs 1 --timeout 500"
    with subprocess.Popen([sys.executable, *command.split()], env=os.environ | {"LET_GO_OF_THE_GIL": lets_go}) as arena:
        try:
            referee = psutil.Process(
                int(wait_for(lambda: (folder / "hanging").exists() and (folder / "hanging").read_text()))
            )
        finally:
            arena.kill()

    try:
        wait_for(lambda: has_ended(referee.pid), 20)
    finally:
        if not has_ended(referee.pid):
            referee.kill()
