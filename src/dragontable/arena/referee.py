"""Playing a run's games between bots. This runs in a process of its own, which `sandbox` starts and watches."""

import ctypes
import math
import os
import pickle
import random
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from queue import Empty, SimpleQueue
from time import perf_counter
from typing import IO, Any, TypeVar

from dragontable.arena.outcome import Forfeit, Outcome, forfeited
from dragontable.arena.plan import Fixture, Plan
from dragontable.arena.slate import NOBODY, Slate
from dragontable.core.errors import BotError, IllegalMoveError
from dragontable.core.game import OpenGame
from dragontable.core.rules import Move
from dragontable.core.schedule import answer, turns
from dragontable.core.seats import Seat
from dragontable.core.text import quote
from dragontable.games.factory import make_bot

T = TypeVar("T")

USUAL_TIMEOUT = 10.0
WARM_UP_TIMEOUT = 600.0
_IDLE_SECONDS = 300
_PR_SET_PDEATHSIG = 1
_MAX_CAUSE = 300
_MAX_TRACEBACK = 4000


class _ForfeitError(Exception):
    def __init__(self, seat: int, cause: str, trace: str = "") -> None:
        line = " ".join(_printable(cause).split())[:_MAX_CAUSE]
        self.forfeit = Forfeit(int(seat), line, _printable(trace)[-_MAX_TRACEBACK:])


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)


def _is_own(bot: str) -> bool:
    return bot.partition(":")[2].isidentifier()


def too_slow(limit: float) -> str:
    return f"no answer within {limit:g} s (--timeout sets the limit)"


class Referee:
    def __init__(self, plan: Plan, slate: Slate, keep_records: bool) -> None:
        self._plan = plan
        self._slate = slate
        self._keep_records = keep_records
        # A built-in bot's budget is its limit.
        self._limits = [plan.timeout or (USUAL_TIMEOUT if _is_own(bot) else math.inf) for bot in plan.bots]
        counter = f"dragontable.games.{plan.rules.folder}.negotiations"
        self._negotiations: Callable[[OpenGame], Iterable[Any]] = (
            import_module(counter).negotiations if find_spec(counter) else lambda game: ()
        )

    def warm_up(self) -> None:
        """Do the importing, loading and compiling, so that no game pays for it. Raises `BotError`."""
        plan = self._plan
        for bot, name in enumerate(plan.bots):
            self._slate.note_call(bot, WARM_UP_TIMEOUT)
            make_bot(plan.game, name, seed=0)
            if not _is_own(name):
                game = plan.start(next(plan.fixtures()))
                make_bot(plan.game, name.partition(":")[0], seed=0).choose(game.observe(game.to_act[0]), None)
        self._slate.note_call(NOBODY, 0)

    def play(self, fixture: Fixture) -> Outcome:
        game = self._plan.start(fixture)
        self._slate.wipe()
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
            negotiations=tuple(self._negotiations(game)),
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
            self._slate.write("".join([f"{line}\n" for line in game.lines(noted)]))
            noted = game.line_count
            move, time = self._call(
                seat, limits[seat], partial(bots[seat].choose, game.observe(seat), time_left=time_left)
            )
            moves[seat] += 1
            seconds[seat] += time
            _answer(game, seat, move)
        return moves, seconds

    def _call(self, seat: int, limit: float, function: Callable[[], T]) -> tuple[T, float]:
        self._slate.note_call(seat, limit)
        started = perf_counter()
        try:
            value = function()
        except BaseException as error:  # A bot may call sys.exit.
            raise _raised(seat, error) from None
        finally:
            time = perf_counter() - started
            self._slate.note_call(NOBODY, 0)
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


def serve() -> None:
    """Answer the supervisor: None or a `BotError` after warming up, then an outcome for each fixture sent."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What bots print must mix neither with the replies nor with the report.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    # Ctrl-C is for the supervisor, and must not look like a bot's exception.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _die_with_supervisor()

    def reply(message: object) -> None:
        pickle.dump(message, replies)
        replies.flush()

    plan, path, keep_records = pickle.load(requests)
    batches: SimpleQueue[list[Fixture]] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, batches), daemon=True).start()
    referee = Referee(plan, Slate(path), keep_records)
    with suppress(OSError):  # Where an open file can be removed, not even a kill leaves it behind.
        os.unlink(path)
    try:
        referee.warm_up()
    except BotError as error:
        reply(error)
    else:
        reply(None)
    # A cluster's worker outlives a run that was killed, and nobody would tell this process to end.
    with suppress(BrokenPipeError, Empty):
        while True:
            for fixture in batches.get(timeout=_IDLE_SECONDS):
                reply(referee.play(fixture))
    os._exit(0)


def _die_with_supervisor() -> None:
    """`_listen` can't run while a bot holds the GIL. Linux can end the process even then."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _listen(requests: IO[bytes], batches: SimpleQueue[list[Fixture]]) -> None:
    """Ends the process when its supervisor is gone, even in the middle of a bot's endless loop."""
    try:
        while True:
            batches.put(pickle.load(requests))
    finally:
        os._exit(0)
