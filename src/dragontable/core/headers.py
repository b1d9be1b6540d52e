"""The `key: value` lines at the top of a record."""

from collections.abc import Callable
from typing import TypeVar

from dragontable.core.errors import DragontableError, RecordError
from dragontable.core.text import fold, quote

T = TypeVar("T")


class Headers:
    """Hands out each header's value, and pins any fault in it to its line."""

    def __init__(self) -> None:
        self._lines: dict[str, list[tuple[int, str]]] = {}
        self._taken: set[str] = set()
        self.last_line = 1

    def add(self, line: int, key: str, value: str) -> None:
        self._lines.setdefault(_plain(key), []).append((line, value.strip()))
        self.last_line = line

    def __contains__(self, key: str) -> bool:
        return _plain(key) in self._lines

    def line_of(self, key: str) -> int:
        return self._lines[_plain(key)][0][0]

    def take(self, key: str, parse: Callable[[str], T]) -> T:
        if key not in self:
            raise RecordError(self.last_line, f"the header '{key}:' is missing")
        self._taken.add(_plain(key))
        (line, value), *repeats = self._lines[_plain(key)]
        if repeats:
            raise RecordError(repeats[0][0], f"the header '{key}:' is given twice; the first is on line {line}")
        try:
            return parse(value)
        except DragontableError as error:
            raise RecordError(line, f"{key}: {error}") from None

    def warnings(self) -> list[str]:
        """One for each header that nobody has taken."""
        return [
            f"line {lines[0][0]}: unknown header {quote(key)} ignored"
            for key, lines in self._lines.items()
            if key not in self._taken
        ]


def _plain(key: str) -> str:
    return " ".join(fold(key).split())
