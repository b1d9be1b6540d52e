"""Asking bots for moves, away from the event loop."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum

from dragontable.core.bots import has_numba
from dragontable.core.errors import DragontableError
from dragontable.core.random_bot import RandomBot
from dragontable.core.rules import Observation, Rules
from dragontable.core.talk import SILENCE
from dragontable.runtime import thinking
from dragontable.table.state import Answer, Question
from dragontable.workers.pool import WorkerError, Workers

log = logging.getLogger("dragontable")

TIMEOUT = 20
"""Long enough for a new worker to start on a slow machine."""


class Urgency(IntEnum):
    AT_A_TABLE = 0
    HINT = 1
    AMONG_BOTS = 2


class BotPool:
    def __init__(self, size: int) -> None:
        self.workers = Workers(size, niceness=2)
        self.failures = 0
        if not has_numba():
            log.warning("Numba isn't installed, so the master bots play without their search and there are no reviews")
        self._warming: dict[str, asyncio.Task[None]] = {}

    def prepare(self, rules: Rules, levels: Iterable[str | None]) -> None:
        """Have the workers start warming up, if these levels need it."""
        if rules.name not in self._warming and thinking.COMPILED_LEVEL in levels and has_numba():
            self._warming[rules.name] = asyncio.create_task(self._warm_up(rules))

    async def ask(self, rules: Rules, question: Question) -> Answer:
        """A bot that fails has no move."""
        _, level, seed, secret, observation, time_left, talk, among_bots = question
        if level == "random":
            # It takes less time than the journey to a worker would.
            await asyncio.sleep(0)
            return Answer(RandomBot(seed).choose(observation, time_left))
        urgency = Urgency.AMONG_BOTS if among_bots else Urgency.AT_A_TABLE
        return await self._think(rules, urgency, level, seed, secret, observation, time_left, talk)

    async def advise(self, rules: Rules, observation: Observation, time_left: float | None) -> str | None:
        """The strongest bot's move."""
        move = (await self._think(rules, Urgency.HINT, "master", 0, 0, observation, time_left, SILENCE)).move
        return None if move is None else str(move)

    def report(self, rules: Rules, level: str, cause: object) -> None:
        self.failures += 1
        log.warning("the %s bot of %s failed: %s", level, rules.title, cause)

    def close(self) -> None:
        for task in self._warming.values():
            task.cancel()
        self.workers.close()

    async def _think(self, rules: Rules, urgency: Urgency, level: str, *position: object) -> Answer:
        job = rules.name, level, *position
        try:
            move, phrase = await self.workers.run(thinking.think, *job, timeout=TIMEOUT, priority=urgency)
            return Answer(None if move is None else rules.parse_move(move), phrase)
        except (WorkerError, DragontableError) as error:
            self.report(rules, level, error)
            return Answer(None)

    async def _warm_up(self, rules: Rules) -> None:
        # A worker that this misses starts with the first move that it is asked for.
        with suppress(WorkerError):
            jobs = (self.workers.run(thinking.start_warming, rules.name) for _ in range(self.workers.size))
            await asyncio.gather(*jobs)
