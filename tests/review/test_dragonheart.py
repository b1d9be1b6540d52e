import pytest
from msgspec.structs import replace

from dragontable.gamekit.review.marks import mark
from dragontable.gamekit.review.report import Mark
from dragontable.games.dragonheart.review import story
from dragontable.games.dragonheart.review.contrast import against
from dragontable.games.dragonheart.review.position_facts import Draws, Ends, Leaves, Readies, Takes, Wastes, facts
from dragontable.games.dragonheart.review.words import explain
from dragontable.games.dragonheart.rules.notation import parse_move
from dragontable.review.analysis import Analysis, review
from tests.dragonheart_positions import A, B, position
from tests.review.records import blunder, heart, opened, sample

QUICK = 0.05


def test_a_planted_blunder_is_marked_and_explained_from_the_position():
    report = review(opened(blunder() + "B play fire4"), QUICK)
    move = report.moves[2]
    assert (move.mark, move.choices[0].move) == (Mark.BLUNDER, "play sorceress1 take chest")
    assert report.seats[A].marks[Mark.BLUNDER] == 1
    points = [report.story.moments[place] for place in report.story.turning_points]
    assert explain(next(point for point in points if (point.move, point.cause) == (3, "move"))) == (
        "This spent the sorceresses on nothing and left 11 points of treasure chests for a fire dragon, and they had 4 "
        "unseen. They took it at once. "
        "Better was 'play sorceress1 take chest', which took 11 points of treasure chests."
    )


def test_the_best_move_costs_nothing():
    move = review(opened(blunder("A play sorceress1 take chest")), QUICK).moves[2]
    assert (move.loss, move.mark) == (0, None)


def test_a_move_is_judged_only_on_what_its_player_could_know():
    punishable, safe = (
        review(opened(blunder(hand_b=f"chest4 chest3 {card} ship ship")), QUICK).moves[2]
        for card in ("fire4", "troll1")
    )
    assert punishable.choices == safe.choices
    assert punishable.chances[A] < safe.chances[A]


def test_drawing_the_fire_dragon_is_luck_and_not_skill():
    def first_move(drawn):
        record = heart(f"chest4 chest3 chest3 ship ship {drawn}", "dwarf1 dwarf1 ship ship knight1")
        return review(opened(record + "A play chest3 chest3 chest4"), 0.3).moves[0]

    lucky, unlucky = first_move("fire2 dwarf1 knight1"), first_move("ship dwarf1 knight1")
    assert lucky.loss == unlucky.loss
    assert lucky.luck[A] > 0 > unlucky.luck[A]
    assert lucky.luck[B] == unlucky.luck[B] == 0


@pytest.mark.parametrize(
    ("loss", "error", "expected"),
    [
        (0.02, 0.001, None),
        (0.03, 0.005, Mark.INACCURACY),
        (0.06, 0.005, Mark.MISTAKE),
        (0.12, 0.005, Mark.BLUNDER),
        (0.04, 0.02, None),
        (0.29, 0.1, None),
    ],
)
def test_a_mark_needs_a_real_loss_that_is_clear_of_the_noise(loss, error, expected):
    assert mark(loss, error) == expected


@pytest.mark.parametrize(("name", "ending"), [("dragonheart-01", (1, 0)), ("dragonheart-07", (0.5, 0.5))])
def test_a_whole_game_ends_on_its_result_and_the_totals_add_up(name, ending):
    game = opened(sample(name))
    report = review(game, 0.01)
    assert [move.move for move in report.moves] == [str(line.move) for line in game.lines() if line.actor != "chance"]
    assert report.moves[-1].chances == ending
    for seat in report.seats:
        own = [move for move in report.moves if move.seat == seat.seat]
        assert seat.loss == pytest.approx(sum(move.loss for move in own))
        assert seat.luck == pytest.approx(report.opening.luck[seat.seat] + sum(move.luck[seat.seat] for move in own))
    assert all(explain(moment) for moment in report.story.moments)


def test_a_review_worked_out_in_pieces_is_the_same_review():
    game = opened(blunder())
    first = Analysis(game, effort=QUICK)
    next(first.advance())
    assert not first.review().is_complete
    second = Analysis(game, first.review(), QUICK)
    list(second.advance())
    assert second.review() == review(game, QUICK)


def facts_of(record, move):
    game = opened(record)
    return facts(game.observe(game.to_act[0]), parse_move(move))


def test_the_unseen_hunters_are_those_that_the_opponent_has_not_played():
    moves = "A play dwarf1", "B play fire2", "A play ship", "B play sorceress1 sorceress1"
    record = heart("ship chest4 chest3 ship dwarf1", "fire2 sorceress1 sorceress1", *moves)
    left, *_, drew = facts_of(record, "play chest3 chest4")
    assert (left.points, left.source, left.hunter, left.needed, left.unseen) == (7, "chest", "fire", 1, 3)
    assert drew == Draws(2)


def test_a_sorceress_that_takes_petrified_dragons_takes_the_great_dragon():
    record = heart("ship sorceress1 ship ship ship", "petrified2", "A play ship", "B play petrified2")
    assert Takes(2, "petrified", great_dragon=True) in facts_of(record, "play sorceress1 take petrified")
    assert Readies(2, "petrified", True, "sorceress") in facts_of(record, "play ship")
    assert Wastes("sorceress") in facts_of(record, "play sorceress1 take chest")


def test_a_limited_space_is_a_danger_only_as_it_fills():
    record = heart("dwarf3 dwarf2 dwarf2 ship ship", "")
    assert facts_of(record, "play dwarf3") == ()
    danger = facts_of(record, "play dwarf2 dwarf2 dwarf3")[0]
    assert isinstance(danger, Leaves)
    assert (danger.points, danger.needed, danger.unseen) == (7, 1, 10)


def test_the_third_sailing_calls_the_last_turn_with_the_lead_as_it_then_stands():
    game = position(
        hand="ship chest1 chest1 chest2 chest2", board="ship ship", dock="knight2", sailings=2, points=(0, 5)
    )
    assert facts(game.observe(A), parse_move("play ship")) == (Takes(2, None, False), Ends(-3))


def test_a_sound_move_that_the_opponent_happened_to_answer_is_a_risk_and_no_mistake():
    game = opened(blunder() + "B play fire4")
    moves = list(review(game, 0.01).moves)
    moves[1] = replace(moves[1], chances=(0.6, 0.4))
    moves[2] = replace(moves[2], chances=(0.3, 0.7), luck=(-0.05, 0), mark=None)
    (risk,) = (moment for moment in story(game, moves).moments if moment.move == 3)
    assert (risk.cause, risk.swing, risk.punished) == ("risk", -0.25, 11)
    assert explain(risk).startswith("A fair risk that went wrong. This left 11 points of treasure chests")


def test_big_draws_do_not_crowd_the_mistakes_out_of_the_turning_points():
    game = opened(sample("dragonheart-01"))
    moves = [replace(move, luck=(0.5, 0.5), loss=0.04, mark=Mark.INACCURACY) for move in review(game, 0.01).moves]
    told = story(game, moves)
    assert sorted(told.moments[place].cause for place in told.turning_points) == ["draw"] * 3 + ["move"] * 3


def test_a_danger_that_the_better_move_leaves_too_is_no_reason_against_a_move():
    chests, dock = Leaves(8, "chest", False, "fire", 1, 4, 0.4), Leaves(10, None, False, "ship", 2, 5, 0.2)
    assert against([chests, dock], better=[chests]) == (dock,)
