"""Everything that a running server has one of."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from random import SystemRandom
from time import perf_counter

from dragontable.protocol.errors import TableError
from dragontable.protocol.limits import RateLimit
from dragontable.runtime import rematches
from dragontable.runtime.archives import Archives
from dragontable.runtime.bot_pool import BotPool
from dragontable.runtime.clock import Clock
from dragontable.runtime.matchmaker import RETRY_SECONDS
from dragontable.runtime.outages import Outages
from dragontable.runtime.outbox import Outbox
from dragontable.runtime.players import POLL_SECONDS, Players
from dragontable.runtime.push.sender import Sender
from dragontable.runtime.ratings import Ratings
from dragontable.runtime.registry import Registry
from dragontable.runtime.reviews import ReviewQueue
from dragontable.runtime.runner import Context
from dragontable.runtime.seat_summaries import SeatSummaries
from dragontable.runtime.seeks import Seeks
from dragontable.runtime.sign_ins import SignIns
from dragontable.runtime.sweeper import SWEEP_SECONDS, Sweeper
from dragontable.runtime.tournaments import CHECK_SECONDS, Tournaments
from dragontable.server.addresses import Proxies
from dragontable.server.answers import Answers
from dragontable.server.metrics import Metrics
from dragontable.server.settings import Settings
from dragontable.server.sockets import Sockets
from dragontable.server.tunnel.supervisor import Tunnel
from dragontable.storage.database import Database
from dragontable.storage.history import HistoryStore
from dragontable.storage.store import Store
from dragontable.table.state import Policy
from dragontable.workers.pool import Workers

LOBBY_DAYS = 14
HOUR = 3_600
COLLECTOR_SHARE = 0.001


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
        self.archives_asked = RateLimit("downloads of all one's games", 5, 5 / HOUR)
        """For one player."""
        self.metrics = Metrics(self.registry)
        self.proxies = Proxies(settings.trusted_proxies)
        self.answers = Answers()
        self.sockets = Sockets(settings, self.share_url, self.proxies, self.registry, self.metrics)
        # Each of these is for one address.
        self.new_tables = RateLimit("new tables", settings.tables_per_hour, settings.tables_per_hour / HOUR)
        self.new_seeks = RateLimit("seeks and challenges", 1_000, 1)
        self.new_tournaments = RateLimit("new tournaments", 120, 120 / HOUR)
        self.tournament_entries = RateLimit("entries and withdrawals", 2_000, 1)
        self.uploads = RateLimit("uploads", 120, 0.2)
        self.look_ups = RateLimit("look-ups", 5_000, 50)
        self.wrong_codes = RateLimit("wrong codes", 36, 1 / 60)
        self.new_players = RateLimit("new players", settings.players_per_hour, settings.players_per_hour / HOUR)
        self.wrong_sign_ins = RateLimit("wrong codes", 20, 1 / 60)
        self.player_changes = RateLimit("changes of name or device", 30, 10 / HOUR)
        """For one player, each of whose tables may have to follow."""

    def share_url(self) -> str | None:
        """The address for invitations. A tunnel's can change."""
        return self.tunnel.address if self.tunnel else self.settings.public_url

    def start_background_work(self) -> None:
        tasks = self.context.tasks
        tasks.every(0.05, self.sockets.beat)
        tasks.every(SWEEP_SECONDS, self.sweeper.sweep)
        tasks.every(SWEEP_SECONDS, self.outbox.deliver)
        tasks.every(SWEEP_SECONDS, self.seat_summaries.work)
        tasks.every(RETRY_SECONDS, self.seeks.matchmaker.retry)
        tasks.every(HOUR, self.seeks.delete_old)
        tasks.every(SWEEP_SECONDS, self.tournaments.sweep)
        tasks.every(CHECK_SECONDS, self.tournaments.check_tables)
        tasks.every(SWEEP_SECONDS, self.push.sweep)
        tasks.every(HOUR, self.push.expire)
        tasks.every(POLL_SECONDS, self.players.outbox.poll)
        tasks.every(30, self._free_memory)
        tasks.every(HOUR, self.expire)
        tasks.every(SWEEP_SECONDS, Outages(self.registry, self.share_url).check)
        tasks.spawn(self._collect_garbage())

    async def expire(self) -> None:
        abandon_days, keep_days = self.settings.abandon_days, self.settings.keep_days
        await self.sweeper.expire({"lobby": min(LOBBY_DAYS, abandon_days), "playing": abandon_days, "over": keep_days})
        await self.tournaments.expire({"open": abandon_days, "over": keep_days})

    async def _collect_garbage(self) -> None:
        """Once a minute, or less often if that would take more than a small share of the time."""
        pause = 0.0
        while True:
            await asyncio.sleep(max(60, pause / COLLECTOR_SHARE))
            began = perf_counter()
            gc.collect()
            pause = perf_counter() - began
            self.metrics.collection_seconds.observe(pause)

    async def _free_memory(self) -> None:
        self.registry.drop_idle()
        self.tournaments.drop_idle()
        for limit in vars(self).values():
            if isinstance(limit, RateLimit):
                limit.forget_idle(self.context.clock.now().uptime)


@asynccontextmanager
async def running(settings: Settings, database: Database, tunnel: Tunnel | None) -> AsyncIterator[Services]:
    with closing(Store(database)) as store, closing(BotPool(settings.bot_workers)) as bots:
        policy = Policy(SystemRandom(), settings.tempo, settings.away_seconds)
        context = Context(store, Clock(await store.uptime()), bots, policy)
        services = Services(settings, context, tunnel)
        services.start_background_work()
        try:
            yield services
        finally:
            services.registry.close()
            await context.tasks.stop()
            services.tournaments.close()
            services.analysis_workers.close()
            services.record_workers.close()
            await services.push.poster.close()
            with suppress(TableError):
                await store.save_uptime(context.clock.now().uptime)


def tune_interpreter() -> None:
    # A finished commit shouldn't wait long for its thread's turn.
    sys.setswitchinterval(0.0005)
    # A full collection stops every table at once, so it runs by the clock and not whenever memory has grown.
    gc.collect()
    gc.freeze()
    gc.set_threshold(2_000, 2, 2**31 - 1)
