"""The particle filter on the opponent's hand."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from dragontable import make_bot, new_game
from dragontable.games.dragonheart.bots import stand_in, tracking
from dragontable.games.dragonheart.bots.kernels.features import traits
from dragontable.games.dragonheart.bots.kernels.styles import STYLES
from dragontable.games.dragonheart.bots.kernels.tables import KIND, pack
from dragontable.games.dragonheart.bots.network import in_use
from dragontable.games.dragonheart.bots.position import face_up_position, pack_move, read_hands
from dragontable.games.dragonheart.bots.tracking import Hands, track
from dragontable.games.dragonheart.bots.worlds import Worlds
from tests.dragonheart_positions import A, B

IMPATIENT = STYLES[:, 1] > 0


def turns_of_a(opponent, games):
    """Yields a game at each of A's turns but the first."""
    for seed in range(games):
        game, bots = new_game("dragonheart", seed=seed), (stand_in(seed), opponent)
        while game.result is None:
            seat = game.to_act[0]
            if seat == A and game.line_count > 1:
                yield game
            game.play(seat, bots[seat].choose(game.observe(seat), None))


def belief_in(game, **limits):
    return track(in_use(), game.observe(A).history, B, **limits)


def test_it_reads_a_hand_better_than_the_reader_does():
    tracked, read = 0, 0
    for game in turns_of_a(stand_in(0), 8):
        held = traits(np.array([face_up_position(game.state).foe.hand]))[0]
        hands, weights = belief_in(game).hands(np.random.default_rng(0))
        tracked += ((weights @ traits(hands) - held) ** 2).sum()
        read += ((read_hands(in_use().reader, game.observe(A).history)[B] - held) ** 2).sum()
    assert tracked < read


def test_it_tells_an_impatient_player_from_a_careful_one():
    careful, hasty = (
        np.mean([belief_in(game).styles[IMPATIENT].sum() for game in turns_of_a(bot, 3) if game.line_count > 20])
        for bot in (stand_in(0), make_bot("dragonheart", "greedy", seed=0))
    )
    assert careful < 0.5 < hasty


def test_play_outs_give_more_against_a_style_the_less_care_it_takes(dealt):
    game = dealt("ship dwarf1 troll1 knight1 huntress1", "")
    worlds = Worlds.seen_by(game.observe(A), in_use(), np.random.default_rng(0))
    move, hands = pack_move(worlds.position.board, game.legal_moves(A)[0]), worlds.draw(2000)

    flawless, careful, _, impatient, hasty = (
        worlds.play_out([move], hands, [0] * 8 + [1], styles).mean() for styles in (None, *np.eye(len(STYLES)))
    )

    assert careful == pytest.approx(flawless, abs=0.01)
    assert flawless + 0.01 < impatient < hasty - 0.01


def test_a_play_that_none_of_the_tracked_hands_could_make_is_taken_in(dealt, monkeypatch):
    monkeypatch.setattr(tracking, "_TRACKED", 5)
    monkeypatch.setattr(tracking, "_kept", type(tracking._kept)())
    game = dealt("ship ship", "chest4 chest3 chest3 chest2 chest2", "A play ship")
    game.play(B, "play chest2 chest2 chest3 chest3 chest4")
    hands, weights = belief_in(game).hands(np.random.default_rng(0))
    assert weights.sum() == pytest.approx(1)
    assert (hands & KIND["chest"].bits <= pack("chest", (1, 1))).all()


def test_what_it_has_kept_changes_no_result_and_lets_it_go_on_when_time_ran_out(monkeypatch):
    for game in turns_of_a(stand_in(0), 1):
        warm = belief_in(game)
        if game.line_count > 10:
            break
    tracking._kept.clear()
    monkeypatch.setattr(tracking, "perf_counter", iter(range(100)).__next__)

    assert belief_in(game, deadline=2.5) is None
    assert len(tracking._kept) == 3
    assert all(map(np.array_equal, belief_in(game).kept, warm.kept))


@pytest.mark.parametrize("needed", [(), (1,), (1, 2), (2, 2, 3)])
def test_draws_are_weighted_as_a_shuffled_deck_gives_them(needed):
    deck = (1, 1, 1, 2, 2, 3)
    fitting = [hand for hand in combinations(deck, 3) if Counter(needed) <= Counter(hand)]
    empty, rng = Hands(np.zeros(1, np.int64), np.ones((1, 1))), np.random.default_rng(0)

    hands, weights = tracking._draw(empty, 3, pack("dwarf", deck), 100, rng, pack("dwarf", needed))

    expected = {pack("dwarf", hand): count / len(fitting) for hand, count in Counter(fitting).items()}
    assert dict(zip(hands.tolist(), weights[:, 0], strict=True)) == pytest.approx(expected)


def test_thinning_keeps_each_hands_weight_on_average():
    rng, weights = np.random.default_rng(0), np.array([40, 30, *[1] * 30]) / 100
    totals = np.zeros(len(weights))
    for _ in range(500):
        chosen, kept = tracking._thin(Hands(np.arange(len(weights)), weights[:, None]), 8, rng)
        totals[chosen] += kept[:, 0]
        assert len(chosen) <= 9
    assert totals / 500 == pytest.approx(weights, rel=0.3)
