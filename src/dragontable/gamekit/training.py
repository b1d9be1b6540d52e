"""What a game provides for `dragontable train`."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar


class Weights(Protocol):
    def save(self, path: Path) -> None: ...


W = TypeVar("W", bound=Weights)


class Progress(NamedTuple, Generic[W]):
    games: int
    networks: W
    error: float
    """The recent mean squared error in the chance of winning."""


class Trainer(NamedTuple):
    games: int
    """As many as the shipped weights have had."""
    load: Callable[[Path], Weights]
    train: Callable[[int, int, Callable[..., Iterable[Any]], Any], Iterator[Progress[Any]]]
    """Takes the games, the seed, a `map` that may play the games anywhere, and the weights to go on from or None."""
