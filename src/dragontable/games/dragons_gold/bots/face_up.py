"""Chances of winning with every screen on show, for the review. Importing this imports Numba."""

from functools import cached_property

import numpy as np

from dragontable.games.dragons_gold.bots import spoils
from dragontable.games.dragons_gold.bots.calibrated import CalibratedWorlds, sharpened
from dragontable.games.dragons_gold.bots.kernels.layout import Floats, Ints
from dragontable.games.dragons_gold.bots.network import in_use
from dragontable.games.dragons_gold.bots.outlook import Beliefs, outlook_of
from dragontable.games.dragons_gold.bots.recall import dragons_to_come, still_to_come
from dragontable.games.dragons_gold.bots.splits import Loot
from dragontable.games.dragons_gold.bots.worlds import Worlds, new_buffers
from dragontable.games.dragons_gold.rules.position import Position, Stage
from dragontable.games.dragons_gold.rules.state import State
from dragontable.games.dragons_gold.rules.tokens import KINDS, NOTHING, Tokens, heap
from dragontable.games.dragons_gold.rules.view import GoldView

# Draws of the next dragon and of what thieves take while a kill is under way, and of how the last loots are split.
_RUNS, _LAST_RUNS = 12, 24
# An ending often turns on one theft or split, which players who can't see the screens miss. Then only the points count.
_SLIP = 0.2
# The doubts add up over the seats, and at a large table come to too much.
_ENDING_SHARPNESS = {3: 1, 4: 1.1, 5: 1.2, 6: 1.3}


def chances(state: State) -> tuple[float, ...]:
    """The order of the bag and the decks plays no part."""
    if result := state.result:
        return tuple((seat in result.winners) / len(result.winners) for seat in range(state.players))
    table = FaceUp(state)
    if not table.worlds.is_ending:
        return tuple(table.play_out([table.world], _RUNS if table.view.kill else 1)[0].mean(axis=0).tolist())
    foreseen, outlook = table.play_out([table.world], _LAST_RUNS)[0].mean(axis=0), outlook_of(table.beliefs)
    by_points = outlook.chances(outlook.points + (table.loot.by_lot if table.view.kill and table.view.kill.loot else 0))
    return tuple(sharpened((1 - _SLIP) * foreseen + _SLIP * by_points, _ENDING_SHARPNESS[state.players]).tolist())


class FaceUp:
    def __init__(self, state: State) -> None:
        position, self.view = state.position, state.view(None)
        bag = Tokens.of(*position.bag)
        self.beliefs = _true_beliefs(position, self.view, bag)
        buffers = new_buffers(
            in_use(), position.options, [1] * state.players, position.dragons, np.random.default_rng(0)
        )
        self.worlds = CalibratedWorlds(self.view, self.beliefs, bag, buffers)

    @cached_property
    def loot(self) -> Loot:
        view = self.view
        assert view.kill
        return Loot(outlook_of(self.beliefs), view.kill.loot, view.lairs[view.kill.lair - 1].attackers, view.options)

    @property
    def world(self) -> Ints:
        """With the piles picked or the token chosen, since the kernels can't start in the middle of those."""
        kill, start = self.view.kill, self.worlds.start
        if kill and self.view.stage is Stage.PICK:
            taken = {seat: kill.piles[pile - 1] for seat, pile in kill.picks.items()}
            left = [pile for number, pile in enumerate(kill.piles, 1) if number not in kill.picks.values()]
            return self.worlds.shared(start, spoils.shares_after_picks(self.loot, kill.slayers, taken, left))
        if kill and kill.victim is not None and self.view.to_act:
            outlook, thief = outlook_of(self.beliefs), kill.thieves[0]
            likings = outlook.handovers[:, thief, kill.victim] @ outlook.interests[self.view.to_act[0]]
            kinds = map(KINDS.index, self.beliefs.screens[kill.victim].kinds())
            return Worlds.robbed(start, thief, kill.victim, max(kinds, key=likings.__getitem__))
        return start

    def play_out(self, worlds: list[Ints], runs: int) -> Floats:
        """By world, play-out and seat: the chances once the next attack is made."""
        return self.worlds.play_out(np.array(worlds), runs, [1])


def _true_beliefs(position: Position, view: GoldView, bag: Tokens) -> Beliefs:
    screens = [player.screen for player in position.players]
    if sleeve := position.sleeve:
        screens[sleeve.holder] += Tokens.of(sleeve.token)
    loot, fallen = (view.kill.loot, view.kill.lair) if view.kill else (NOTHING, None)
    living = [lair.dragon for lair in view.lairs if lair.dragon and lair.number != fallen]
    hidden = sum(dragon.hidden for dragon in living)
    return Beliefs(
        scoring=view.options.scoring,
        screens=tuple(screens),
        unseen=(0,) * len(screens),
        diamond=next((seat for seat in position.seats if screens[seat].black), None),
        to_come=still_to_come(heap(lair.treasure for lair in view.lairs) + loot, bag, hidden, position.dragons),
        dragons=len(living) + bool(loot) + dragons_to_come(bag, hidden, position.dragons),
    )
