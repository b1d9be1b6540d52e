"""The parts of a game, as the registry holds them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from dragontable.core.bots import GameBots
from dragontable.core.game import OpenGame
from dragontable.core.rules import Rules, State
from dragontable.core.seats import Seat

if TYPE_CHECKING:
    from dragontable.gamekit.coding import Coding
    from dragontable.gamekit.review.protocol import Assessor, Judge, Teller, Writer
    from dragontable.gamekit.review.summary import Sums
    from dragontable.gamekit.training import Trainer


@dataclass(frozen=True, kw_only=True)
class Statistic:
    """Something that seats attempt together during a game. The arena reports how often it succeeds."""

    find: Callable[[OpenGame], Iterable[tuple[tuple[int, ...], bool]]]
    """Each attempt in a finished game: the seats in it, and whether it succeeded."""
    saved_field: str
    """The attempts' field in a saved run."""
    bot_field: str
    """The JSON field for one bot's rate of success."""
    total_field: str
    """The JSON field for the rate over all attempts."""
    column: str
    summary: str
    """Completes a sentence that starts with the rate over all attempts."""


class GameParts(ABC):
    """Each method imports its part when it is called, so that `import dragontable` loads only the rules."""

    rules: Rules
    statistic: Statistic | None = None
    option_help: Mapping[str, str] = {}
    """Each option is a flag of the arena. This is the help for those whose name doesn't say enough."""
    bot_ratings: Mapping[str, int] = MappingProxyType({"random": 1100, "novice": 1300, "adept": 1500, "master": 1700})
    """Each level's fixed rating, from `benchmarks/skill/levels.py`. These stand in until a game's are measured."""
    is_trained_by_default = False
    """For the one game that `dragontable train` takes when none is named."""

    def trainer(self) -> "Trainer | None":
        """For `dragontable train`, if the bots have learned weights."""
        return None

    def reaction(self, character: str, seat: Seat, events: Sequence[Any], start: int) -> str | None:
        """A quick phrase from one of the cast, about a spectator's events from `start` on. It must be cheap."""
        return None

    def assessor(self) -> "Assessor | None":
        """Without one, skill isn't estimated, and luck and quality come from a light review."""
        return None

    def traits(self, game: OpenGame) -> tuple["Sums", ...]:
        """For each seat, sums that tell what kind of player it was."""
        return tuple({} for _ in range(game.players))

    def proposals(self, state: State, seat: Seat) -> frozenset[int]:
        """The numbers of the others' proposals that wait for the seat's answer, going by what it may know."""
        return frozenset()

    @abstractmethod
    def bots(self) -> GameBots: ...

    @abstractmethod
    def teller(self) -> "Teller": ...

    @abstractmethod
    def judge(self) -> "Judge": ...

    @abstractmethod
    def writer(self) -> "Writer": ...

    @abstractmethod
    def coding(self) -> "Coding": ...
