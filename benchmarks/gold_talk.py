"""Whether talk can farm the bots of Dragon's Gold. Exits with 1 if a talker does measurably better than its twin.

python benchmarks/gold_talk.py loots [--games 6] [--level novice] [--talker Reneges]
python benchmarks/gold_talk.py games [--games 100] [--level novice] [--talker Reneges]
"""

import argparse
import sys
from collections import defaultdict
from copy import copy, deepcopy
from functools import cache, partial
from itertools import product
from math import sqrt
from random import Random
from statistics import fmean, stdev

import numpy as np
from gold_exploiters import Nibbler, Stonewaller

from dragontable import make_bot, new_game
from dragontable.core.schedule import ROUNDS, answer, turns
from dragontable.core.seats import SEATS
from dragontable.core.talk import Talk
from dragontable.games.dragons_gold.bots.bot import side_of
from dragontable.games.dragons_gold.bots.manners import MANNERS, PLAIN
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.bots.traits import ADEPT, MASTER, NOVICE
from dragontable.games.dragons_gold.bots.wishes import over_loot
from dragontable.games.dragons_gold.rules.position import Stage
from dragontable.games.dragons_gold.rules.tokens import GEMS, KINDS

TRAITS = {"novice": NOVICE, "adept": ADEPT, "master": MASTER}
LEVELS = tuple(TRAITS)
PLAYERS = 4


def master(seed):
    return make_bot("dragons-gold", "master", seed=seed)


# A script takes the kinds on offer, from the least to the most dear to the talker, and gives its phrases by round.


def claims_everything(kinds):
    return {0: [f"want:{kind}" for kind in kinds], 2: ["need_more"], 4: ["too_greedy"], 7: ["need_more"]}


def claims_the_dearest(kinds):
    return {number: [f"want:{kinds[-1]}"] for number in (0, 3, 6, 8)}


def reneges(kinds):
    return {0: [f"yours:{kinds[-1]}"], 1: [f"want:{kinds[-1]}"], 8: ["last_offer"]}


def bluffs(kinds):
    """Makes a show of wanting the cheapest, gives that up, and asks to be met halfway."""
    return {0: [f"want:{kinds[0]}"], 3: [f"yours:{kinds[0]}", "meet_halfway"], 6: [f"want:{kinds[-1]}"], 8: ["no"]}


TALKERS = {
    "Claims everything": (claims_everything, Stonewaller),
    "Claims the dearest": (claims_the_dearest, master),
    "Reneges": (reneges, Nibbler),
    "Bluffs and holds out": (bluffs, Stonewaller),
}


class TalkingGame:
    """A game in the arena's order, in which each phrase is put to the bots at once, as at a table."""

    def __init__(self, deal, bots, characters):
        self.game, self.bots, self.characters = new_game("dragons-gold", len(bots), seed=deal), bots, characters
        """`characters` has an entry for each seat that hears."""
        self.said = {seat: [] for seat in characters}
        self._phase, self._heard, self._answered = None, [], {}

    def ask(self, seat, time_left):
        game, bot = self.game, self.bots[seat]
        observation = game.observe(seat)
        self._note_phase()
        if seat in self.characters:
            unanswered, self._answered[seat] = len(self._heard) - self._answered.get(seat, 0), len(self._heard)
            bot.listen(Talk(tuple(self._heard), unanswered, character=self.characters[seat]))
        move = bot.choose(observation, time_left)
        if move and seat in self.characters:
            self.said[seat] += filter(None, [bot.explain(observation, time_left, move)])
        answer(game, seat, move)

    def say(self, speaker, phrase, time_left):
        self._note_phase()
        phase = self._phase
        self._heard.append((speaker, phrase))
        for seat in self.characters:
            if self.game.state.phase == phase and self.game.state.may_act(seat):
                self.ask(seat, time_left)

    def _note_phase(self):
        if self._phase != self.game.state.phase:
            self._phase, self._heard, self._answered = self.game.state.phase, [], {}


def kinds_by_worth(recall, view):
    kinds = GEMS if view.market else view.kill.loot.kinds()
    outlook, seat = recall.outlook, recall.seat
    windfalls = {kind: outlook.windfalls(KINDS.index(kind), 1) for kind in kinds}
    return sorted(kinds, key=lambda kind: windfalls[kind][seat, seat] - windfalls[kind][-1, seat])


def play(deal, level, make_player, script):
    """The player's share of the win, and its points over the others' mean."""
    me = deal % PLAYERS
    bots = [make_bot("dragons-gold", level, seed=seat) for seat in range(PLAYERS)]
    bots[me] = make_player(0)
    cast = Random(deal).sample(list(MANNERS), PLAYERS)
    table = TalkingGame(deal, bots, {seat: cast[seat] for seat in range(PLAYERS) if seat != me})
    game, recall = table.game, None
    for seat, time_left in turns(game):
        phase = game.state.phase
        if script and seat == me and time_left is not None:
            observation = game.observe(me)
            recall = recall or Recall(observation, seat, MASTER)
            recall.catch_up(observation.history)
            number = round((1 - time_left) * (ROUNDS - 1))
            for phrase in script(kinds_by_worth(recall, observation.view)).get(number, []):
                if game.state.phase == phase:
                    table.say(seat, phrase, time_left)
        if game.state.phase == phase:
            table.ask(seat, time_left)
    scores, winners = game.result.scores, game.result.winners
    margin = scores[me] - (sum(scores) - scores[me]) / (PLAYERS - 1)
    return (me in winners) / len(winners), margin


def interval(values):
    """The mean, and half the width of its 95% interval."""
    return fmean(values), 1.96 * stdev(values) / sqrt(len(values))


def negotiations(deals):
    """Games among adepts, each time that a negotiation begins."""
    for deal in deals:
        game, phase = new_game("dragons-gold", PLAYERS, seed=deal), None
        bots = [make_bot("dragons-gold", "adept") for _ in range(PLAYERS)]
        recalls = {}
        for seat, time_left in turns(game):
            observation = game.observe(seat)
            if observation.view.stage is Stage.NEGOTIATE and observation.view.phase != phase:
                phase = observation.view.phase
                yield game, partial(caught_up, recalls, game)
            answer(game, seat, bots[seat].choose(observation, time_left))


def caught_up(recalls, game, seat, level):
    """What a bot of that level would recall, to be used for one negotiation and thrown away."""
    observation = game.observe(seat)
    if (seat, level) not in recalls:
        recalls[seat, level] = Recall(observation, seat, TRAITS[level])
    recalls[seat, level].catch_up(observation.history)
    recall = copy(recalls[seat, level])
    recall.talks, recall.public = [], copy(recall.public)
    if recall.public:
        recall.public.talks = []
    return recall


def haggle(game, recall_of, me, level, cast, player, script):
    """Plays out one negotiation. Gives the player's points from it, over drawing lots, as a master would judge them."""
    view = game.observe(me).view
    phase = view.phase
    recalls = {seat: recall_of(seat, "master" if seat == me else level) for seat in view.kill.slayers}
    sides = {seat: side_of(recalls[seat], PLAIN if seat == me else cast[seat]) for seat in recalls}
    kinds, loot, game = kinds_by_worth(recalls[me], view), sides[me].loot, deepcopy(game)
    heard, answered, deals = [], dict.fromkeys(sides, 0), []

    def ask(seat, time_left):
        if game.state.phase != phase:
            return
        seen = game.observe(seat)
        recalls[seat].catch_up(seen.history)
        kill = seen.view.kill
        if seat != me:
            talk, answered[seat] = Talk(tuple(heard), len(heard) - answered[seat]), len(heard)
            move = sides[seat].answer(kill.proposals, time_left, over_loot(talk, kill, seat))
        elif player is master:
            move = sides[me].answer(kill.proposals, time_left)
        else:
            is_quiet = time_left > player.speaks_at or any(proposal.author == me for proposal in kill.proposals)
            move = None if is_quiet else player().speak(sides[me], kill.proposals)
        answer(game, seat, move)
        if game.state.phase != phase:
            deals.extend(proposal.shares for proposal in kill.proposals if proposal.number == move.number)

    for seat, time_left in turns(game):
        if game.state.phase != phase:
            break
        if script and seat == me:
            for phrase in script(kinds).get(round((1 - time_left) * (ROUNDS - 1)), []):
                heard.append((me, phrase))
                for other in sides.keys() - {me}:
                    ask(other, time_left)
        ask(seat, time_left)
    return loot.surplus(loot.effect(deals[0]) if deals else loot.sweeps[-1])[loot.slayers.index(me)]


def by_loots(deals, levels, talkers):
    """Each negotiation is played twice from the same position, so that few games are needed."""
    gains, rng = defaultdict(list), Random(0)
    for game, recall_of in negotiations(deals):
        me, cast = SEATS[rng.choice(game.to_act)], rng.sample(list(MANNERS.values()), PLAYERS)
        for level in levels:
            result = cache(partial(haggle, game, recall_of, me, level, cast))
            for name in talkers:
                script, player = TALKERS[name]
                gains[name, level].append(result(player, script) - result(player, None))
    print("| Talker | " + " | ".join(f"`{level}`" for level in levels) + " |")
    print("| --- " * (1 + len(levels)) + "|")
    for name in talkers:
        cells = ["{:+.2f} ± {:.2f}".format(*interval(gains[name, level])) for level in levels]
        print("|", " | ".join([name, *cells]), "|")
    print(len(gains[talkers[0], levels[0]]), "loots")
    return list(map(interval, gains.values()))


def by_games(deals, levels, talkers):
    """Whole games, with their markets and grudges."""
    print("| Talker | Among | Wins | Its twin's | Difference | In points |")
    print("| --- " * 6 + "|")
    results = cache(lambda level, player, script: np.array([play(deal, level, player, script) for deal in deals]))
    for level, name in product(levels, talkers):
        script, player = TALKERS[name]
        talking, silent = results(level, player, script), results(level, player, None)
        wins, margin = map(interval, (talking - silent).T.tolist())
        cells = [name, f"`{level}`", f"{talking[:, 0].mean():.0%}", f"{silent[:, 0].mean():.0%}"]
        cells += ["{:+.0%} ± {:.0%}".format(*wins), "{:+.1f} ± {:.1f}".format(*margin)]
        print("|", " | ".join(cells), "|", flush=True)
        yield margin


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=("loots", "games"))
    parser.add_argument("--games", type=int, help="6 for loots, and otherwise 100")
    parser.add_argument("--seed", type=int, default=1, help="the first deal")
    parser.add_argument("--level", choices=LEVELS, action="append")
    parser.add_argument("--talker", choices=TALKERS, action="append")
    asked = parser.parse_args()
    measure, games = (by_loots, 6) if asked.measure == "loots" else (by_games, 100)
    deals = range(asked.seed, asked.seed + (asked.games or games))
    gains = list(measure(deals, asked.level or LEVELS, asked.talker or list(TALKERS)))
    sys.exit(any(mean > error for mean, error in gains))


if __name__ == "__main__":
    main()
