import math
from collections import Counter
from random import Random

import pytest

from dragontable.arena.plan import make_plan
from dragontable.arena.ratings import rate


def test_every_pair_meets_on_the_same_deals_from_both_seats():
    plan = make_plan("dragonheart", ["a", "b", "c"], players=2, games=4)
    met = Counter((fixture.deal, fixture.seats) for fixture in plan.fixtures())
    assert met == Counter(
        (deal, (one, other)) for deal in (1, 2) for one in range(3) for other in range(3) if one != other
    )


def test_with_fewer_bots_than_seats_they_fill_the_table_in_every_way():
    plan = make_plan("dragons-gold", ["a", "b"], players=4)
    assert sorted(map(sorted, plan.lineups())) == [[0, 0, 0, 1], [0, 0, 1, 1], [0, 1, 1, 1]]


def test_ten_wins_to_one_is_400_points():
    (strong, error), (weak, _) = rate(2, {(0, 1): {0: 10_000, 1: 1000}})
    assert (strong, weak) == pytest.approx((1700, 1300), abs=0.1)
    assert error == pytest.approx(200 / math.log(10) * math.sqrt(1 / 10_000 + 1 / 1000), rel=0.01)


def test_a_bot_with_three_seats_and_three_quarters_of_the_wins_is_no_better():
    (one, _), (other, _) = rate(2, {(0, 0, 0, 1): {0: 300, 1: 100}})
    assert one == pytest.approx(other)


def test_a_bot_that_wins_everything_has_a_finite_and_uncertain_rating():
    (rating, error), _ = rate(2, {(0, 1): {0: 50, 1: 0}})
    assert 1800 < rating < 2500
    assert error > 100


def test_the_intervals_hold_the_true_ratings_nineteen_times_in_twenty():
    true, rng, held = (1350, 1500, 1520, 1630), Random(1), []
    for _ in range(150):
        wins = {
            lineup: Counter(rng.choices(lineup, [10 ** (true[bot] / 400) for bot in lineup], k=60))
            for lineup in make_plan("dragons-gold", list("abcd"), players=3).lineups()
        }
        held += [abs(rating - truth) < 1.96 * error for (rating, error), truth in zip(rate(4, wins), true, strict=True)]
    assert 0.92 < sum(held) / len(held) < 0.98


def test_a_league_rates_its_bots(run):
    command = "league dragonheart random greedy entrants:Raises --games 20 --seed 1 --jobs 1 --save run"
    report = run(f"{command} --json").json
    middle, best, worst = report["bots"]
    assert (report["games"], best["games"]) == (60, 40)
    assert best["rating"] > middle["rating"] > worst["rating"]
    assert best["rating_low"] < best["rating"] < best["rating_high"]
    table = run(command).out
    assert table.index("greedy") < table.index("random") < table.index("entrants:Raises")
