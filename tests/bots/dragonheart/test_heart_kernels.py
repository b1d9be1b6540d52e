"""The compiled core against the readable rules, and against the networks in NumPy."""

from collections import Counter
from itertools import accumulate, islice
from random import Random

import numba
import numpy as np
import pytest

from dragontable import new_game
from dragontable.core.kernels.dice import new_dice, new_rng
from dragontable.games.dragonheart.bots.kernels import evaluate, features, rules, selfplay, tables, tree
from dragontable.games.dragonheart.bots.network import in_use
from dragontable.games.dragonheart.bots.no_search import first_look
from dragontable.games.dragonheart.bots.position import face_up_position, pack, pack_board, pack_move, read_hands
from dragontable.games.dragonheart.rules.cards import DECK, Card
from dragontable.games.dragonheart.rules.events import Returned

list_moves, take_turn, outcome, random_move, read_move = (
    numba.njit(function)
    for function in (rules.list_moves, rules.take_turn, rules.outcome, tree.random_move, evaluate.read_move)
)


def stacked(state):
    decks = np.zeros((2, tables.DECK_SIZE + 1), np.int64)
    for seat, side in enumerate(state.sides):
        decks[seat, 1 : len(side.deck) + 1] = list(accumulate(pack([card]) for card in side.deck))
    return decks


def test_the_core_has_the_real_deck():
    assert pack(DECK) == tables.WHOLE_DECK
    assert sum(map(len, tables.DECK.values())) == len(DECK) == tables.DECK_SIZE


def test_the_core_follows_the_readable_rules_move_for_move():
    moves, met = np.zeros(tables.MOST_MOVES, np.int64), Counter()
    for seed in range(200):
        game, rng = new_game("dragonheart", seed=seed), Random(seed)
        state = game.state
        decks = stacked(state)
        board, me, foe, _ = face_up_position(state)
        while game.result is None:
            assert (board, me, foe) == face_up_position(state)[:3]
            legal = game.legal_moves(me.seat)
            listed = moves[: list_moves(board, me.hand, moves)]
            assert sorted(listed) == sorted(pack_move(board, move) for move in legal)

            move, held = rng.choice(legal), sorted(state.sides[foe.seat].cards, key=list(Card).index)
            told = len(game.events(foe.seat))
            game.play(me.seat, move)
            returned = [event.card for event in game.events(foe.seat, told) if isinstance(event, Returned)]
            pick = held.index(returned[0]) if returned else 0
            board, me, foe = take_turn(board, me, foe, pack_move(board, move), decks, pick)
            met["card given back"] += len(returned)

        assert rules.stage(board) == tables.OVER
        assert rules.lead(board) == game.result.scores[me.seat] - game.result.scores[foe.seat]
        assert outcome(board) == (me.seat in game.result.winners) / len(game.result.winners)
        met["end by ships" if state.sailings >= 3 else "end by deck"] += 1
    assert min(met[case] for case in ("card given back", "end by ships", "end by deck")) > 5


@pytest.mark.parametrize(("holder", "share"), [(tables.MINE, 1), (tables.THEIRS, 0), (tables.NOBODY, 0.5)])
def test_the_holder_wins_a_tie(holder, share):
    assert outcome(tables.EMPTY_BOARD + (holder << tables.HOLDER)) == share


def test_a_play_out_picks_each_legal_move_equally_often(random_turns):
    dice = new_dice(new_rng(0))
    for game in islice(random_turns(3), 0, None, 4):
        observation = game.observe(game.to_act[0])
        board, hand = pack_board(observation.view, observation.seat), pack(observation.view.hand)
        legal = {pack_move(board, move) for move in observation.legal_moves}
        picked = Counter(random_move(board, hand, dice) for _ in range(400 * len(legal)))
        assert picked.keys() == legal
        assert all(300 < count < 500 for count in picked.values())


def test_the_compiled_networks_agree_with_numpy(random_turns):
    networks, buffers = in_use(), evaluate.new_buffers()
    for game in random_turns(4):
        position = board, me, foe, _ = face_up_position(game.state)
        legal, history = game.legal_moves(me.seat), game.events(None)
        buffers.decks[:], buffers.guesses[:] = stacked(game.state), read_hands(networks.reader, history)

        count, _ = evaluate.rate_moves(networks.player.layers, board, me, foe, buffers)
        compiled = dict(zip(buffers.moves[:count], buffers.odds[:count], strict=True))
        plain = first_look(networks.player, position, legal, buffers.guesses[foe.seat])
        assert [compiled[pack_move(board, move)] for move in legal] == pytest.approx(plain, abs=1e-3)

        read_move(networks.reader.layers, board, me, foe, pack_move(board, legal[0]), buffers)
        after = game.state.copy()
        after.play(me.seat, legal[0])
        assert buffers.guesses == pytest.approx(read_hands(networks.reader, after.journal.history(None)), abs=1e-4)


def test_training_sees_the_same_features_as_play():
    rng = np.random.default_rng(0)
    words, guesses = rng.integers(2**62, size=(20, 6)), rng.random((20, features.GUESS), np.float32)
    inputs = np.zeros((20, features.FEATURES + 32), np.float32)
    selfplay.write_inputs(selfplay.segments(), words, guesses, np.arange(20), inputs)
    expected = features.ROWS[features.slot_rows(words)].sum(axis=1) + features.ROWS[features.BIAS_ROW]
    expected[:, : features.GUESS] = guesses
    assert inputs[:, : features.FEATURES] == pytest.approx(expected)
