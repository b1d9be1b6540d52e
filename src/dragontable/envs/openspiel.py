"""The games in OpenSpiel. Importing this module registers them."""

from random import Random
from typing import Any
from urllib.parse import quote, unquote

import msgspec
import numpy as np

from dragontable.core import wire
from dragontable.core.errors import IllegalMoveError, OptionError, Refusal
from dragontable.core.rules import Move, Observation, Rules
from dragontable.core.seats import SEATS, Seat
from dragontable.envs.coding import coding_of, needing_extra, payoffs, rules_of
from dragontable.envs.episode import Episode
from dragontable.envs.node import Node, Setup, outcomes
from dragontable.gamekit.coding import Draft
from dragontable.games.registry import GAMES
from dragontable.games.start import check_players, local_options

with needing_extra():
    import pyspiel
    from open_spiel.python.algorithms import ismcts, mcts

__all__ = ["ISMCTS"]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_ESCAPED = "percent-encoded:"


def _parameters(rules: Rules) -> dict[str, Any]:
    """OpenSpiel has no None, so an option that is left out is an empty string."""
    defaults = msgspec.structs.asdict(rules.read_options({}))
    return {"players": rules.default_players} | {key: value or "" for key, value in defaults.items()}


def _escaped(value: Any) -> Any:
    """OpenSpiel copies and pickles a state through its game's string, `name(key=value,...)`, which has no quoting."""
    return _ESCAPED + quote(value) if isinstance(value, str) and set(value) & set(",()=\r\n") else value


def _unescaped(value: Any) -> Any:
    return unquote(value.removeprefix(_ESCAPED)) if isinstance(value, str) and value.startswith(_ESCAPED) else value


def _game_type(rules: Rules) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"dragontable_{rules.folder}",
        long_name=rules.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=rules.players[-1],
        min_num_players=rules.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(rules),
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    rules: Rules

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        rules = self.rules
        params = _parameters(rules) | (params or {})
        players = params["players"]
        check_players(rules, players)
        given = {key: _unescaped(value) for key, value in params.items() if key != "players" and value != ""}
        options = local_options(rules, given)
        setup, coding = Setup(rules.name, players, options), coding_of(rules.name)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(coding.ACTIONS),
            max_chance_outcomes=len(outcomes(setup)),
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=coding.longest_game(players, options),
        )
        super().__init__(_game_type(rules), info, {key: _escaped(value) for key, value in params.items()})
        self.setup = setup

    def new_initial_state(self) -> "_State":
        return _State(self, Node(self.setup))

    def max_chance_nodes_in_history(self) -> int:
        return int(self.max_game_length())

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> "_Observer":
        if params:
            raise OptionError("an observer takes no parameters")
        return _Observer(self.setup, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.get_type().short_name, self.get_parameters())


def _load(name: str, parameters: dict[str, Any]) -> Any:
    """Unpickling this imports the module, and so registers the games in a fresh process."""
    return pyspiel.load_game(name, parameters)


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, node: Node) -> None:
        super().__init__(game)
        self.node = node

    def current_player(self) -> int:
        episode = self.node.episode
        if episode and (seat := episode.seat) is not None:
            return int(seat)
        return _TERMINAL if self.is_terminal() else _CHANCE

    def is_terminal(self) -> bool:
        episode = self.node.episode
        return bool(episode and episode.state.result)

    def returns(self) -> list[float]:
        episode = self.node.episode
        return payoffs(episode.state.result) if episode and episode.state.result else [0.0] * self.node.setup.players

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.node.odds() if self.current_player() == _CHANCE else []

    def resample_from_infostate(self, player: int, sampler: Any) -> "_State":
        """The new state was not reached by actions, so its `history()` starts empty."""
        return _State(self.get_game(), self.node.resample(SEATS[player], Random(sampler())))

    def _legal_actions(self, player: int) -> list[int]:
        episode = self.node.episode
        return sorted(episode.choices(SEATS[player])) if episode else []

    def _apply_action(self, action: int) -> None:
        player = self.current_player()
        if player == _TERMINAL:
            raise IllegalMoveError(Refusal.GAME_OVER, "the game is over")
        if player == _CHANCE:
            self.node.draw(action)
        else:
            self.node.step(SEATS[player], action)

    def _action_to_string(self, player: int, action: int) -> str:
        setup = self.node.setup
        return f"draw {outcomes(setup)[action]}" if player == _CHANCE else coding_of(setup.game).ACTIONS[action]

    def __str__(self) -> str:
        """For debugging: with every seat's secrets."""
        episode, drawn = self.node.episode, " ".join(map(str, self.node.drawn))
        if not episode:
            return f"Drawn: {drawn}"
        unseen = _json([episode.state.secrets(), episode.seat, episode.time_left, episode.draft(episode.seat)])
        return f"{episode.coding.describe_position(episode.observe(None))}\n{unseen}\n{drawn}".rstrip()


def _json(value: object) -> str:
    return wire.encode(value).decode()


class _Observer:
    def __init__(self, setup: Setup, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise OptionError("an observer sees what one player sees, or what is public")
        self._is_private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._recalls = kind.perfect_recall
        layout = coding_of(setup.game).LAYOUT
        self.tensor = None if self._recalls else np.zeros(layout.size, np.float32)
        self.dict = {} if self.tensor is None else layout.split(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            episode = state.node.episode
            self.tensor[:] = episode.arrays(self._viewer(player))["observation"] if episode else 0

    def string_from(self, state: _State, player: int) -> str:
        episode, seat = state.node.episode, self._viewer(player)
        if not episode:
            return _json({"seat": seat})
        observation = episode.observe(seat)
        seen = {"seat": seat, "view": observation.view, "time_left": episode.time_left, "draft": episode.draft(seat)}
        if self._recalls:
            seen |= {"history": observation.history, "actions": () if seat is None else state.node.actions[seat]}
        return _json(seen)

    def _viewer(self, player: int) -> Seat | None:
        return SEATS[player] if self._is_private else None


class ISMCTS:
    """OpenSpiel's own Python ISMCTS with random play-outs, as one of our bots. Subclass it to change its settings."""

    simulations = 100
    exploration = 1.4

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)

    def choose(self, observation: Observation, time_left: float | None = None) -> Move | None:
        rules, seat = rules_of(observation), observation.seat
        assert seat is not None
        episode = Episode(rules.name, rules.sample_world(observation, self._rng))
        episode.skip_to(seat, time_left)
        game = pyspiel.load_game(f"dragontable_{rules.folder}", {"players": episode.state.players})
        options = getattr(observation.view, "options", game.setup.options)
        state = _State(game, Node(Setup(rules.name, episode.state.players, options), episode))
        dice = np.random.RandomState(self._rng.getrandbits(32))
        evaluator = mcts.RandomRolloutEvaluator(random_state=dice)
        search = ismcts.ISMCTSBot(game, evaluator, self.exploration, self.simulations, random_state=dice)
        search.set_resampler(lambda state, player: state.resample_from_infostate(player, self._rng.random))
        while True:
            action = int(search.step(state))
            if not isinstance(choice := episode.choices(seat)[action], Draft):
                return choice
            state.apply_action(action)


# OpenSpiel lets go of what it was given only after Python has shut down, which crashes unless that is a class.
for _rules in GAMES.values():
    pyspiel.register_game(_game_type(_rules), type(_rules.folder, (_Game,), {"rules": _rules}))
