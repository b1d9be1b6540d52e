"""The figures of Dragon's Gold, from the master's learned value."""

from dataclasses import replace
from random import Random
from typing import Any

from dragontable.core.game import OpenGame
from dragontable.core.rules import Move
from dragontable.core.seats import Seat
from dragontable.gamekit.review.luck import against_others, play_again
from dragontable.gamekit.review.marks import mark
from dragontable.gamekit.review.report import Chances, Choice, rounded
from dragontable.gamekit.review.steps import Step
from dragontable.games.dragons_gold.bots import analysis, face_up
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.bots.traits import MASTER
from dragontable.games.dragons_gold.review.deals import judge_deal
from dragontable.games.dragons_gold.review.facts import Deal, against, in_favour
from dragontable.games.dragons_gold.review.reasons import Finder
from dragontable.games.dragons_gold.rules import deal, moves
from dragontable.games.dragons_gold.rules.events import Agreed
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.position import Position, Stage
from dragontable.games.dragons_gold.rules.state import State

_PLAY_OUTS = 96
_OTHER_DRAWS = 16
_ALTERNATIVES = 3
_JUDGE = replace(MASTER, reads_limits=False)

_recalls: dict[Seat, Recall] = {}


def chances(state: State) -> Chances:
    return face_up.chances(state)


def choices(observation: Observation, played: Move, effort: float) -> tuple[Choice, ...]:
    if observation.view.stage in (Stage.NEGOTIATE, Stage.MARKET):
        # What a proposal or an offer is worth depends on who would have taken another, which nobody can know.
        return ()
    recall = _recall(observation)
    ratings = analysis.rate_moves(observation, recall, played, _runs(effort))
    if not ratings:
        return ()
    best = ratings[0]
    losses = {move: (rounded(best.chance - chance), rounded(error)) for move, chance, error in ratings}
    # How the piles would have been picked is a guess too.
    marks = {move: None if isinstance(move, moves.Divide) else mark(*losses[move]) for move in losses}
    # A puzzle needs every answer.
    shown = [one for rank, one in enumerate(ratings) if marks[played] or rank < _ALTERNATIVES or one.move == played]
    finder = Finder(observation, recall)
    known = {rating.move: finder.facts_of(rating.move) for rating in shown}
    reasons = {move: against(known[move], known[best.move]) for move in known}
    reasons[best.move] = in_favour(known[best.move], () if played == best.move else known[played])
    return tuple(
        Choice(str(move), rounded(chance), *losses[move], marks[move], known[move] * (move == played), reasons[move])
        for move, chance, _ in shown
    )


def notes(before: State, step: Step, after: State, effort: float) -> tuple[Deal, ...]:
    agreed = next((event for event in after.journal.face_up(len(before.journal)) if isinstance(event, Agreed)), None)
    if not agreed:
        return ()
    shares = next(one.shares for one in before.position.current_kill.proposals if one.number == agreed.number)
    return (judge_deal(before, dict(shares), _runs(effort)),)


def _runs(effort: float) -> int:
    return max(2, round(_PLAY_OUTS * effort))


def _recall(observation: Observation) -> Recall:
    """Moves are judged in order, so each seat's last recall can usually go on."""
    assert observation.seat is not None
    recall = _recalls.pop(observation.seat, None)
    if not recall or not recall.continues_into(observation):
        recall = Recall(observation, observation.seat, _JUDGE)
    recall.catch_up(observation.history)
    _recalls[observation.seat] = recall
    return recall


def opening_luck(game: OpenGame, effort: float, rng: Random) -> Chances:
    dealt = game.deal
    assert isinstance(dealt, deal.Deal)
    samples = _OTHER_DRAWS * effort
    return against_others(
        chances, dealt.start(), lambda: deal.shuffle(game.players, dealt.options, rng).start(), samples
    )


def luck(before: State, step: Step, after: State, effort: float, rng: Random) -> Chances:
    """Everyone draws from one bag, so every draw is luck for every seat."""

    def other_draw() -> State:
        state = before.copy()
        for pile in _piles(state.position):
            rng.shuffle(pile)
        return play_again(state, step, rng)

    if len(step.lines) == 1 and _piles(before.position) == _piles(after.position):
        return (0.0,) * after.players
    return against_others(chances, after, other_draw, _OTHER_DRAWS * effort)


def _piles(position: Position) -> tuple[list[Any], ...]:
    return position.bag, position.dragons, position.spell_pile
