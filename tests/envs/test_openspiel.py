import copy
import json
import pickle
from random import Random

import pytest

import dragontable
from dragontable.core.schedule import play_out
from dragontable.games.dragonheart.rules.cards import DECK

pyspiel = pytest.importorskip("pyspiel", reason="needs the extra 'envs'")

from open_spiel.python.algorithms import ismcts, mcts  # noqa: E402

from dragontable.envs.openspiel import ISMCTS  # noqa: E402

GAMES = [
    "dragontable_dragonheart",
    "dragontable_dragons_gold(players=3,dragons=" + "9/9/12 " * 5 + "9/9/12)",
    "dragontable_dragons_gold(players=3,scoring=advanced,division=choose,magic=on)",
]


def wander(name, seed=0):
    state, rng = pyspiel.load_game(name).new_initial_state(), Random(seed)
    while not state.is_terminal():
        yield state
        if state.is_chance_node():
            state.apply_action(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))


def first_decision(name):
    return next(state for state in wander(name) if not state.is_chance_node())


@pytest.mark.parametrize("name", GAMES)
def test_it_passes_openspiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_a_card_is_drawn_with_its_share_of_the_deck():
    state = pyspiel.load_game("dragontable_dragonheart").new_initial_state()
    state.apply_action(state.string_to_action("draw fire4"))
    odds = {state.action_to_string(action): chance for action, chance in state.chance_outcomes()}
    assert odds == {f"draw {card}": DECK.count(card) / 49 for card in DECK if card != "fire4"}


@pytest.mark.parametrize("name", GAMES)
def test_a_resampled_state_looks_the_same_to_its_player_and_plays_on(name):
    rng, others_differ = Random(1), False
    for number, state in enumerate(wander(name)):
        if state.is_chance_node() or number % 11:
            continue
        player = rng.randrange(state.num_players())
        twin = state.resample_from_infostate(player, rng.random)
        assert twin.information_state_string(player) == state.information_state_string(player)
        assert twin.observation_tensor(player) == state.observation_tensor(player)
        assert (twin.current_player(), twin.legal_actions(player)) == (
            state.current_player(),
            state.legal_actions(player),
        )
        others_differ |= str(twin) != str(state)
        twin.apply_action(rng.choice(twin.legal_actions()))
    assert others_differ


def test_in_a_resampled_state_the_opponent_has_a_hand_and_does_not_know_the_players():
    state = first_decision("dragontable_dragonheart")
    twin = state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(0, 1))
    assert [event["cards"] for event in json.loads(twin.information_state_string(1))["history"]] == [None, None]
    assert sum(twin.observation_tensor(1)[:21]) == 5


def test_a_state_survives_serialising_and_its_copy_is_its_own():
    state = first_decision("dragontable_dragons_gold(magic=on)").resample_from_infostate(0, Random(1).random)
    before = state.information_state_string(0)
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    for twin in (pyspiel.deserialize_game_and_state(text)[1], pickle.loads(pickle.dumps(state)), state.clone()):
        assert (str(twin), twin.information_state_string(0)) == (str(state), before)
        for _ in range(5):
            twin.apply_action(twin.legal_actions()[-1])
    assert state.information_state_string(0) == before
    assert pickle.loads(pickle.dumps(state.get_game())).new_initial_state().is_chance_node()


@pytest.mark.parametrize("in_a_file", [False, True])
def test_a_game_with_a_deck_in_csv_can_be_copied_and_pickled_with_its_states(in_a_file, tmp_path):
    deck = "name,strength,shown,hidden\r\n" + '"Old (100%), a=b",5,4,3\r\n赤,6,2,1\r\n' * 4
    path = tmp_path / "deck (2), final.csv"
    path.write_bytes(deck.encode())
    game = pyspiel.load_game("dragontable_dragons_gold", {"dragons": str(path) if in_a_file else deck})
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.chance_outcomes()[0][0])
    states = [copy.deepcopy(state), pickle.loads(pickle.dumps(state))]
    states.append(pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(game, state))[1])
    assert {twin.information_state_string(0) for twin in states} == {state.information_state_string(0)}
    games = [copy.deepcopy(game), pickle.loads(pickle.dumps(game)), pyspiel.load_game(str(game))]
    for twin in [*games, *(twin.get_game() for twin in states)]:
        first = twin.new_initial_state()
        odds = {first.action_to_string(action): chance for action, chance in first.chance_outcomes()}
        assert odds == {"draw 5/4/3": 0.5, "draw 6/2/1": 0.5}


def test_openspiels_ismcts_plays_dragonheart():
    state = first_decision("dragontable_dragonheart")
    bot = ismcts.ISMCTSBot(state.get_game(), mcts.RandomRolloutEvaluator(), 1.4, 20)
    assert bot.step(state) in state.legal_actions()


def test_it_plays_as_one_of_our_bots_and_follows_its_seed():
    class Hasty(ISMCTS):
        simulations = 3

    games = [dragontable.new_game("dragonheart", seed=1) for _ in range(2)]
    for game in games:
        play_out(game, [Hasty(seed=1), dragontable.make_bot("dragonheart", "random", seed=1)])
    assert games[0].record() == games[1].record()
