import json

import pytest

from dragontable import IllegalMoveError, RecordError, read_record
from dragontable.cli.app import main
from dragontable.review.analysis import review
from dragontable.review.replay import replay
from tests.dragonheart_positions import A, B
from tests.review.records import blunder, opened, resigned, sample

RESIGNED = resigned(blunder("A play sorceress1 take chest"), "A")


def test_the_other_seat_wins_whatever_the_score_and_the_record_reads_back():
    game = read_record(RESIGNED)
    assert (game.result.scores, game.result.winners) == ((11, 0), (B,))
    assert game.to_act == game.may_act == game.legal_moves(B) == game.observe(B).legal_moves == ()
    assert game.record() == RESIGNED


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (blunder() + "A resign", "line 11: format 1 has no line 'resign': change the header to 'format: 2'"),
        (RESIGNED + "B play fire4", "line 12: the game is over"),
        (RESIGNED + "B resign", "line 12: the game is over"),
        (resigned(sample("dragonheart-01"), "A"), "the game is over"),
        (resigned(blunder(), "C"), "no seat C"),
        (resigned(sample("dragons-gold-06").partition("\n\n")[0] + "\n", "A"), "only a game for two"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_resignation_that_cannot_be_is_refused(record, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(record)


def test_a_comment_stays_a_comment_and_resigning_is_no_move():
    game = read_record(blunder().replace("format: 1", "format: 2") + "# A resigned\n")
    with pytest.raises(IllegalMoveError):
        game.play(B, "resign")
    assert game.result is None
    assert game.record() == blunder()


def test_it_is_no_frame_and_no_move_to_judge():
    game = opened(RESIGNED)
    replayed, reviewed = replay(game, None, face_up=True), review(game, effort=0.01)
    assert [frame.lines for frame in replayed.frames] == [0, 1, 2, 3]
    assert reviewed.length == len(reviewed.moves) == 3
    for report in (replayed, reviewed):
        assert (report.resigned, report.result.winners) == (A, (B,))


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr("dragontable.games.dragonheart.review.judge._PLAY_OUTS", 16)
    monkeypatch.setenv("COLUMNS", "200")

    def run(record, command, *flags):
        (tmp_path / "game.txt").write_text(record, encoding="utf-8")
        monkeypatch.setattr("sys.argv", ["dragontable", command, str(tmp_path / "game.txt"), *flags])
        with pytest.raises(SystemExit):
            main()
        return "".join(capsys.readouterr())

    return run


def test_the_commands_say_who_resigned_and_who_won(run):
    told = run(RESIGNED, "replay")
    assert "Ann resigns." in told
    assert "Bo wins." in told
    assert "Ann resigned. Bo wins." in run(RESIGNED, "review")
    summary, report = (json.loads(run(RESIGNED, command, "--json")) for command in ("replay", "review"))
    assert (summary["finished"], summary["winners"], summary["resigned"]) == (True, ["B"], "A")
    assert (report["result"]["winners"], report["resigned"]) == (["B"], "A")


@pytest.mark.parametrize("command", ["replay", "replay --json", "review", "review --json"])
def test_no_mark_of_direction_in_a_name_reaches_the_terminal(run, command):
    name = "Ann\u202e\u2067\u200f"
    for record in (RESIGNED, RESIGNED + f"{name} plays"):
        assert not set(name[3:]) & set(run(record.replace("Ann", name), *command.split()))
    if command == "review --json":
        assert json.loads(run(RESIGNED.replace("Ann", name), *command.split()))["seats"][0]["name"] == name


def test_the_review_command_names_its_limit_of_moves(run, monkeypatch):
    monkeypatch.setattr("dragontable.gamekit.review.steps.MAX_MOVES", 2)
    assert run(RESIGNED, "review") == "dragontable: the game has 3 moves, and a review takes at most 2\n"
