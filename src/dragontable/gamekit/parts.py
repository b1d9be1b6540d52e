"""The parts of a game, as the registry holds them."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from dragontable.core.bots import GameBots
from dragontable.core.rules import Rules

if TYPE_CHECKING:
    from dragontable.gamekit.coding import Coding
    from dragontable.gamekit.review.protocol import Judge, Teller, Writer


class GameParts(ABC):
    """Each method imports its part when it is called, so that `import dragontable` loads only the rules."""

    rules: Rules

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
