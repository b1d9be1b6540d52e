"""A table's game, and the entries from which it can be rebuilt."""

from random import Random, SystemRandom

from msgspec import Struct

from dragontable.core.errors import DragontableError
from dragontable.core.game import Line, OpenGame, parse_line
from dragontable.core.seats import Seat
from dragontable.games.start import open_record
from dragontable.tables.stored import FORMAT, Entry, StoredTable

SYSTEM_RANDOM = SystemRandom()


class Outcome(Struct, gc=False):
    """The move that a command made, and the game's version for its seat just after."""

    move: str | None
    version: int


class GameLog:
    __slots__ = ("_answers", "_chance_seed", "entries", "game", "updated")

    def __init__(self, stored: StoredTable, game: OpenGame | None = None) -> None:
        """Replays what is stored. `game` saves reading the opening, if the caller has it at hand."""
        if stored.charter.format > FORMAT:
            raise DragontableError("it was stored by a newer release")
        self.game = game or open_record(stored.opening, SYSTEM_RANDOM)[0]
        self.entries = 0
        self.updated = stored.touched
        """When the last move that everyone saw was made."""
        self._chance_seed = stored.charter.chance_seed
        self._answers: dict[str, Outcome] = {}
        for entry in stored.entries:
            if entry.number != self.entries + 1:
                raise DragontableError(f"entry {self.entries + 1} of its log is missing")
            lines = [parse_line(self.game.rules, text) for text in entry.lines.split("\n")]
            for line in lines:
                self.game.apply(line)
            self._note(entry, lines[0])

    @property
    def commands(self) -> int:
        """How many moves clients have made."""
        return len(self._answers)

    def answer_to(self, command: str) -> Outcome | None:
        return self._answers.get(command)

    def play(self, line: Line, now: int, command: str | None = None) -> Entry:
        """Raises `IllegalMoveError`, having changed nothing."""
        game, start = self.game, self.game.line_count
        game.apply(line)
        draw_chance(game, self._chance_seed)
        lines = "\n".join(map(str, game.lines(start)))
        entry = Entry(self.entries + 1, lines, now, command, str(line.move) if command else None)
        self._note(entry, line)
        return entry

    def record(self, names: list[str]) -> str:
        named = self.game.restart(names)
        for line in self.game.lines():
            named.apply(line)
        return named.record()

    def _note(self, entry: Entry, line: Line) -> None:
        self.entries = entry.number
        if not line.move.is_secret:
            self.updated = max(self.updated, entry.at)
        if entry.command and isinstance(line.actor, Seat):
            self._answers[entry.command] = Outcome(entry.asked, self.game.version(line.actor))


def draw_chance(game: OpenGame, seed: str) -> None:
    """Chance depends only on the table's secret seed and the place in the game, so a restart can't draw again."""
    while game.state.chance_is_due:
        rng = Random(f"{seed}:{game.version(None)}:{game.state.phase}")
        game.apply(Line("chance", game.state.lot().draw(rng)))
