"""Dragonheart's figures, from the master's search."""

from functools import partial
from random import Random

from dragontable.core.game import OpenGame
from dragontable.core.piles import shuffled
from dragontable.gamekit.review.luck import against_others, play_again
from dragontable.gamekit.review.marks import mark
from dragontable.gamekit.review.report import Chances, Choice, rounded
from dragontable.gamekit.review.steps import Step
from dragontable.games.dragonheart.bots import analysis
from dragontable.games.dragonheart.review.contrast import against, in_favour
from dragontable.games.dragonheart.review.position_facts import facts
from dragontable.games.dragonheart.rules.cards import DECK
from dragontable.games.dragonheart.rules.deal import Deal
from dragontable.games.dragonheart.rules.notation import Play
from dragontable.games.dragonheart.rules.observation import Observation
from dragontable.games.dragonheart.rules.state import State

_PLAY_OUTS = 4000
_OTHER_DRAWS = 64

# More play-outs can't shrink the part of the error that lies in the networks.
_NETWORK_ERROR = 0.005


def chances(state: State) -> Chances:
    chance = analysis.chance_face_up(state)
    return chance, 1 - chance


def choices(observation: Observation, played: Play, effort: float) -> tuple[Choice, ...]:
    ratings = analysis.rate_moves(observation, round(_PLAY_OUTS * effort), seed=observation.view.phase, keep=played)
    known = {rating.move: facts(observation, rating.move) for rating in ratings}
    best = ratings[0].move
    found = []
    for move, chance, error in ratings:
        loss, error = rounded(ratings[0].chance - chance), rounded(error + _NETWORK_ERROR)
        if move == best:
            reasons = in_favour(known[best], () if played == best else known[played])
        else:
            reasons = against(known[move], known[best])
        own = known[move] if move == played else ()
        found.append(Choice(str(move), rounded(chance), loss, error, mark(loss, error), own, reasons))
    return tuple(found)


def opening_luck(game: OpenGame, effort: float, rng: Random) -> Chances:
    deal = game.deal
    assert isinstance(deal, Deal)

    def other_hand(seat: int) -> State:
        return Deal(
            tuple(shuffled(DECK, rng) if side == seat else deck for side, deck in enumerate(deal.decks))
        ).start()

    samples = _OTHER_DRAWS * effort
    return tuple(against_others(chances, deal.start(), partial(other_hand, seat), samples)[seat] for seat in range(2))


def luck(before: State, step: Step, after: State, effort: float, rng: Random) -> Chances:
    """A seat's luck is in its own turns: the cards that it draws, and the card that it makes the other put back."""

    def other_draw() -> State:
        state = before.copy()
        side = state.sides[state.turn]
        unknown = len(side.deck) - bool(side.top_card)
        side.deck[:unknown] = shuffled(side.deck[:unknown], rng)
        return play_again(state, step, rng)

    figures = against_others(chances, after, other_draw, _OTHER_DRAWS * effort)
    return tuple(figure * (seat == step.seat) for seat, figure in enumerate(figures))
