import math
from types import SimpleNamespace

import pytest

from dragontable.gamekit.review.report import Choice, MoveReview
from dragontable.gamekit.review.skill import PRIOR, Skill, evidence
from dragontable.gamekit.review.summary import SeatSummary
from dragontable.games.dragonheart.review.assessor import shipped
from dragontable.games.dragonheart.review.measures import Measures, measure
from dragontable.games.dragonheart.rules.cards import DECK
from dragontable.ratings.skill import add_up, combine, estimate
from dragontable.review.analysis import Analysis, review
from dragontable.review.summary import quality, summarise
from tests.dragonheart_positions import A, B
from tests.review.records import blunder, gold, heart, opened, resigned, sample

WHOLE = sample("dragonheart-01")


def cut(record, moves):
    headers, _, body = record.partition("\n\n")
    return f"{headers}\n\n" + "".join(body.splitlines(keepends=True)[:moves])


def game(by_moves, error=100, correction=0):
    sums = evidence(
        weight=1, by_moves=Skill(by_moves, error), style=40, correction=Skill(correction, 250), correction_bias=20
    )
    return SeatSummary(None, None, 0, None, {}, sums)


def test_a_summary_has_the_review_s_skill_and_nearly_its_luck():
    report, summaries = review(opened(cut(WHOLE, 16)), 0.01), summarise(cut(WHOLE, 16))
    assert [(seat.skill, seat.skill_error) for seat in report.seats] == [(s.skill, s.skill_error) for s in summaries]
    assert all(seat.skill_error > shipped().style for seat in summaries)
    short = cut(WHOLE, 2)
    lucks = [seat.luck for seat in review(opened(short)).seats]
    assert [seat.luck for seat in summarise(short)] == pytest.approx(lucks, abs=0.03)


def test_a_review_under_way_has_no_skill_yet():
    assert [seat.skill for seat in Analysis(opened(WHOLE)).review().seats] == [None, None]


def test_a_blunder_is_charged_to_its_player_whatever_the_opponent_holds():
    sound = measure(opened(blunder("A play sorceress1 take chest")))
    punishable, safe = (measure(opened(blunder(hand_b=f"chest4 chest3 {x} ship ship"))) for x in ("fire4", "troll1"))
    assert punishable[A].loss == safe[A].loss > sound[A].loss + 0.5
    assert punishable[B].loss == sound[B].loss


def test_the_luck_of_a_draw_averages_nothing_over_all_that_could_come():
    hand, rest = "chest4 chest3 ship ship dwarf1", list(map(str, DECK))
    for card in hand.split():
        rest.remove(card)

    def luck(drawn):
        record = heart(f"{hand} {drawn}", "")
        return measure(opened(record + "A play chest4"))[A].luck - measure(opened(record))[A].luck

    lucks = {card: luck(card) for card in set(rest)}
    assert lucks["fire4"] > 0.005
    assert sum(lucks[card] for card in rest) == pytest.approx(0, abs=1e-4)


@pytest.mark.parametrize("record", [cut(WHOLE, 0), resigned(cut(WHOLE, 0), "A"), resigned(blunder(), "A")])
def test_a_few_moves_tell_nothing_of_skill(record):
    summaries = summarise(record)
    assert [(seat.skill, seat.skill_error, seat.quality) for seat in summaries] == [(None, None, None)] * 2
    assert combine(summaries) is None


def test_a_resigned_game_is_judged_by_its_moves_and_not_by_who_gave_up():
    stopped = summarise(cut(WHOLE, 20))
    assert None not in [seat.skill for seat in stopped]
    assert summarise(resigned(cut(WHOLE, 20), "A")) == summarise(resigned(cut(WHOLE, 20), "B")) == stopped


def test_the_same_game_against_a_stronger_bot_says_more_for_its_player():
    novice, master = (combine([summarise(WHOLE, [None, level])[A]] * 100) for level in ("novice", "master"))
    assert master.value > novice.value + 150


def test_what_the_losses_do_not_explain_corrects_the_skill():
    def skill(earned):
        own, other = (Measures(30, 20, 1, 0.2, 0, sign * earned) for sign in (1, -1))
        return estimate(add_up([shipped().evidence(own, other, None)] * 100)).value

    assert skill(-0.1) + 20 < skill(0) < skill(0.1) - 20


def test_totals_give_what_the_games_give_in_any_order():
    games = [game(1200), game(1500, 60, 90), SeatSummary(None, None, 0.2, None, {}), game(1400, 200, -30)]
    earlier = add_up(summary.evidence for summary in games[1:])
    assert estimate(add_up([earlier, games[0].evidence])) == pytest.approx(combine(games))


def test_a_steady_game_counts_no_more_than_a_wild_one():
    assert combine([game(1600, 50), game(1400, 200)]).value == pytest.approx(PRIOR.value)


def test_the_error_shrinks_to_the_bias_of_style_and_no_further():
    errors = [combine([game(1300)] * count).error for count in (1, 4, 10, 1000)]
    assert errors == sorted(errors, reverse=True)
    assert errors[0] == pytest.approx(math.hypot(100, 40), rel=0.06)
    assert errors[-1] == 40


def test_without_an_assessor_a_loss_weighs_by_what_was_left_to_lose():
    def judged(chance, *losses):
        choices = (Choice("best", chance, 0, 0),) * 2
        moves = [MoveReview(1, A, "move", (), (), loss, None, choices) for loss in losses]
        return quality(SimpleNamespace(moves=moves), A)

    assert judged(0.5, 0, 0, 0) == 0 > judged(0.5, 0.01, 0, 0) > judged(0.05, 0.01, 0, 0)
    assert judged(0, 0, 0, 0) == 0
    assert judged(0.5, 0, 0) is None


def test_bargainers_are_told_by_the_loots_that_they_shared_or_burnt():
    moves = (
        *("A attack 1 knight4", "B attack 1 knight3", "A propose A=gold B=silver", "B accept 1"),
        *("C attack 2 knight4", "A attack 2 knight3", "clock expire"),
        *("B attack 3 knight4", "C attack 4 knight3"),
    )
    ann, bo, cy = summarise(gold("7/2/0 7/3/0 1/1/0 1/1/0", "gold silver gold gold silver silver silver", *moves))
    shared = {"loots_shared": 1, "share_won": 3 / 4, "share_of_attack": 4 / 7}
    assert ann.traits == {**shared, "negotiations": 2, "deals": 1, "tokens_burnt": 3}
    assert (bo.traits["share_won"], bo.traits["tokens_burnt"], cy.traits["loots_shared"]) == (1 / 4, 0, 0)
    assert (ann.skill, ann.skill_error, combine([ann, bo, cy])) == (None, None, None)
