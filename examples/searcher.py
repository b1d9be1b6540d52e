"""A Dragonheart bot that searches: it tries each move in some possible games, and looks two turns further.

From this folder: dragontable arena dragonheart searcher:Searcher greedy
"""

import random

WORLDS = 6


def after(game, seat, move):
    twin = game.copy()
    twin.play(seat, move)
    return twin


def lead(game, me):
    seats = game.observe(me).view.seats
    return seats[me].score - seats[1 - me].score


def worth(game, me):
    """My lead once the opponent, and then I, have each taken what there is to take."""
    for seat in (1 - me, me):
        following = (after(game, seat, move) for move in game.legal_moves(seat))
        game = max(following, key=lambda each: lead(each, seat), default=game)
    return lead(game, me)


class Searcher:
    def __init__(self, seed=None):
        self.rng = random.Random(seed)

    def choose(self, observation, time_left):
        me = observation.seat
        # Every move meets the same worlds, so that luck favours none of them.
        worlds = [observation.sample_game(self.rng) for _ in range(WORLDS)]
        return max(observation.legal_moves, key=lambda move: sum(worth(after(w, me, move), me) for w in worlds))
