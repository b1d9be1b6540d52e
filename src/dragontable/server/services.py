"""Everything that a running server has one of."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from dragontable.core.bots import has_numba
from dragontable.games.registry import GAMES
from dragontable.review import jobs
from dragontable.runtime import rematches
from dragontable.runtime.archives import Archives
from dragontable.runtime.matchmaker import RETRY_SECONDS
from dragontable.runtime.outages import Outages
from dragontable.runtime.outbox import Outbox
from dragontable.runtime.players import POLL_SECONDS, Players
from dragontable.runtime.push.sender import Sender
from dragontable.runtime.ratings import Ratings
from dragontable.runtime.registry import Registry
from dragontable.runtime.reviews import PIECE_TIMEOUT, ReviewQueue
from dragontable.runtime.runner import Context
from dragontable.runtime.seat_summaries import SeatSummaries
from dragontable.runtime.seeks import Seeks
from dragontable.runtime.sign_ins import SignIns
from dragontable.runtime.sweeper import SWEEP_SECONDS, Sweeper
from dragontable.runtime.tournaments import CHECK_SECONDS, Tournaments
from dragontable.server import garbage
from dragontable.server.addresses import Proxies
from dragontable.server.answers import Answers
from dragontable.server.limits import HOUR, Limits
from dragontable.server.metrics import Metrics
from dragontable.server.settings import Settings
from dragontable.server.sockets import Sockets
from dragontable.server.tunnel.supervisor import Tunnel
from dragontable.storage.history import HistoryStore
from dragontable.workers.pool import WorkerError, Workers

LOBBY_DAYS = 14


class Services:
    def __init__(self, settings: Settings, context: Context, tunnel: Tunnel | None) -> None:
        self.settings = settings
        self.tunnel = tunnel
        self.context = context
        self.analysis_workers = Workers(1, niceness=19)
        """For reviews and summaries, which no live table waits for."""
        self.record_workers = Workers(1, niceness=10)
        """For replays, uploads and downloads. They would otherwise wait while an analysis compiles its search."""
        self.registry = Registry(context, settings.max_tables)
        self.players = Players(self.registry)
        self.ratings = Ratings(context)
        self.seeks = Seeks(self.registry, self.ratings)
        self.tournaments = Tournaments(self.registry)
        self.sign_ins = SignIns(self.registry, self.players)
        self.outbox = Outbox(
            context,
            {
                "rematch_changed": partial(rematches.follow, self.registry),
                "game_over": self.ratings.game_over,
                "tournament_game_over": self.tournaments.take_results,
            },
        )
        self.push = Sender(context, settings.push_services, lambda: tunnel.address if tunnel else None)
        self.sweeper = Sweeper(self.registry)
        self.reviews = ReviewQueue(self.registry, self.analysis_workers)
        self.history = HistoryStore(context.store)
        self.seat_summaries = SeatSummaries(context, self.ratings, self.analysis_workers)
        self.archives = Archives(context, self.record_workers)
        self.metrics = Metrics(self.registry)
        self.proxies = Proxies(settings.trusted_proxies)
        self.answers = Answers()
        self.sockets = Sockets(settings, self.share_url, self.proxies, self.registry, self.metrics)
        self.limits = Limits(context, settings)

    def share_url(self) -> str | None:
        """The address for invitations. A tunnel's can change."""
        return self.tunnel.address if self.tunnel else self.settings.public_url

    def start_background_work(self) -> None:
        tasks = self.context.tasks
        tasks.every(0.05, self.sockets.beat)
        tasks.every(SWEEP_SECONDS, self.sweeper.sweep)
        tasks.every(30, self._free_memory)
        tasks.every(SWEEP_SECONDS, Outages(self.registry, self.share_url).check)
        tasks.every(garbage.CHECK_SECONDS, garbage.Collector(self.context, self.metrics).check)
        for seconds, job in (
            (SWEEP_SECONDS, self.outbox.deliver),
            (POLL_SECONDS, self.players.outbox.poll),
            (SWEEP_SECONDS, self.seat_summaries.work),
            (RETRY_SECONDS, self.seeks.matchmaker.retry),
            (HOUR, self.seeks.delete_old),
            (SWEEP_SECONDS, self.tournaments.sweep),
            (CHECK_SECONDS, self.tournaments.check_tables),
            (SWEEP_SECONDS, self.push.sweep),
            (HOUR, self.push.expire),
            (HOUR, self.expire),
        ):
            tasks.every(seconds, partial(self._if_running_club, job))

    def prepare_reviews(self) -> None:
        """Start their processes and load the searches, or the first review would wait for that."""

        async def run(workers: Workers, job: Callable[..., None], *args: str) -> None:
            # The job that needs a process will start it again, and report what is wrong.
            with suppress(WorkerError):
                await workers.run(job, *args, timeout=PIECE_TIMEOUT, priority=3)

        self.context.tasks.spawn(run(self.record_workers, jobs.load))
        for name in GAMES if has_numba() else ():
            self.context.tasks.spawn(run(self.analysis_workers, jobs.load, name))

    async def close(self) -> None:
        context = self.context
        if context.cluster:
            context.cluster.end()
        self.registry.close()
        # The sockets' goodbyes are tasks.
        await asyncio.sleep(0)
        await context.tasks.stop()
        self.sockets.drop()
        self.tournaments.close()
        self.analysis_workers.close()
        self.record_workers.close()
        await self.push.poster.close()

    async def _if_running_club(self, job: Callable[[], Awaitable[None]]) -> None:
        if self.context.runs_club:
            await job()

    async def expire(self) -> None:
        abandon_days, keep_days = self.settings.abandon_days, self.settings.keep_days
        await self.sweeper.expire({"lobby": min(LOBBY_DAYS, abandon_days), "playing": abandon_days, "over": keep_days})
        await self.tournaments.expire({"open": abandon_days, "over": keep_days})

    async def _free_memory(self) -> None:
        self.registry.drop_idle()
        self.tournaments.drop_idle()
        self.limits.forget_idle()
        if self.context.cluster:
            self.context.cluster.forget_holders()
