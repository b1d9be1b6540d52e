"""The bots as a caller meets them, over whole games."""

import subprocess
import sys
from itertools import count
from random import Random

import numpy as np
import pytest

from dragontable import new_game
from dragontable.core.errors import BotError
from dragontable.core.schedule import answer, play_out, turns
from dragontable.games.dragons_gold.bots import search, stand_in
from dragontable.games.dragons_gold.rules.phrases import PHRASES
from tests.bots.dragons_gold.asking import LEVELS, ask, bot, says
from tests.gold_positions import A, position

TABLES = {
    "basic": {"players": 3},
    "advanced": {"players": 4, "scoring": "advanced", "magic": "on"},
    "choose": {"players": 6, "division": "choose", "magic": "on"},
}
DECKS = {
    "huge hoards": [(14, 30, 0), (12, 0, 30), (16, 20, 20)] * 4,
    "a deck that leaves the bag full": [(1, 1, 0), (3, 0, 1), (6, 1, 1)] * 4,
    "dragons that fall only to a stall": [(30, 4, 4)] * 12,
}


def questions(game, bots):
    """Play the game, yielding each question and its answer before that is played."""
    for seat, time_left in turns(game):
        observation = game.observe(seat)
        move = bots[seat].choose(observation, time_left)
        yield seat, observation, time_left, move
        answer(game, seat, move)


@pytest.mark.parametrize("table", ["basic", "advanced"])
def test_a_new_bot_thinks_like_one_that_has_sat_through_this_game_and_another(table):
    veterans, rng = [stand_in(0) for _ in range(4)], Random(0)
    play_out(new_game("dragons-gold", 4, seed=2), veterans)
    for _, seen, time_left, move in questions(new_game("dragons-gold", seed=3, **TABLES[table]), veterans):
        if rng.random() < 0.3:
            assert stand_in(0).choose(seen, time_left) == move


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize(("players", "division"), [(3, "choose"), (6, "negotiate")])
def test_a_players_own_deck_is_played_to_the_end(deck, players, division):
    options = {"dragons": DECKS[deck], "division": division, "magic": "on", "scoring": "advanced"}
    game = new_game("dragons-gold", players, seed=0, **options)
    bots = [bot(name) for name in ["master:4", "adept", "novice"] * 2]
    for seat, seen, time_left, move in questions(game, bots):
        assert move is None or bots[seat].explain(seen, time_left, move) in {*PHRASES, None}
    assert game.result


def test_a_master_outscores_three_fair_bots():
    margins = []
    for seat in range(4):
        game = new_game("dragons-gold", 4, seed=seat)
        play_out(game, [bot("master" if other == seat else "fair", other) for other in range(4)])
        margins.append(game.result.scores[seat] - np.mean(game.result.scores))
    assert np.mean(margins) > 0


@pytest.mark.parametrize("name", [*LEVELS, "fair", "hardliner"])
def test_a_bot_has_nothing_to_say_out_of_turn(name):
    game = new_game("dragons-gold", seed=0)
    assert ask(game, 1, name) is None
    assert ask(game, None, name) is None


@pytest.mark.parametrize("name", ["master:1", "master:200", "master:5ms", "master:0.000001s"])
def test_the_master_takes_a_budget(name, monkeypatch):
    clock = count(0, 0.002)
    monkeypatch.setattr(search, "perf_counter", lambda: next(clock))
    assert says(position("4/9/0 9gold"), A, name) == "attack 1 knight4"


def test_a_time_budget_stops_the_play_outs_when_it_is_spent(monkeypatch):
    master, clock = bot("master:50ms"), count(0, 0.02)
    monkeypatch.setattr(search, "perf_counter", lambda: next(clock))
    master.choose(new_game("dragons-gold", seed=0).observe(A), None)
    assert next(clock) == pytest.approx(0.08)


@pytest.mark.parametrize("name", ["novice:10", "adept:1s", "fair:10", "hardliner:10"])
def test_a_bot_that_does_not_search_refuses_a_budget(name):
    with pytest.raises(BotError, match="takes no budget"):
        bot(name)


def test_only_the_master_needs_numba():
    script = """
import sys, dragontable
from dragontable.games.dragons_gold.bots import stand_in
assert "numpy" not in sys.modules
seen = dragontable.new_game("dragons-gold").observe(0)
for bot in dragontable.make_bot("dragons-gold", "novice"), dragontable.make_bot("dragons-gold", "adept"), stand_in(0):
    assert bot.choose(seen, None)
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
