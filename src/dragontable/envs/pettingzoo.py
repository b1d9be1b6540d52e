"""The games as PettingZoo AEC environments."""

from operator import index
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dragontable.core.bots import Bot
from dragontable.core.errors import BotError, DragontableError, OptionError
from dragontable.core.game import OpenGame
from dragontable.core.seats import SEATS
from dragontable.core.text import quote
from dragontable.envs.coding import coding_of, needing_extra, payoffs
from dragontable.envs.episode import Episode
from dragontable.games.registry import GAMES, find_rules
from dragontable.games.start import check_players, deal_game, local_options

with needing_extra():
    from gymnasium import spaces
    from pettingzoo import AECEnv

__all__ = ["env"]

_RENDER_MODES = ["ansi", "human"]


def env(
    game: str,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    version: int | None = None,
    **options: object,
) -> "Environment":
    """An AEC environment with the game's own options. With `version`, any other coding of it is refused."""
    return Environment(game, players, render_mode, version, options)


class Discrete(spaces.Discrete):
    """Gymnasium takes as long to sample from a mask as a quick game takes for a whole step."""

    def sample(self, mask: NDArray[np.int8] | None = None, probability: NDArray[Any] | None = None) -> Any:
        if probability is not None:
            return super().sample(mask, probability)
        if type(mask) is np.ndarray and len(mask) == int(self.n):
            legal = mask.nonzero()[0]
            if count := len(legal):
                return legal[int(self.np_random.random() * count)]
        return super().sample(mask)


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(
        self, game: str, players: int | None, render_mode: str | None, version: int | None, options: dict[str, object]
    ) -> None:
        super().__init__()
        rules = find_rules(game)
        coding = coding_of(rules.name)
        players = rules.default_players if players is None else players
        check_players(rules, players)
        if render_mode not in (None, *_RENDER_MODES):
            raise OptionError(f"render_mode is {' or '.join(_RENDER_MODES)}, not {quote(render_mode)}")
        if version not in (None, coding.VERSION):
            raise OptionError(f"this release has version {coding.VERSION} of the environment, not {quote(version)}")
        self.metadata = {
            "name": f"{rules.folder}_v{coding.VERSION}",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.action_names = coding.ACTIONS
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: Discrete(len(coding.ACTIONS)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, coding.LAYOUT.highs, dtype=np.float32),
                action_mask=spaces.Box(0, 1, (len(coding.ACTIONS),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._name = rules.name
        self._options = local_options(rules, options)
        self._seats = dict(zip(self.possible_agents, SEATS, strict=False))
        self._rng = Random()
        self._playing: tuple[OpenGame, Episode] | None = None

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as it does in `new_game`, and decides the later games too. `options` is not used."""
        if seed is not None:
            self._rng = Random(index(seed))
        game = deal_game(GAMES[self._name], len(self.possible_agents), self._options, self._rng)
        self._playing = game, Episode(self._name, game.state, game)
        self.agents = agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = dict.fromkeys(agents, 0.0), dict.fromkeys(agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(agents, False), dict.fromkeys(agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}
        self._follow(self._playing[1])

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        return (self._playing or self._now())[1].arrays(self._seats[agent])

    def step(self, action: Any) -> None:
        """An action that the mask rules out raises `IllegalMoveError`, and changes nothing."""
        episode = (self._playing or self._now())[1]
        if episode.seat is not None:
            episode.step(action)
            self._follow(episode)
        elif self.agents:
            self._was_dead_step(action)
        else:
            raise DragontableError("the game is over: call reset()")

    def step_with(self, bot: Bot) -> None:
        """Let a bot make the selected agent's whole move, in place of `step`."""
        game, episode = self._now()
        seat = episode.seat
        if seat is None:
            return self.step(None)
        move = bot.choose(episode.observe(seat), time_left=episode.time_left) if game.state.may_act(seat) else None
        if move is None and seat in game.to_act and not game.is_timed:
            raise BotError(f"the game is waiting for {self.agent_selection}, whose bot gave no move")
        episode.answer(game.rules.parse_move(move) if isinstance(move, str) else move)
        return self._follow(episode)

    def split(self, observation: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """The named parts of an observation's array."""
        return coding_of(self._name).LAYOUT.split(observation)

    def record(self) -> str:
        """The game so far as a record, which holds the whole deal."""
        return self._now()[0].record()

    def render(self) -> str | None:
        """The position as the selected agent sees it."""
        episode = self._now()[1]
        text = episode.coding.describe_position(episode.observe(self._seats[self.agent_selection]))
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _now(self) -> tuple[OpenGame, Episode]:
        if self._playing is None:
            raise DragontableError("there is no game yet: call reset() first")
        return self._playing

    def _follow(self, episode: Episode) -> None:
        self.agent_selection = self.possible_agents[episode.seat or 0]
        if result := episode.state.result:
            for agent, payoff, score in zip(self.agents, payoffs(result), result.scores, strict=True):
                self.rewards[agent] = self._cumulative_rewards[agent] = payoff
                self.terminations[agent] = True
                self.infos[agent] = {"score": score}
        if self.render_mode == "human":
            self.render()
