import pytest

from dragontable import OptionError
from dragontable.games.dragons_gold.rules.scoring import Holdings, tally
from dragontable.games.dragons_gold.rules.tokens import Tokens

SET = "blue+green+purple+yellow+white"


def count(scoring, *screens, players=4):
    return tally(Holdings([Tokens.parse(text) for text in (*screens, *["none"] * (players - len(screens)))], scoring))


def scores(*arguments, **keywords):
    return [sheet.total for sheet in count(*arguments, **keywords).sheets]


def test_the_three_published_examples():
    assert scores("basic", "2gold+3silver+4red+black+2purple", "purple")[0] == 32
    assert scores("advanced", f"3gold+silver+3red+2yellow+{SET}", f"{SET}+{SET}")[0] == 28
    assert scores("advanced", f"4gold+3silver+3red+black+{SET}")[0] == 37


@pytest.mark.parametrize(("scoring", "prizes"), [("basic", [15, 12, 12, 10]), ("advanced", [12, 10, 8, 6])])
def test_a_majority_is_worth_less_with_more_players(scoring, prizes):
    assert [scores(scoring, "2blue", "blue", players=players)[0] for players in (3, 4, 5, 6)] == prizes


def test_in_basic_scoring_all_who_tie_score_in_full_and_sets_score_nothing():
    assert scores("basic", SET, SET, SET) == [60, 60, 60, 0]


def test_in_advanced_scoring_two_who_tie_score_half_and_three_nothing():
    assert scores("advanced", "blue+green", "blue+green", "green") == [5, 5, 0, 0]


def test_each_set_scores_five():
    assert count("advanced", f"{SET}+{SET}+blue").sheets[0].sets == 10


def test_the_diamonds_holder_who_leads_alone_spoils_the_gem_for_everyone():
    assert scores("advanced", "black+2blue", "blue") == [19, 0, 0, 0]


def test_a_seat_that_ties_with_the_diamonds_holder_scores_half():
    assert scores("advanced", "black+blue", "blue") == [19, 5, 0, 0]


@pytest.mark.parametrize("scoring", ["basic", "advanced"])
def test_a_gem_that_nobody_holds_scores_for_nobody_and_a_tie_is_a_shared_win(scoring):
    assert scores(scoring, "gold", "3silver", players=3) == [3, 3, 0]
    assert count(scoring, "gold", "3silver").winners == (0, 1)


def test_the_calculator_refuses_what_no_box_holds():
    with pytest.raises(OptionError, match="7 white, but the box has only 6"):
        count("basic", "4white", "3white")
    with pytest.raises(OptionError, match="3 to 6 players"):
        count("basic", players=2)


@pytest.mark.parametrize("count", [21, 2**64, 10**4300 - 1], ids=["21", "65 bits", "4,300 digits"])
def test_the_calculator_refuses_any_count_past_the_box_and_names_the_limit(count):
    with pytest.raises(OptionError, match="but the box has only 20") as caught:
        tally(Holdings([Tokens(gold=count)] * 3))
    assert len(str(caught.value)) < 100
