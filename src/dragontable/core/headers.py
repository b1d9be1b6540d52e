"""The `key: value` lines at the top of a record."""

from collections.abc import Callable
from typing import TypeVar

from dragontable.core.errors import DragontableError, record_error
from dragontable.core.text import fold, quote, shorten

T = TypeVar("T")


class Headers:
    """Hands out each header's value, and pins any fault in it to its line."""

    def __init__(self) -> None:
        self._lines: dict[str, list[tuple[int, str]]] = {}
        self._taken: set[str] = set()
        self.last_line = 1

    def add(self, line: int, key: str, value: str) -> str:
        """Returns the key in lower case, with single spaces."""
        key = _plain(key)
        self._lines.setdefault(key, []).append((line, value.strip()))
        self.last_line = line
        return key

    def __contains__(self, key: str) -> bool:
        return _plain(key) in self._lines

    def line_of(self, key: str) -> int:
        return self._lines[_plain(key)][0][0]

    def take(self, key: str, parse: Callable[[str], T]) -> T:
        if key not in self:
            raise record_error(self.last_line, "header_missing", f"the header '{key}:' is missing", header=key)
        self._taken.add(_plain(key))
        (line, value), *repeats = self._lines[_plain(key)]
        if repeats:
            cause = f"the header '{key}:' is given twice; the first is on line {line}"
            raise record_error(repeats[0][0], "header_twice", cause, header=key, first=line)
        try:
            return parse(value)
        except DragontableError as error:
            reason, values = (error.detail.reason, error.detail.values) if error.detail else ("header_value", {})
            values = {"header": key, "value": shorten(value), **values}
            raise record_error(line, reason, f"{key}: {error}", **values) from None

    def warnings(self) -> list[str]:
        """One for each header that nobody has taken."""
        return [
            f"line {lines[0][0]}: unknown header {quote(key)} ignored"
            for key, lines in self._lines.items()
            if key not in self._taken
        ]


def _plain(key: str) -> str:
    return " ".join(fold(key).split())
