"""`dragontable train`, and files of weights."""

import pickle
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from dragontable import make_bot, new_game
from dragontable.cli.app import build
from dragontable.core.errors import BotError, DragontableError
from dragontable.core.schedule import play_out
from dragontable.games.dragonheart.bots import learning, network, stand_in, training
from dragontable.games.dragonheart.bots.kernels.features import BOARD_WORD
from dragontable.games.dragonheart.bots.kernels.rules import stage
from dragontable.games.dragonheart.bots.kernels.tables import OVER

RELEASED = Path(__file__).parents[2] / "samples/weights/1596143"


def train(*arguments):
    return CliRunner().invoke(build(), ["train", *map(str, arguments)], catch_exceptions=False)


def weights(networks):
    return np.concatenate([layer.ravel() for each in networks for layer in each.weights])


def test_a_short_run_from_nothing_learns_to_beat_random(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "GAMES_A_ROUND", 100)
    monkeypatch.setattr(training, "BATCH", 512)
    monkeypatch.setattr(learning, "BATCH", 512)
    out = tmp_path / "my weights"
    assert f"Wrote {out} after 600 games." in train("--games", 600, "--out", out).stdout
    monkeypatch.setenv("DRAGONTABLE_HEART_WEIGHTS", str(out))
    assert (weights(network.in_use()) == weights(network.load(out))).all()
    wins = 0
    for seed in range(300):
        game = new_game("dragonheart", seed=seed)
        play_out(game, [stand_in(seed), make_bot("dragonheart", "random", seed=seed)])
        wins += game.result.winners == (0,)
    assert wins >= 195


def test_a_seed_gives_the_same_weights_wherever_the_games_are_played():
    def elsewhere(function, jobs):
        return [function(pickle.loads(pickle.dumps(job))) for job in reversed(jobs)][::-1]

    [here], [there], [other] = (training.train(30, seed, run) for seed, run in [(1, map), (1, elsewhere), (2, map)])
    assert (weights(here.networks) == weights(there.networks)).all()
    assert (weights(here.networks) != weights(other.networks)).any()


def test_training_can_go_on_from_a_file(tmp_path):
    train("--games", 1, "--start", network.SHIPPED, "--out", tmp_path / "w.npz")
    moved = weights(network.load(tmp_path / "w.npz")) - weights(network.load(network.SHIPPED))
    assert 0 < np.abs(moved).max() < 0.01


def test_the_weights_of_format_1_play_as_they_did_and_train_on(tmp_path, monkeypatch):
    monkeypatch.setenv("DRAGONTABLE_HEART_WEIGHTS", str(RELEASED / "weights.npz"))
    game = new_game("dragonheart", seed=0, names=["A", "B"])
    play_out(game, [stand_in(0), make_bot("dragonheart", "adept", seed=0)])
    assert game.record() == (RELEASED / "game.txt").read_text(encoding="utf-8")
    train("--games", 1, "--start", RELEASED / "weights.npz", "--out", tmp_path / "w.npz")
    trained = network.load(tmp_path / "w.npz")
    assert 0 < np.abs(weights(trained) - weights(network.in_use())).max() < 0.01
    assert not trained.player.is_squared


def test_luck_averages_zero_and_explains_some_of_what_happens():
    samples = training._self_play(training._Job(network.in_use().layers, 300, 0))
    lucks = samples.lucks[stage(samples.positions[:, BOARD_WORD]) != OVER]
    assert abs(lucks.mean()) < 4 * lucks.std() / len(lucks) ** 0.5
    assert np.var(samples.chances - samples.lucks) < np.var(samples.chances)


def test_an_interrupted_run_keeps_what_it_has_learnt(tmp_path, monkeypatch):
    def interrupted(*_):
        yield training.Progress(500, network.in_use(), 0.0)
        raise KeyboardInterrupt

    monkeypatch.setattr(training, "TRAINER", training.TRAINER._replace(train=interrupted))
    assert train("--out", tmp_path / "w.npz").exit_code == 130
    assert (weights(network.load(tmp_path / "w.npz")) == weights(network.in_use())).all()


@pytest.mark.parametrize(("name", "cause"), [("kept", "exists"), (".", "is a folder"), ("no/w.npz", "can't write")])
def test_a_file_that_should_not_be_written_is_refused_before_training(tmp_path, name, cause):
    (tmp_path / "kept").write_text("mine")
    with pytest.raises(DragontableError, match=cause):
        train("--out", tmp_path / name)
    assert (tmp_path / "kept").read_text() == "mine"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "is 3, and this release knows up to 2"),
        ({"judge1": np.zeros((3, 3))}, "judge network has the wrong shape"),
        ({"reader3": np.full((33, 32), np.nan)}, "not a number"),
    ],
)
def test_other_weights_are_refused(tmp_path, change, cause):
    with np.load(network.SHIPPED) as arrays:
        np.savez(tmp_path / "w.npz", **(dict(arrays) | change))
    with pytest.raises(BotError, match=cause):
        network.load(tmp_path / "w.npz")


@pytest.mark.parametrize("length", [0, 100, 50_000])
def test_a_file_that_was_cut_short_is_refused(tmp_path, length):
    (tmp_path / "w.npz").write_bytes(network.SHIPPED.read_bytes()[:length])
    with pytest.raises(BotError, match="is not a file of weights"):
        network.load(tmp_path / "w.npz")
