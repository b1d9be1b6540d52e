"""A small file of each format of weights. Format 1 of Dragonheart is among that game's tests."""

from pathlib import Path

import numpy as np
import pytest

from dragontable import make_bot, new_game
from dragontable.games.dragonheart.bots import network as heart
from dragontable.games.dragonheart.bots.kernels.features import GUESS, after_move
from dragontable.games.dragonheart.bots.position import face_up_position, pack_move
from dragontable.games.dragons_gold.bots import network as gold
from dragontable.games.dragons_gold.bots.face_up import FaceUp
from dragontable.games.dragons_gold.bots.worlds import Worlds

SAMPLES = Path(__file__).parents[1] / "samples/weights"


def test_dragonhearts_format_2_gives_what_it_gave(monkeypatch):
    monkeypatch.setenv("DRAGONTABLE_HEART_WEIGHTS", str(SAMPLES / "dragonheart-2.npz"))
    game = new_game("dragonheart", seed=0)
    board, me, foe, unplayed = face_up_position(game.state)
    move = pack_move(board, game.legal_moves(0)[0])
    words = np.array(after_move(board, me, foe, move, unplayed[0] - me.hand, unplayed[1], foe.hand))

    outputs = [float(network(words, np.full(GUESS, 0.25, np.float32))[0]) for network in heart.in_use()]

    assert outputs == pytest.approx([-0.1133, -0.2165, -0.007], abs=1e-3)
    assert make_bot("dragonheart", "master:50", seed=0).choose(game.observe(0), None) in game.legal_moves(0)


def test_dragons_golds_format_1_gives_what_it_gave(monkeypatch):
    monkeypatch.setenv("DRAGONTABLE_GOLD_WEIGHTS", str(SAMPLES / "dragons-gold-1.npz"))
    game = new_game("dragons-gold", 3, seed=0)
    worlds = FaceUp(game.state).worlds

    points = gold.in_use().expected(np.array([[5, 2, 1]]), 1, 2, "basic")[0]
    # Without the review's corrections, which aren't in the file.
    chances = Worlds.look(worlds, worlds.after(game.legal_moves(0)[0])[None])[0]

    assert [*points, *chances] == pytest.approx([1.0688, 0.577, 0.4735, 0.3629, 0.3211, 0.316], abs=1e-3)
