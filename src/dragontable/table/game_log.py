"""A table's game, and the entries from which it is rebuilt."""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from msgspec import Struct

from dragontable.core.errors import DragontableError
from dragontable.core.game import Expire, Line, OpenGame, parse_line
from dragontable.core.seats import Seat
from dragontable.table.stored import Entry

notation = lru_cache(maxsize=4_096)(str)
"""The same few moves are written out again and again."""


class Outcome(Struct, gc=False):
    """The move that a command made, and the game's version for its seat just after."""

    move: str | None
    version: int


class GameLog:
    __slots__ = ("_chance_seed", "_length", "game", "outcomes")

    def __init__(self, game: OpenGame, chance_seed: str, entries: Iterable[Entry]) -> None:
        """Replays the entries on the game, which must be at the table's opening."""
        self.game = game
        self.outcomes: dict[str, Outcome] = {}
        """By command, for the moves that clients have made."""
        self._length = 0
        self._chance_seed = chance_seed
        for entry in entries:
            if entry.number != self._length + 1:
                raise DragontableError(f"entry {self._length + 1} of its log is missing")
            lines = [parse_line(game.rules, text) for text in entry.lines.split("\n")]
            for line in lines:
                game.apply(line)
            self._note(entry, lines[0])

    def __len__(self) -> int:
        return self._length

    def moves_by(self, seat: Seat) -> int:
        """How many moves clients have made for the seat."""
        return sum(command[0] == seat.letter for command in self.outcomes)

    def play(self, line: Line, at: int, command: str | None) -> Entry:
        """Raises `IllegalMoveError`, having changed nothing."""
        game, state, start = self.game, self.game.state, self.game.line_count
        game.apply(line)
        if state.chance_is_due:
            draw_chance(game, self._chance_seed)
        asked, to_act = notation(line.move) if command else None, () if game.result else state.to_act
        entry = Entry(self._length + 1, game.text(start), at, command, asked, to_act)
        self._note(entry, line)
        return entry

    def play_out(self, rng: Random, at: int) -> Entry:
        """The rest of the game as one entry: random moves, and every timed phase left to run out."""
        game, start = self.game, self.game.line_count
        while game.result is None:
            seat = game.state.to_act[0]
            move = None if game.is_timed else game.observe(seat).random_move(rng)
            game.apply(Line(seat, move) if move else Line("clock", Expire()))
            draw_chance(game, self._chance_seed)
        self._length += 1
        return Entry(self._length, game.text(start), at, None, None, ())

    def _note(self, entry: Entry, line: Line) -> None:
        self._length = entry.number
        if entry.command and isinstance(line.actor, Seat):
            self.outcomes[entry.command] = Outcome(entry.asked, self.game.version(line.actor))


def draw_chance(game: OpenGame, seed: str) -> None:
    """Chance depends only on the table's secret seed and the place in the game, so a restart can't draw again."""
    while game.state.chance_is_due:
        rng = Random(f"{seed}:{game.version(None)}:{game.state.phase}")
        game.apply(Line("chance", game.state.lot().draw(rng)))


def named_record(game: OpenGame, names: list[str], comment: str | None) -> str:
    named = game.restart(names)
    for line in game.lines():
        named.apply(line)
    return named.record() + (f"# {comment}\n" if comment else "")
