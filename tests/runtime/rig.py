"""A server's runtime on a real database, with a fake clock and no network."""

import asyncio
import json
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import partial
from random import SystemRandom

from dragontable.core import wire
from dragontable.protocol import messages as m
from dragontable.protocol.errors import TableError
from dragontable.runtime import rematches
from dragontable.runtime.bot_pool import BotPool
from dragontable.runtime.outbox import Outbox
from dragontable.runtime.ratings import Ratings
from dragontable.runtime.registry import Registry
from dragontable.runtime.runner import Context
from dragontable.runtime.sweeper import Sweeper
from dragontable.runtime.tournaments import Tournaments
from dragontable.storage.database import open_database
from dragontable.storage.store import Store
from dragontable.table import playing, seating, views
from dragontable.table.countdown import Time
from dragontable.table.state import Policy, Viewer
from tests.server.clients import NAMES


@dataclass(eq=False)
class Alarm:
    uptime: float
    callback: object

    def cancel(self):
        self.callback = None


class FakeClock:
    def __init__(self, uptime, wall):
        self.started_at, self.uptime, self.wall = uptime, uptime + 0.001, wall
        self.alarms = []

    def now(self):
        return Time(self.uptime, int(self.wall))

    def call_at(self, uptime, callback):
        self.alarms.append(Alarm(uptime, callback))
        return self.alarms[-1]

    def ring(self):
        due = [alarm for alarm in self.alarms if alarm.uptime <= self.uptime]
        self.alarms = [alarm for alarm in self.alarms if alarm not in due]
        for alarm in due:
            if alarm.callback:
                alarm.callback()


class Outlet:
    def __init__(self):
        self.frames, self.goodbye = [], None

    def send(self, frame):
        self.frames.append(json.loads(frame))

    def dismiss(self, error):
        self.goodbye = error


class Rig:
    """Its methods run the event loop until their work, and all that follows from it, is done."""

    def __init__(self, folder, url=None, wall=1_800_000_000):
        self.folder, self.url, self.told = folder, url, []
        self._loop = asyncio.Runner()
        self.start(wall)

    def start(self, wall):
        async def make():
            self.store = self._open.enter_context(closing(Store(self.database)))
            bots = self._open.enter_context(closing(BotPool(1)))
            self.clock = FakeClock(await self.store.uptime(), wall)
            self.context = Context(self.store, self.clock, bots, Policy(SystemRandom(), tempo=0))
            self.registry = Registry(self.context, max_tables=1_000)
            self.ratings = Ratings(self.context)
            self.tournaments = self._open.enter_context(closing(Tournaments(self.registry)))
            handlers = {
                "rematch_changed": partial(rematches.follow, self.registry),
                "game_over": self.ratings.game_over,
                "tournament_game_over": self.tournaments.take_results,
            }
            self.outbox = Outbox(self.context, handlers)
            self.sweeper = Sweeper(self.registry)

        self._open = ExitStack()
        self.database = self._open.enter_context(open_database(self.folder, self.url, self.told.append))
        self._loop.run(make())

    def kill(self):
        """Nothing more is stored."""
        self._loop.run(self.context.tasks.stop())
        self._open.close()

    def restart(self, downtime=3_600):
        self.kill()
        self.start(self.clock.wall + downtime)

    def close(self):
        self.kill()
        self._loop.close()

    def call(self, function, *arguments):
        async def with_what_follows():
            try:
                return await function(*arguments)
            finally:
                self.clock.ring()
                while tasks := self.context.tasks.running:
                    await asyncio.wait(tasks)
                    self.clock.ring()

        return self._loop.run(with_what_follows())

    def wait(self, seconds):
        """In one jump, after which the sweeper runs."""
        self.clock.uptime += seconds
        self.clock.wall += seconds
        with suppress(TableError):
            self.call(self.sweeper.sweep)

    def runner(self, table):
        return self.call(self.registry.find, table)

    def run(self, table, command):
        return self.call(self.runner(table).run, command)

    def lobby(self, record, seats=None, seed=None, **settings):
        seats = seats or ["human"] * record.count("\nseat ")
        asked = m.NewTable(record.split()[1], seats, None, m.NewSettings(**settings), seed, m.Source(record))
        return self.call(self.registry.create, asked)

    def table(self, record, seats=None, **settings):
        """A table in play: its id, and each person's token."""
        table = self.lobby(record, seats, **settings).id
        people = (seats or ["human"] * record.count("\nseat ")).count("human")
        return table, *(self.run(table, seating.Join(m.Join(name))).token for name in NAMES[:people])

    def play(self, table, token, move, id=None):
        return self.run(table, playing.PlayMove(token, m.PlayMove(id or move, move)))

    def state(self, table, token=None):
        return json.loads(wire.encode(self.call(self.runner(table).read, token, views.state)))

    def connect(self, table, token=None):
        outlet = Outlet()
        self.call(self.runner(table).connect, Viewer(token), outlet)
        return outlet

    def summaries(self, *tickets):
        asked = [m.Ticket(*ticket) for ticket in tickets]
        return json.loads(wire.encode(self.call(self.registry.summarise, asked)))

    def lines(self, table):
        """The moves that have been stored."""
        return [entry.lines.split("\n")[0] for entry in self.call(self.store.load, table).entries]

    def sql(self, text):
        """Behind the store's back."""
        with self.database.readers.begin() as connection:
            result = connection.exec_driver_sql(text)
            return result.all() if result.returns_rows else None
