"""The bot behind all three levels."""

from dragontable.core.rules import Move
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.bots import invisible_hand, spoils, talk, trading
from dragontable.games.dragons_gold.bots.bargaining import Negotiation
from dragontable.games.dragons_gold.bots.gems import Floats
from dragontable.games.dragons_gold.bots.hunting import Evaluator, Hunt
from dragontable.games.dragons_gold.bots.recall import Recall
from dragontable.games.dragons_gold.bots.traits import Traits
from dragontable.games.dragons_gold.rules.notation import parse_move
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.position import Stage
from dragontable.games.dragons_gold.rules.view import KillView


class GoldBot:
    """What it keeps between moves is only a cache: a new bot makes the same move from the same observation."""

    def __init__(self, traits: Traits, evaluator: Evaluator) -> None:
        self._traits, self._evaluator = traits, evaluator
        self._recall: Recall | None = None
        self._negotiation: tuple[int, Negotiation] | None = None

    def choose(self, observation: Observation, time_left: float | None = None) -> Move | None:
        view, seat = observation.view, observation.seat
        if seat is None or not (observation.legal_moves or seat in view.to_act):
            return None
        recall = self._catch_up(observation, seat)
        time_left = 1 if time_left is None else time_left
        if view.market:
            return trading.trade(observation, view.market, recall, time_left)
        if view.kill and view.stage is Stage.NEGOTIATE:
            return self._talks(observation, recall, view.kill).answer(view.kill.proposals, time_left)
        if view.kill:
            outcomes = kill_outcomes(observation, recall, view.kill)
            return max(outcomes, key=lambda move: float(recall.outlook.lead(seat, outcomes[move])))
        if view.options.magic == "on" and (
            move := invisible_hand.cry(observation, recall) or invisible_hand.pocket(observation, recall)
        ):
            return move
        return Hunt(observation, recall, self._evaluator).choose() if seat in view.to_act else None

    def explain(self, observation: Observation, time_left: float | None, move: Move | str) -> str | None:
        view, seat = observation.view, observation.seat
        move = parse_move(move) if isinstance(move, str) else move
        if view.market:
            return talk.in_market(observation, move)
        if seat is None or not view.kill or view.stage is not Stage.NEGOTIATE:
            return None
        talks = self._talks(observation, self._catch_up(observation, seat), view.kill)
        return talk.in_negotiation(talks, view.kill.proposals, 1 if time_left is None else time_left, move)

    def decline(self, observation: Observation) -> str | None:
        return talk.refusal(observation)

    def _catch_up(self, observation: Observation, seat: Seat) -> Recall:
        if not self._recall or not self._recall.continues_into(observation):
            self._recall, self._negotiation = Recall(observation, seat, self._traits), None
        self._recall.catch_up(observation.history)
        return self._recall

    def _talks(self, observation: Observation, recall: Recall, kill: KillView) -> Negotiation:
        view = observation.view
        if not self._negotiation or self._negotiation[0] != view.phase:
            self._negotiation = view.phase, Negotiation(recall, view.lairs[kill.lair - 1].attackers)
        return self._negotiation[1]


def kill_outcomes(observation: Observation, recall: Recall, kill: KillView) -> dict[Move, Floats]:
    """The points that every seat can expect after each way to divide, pick, rob or give."""
    if observation.view.stage is Stage.DIVIDE:
        return spoils.divisions(recall.loot(), kill.slayers)
    if observation.view.stage is Stage.PICK:
        return spoils.picks(recall.loot(), kill, recall.seat)
    return spoils.robberies(recall.outlook, observation, kill)
