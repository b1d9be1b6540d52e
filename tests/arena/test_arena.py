import json
from collections import Counter
from itertools import count, islice

import pytest

from dragontable.arena.outcome import Outcome
from dragontable.arena.plan import make_plan
from dragontable.arena.tally import Tally, wilson
from dragontable.workers.selection import open_executor
from tests.gold_positions import play, position


def test_each_deal_is_played_from_every_seat():
    plan = make_plan("dragons-gold", ["fair", "random", "hardliner"], games=6, seed=1)
    seatings = {}
    for fixture in plan.fixtures():
        seatings.setdefault(plan.start(fixture).deal, []).append(fixture.seats)
    assert list(seatings.values()) == [[(0, 1, 2), (2, 0, 1), (1, 2, 0)]] * 2


def test_the_report_has_the_bots_in_the_order_given(run):
    weak, strong = run("arena dragonheart random greedy --games 30 --seed 1 --jobs 1 --json").json["bots"]
    assert (weak["name"], strong["name"]) == ("random", "greedy")
    assert weak["win_rate"] + strong["win_rate"] == pytest.approx(1)
    assert weak["low"] <= weak["win_rate"] < weak["high"] < strong["low"] < strong["win_rate"] <= strong["high"]
    assert 0 < weak["seconds_per_move"] < 1
    assert weak["deal_rate"] is None


def test_a_seed_gives_the_same_results_with_any_number_of_jobs(run):
    command = "arena dragonheart entrants:Steady random --games 40 --json"
    alone = run(f"{command} --seed 5 --jobs 1").figures
    assert run(f"{command} --seed 5 --jobs 2").figures == alone
    assert run(f"{command} --seed 6 --jobs 1").figures["bots"] != alone["bots"]


def test_what_a_bot_prints_stays_out_of_the_report(run):
    ran = run("arena dragonheart entrants:Chatty random --games 1 --jobs 1 --json")
    assert ran.json["games"] == 1
    assert "thinking" in ran.err


def test_loots_and_deals_are_counted_for_the_seats_that_negotiated():
    game = position("7/2/0 2gold B:knight3", "7/2/0 2gold C:knight3", "7/2/0 2gold A:knight3")
    play(game, "A attack 1 knight4", "A propose A=gold B=gold", "B accept 1", "B attack 2 knight4", "clock expire")
    play(game, "C attack 3 knight4", "clock expire")
    plan = make_plan("dragons-gold", ["fair", "random", "hardliner"])
    tally, attempts = Tally(plan), tuple(plan.statistic.find(game))
    tally.add(Outcome(number=1, deal=1, seats=(2, 0, 1), wins=(1, 0, 0), attempts=attempts))
    report = json.loads(tally.report().to_json())
    assert report["loots_settled"] == 1 / 3
    assert [bot["deal_rate"] for bot in report["bots"]] == [0.5, 0, 0.5]


def test_negotiations_are_saved_and_reported_under_their_released_names(run, folder):
    ran = run("arena dragons-gold fair fair fair --games 3 --jobs 1 --save run")
    saved = [json.loads(line)["negotiations"] for line in (folder / "run/games.jsonl").read_text().splitlines()]
    agreed = [is_agreed for game in saved for _, is_agreed in game]
    assert f"{sum(agreed) / len(agreed):.1%} of the negotiated loots were settled." in ran.out
    assert "Deals" in ran.out


def test_the_games_options_are_flags(run, folder):
    deck = "5/4/3 " * 9 + "6/4/3 " * 9
    (folder / "deck.txt").write_text(deck.replace(" ", "\n"))
    options = "--scoring advanced --division choose --magic on --dragons deck.txt"
    ran = run(f"arena dragons-gold random random random --games 1 --jobs 1 --save run {options}")
    record = (folder / "run/records/000001.txt").read_text()
    assert "scoring: advanced\ndivision: choose\nmagic: on\n" in record
    assert Counter(record.partition("dragons: ")[2].partition("\n")[0].split()) == Counter(deck.split())
    assert "95% interval" in ran.out
    assert "not played from every seat" in ran.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("arena chess random random", "there is no game 'chess'"),
        ("arena dragonheart random", "Dragonheart is for 2 players, not 1"),
        ("arena dragonheart random genius --jobs 1", "no bot 'genius'"),
        ("arena dragonheart random nowhere:Bot --jobs 1", "No module named 'nowhere'"),
        ("arena dragonheart random random --games 0", "number of games"),
        ("arena dragonheart random random --jobs 0", "number of jobs"),
        ("arena dragonheart random random --timeout nan", "timeout"),
        ("arena dragonheart random random --magic on", "no option 'magic'"),
        ("arena dragons-gold random random random --dragons missing.txt", "missing.txt"),
        ("arena dragonheart random random --jobs 2 --scheduler here", "not both"),
        ("league dragonheart random", "at least two bots"),
        ("league dragons-gold fair random --players 7", "3 to 6 players"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, arguments, cause):
    ran = run(arguments)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_the_interval_is_wilsons():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert wilson(20, 20)[1] == 1


def test_jobs_are_taken_only_a_few_ahead_of_their_results():
    jobs = count()
    with open_executor(2) as executor:
        assert list(islice(executor.map(str, jobs), 100)) == list(map(str, range(100)))
    assert next(jobs) < 110
