"""The marks, the reasons and the deals of Dragon's Gold."""

from dragontable.gamekit.review.report import Mark
from dragontable.games.dragons_gold.review import facts, judge
from dragontable.games.dragons_gold.review.deals import judge_deal
from dragontable.games.dragons_gold.rules.notation import parse_move
from dragontable.review.analysis import review
from tests.bots.dragons_gold.asking import endgame
from tests.gold_positions import A, B, C, play, position
from tests.review.records import gold_blunder, opened


def judged(game, seat, move):
    """The best choice, the one played, and all of them."""
    choices = judge.choices(game.observe(seat), parse_move(move), 1)
    return choices[0], next(choice for choice in choices if choice.move == move), choices


def reason(choice, kind):
    return next(fact for fact in choice.reasons if isinstance(fact, kind))


def test_passing_up_a_lone_kill_is_a_blunder_and_every_answer_is_rated():
    game = position("4/6/0 6gold")
    best, played, choices = judged(game, A, "attack 2 wizard")
    assert (best.move, best.mark, played.mark) == ("attack 1 knight4", None, Mark.BLUNDER)
    assert reason(best, facts.Gains) == facts.Gains(18, 1, slays=True, is_alone=True)
    assert reason(played, facts.SetsUp) == facts.SetsUp(B, 1, 18)
    assert {choice.move for choice in choices} == set(map(str, game.legal_moves(A)))


def test_the_best_move_is_not_marked_and_keeps_few_alternatives():
    best, played, choices = judged(position("4/6/0 6gold"), A, "attack 1 knight4")
    assert (played, played.loss, played.mark, len(choices)) == (best, 0, None, 3)


def test_walking_up_to_a_thief_with_the_diamond_is_told():
    game = endgame(
        "7/1/0 silver B:thief B:wizard", "2/1/0 silver", screens={A: "black", B: "3silver", C: "3silver"}, fill=False
    )
    _, played, _ = judged(game, A, "attack 1 knight4")
    assert played.mark
    assert reason(played, facts.Risks) == facts.Risks(B, chooses=True)


def test_a_gain_is_no_reason_against_a_move_if_the_better_one_gains_less():
    four, three = facts.Gains(4, 2), facts.Gains(3, 4, slays=True)
    assert (facts.against([four], [three]), facts.against([three], [four])) == ((), (three,))


def test_a_card_left_in_hand_and_a_card_wasted_are_marked():
    best, played, _ = judged(position("6/6/0 6gold", spells={A: "blade"}), A, "attack 2 wizard")
    assert (best.move, bool(played.mark)) == ("cast blade", True)
    _, played, _ = judged(position("4/6/0 6gold", spells={A: "scale"}), A, "cast scale 1")
    assert played.mark
    assert reason(played, facts.Spends) == facts.Spends("scale")


def test_the_poorer_pile_is_marked_and_making_the_piles_is_not():
    game = play(position("7/5/0 4gold+silver B:knight3", division="choose"), "A attack 1 knight4")
    _, played, _ = judged(game, B, "divide 4gold 1silver")
    assert (played.loss > 0.04, played.mark) == (True, None)
    best, played, _ = judged(play(game, "B divide 4gold silver"), A, "pick 2")
    assert (best.move, reason(best, facts.Gains).points, played.mark) == ("pick 1", 12, Mark.BLUNDER)
    assert reason(played, facts.Helps).seat == B


def test_taking_a_coin_over_the_gem_that_turns_a_majority_is_marked():
    screens = {A: "2white+silver", B: "white+2gold", C: "4gold"}
    game = endgame("7/1/0 silver B:thief B:wizard", screens=screens, fill=False)
    play(game, "A attack 1 knight4", "A propose A=silver B=none", "B accept 1", "B rob A")
    best, played, _ = judged(game, B, "take silver")
    assert (best.move, reason(best, facts.Gains).gem, played.mark) == ("take white", "white", Mark.BLUNDER)


def test_a_move_is_judged_only_on_what_its_player_could_know():
    def choices(bag, spells):
        return judged(position("4/6/1 6gold", bag=bag * 20, spells={B: spells}), A, "attack 2 wizard")[2]

    assert choices("gold silver ", "blade") == choices("silver gold ", "fear")


def crossed(split):
    """Two more of their own colour would give A and B a majority each, and the game is nearly over."""
    screens = {A: "3blue+9silver", B: "3green+9silver", C: "4blue+4green"}
    game = endgame("8/4/0 2blue+2green B:knight4", "1/1/0 silver", screens=screens, fill=False)
    return judge_deal(play(game, "A attack 1 knight4").state, dict(parse_move(f"propose {split}").shares), 32)


def test_a_deal_that_gives_each_the_other_s_gems_could_have_been_better_for_both():
    deal = crossed("A=2green B=2blue")
    assert (deal.better.shares[A].blue > 0, deal.better.shares[B].green > 0) == (True, True)
    assert all(deal.after[seat] < min(deal.before[seat], deal.better.chances[seat]) for seat in (A, B))


def test_a_deal_that_only_one_side_could_improve_has_no_better_split():
    assert crossed("A=2blue B=2green").better is None
    deal = crossed("A=2blue+2green B=none")
    assert (deal.better, deal.after[A] > deal.before[A], deal.after[B] < deal.before[B]) == (None, True, True)


def test_a_review_has_the_marks_and_a_note_on_the_move_that_closed_each_deal():
    report = review(opened(gold_blunder()))
    assert report.moves[0].mark is Mark.BLUNDER
    assert report.seats[A].marks[Mark.BLUNDER] == 1
    assert [(move.move, set(note.after)) for move in report.moves for note in move.notes] == [("accept 1", {A, C})]
