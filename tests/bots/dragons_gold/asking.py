"""Asking bots about written-out positions."""

from dragontable import make_bot
from dragontable.core.journal import Journal
from dragontable.core.schedule import ROUNDS
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.components import Dragon
from dragontable.games.dragons_gold.rules.tokens import BAG, heap
from tests.gold_positions import position

LEVELS = ["novice", "adept", "master"]
CLOCK = [1 - step / (ROUNDS - 1) for step in range(ROUNDS)]


def bot(name="master", seed=0):
    return make_bot("dragons-gold", name, seed=seed)


def ask(game, seat, name="master", time_left=None, seed=0):
    """A new bot's move, as at a table."""
    return bot(name, seed).choose(game.observe(seat), time_left)


def says(game, seat, name="master", time_left=None, seed=0):
    return str(ask(game, seat, name, time_left, seed))


def act(game, seat, name="master", time_left=None):
    """Ask, and play the answer if there is one."""
    if move := ask(game, seat, name, time_left):
        game.play(seat, move)
    return move


def endgame(*lairs, **details):
    """A position in which all have seen the bag run out, so that what is on the table is all there is to come."""
    game = position(*lairs, bag="", dragons="", **details)
    table = game.state.position
    gone = BAG - heap(lair.beast.treasure for lair in table.occupied_lairs())
    slain = events.Slain(1, Dragon(1, 0, 0), (), gone, gone - gone, stalled=False)
    earlier = [events.DragonDealt(1, slain.dragon, gone - gone), slain]
    table.journal = Journal([*earlier, *table.journal.face_up()])
    return game
