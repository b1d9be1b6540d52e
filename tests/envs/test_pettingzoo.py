import pickle

import numpy as np
import pytest

import dragontable
from tests.envs.episodes import TABLES

pytest.importorskip("pettingzoo", reason="needs the extra 'envs'")

from pettingzoo.test import api_test, render_test, seed_test

from dragontable.envs.pettingzoo import env


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(("game", "options"), TABLES)
def test_it_passes_pettingzoos_own_tests(game, options):
    api_test(env(game, **options), num_cycles=100)
    seed_test(lambda: env(game, **options), num_cycles=50)
    render_test(lambda render_mode: env(game, render_mode=render_mode, **options))


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_the_rewards_follow_the_result(game, options):
    table, bot, ends = env(game, **options), dragontable.make_bot(game, "random", seed=1), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        _, reward, is_over, _, info = table.last(observe=False)
        assert is_over or reward == 0
        ends[agent] = reward, info.get("score")
        table.step_with(bot)
    rewards, scores = zip(*map(ends.get, table.possible_agents), strict=True)
    result = dragontable.read_record(table.record()).result
    assert scores == result.scores
    assert tuple(seat for seat, reward in enumerate(rewards) if reward == max(rewards)) == result.winners
    assert sum(rewards) == pytest.approx(0)


def test_a_seed_deals_as_it_does_in_a_game():
    table = env("dragons-gold", dragons="5/4/3 " * 18)
    table.reset(seed=np.int64(7))
    assert table.record() == dragontable.new_game("dragons-gold", seed=7, dragons="5/4/3 " * 18).record()


@pytest.mark.parametrize("action", [-1, 10_000, None, "play ship", 0.5, "masked"])
def test_an_illegal_action_changes_nothing(action):
    table = env("dragonheart")
    table.reset(seed=1)
    before = table.record(), table.agent_selection
    with pytest.raises(dragontable.IllegalMoveError, match="action"):
        table.step(np.argmin(table.last()[0]["action_mask"]) if action == "masked" else action)
    assert (table.record(), table.agent_selection) == before


def test_it_can_be_sent_to_another_process_in_the_middle_of_a_game():
    table = env("dragons-gold")
    table.reset(seed=1)
    twin = pickle.loads(pickle.dumps(table))
    for each in (table, twin) * 40:
        each.step(np.flatnonzero(each.last()[0]["action_mask"])[-1])
    assert twin.record() == table.record()


@pytest.mark.parametrize("options", [{"players": 3}, {"version": 1}, {"render_mode": "rgb_array"}, {"magic": "on"}])
def test_a_bad_option_is_refused(options):
    with pytest.raises(dragontable.OptionError):
        env("dragonheart", **options)


def test_sampling_gives_every_action_in_the_mask_and_no_other():
    space, mask = env("dragonheart").action_space("player_0"), np.zeros(145, np.int8)
    space.seed(1)
    mask[[0, 70, 144]] = 1
    assert {space.sample(mask) for _ in range(100)} == {0, 70, 144}
    assert space.sample() in space


def test_it_must_be_reset_first():
    with pytest.raises(dragontable.DragontableError, match="reset"):
        env("dragonheart").step(0)
