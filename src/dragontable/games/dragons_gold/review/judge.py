"""The figures of Dragon's Gold, from the master's model of the game."""

from random import Random
from typing import Any

from dragontable.core.game import OpenGame
from dragontable.core.rules import Move
from dragontable.gamekit.review.luck import against_others, play_again
from dragontable.gamekit.review.report import Chances, Choice, rounded
from dragontable.gamekit.review.steps import Step
from dragontable.games.dragons_gold.bots import analysis
from dragontable.games.dragons_gold.rules import deal, moves
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.position import Position
from dragontable.games.dragons_gold.rules.state import State

_PLAY_OUTS = 256
_OTHER_DRAWS = 32
_ALTERNATIVES = 3

# What a proposal or an offer is worth depends on who would have taken another, which nobody can know.
_JUDGED = (moves.Attack, moves.Cast, moves.Divide, moves.Pick, moves.Rob, moves.Spare, moves.Take, moves.Give)

# With the screens face up, leaders win more often than the bots' model says. Fitted to games between four adepts.
_SHARPNESS = 1.3


def chances(state: State) -> Chances:
    odds = [chance**_SHARPNESS for chance in analysis.chances_face_up(state)]
    return tuple(part / sum(odds) for part in odds)


def choices(observation: Observation, played: Move, effort: float) -> tuple[Choice, ...]:
    """None is marked: the model is too rough to call a move of this game a mistake."""
    if not isinstance(played, _JUDGED):
        return ()
    ratings = analysis.rate_moves(observation, max(2, round(_PLAY_OUTS * effort)), observation.view.phase, played)
    if not any(rating.move == played for rating in ratings):
        return ()
    return tuple(
        Choice(str(move), rounded(chance), rounded(ratings[0].chance - chance), rounded(error))
        for rank, (move, chance, error) in enumerate(ratings)
        if rank < _ALTERNATIVES or move == played
    )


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
