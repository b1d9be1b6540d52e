"""The bot behind all three levels."""

from random import Random

from dragontable.core.bots import Listener
from dragontable.core.rules import Move
from dragontable.core.seats import Seat
from dragontable.core.talk import SILENCE, Talk
from dragontable.games.dragons_gold.bots import invisible_hand, spoils, talk, trading, wishes
from dragontable.games.dragons_gold.bots.bargaining import Negotiation
from dragontable.games.dragons_gold.bots.concessions import ByTheClock
from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.hunting import Evaluator, Hunt
from dragontable.games.dragons_gold.bots.limits import ByLimits
from dragontable.games.dragons_gold.bots.manners import Manner, manner_of
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.bots.traits import Traits
from dragontable.games.dragons_gold.rules.notation import parse_move
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.position import Stage
from dragontable.games.dragons_gold.rules.view import KillView


class GoldBot(Listener):
    """What it keeps between moves is a cache: a new bot, given the same secret and talk, makes the same move."""

    def __init__(self, traits: Traits, seed: int | None, glance: Evaluator, search: Evaluator) -> None:
        self._secret = Random(seed).getrandbits(64)
        self._traits, self._evaluators = traits, (glance, search)
        self._recall: Recall | None = None
        self._negotiation: tuple[int, Negotiation] | None = None
        self._talk = SILENCE

    def listen(self, talk: Talk) -> None:
        if talk.character != self._talk.character:
            self._negotiation = None
        self._talk = talk

    def take_secret(self, secret: int) -> None:
        self._secret = secret

    def choose(self, observation: Observation, time_left: float | None = None) -> Move | None:
        view, seat = observation.view, observation.seat
        if seat is None or not (observation.legal_moves or seat in view.to_act):
            return None
        recall = self._catch_up(observation, seat)
        time_left = 1 if time_left is None else time_left
        if view.market:
            return trading.trade(observation, view.market, recall, time_left, self._talk)
        if view.kill and view.stage is Stage.NEGOTIATE:
            asked = wishes.over_loot(self._talk, view.kill, seat)
            return self._talks(observation, recall).answer(view.kill.proposals, time_left, asked)
        if view.kill:
            outcomes = _kill_outcomes(observation, recall, view.kill)
            return max(outcomes, key=lambda move: float(recall.outlook.lead(seat, outcomes[move])))
        if view.options.magic == "on" and (
            move := invisible_hand.cry(observation, recall, self._secret)
            or invisible_hand.pocket(observation, recall, self._secret)
        ):
            return move
        return Hunt(observation, recall).choose(*self._evaluators) if seat in view.to_act else None

    def explain(self, observation: Observation, time_left: float | None, move: Move | str) -> str | None:
        return self._words(observation, time_left, parse_move(move) if isinstance(move, str) else move)

    def remark(self, observation: Observation, time_left: float | None) -> str | None:
        return self._words(observation, time_left, None)

    def _words(self, observation: Observation, time_left: float | None, move: Move | None) -> str | None:
        time_left = 1 if time_left is None else time_left
        return talk.words(observation, time_left, move, self._talk, self._traits.minds_leader)

    def _catch_up(self, observation: Observation, seat: Seat) -> Recall:
        if not self._recall or not self._recall.continues_into(observation):
            self._recall, self._negotiation = Recall(observation, seat, self._traits), None
        self._recall.catch_up(observation.history)
        return self._recall

    def _talks(self, observation: Observation, recall: Recall) -> Negotiation:
        view = observation.view
        if not self._negotiation or self._negotiation[0] != view.phase:
            self._negotiation = view.phase, side_of(recall, manner_of(self._talk))
        return self._negotiation[1]


def side_of(recall: Recall, manner: Manner) -> Negotiation:
    return (ByLimits if recall.traits.reads_limits else ByTheClock)(recall, manner)


def _kill_outcomes(observation: Observation, recall: Recall, kill: KillView) -> dict[Move, Floats]:
    """The points that every seat can expect after each way to divide, pick, rob or give."""
    if observation.view.stage is Stage.DIVIDE:
        return spoils.divisions(recall.loot(), kill.slayers)
    if observation.view.stage is Stage.PICK:
        return spoils.picks(recall.loot(), kill)
    return spoils.robberies(recall.outlook, observation, kill)
