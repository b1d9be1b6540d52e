"""The learned value: its kernels against the rules and NumPy, and its training."""

import pickle

import numpy as np
import pytest
from typer.testing import CliRunner

from dragontable import new_game
from dragontable.cli.app import build
from dragontable.core.errors import BotError
from dragontable.core.schedule import answer, turns
from dragontable.games.dragonheart.bots.network import SHIPPED as HEART_WEIGHTS
from dragontable.games.dragons_gold.bots import network, training
from dragontable.games.dragons_gold.bots.face_up import FaceUp
from dragontable.games.dragons_gold.bots.kernels import appraisal, hunt, layout, model
from dragontable.games.dragons_gold.bots.outlook import outlook_of
from dragontable.games.dragons_gold.rules.moves import Attack
from dragontable.games.dragons_gold.rules.tokens import BAG, KINDS
from tests.bots.dragons_gold.asking import bot, endgame
from tests.gold_positions import A, B, C, play, position


def attacks(players, **options):
    """The game before each attack of some fair bots, and that attack."""
    game, bots = new_game("dragons-gold", players, seed=players, **options), [bot("fair", seat) for seat in range(6)]
    for seat, time_left in turns(game):
        move = bots[seat].choose(game.observe(seat), time_left)
        if isinstance(move, Attack):
            yield game, move
        answer(game, seat, move)


def loaded(table, world=None):
    buffers = table.worlds._buffers
    buffers["world"] = table.worlds.start if world is None else world
    appraisal.weigh_stakes(buffers)
    return buffers


def settled(game):
    """The screens, by seat and kind, once the kernels have finished the kill under way."""
    buffers = loaded(table := FaceUp(game.state))
    hunt.settle(buffers)
    held = buffers["world"][layout.HELD : layout.TREASURE].reshape(-1, layout.KINDS)[: len(table.view.seats)]
    return [{str(kind): count for kind, count in zip(KINDS, row, strict=True) if count} for row in held]


def test_the_kernels_have_the_box_s_tokens():
    assert tuple(layout.FULL_BAG) == BAG.counts
    assert [str(KINDS[kind]) for kind in (layout.RED, layout.FIRST_GEM, layout.BLACK)] == ["red", "blue", "black"]


@pytest.mark.parametrize(("players", "scoring"), [(3, "basic"), (5, "advanced")])
def test_the_kernels_value_screens_and_thefts_as_numpy_does(players, scoring):
    for game, _ in attacks(players, scoring=scoring):
        table = FaceUp(game.state)
        buffers, outlook = loaded(table), outlook_of(table.beliefs)
        assert buffers["points"][:players] == pytest.approx(outlook.points)
        has_tokens = outlook.held.any(axis=0)
        blind = buffers["thefts"][0, :players, :players, :players]
        assert blind[:, has_tokens] == pytest.approx(outlook.thefts[0][:, has_tokens])


def test_the_kernels_pass_the_turn_as_the_rules_do():
    expected, checked = None, 0
    for game, move in attacks(3):
        table = FaceUp(game.state)
        if expected is not None:
            cells = [*range(model.PLACE, model.PLACE + 12), model.TURN, model.DECK]
            assert table.worlds.start[cells].tolist() == expected[cells].tolist()
            checked += 1
        buffers = loaded(table, table.worlds.after(move))
        hunt.settle(buffers)
        # Which dragon comes next decides when the bag runs out.
        expected = buffers["world"].copy() if table.view.bag_size > 20 else None
    assert checked > 30


def test_in_the_kernels_a_lone_wizard_takes_the_reds_and_the_rest_goes_by_attack():
    game = play(endgame("8/10/0 8silver+2red B:knight3 B:wizard"), "A attack 1 knight4")
    assert settled(game) == [{"silver": 4}, {"silver": 4, "red": 2}, {}]


def test_in_the_kernels_each_collector_gets_their_colour():
    screens = {A: "3blue", B: "3green", C: "4blue+4green"}
    game = play(endgame("8/4/0 2blue+2green B:knight4", screens=screens), "A attack 1 knight4")
    assert settled(game)[:2] == [{"blue": 5}, {"green": 5}]


def test_in_the_kernels_a_thief_with_a_wizard_takes_the_best_token():
    game = play(position("7/2/0 2silver B:thief B:wizard", screens={A: "black+5silver"}), "A attack 1 knight4")
    assert "black" in settled(game)[B]


def test_the_learned_worth_of_a_majority_rises_with_the_lead_and_ends_on_the_rules():
    def worth(counts, to_come, dragons):
        return network.in_use().expected(np.array([counts]), to_come, dragons, "basic")[0].tolist()

    assert worth([3, 3, 1, 0], 0, 0) == [12, 12, 0, 0]
    by_count = [worth([count, 2, 1, 0], 4, 8)[0] for count in range(6)]
    assert by_count == sorted(by_count)
    # Thieves may yet undo a lead of one.
    assert worth([4, 3, 0, 0], 0, 5)[0] < worth([6, 3, 0, 0], 0, 5)[0] == pytest.approx(12, abs=1)


def weights(networks):
    return np.concatenate([layer.ravel() for layer in (*networks.gems, *networks.hunt)])


def test_a_short_run_from_nothing_learns_that_a_majority_pays(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "GAMES_A_ROUND", 10)
    monkeypatch.setattr(training, "BATCH", 256)
    monkeypatch.setattr(training, "_GEM_RATE", 5e-3)
    out = tmp_path / "gold.npz"
    result = CliRunner().invoke(build(), ["train", "dragons-gold", "--games", "400", "--out", str(out), "--jobs", "1"])
    assert f"Wrote {out} after 400 games." in result.stdout
    monkeypatch.setenv("DRAGONTABLE_GOLD_WEIGHTS", str(out))
    leader, *_, last = network.in_use().expected(np.array([[5, 2, 1, 1]]), 1, 2, "basic")[0]
    assert leader > last + 4


def test_a_seed_gives_the_same_weights_wherever_the_games_are_played():
    def elsewhere(function, jobs):
        return [function(pickle.loads(pickle.dumps(job))) for job in reversed(jobs)][::-1]

    [here], [there] = (training.train(20, 1, run, network.in_use()) for run in (map, elsewhere))
    assert (weights(here.networks) == weights(there.networks)).all()
    assert 0 < np.abs(weights(here.networks) - weights(network.in_use())).max() < 0.01


def test_the_other_game_s_weights_are_refused():
    with pytest.raises(BotError, match="has no weights for this game"):
        network.load(HEART_WEIGHTS)
