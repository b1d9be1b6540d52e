import csv
import io

import pytest

from dragontable.tournaments import rounds
from dragontable.tournaments.entries import Withdraw
from dragontable.tournaments.play import SeatReview
from dragontable.tournaments.spreadsheet import as_csv
from tests.tournaments.harness import GOLD, Harness


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([1, 2, 3], [1, 0.5, 0]),
        ([5, 4, 3, 2, 1], [0, 0.25, 0.5, 0.75, 1]),
        ([1, 1, 3, 4, 5, 5], [0.9, 0.9, 0.6, 0.4, 0.1, 0.1]),
        ([1, 1, 1, 1], [0.5] * 4),
    ],
)
def test_a_place_is_worth_the_share_of_rivals_behind_it(places, points):
    event = Harness(len(places), GOLD, table_size=len(places))
    (table,) = event.begin()
    event.run(rounds.Report(table, places))
    assert event.view().tables[0].points == points


def test_a_lost_table_is_a_tie():
    event = Harness("ab")
    event.run(rounds.Lose(*event.begin()))
    assert (event.column("points"), event.column("rank")) == ({"a": 0.5, "b": 0.5}, {"a": 1, "b": 1})
    assert (event.is_due, event.logged()[-1]) == (True, "voided")


def test_buchholz_puts_first_whoever_had_the_stronger_opponents():
    event = Harness("abcdef", rounds=2)
    event.play("ab", "cd", "ef")
    event.play("ac", "be", "df")
    assert list(event.column("tie_breaks").items()) == [
        ("a", [2, 2, 2]),
        ("b", [3, 1, 1]),
        ("c", [3, 1, 1]),
        ("d", [1, 0, 1]),
        ("e", [1, 0, 1]),
        ("f", [2, 0, 0]),
    ]
    assert list(event.column("rank").values()) == [1, 2, 2, 4, 4, 6]


def test_an_unplayed_round_counts_as_an_opponent_of_ones_own_score_and_a_dropout_as_drawing():
    event = Harness("abcde", rounds=2)
    played, forfeited = event.begin("ab", "cd")
    event.run(rounds.Report(played, [1, 2]))
    event.run(rounds.Report(forfeited, [1, 2], left=[1], absent=[1]))
    event.run(Withdraw("b"))
    event.play("ae")
    # a met b, who counts as 0.5, and e, who has 1. c had a forfeit and a bye, and e a bye and then a.
    assert [event.column("tie_breaks")[player] for player in "ace"] == [[1.5, 1.5, 2], [4, 4, 0], [3, 1, 0]]
    assert [event.column("games")[player] for player in "ace"] == [2, 0, 1]


def test_in_a_league_the_game_between_them_breaks_a_tie():
    event = Harness("abcd", format="league")
    event.play("ba", "ac", "ad", "cb", "bd", "dc")
    assert list(event.column("points").items()) == [("b", 2), ("a", 2), ("d", 1), ("c", 1)]


def test_in_a_league_two_who_share_two_tables_still_have_one_point_between_them():
    event = Harness("abcd", GOLD, format="league")
    event.play("abc", "bad", "cda")
    assert event.column("points") == {"b": 2.5, "a": 1.5, "c": 1.5, "d": 0.5}


def test_the_prize_for_the_best_play_needs_whole_games():
    event = Harness("abcd", rounds=3)
    reviews, quality = {}, {"a": -0.3, "b": -0.2, "c": -0.01, "d": -0.1}
    for seatings, left in ((("ab", "cd"), []), (("ab", "cd"), [1]), (("ab", "cd"), [1])):
        for table, seating in event.begin(*seatings).items():
            event.run(rounds.Report(table, [1, 2], left if "c" in seating else []))
            reviews[table] = {seat: SeatReview(0.25, quality[player]) for seat, player in enumerate(seating)}
    view = event.view(reviews)
    assert (view.best_play, view.best_play_games, view.reviews_pending) == (["b"], 2, 0)
    assert [event.column(name, reviews=reviews)["c"] for name in ("reviewed", "luck", "quality")] == [1, 0.75, -0.01]
    assert (event.view().best_play, event.view().reviews_pending) == ([], 6)


GUARDED = ["=1+1", "+1", "-1", "@x", "\uff1d1+1", "\u200b=1", '=A1,"x"', "007", "1/2", "1e5", "TRUE", "Mar 1", "#N/A"]
AS_TYPED = ["竜王", 'Ann "the, best"', "Zoë; =1", "May", "R2D2", "🐉", "E5"]


@pytest.mark.parametrize(("name", "mark"), [(name, "'") for name in GUARDED] + [(name, "") for name in AS_TYPED])
def test_a_name_stays_text_in_the_csv(name, mark):
    event = Harness("ab", name=name)
    event.play("ab")
    data = as_csv(event.view(names={"a": name}))
    assert data.startswith(b"\xef\xbb\xbf")
    first, second = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert (first["name"], first["tournament"], first["points"]) == (mark + name, mark + name, "1")
    assert (second["rank"], second["name"], second["luck"]) == ("2", "", "")
