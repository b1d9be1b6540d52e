"""The runtime's rig, with players whose browsers have subscribed."""

import msgspec

from dragontable.protocol import messages as m
from dragontable.protocol.push import Subscription
from dragontable.runtime.players import Players
from dragontable.runtime.push.sender import Sender
from dragontable.table import seating
from dragontable.table.alerts import Seen
from dragontable.table.state import Viewer
from tests.runtime.rig import Outlet, Rig
from tests.server.clients import NAMES


class Member:
    """A player at one table."""

    def __init__(self, club, table, name):
        self.club, self.table, self.viewer = club, table, None
        self.device = club.call(club.players.create, name)
        self.browser = club.subscribe(self.device)
        self.token = club.run(table, seating.Join(m.Join(name), self.device)).token
        self._moves = self._told = 0

    def play(self, *moves):
        for move in moves:
            self._moves += 1
            self.club.play(self.table, self.token, move, self._moves)

    def open_tab(self):
        self.viewer = Viewer(self.token)
        self.club.call(self.club.runner(self.table).connect, self.viewer, Outlet())

    def close_tab(self):
        self.club.call(self.club.runner(self.table).disconnect, self.viewer)

    def look(self):
        self.open_tab()
        self.club.run(self.table, Seen(self.viewer))

    def news(self):
        """The kinds of the pushes since this was last asked, once those that were queued have gone out."""
        self.club.settle()
        told, self._told = self._told, len(self.browser.pushes)
        return self.browser.kinds()[told:]

    def summary(self):
        return self.club.call(self.club.players.tables, self.device.player.id)[0]


class Club(Rig):
    def __init__(self, folder, service, url=None):
        self.service, self.allowed, self.tunnel_address = service, [service.url], None
        super().__init__(folder, url)

    def start(self, wall):
        super().start(wall)
        self.players = Players(self.registry)
        self.sender = Sender(self.context, self.allowed, lambda: self.tunnel_address)

    def kill(self):
        self.call(self.sender.poster.close)
        super().kill()

    def write(self, *statements):
        async def write():
            await self.store.write(*statements)

        self.call(write)

    def wait(self, seconds):
        super().wait(seconds)
        self.call(self.sender.sweep)

    def settle(self):
        self.wait(0)
        self.wait(self.sender.settle_seconds + 0.01)

    def subscribe(self, device, browser=None, site=None):
        browser = browser or self.service.browser()
        self.call(self.sender.subscribe, device, msgspec.convert(browser.subscription, Subscription), site)
        return browser

    def members(self, record, **settings):
        table = self.lobby(record, **{"pace": "slow"} | settings)
        self.host_token = table.host_token
        return [Member(self, table.id, name) for name in NAMES[: record.count("\nseat ")]]
