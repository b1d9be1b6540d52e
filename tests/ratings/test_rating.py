from random import Random
from statistics import fmean, pstdev

import pytest

from dragontable.ratings.rating import Rating, fixed, rate

SETTLED = Rating(1_500, 55, 100)


def changes(before, places):
    return [new.value - old.value for old, new in zip(before, rate(before, places), strict=True)]


def finish(strengths, rng):
    """Places at which each pair's odds are those of the scale."""
    times = [rng.expovariate(10 ** ((strength - 1_500) / 400)) for strength in strengths]
    return [1 + sum(other < time for other in times) for time in times]


@pytest.mark.parametrize("seats", range(2, 7))
def test_equals_who_tie_do_not_move(seats):
    assert changes([Rating()] * seats, [1] * seats) == pytest.approx([0] * seats)


def test_equals_in_one_place_move_alike_and_the_table_as_a_whole_does_not():
    moved = changes([SETTLED] * 6, [1, 2, 2, 4, 4, 6])
    assert moved[1] == pytest.approx(moved[2])
    assert moved[3] == pytest.approx(moved[4])
    assert moved[0] > moved[1] > 0 > moved[3] > moved[5]
    assert sum(moved) == pytest.approx(0)


def test_a_win_among_six_counts_as_about_two_duels():
    duel = changes([SETTLED] * 2, [1, 2])[0]
    assert changes([SETTLED] * 6, [1, 2, 3, 4, 5, 6])[0] == pytest.approx(duel * 15 / 7)


def test_a_first_place_never_costs_and_a_last_never_pays_and_bots_never_move():
    rng = Random(1)
    for _ in range(300):
        before = [Rating(rng.uniform(0, 3_000), rng.choice([0, 50, 350])) for _ in range(rng.randint(2, 6))]
        scores = [rng.randrange(3) for _ in before]
        places = [1 + sum(other > score for other in scores) for score in scores]
        for old, new, place in zip(before, rate(before, places), places, strict=True):
            assert new == old if old.deviation == 0 else new.games == 1 and new.deviation > 0
            if max(places) > 1:
                assert place > 1 or new.value >= old.value
                assert place < max(places) or new.value <= old.value


def test_a_high_rating_gains_nothing_from_newcomers_but_can_lose_to_them():
    high = Rating(1_900, 80, 30)
    assert rate([high, Rating()], [1, 2])[0] == Rating(1_900, 80, 31)
    assert changes([high, SETTLED], [1, 2])[0] > 0 > changes([high, Rating()], [2, 1])[0]


def test_leaving_newcomers_out_does_not_make_the_other_results_weigh_more():
    pair = [Rating(1_900, 80, 30), SETTLED]
    assert changes(pair + [Rating()] * 4, [2, 1, 3, 4, 5, 6])[0] == pytest.approx(changes(pair, [2, 1])[0] * 3 / 7)
    assert changes([*pair, Rating()], [1, 1, 3])[0] == 0


def test_beating_far_weaker_opponents_does_not_inflate_a_rating():
    rng, ends = Random(0), []
    for _ in range(40):
        rating = Rating()
        for _ in range(40):
            rating = rate([rating, fixed(1_100)], finish([1_500, 1_100], rng))[0]
        ends.append(rating.value)
    assert fmean(ends) == pytest.approx(1_500, abs=60)


@pytest.mark.parametrize(
    ("truth", "bots"), [(1_250, [1_500]), (1_850, [1_700]), (1_300, [1_200, 1_200, 1_500, 1_700, 1_500])]
)
def test_someone_who_plays_only_bots_gets_their_true_rating(truth, bots):
    rng, early, late = Random(truth), [], []
    for _ in range(12):
        rating = Rating()
        for game in range(1, 121):
            rating = rate([rating, *map(fixed, bots)], finish([truth, *bots], rng))[0]
            if game == 40:
                early.append((rating.value - truth) / rating.deviation)
                assert not rating.is_provisional
            assert game > 2 or rating.is_provisional
        late.append(rating.value)
    assert fmean(late) == pytest.approx(truth, abs=40)
    assert pstdev(early, 0) < 1.6, "the deviation is about the real error"
