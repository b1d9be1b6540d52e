"""The levels and yardsticks, as a caller meets them."""

import subprocess
import sys
from itertools import count

import pytest

from dragontable import make_bot, new_game
from dragontable.core.errors import BotError
from dragontable.core.schedule import play_out
from dragontable.games.dragonheart.bots import analysis, search, stand_in, warm_up
from dragontable.games.dragonheart.bots.kernels import playouts, styles
from tests.dragonheart_positions import A, B, position

EVERY_BOT = ["greedy", "ismcts:200", "novice", "adept", "master:200", "stand-in"]


def bot(name, seed=0):
    return stand_in(seed) if name == "stand-in" else make_bot("dragonheart", name, seed=seed)


def choice(name, game, seed=0):
    return str(bot(name, seed).choose(game.observe(game.to_act[0]), time_left=None))


def win_rate(first, second, games):
    wins = 0
    for number in range(games):
        game, seat = new_game("dragonheart", seed=number // 2), number % 2
        bots = [bot(first, number), bot(second, number)]
        play_out(game, bots[::-1] if seat else bots)
        wins += (seat in game.result.winners) / len(game.result.winners)
    return wins / games


@pytest.mark.parametrize("name", EVERY_BOT)
def test_a_bot_has_nothing_to_say_out_of_turn(name):
    game = new_game("dragonheart", seed=0)
    assert bot(name).choose(game.observe(B), None) is None
    assert bot(name).choose(game.observe(None), None) is None


@pytest.mark.parametrize("name", ["greedy", "ismcts:2000", "novice", "adept", "master:6000", "stand-in"])
def test_every_bot_takes_a_heap_of_chests(name, dealt):
    game = dealt("chest4 chest3 chest3 chest2 chest2", "fire2 dwarf1 ship knight1 huntress1")
    game.play(A, "play chest2 chest2 chest3 chest3 chest4")
    assert choice(name, game) == "play fire2"


@pytest.mark.parametrize("name", ["adept", "master:500", "stand-in"])
def test_a_careful_bot_takes_the_most_that_it_can_on_the_last_turn(name, random_turns):
    for game in random_turns(12):
        if game.state.last_turn:
            seat = game.to_act[0]
            margins = {}
            for move in game.legal_moves(seat):
                end = game.state.copy()
                end.play(seat, move)
                margins[str(move)] = end.score(seat) - end.score(1 - seat)
            assert margins[choice(name, game)] == max(margins.values())


def test_greedy_counts_the_great_dragon_twice_when_it_changes_hands():
    table = {"board": "petrified2 chest3 chest4", "hand": "sorceress1 ship ship dwarf1 dwarf2"}
    assert choice("greedy", position(**table)) == "play sorceress1 take chest"
    assert choice("greedy", position(**table, great_dragon=B)) == "play sorceress1 take petrified"


def test_greedy_breaks_ties_at_random():
    game = position(hand="ship dwarf1 troll1 knight1 chest4")
    assert {choice("greedy", game, seed) for seed in range(100)} == set(map(str, game.legal_moves(A)))


def test_ismcts_makes_exactly_its_iterations_and_tries_every_move(dealt):
    observation = dealt("ship dwarf1 troll1 knight1 huntress1", "").observe(A)
    visits = bot("ismcts:777").visits(observation)
    assert sum(visits.values()) == 777
    assert min(visits.values()) >= 1


def test_the_master_stops_when_its_time_is_up(monkeypatch, dealt):
    ticks = count()
    monkeypatch.setattr(search, "perf_counter", lambda: next(ticks) / 100)
    monkeypatch.setattr(search, "_EARLY_MARGIN", 100)
    monkeypatch.setattr(search, "_SURE", 1e9)
    game = dealt("ship dwarf1 troll1 knight1 huntress1", "")
    assert choice("master:100ms", game) in map(str, game.legal_moves(A))
    assert 8 <= next(ticks) <= 12


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [
        ("greedy", "random", 20),
        ("ismcts:300", "random", 20),
        ("novice", "random", 20),
        ("adept", "novice", 80),
        ("master:100", "greedy", 16),
    ],
)
def test_the_stronger_bot_wins_more(stronger, weaker, games):
    assert win_rate(stronger, weaker, games) > 0.6


@pytest.mark.parametrize("name", ["greedy", "novice", "adept"])
def test_a_bot_that_does_not_search_refuses_a_budget(name):
    with pytest.raises(BotError, match=f"{name} doesn't search"):
        bot(f"{name}:100")


@pytest.mark.parametrize("name", ["master:1", "master:0.001ms", "ismcts:1", "ismcts:1ms"])
def test_the_smallest_budgets_play_a_whole_game(name):
    game = new_game("dragonheart", seed=0)
    play_out(game, [bot(name, -1), bot(name, 2**80)])
    assert game.result is not None


def test_a_hand_that_no_deck_holds_is_refused():
    with pytest.raises(BotError, match="more of a card than one deck holds"):
        choice("master:10", position(hand="chest4 chest4 ship ship ship"))


def test_nothing_is_left_to_compile_after_warming_up(random_turns):
    warm_up()
    for game in random_turns(1):
        choice("master:500", game)
        analysis.chance_face_up(game.state)
    for kernel in (playouts.play_out, playouts.deal_hands, styles.weigh_move):
        assert len(kernel.signatures) == 1


def test_only_the_searching_bots_load_numba():
    script = """
import sys, dragontable
from dragontable.games.dragonheart.bots import stand_in
seen = dragontable.new_game("dragonheart").observe(0)
for bot in [stand_in(0), *(dragontable.make_bot("dragonheart", name) for name in ("greedy", "novice", "adept"))]:
    assert bot.choose(seen, None) in seen.legal_moves
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
