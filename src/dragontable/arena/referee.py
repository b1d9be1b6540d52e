"""Playing a run's games between bots. This runs in a worker process, which `sandbox` watches."""

import math
import os
import pickle
import random
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from time import perf_counter
from typing import TypeVar

from dragontable.arena.outcome import Forfeit, Outcome, forfeited
from dragontable.arena.plan import Fixture, Plan
from dragontable.arena.progress import NOBODY, Progress
from dragontable.core.errors import BotError, IllegalMoveError
from dragontable.core.game import OpenGame
from dragontable.core.rules import Move
from dragontable.core.schedule import answer, turns
from dragontable.core.seats import Seat
from dragontable.core.text import quote
from dragontable.games.factory import make_bot, own_bot

T = TypeVar("T")

USUAL_TIMEOUT = 10.0
WARM_UP_TIMEOUT = 600.0
_MAX_CAUSE = 300
_MAX_TRACEBACK = 4000


class _ForfeitError(Exception):
    def __init__(self, seat: int, cause: str, trace: str = "") -> None:
        line = " ".join(_printable(cause).split())[:_MAX_CAUSE]
        self.forfeit = Forfeit(int(seat), line, _printable(trace)[-_MAX_TRACEBACK:])


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def too_slow(limit: float) -> str:
    return f"no answer within {limit:g} s (--timeout sets the limit)"


class Referee:
    def __init__(self, plan: Plan, progress: Progress, keep_records: bool) -> None:
        self._plan = plan
        self._progress = progress
        self._keep_records = keep_records
        # A built-in bot's budget is its limit.
        self._limits = [plan.timeout or (USUAL_TIMEOUT if own_bot(bot) else math.inf) for bot in plan.bots]
        self._statistic = plan.statistic

    def warm_up(self) -> None:
        """Do the importing, loading and compiling, so that no game pays for it. Raises `BotError`."""
        plan = self._plan
        for bot, name in enumerate(plan.bots):
            self._progress.note_call(bot, WARM_UP_TIMEOUT)
            make_bot(plan.game, name, seed=0)
            if not own_bot(name):
                game = plan.start(next(plan.fixtures()))
                make_bot(plan.game, name.partition(":")[0], seed=0).choose(game.observe(game.to_act[0]), None)
        self._progress.note_call(NOBODY, 0)

    def play(self, fixture: Fixture) -> Outcome:
        game = self._plan.start(fixture)
        self._progress.start_game(fixture.number)
        try:
            moves, seconds = self._play_out(fixture, game)
        except _ForfeitError as error:
            return forfeited(fixture, error.forfeit, game.record())
        assert game.result
        winners = game.result.winners
        return Outcome(
            number=fixture.number,
            deal=fixture.deal,
            seats=fixture.seats,
            wins=tuple((seat in winners) / len(winners) for seat in range(game.players)),
            scores=game.result.scores,
            moves=tuple(moves),
            seconds=tuple(round(time, 6) for time in seconds),
            attempts=tuple(self._statistic.find(game)) if self._statistic else (),
            record=game.record() if self._keep_records else "",
        )

    def _play_out(self, fixture: Fixture, game: OpenGame) -> tuple[list[int], list[float]]:
        plan = self._plan
        _seed_globals(plan.seed_for("globals", fixture.number))
        limits = [self._limits[bot] for bot in fixture.seats]
        bots = []
        for place, bot in enumerate(fixture.seats):
            make = partial(make_bot, plan.game, plan.bots[bot], seed=plan.seed_for("bot", fixture.number, place))
            bots.append(self._call(place, max(limits[place], USUAL_TIMEOUT), make)[0])
        moves, seconds, noted = [0] * game.players, [0.0] * game.players, 0
        for seat, time_left in turns(game):
            self._progress.add_moves("".join([f"{line}\n" for line in game.lines(noted)]))
            noted = game.line_count
            move, time = self._call(
                seat, limits[seat], partial(bots[seat].choose, game.observe(seat), time_left=time_left)
            )
            moves[seat] += 1
            seconds[seat] += time
            _answer(game, seat, move)
        return moves, seconds

    def _call(self, seat: int, limit: float, function: Callable[[], T]) -> tuple[T, float]:
        self._progress.note_call(seat, limit)
        started = perf_counter()
        try:
            value = function()
        except BaseException as error:  # A bot may call sys.exit.
            raise _raised(seat, error) from None
        finally:
            time = perf_counter() - started
            self._progress.note_call(NOBODY, 0)
        if time > limit:
            raise _ForfeitError(seat, too_slow(limit))
        return value, time


def _raised(seat: int, error: BaseException) -> _ForfeitError:
    frames = error.__traceback__ and error.__traceback__.tb_next
    summary = "".join(traceback.format_exception_only(error))
    return _ForfeitError(seat, f"raised {summary}", "".join(traceback.format_exception(type(error), error, frames)))


def _answer(game: OpenGame, seat: Seat, move: object) -> None:
    if not (move is None or isinstance(move, str | Move)):
        raise _ForfeitError(seat, f"illegal move: a {type(move).__name__} is neither a move nor its notation")
    try:
        # A move goes in as its notation, since a bot can build one with anything at all in its fields.
        text = None if move is None else str(move)
    except Exception as error:
        raise _raised(seat, error) from None
    try:
        answer(game, seat, text)
    except IllegalMoveError as error:
        raise _ForfeitError(seat, f"illegal move {quote(text)}: {error}") from None
    except BotError as error:
        raise _ForfeitError(seat, str(error)) from None


def _seed_globals(seed: int) -> None:
    """So that even a bot that takes no seed plays the same game every time."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)


def play_game(setup: bytes, fixture: Fixture) -> Outcome:
    """A worker's job. `setup` is the same for all of a run's games, so only the first one warms up."""
    return _referee(setup).play(fixture)


@cache
def _referee(setup: bytes) -> Referee:
    plan, folder, progress, keep_records = pickle.loads(setup)
    # A cluster's worker may not have the user's folder. Then bots are looked for in the worker's own.
    sys.path.append(os.getcwd())
    with suppress(OSError):
        os.chdir(folder)
    referee = Referee(plan, Progress(progress), keep_records)
    referee.warm_up()
    return referee
