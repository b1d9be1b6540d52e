"""A run's folder: its plan, a line for each game, and each game's record."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout

from dragontable.arena.outcome import Outcome
from dragontable.arena.plan import Fixture, Plan
from dragontable.core.errors import DragontableError

FORMAT = 1
_LOCK = ".lock"
_PLAN = "run.json"
_DRAFT = "run.json.new"


class _Version(msgspec.Struct):
    format: int


class _Header(_Version):
    plan: Plan


class SavedRun(AbstractContextManager["SavedRun"]):
    """Call `resume`, read `outcomes` to its end, and then `add` the games that follow."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._games = folder / "games.jsonl"
        self._lock = FileLock(folder / _LOCK)
        with self._disk():
            folder.mkdir(parents=True, exist_ok=True)
            names = {path.name for path in folder.iterdir() if not path.name.startswith(".")}
            if _PLAN not in names and names - {_DRAFT}:
                raise DragontableError(f"{folder} holds other files: save the run in a new or empty folder")
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                raise DragontableError(f"another run is using {folder}") from None

    def __exit__(self, *error: object) -> None:
        self._lock.release()

    def resume(self, plan: Plan, *, any_seed: bool, any_games: bool) -> Plan:
        """The plan to go on with: what the user left open is as it was, and the rest must agree."""
        with self._disk():
            # A run without a game, as after a mistyped bot, binds nobody.
            if not self._games.exists():
                return plan
            saved = self._read_plan()
        plan = msgspec.structs.replace(
            plan, seed=saved.seed if any_seed else plan.seed, games=saved.games if any_games else plan.games
        )
        for field in ("game", "bots", "players", "options", "seed"):
            was, now = (msgspec.json.encode(getattr(each, field)).decode() for each in (saved, plan))
            if was != now:
                raise DragontableError(
                    f"{self._folder} holds a run with {field} {was}, not {now}: "
                    "repeat its command to resume it, or choose another folder"
                )
        return plan

    def outcomes(self, plan: Plan) -> Iterator[Outcome]:
        """The games played so far. A last line that an interruption cut short is dropped, to be played again."""
        with self._disk():
            if self._games.exists():
                with self._games.open("r+b") as file:
                    fixtures, end = plan.fixtures(), 0
                    for line in file:
                        if not line.endswith(b"\n"):
                            break
                        yield self._read_outcome(plan, line, next(fixtures, None))
                        end += len(line)
                    file.truncate(end)
            draft = self._folder / _DRAFT
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(_Header(FORMAT, plan))) + b"\n")
            draft.replace(self._folder / _PLAN)

    def add(self, plan: Plan, outcome: Outcome) -> None:
        with self._disk():
            path = self.record_path(outcome.number)
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(outcome.record.encode())
            line = outcome if outcome.forfeit else msgspec.structs.replace(outcome, record="")
            fields = _renamed(msgspec.to_builtins(line), "attempts", _attempts_field(plan))
            with self._games.open("ab") as file:
                file.write(msgspec.json.encode(fields) + b"\n")

    def record_path(self, number: int) -> Path:
        return self._folder / "records" / f"{number:06}.txt"

    def _read_plan(self) -> Plan:
        path = self._folder / _PLAN
        text = path.read_bytes()
        try:
            if msgspec.json.decode(text, type=_Version).format > FORMAT:
                raise DragontableError(f"{path} was saved by a newer release: upgrade Dragontable")
            return msgspec.json.decode(text, type=_Header).plan
        except (msgspec.DecodeError, UnicodeError) as error:
            raise DragontableError(f"{path} is damaged: {error}") from None

    def _read_outcome(self, plan: Plan, line: bytes, fixture: Fixture | None) -> Outcome:
        if fixture is None:
            raise DragontableError(f"{self._folder} holds more games than that: --games can only go up")
        try:
            fields = msgspec.json.decode(line, type=dict[str, Any])
            outcome = msgspec.convert(_renamed(fields, _attempts_field(plan), "attempts"), Outcome)
            if not outcome.fits(fixture):
                raise msgspec.DecodeError("it is not the game that belongs there")
        except (msgspec.DecodeError, UnicodeError) as error:
            raise DragontableError(
                f"line {fixture.number} of {self._games} is damaged ({error}): "
                "delete it and all after it to play those games again"
            ) from None
        return outcome

    @contextmanager
    def _disk(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise DragontableError(
                f"can't keep the run in {error.filename or self._folder}: {error.strerror}"
            ) from None


def _attempts_field(plan: Plan) -> str:
    return plan.statistic.saved_field if plan.statistic else "attempts"


def _renamed(fields: dict[str, Any], old: str, new: str) -> dict[str, Any]:
    return {new if key == old else key: value for key, value in fields.items()}
