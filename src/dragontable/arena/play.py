"""Playing a plan's games on workers."""

import os
from collections.abc import Generator, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from uuid import uuid4

from dragontable.arena.outcome import Outcome
from dragontable.arena.plan import Fixture, Plan, make_plan
from dragontable.arena.sandbox import Run, play_batch, release, stop_sandboxes
from dragontable.arena.tally import Report, Tally
from dragontable.workers.executor import Executor
from dragontable.workers.selection import open_executor

_BATCH_SECONDS = 0.2
_MAX_BATCH = 64


def play(
    plan: Plan, executor: Executor, *, done: int = 0, keep_records: bool = False
) -> Generator[Outcome, None, None]:
    """The outcome of each game after the first `done`, in order. Close it to stop early."""
    run = Run(uuid4().hex, release(), plan, os.getcwd(), keep_records)
    size = 1

    def batches() -> Iterator[list[Fixture]]:
        fixtures = plan.fixtures(done)
        while batch := list(islice(fixtures, size)):
            yield batch

    try:
        for outcomes in executor.map(partial(play_batch, run), batches()):
            # Quick games travel together, or handing them out would cost more than playing them.
            thought = sum(sum(outcome.seconds) or _BATCH_SECONDS for outcome in outcomes) / len(outcomes)
            size = max(1, min(2 * size, _MAX_BATCH, int(_BATCH_SECONDS / thought)))
            yield from outcomes
    finally:
        executor.tidy(partial(stop_sandboxes, run.id))


def run_arena(
    game: str,
    bots: Sequence[str],
    games: int,
    *,
    seed: int | None = None,
    jobs: int | None = None,
    options: Mapping[str, object] | None = None,
) -> Report:
    """A whole arena, with nothing shown or saved."""
    plan = make_plan(game, bots, games=games, seed=seed, options=options)
    tally = Tally(plan)
    with open_executor(jobs) as executor:
        for outcome in play(plan, executor):
            tally.add(outcome)
    return tally.report()
