"""One server's place among those that share its database, for as long as its session there lasts."""

import asyncio
import logging
import math
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import blake2b
from typing import TypeVar

import sqlalchemy as sa

from dragontable.protocol.errors import ErrorCode, TableError, no_database, no_such_table
from dragontable.runtime.clock import Clock
from dragontable.runtime.cluster.peers import ElsewhereError, Peer
from dragontable.runtime.tasks import Tasks
from dragontable.storage import membership
from dragontable.storage.faults import FAULTS, describe
from dragontable.storage.membership import SILENCE_SECONDS, Member, Membership
from dragontable.storage.store import ID, Store

log = logging.getLogger("dragontable")

T = TypeVar("T")

BEAT_SECONDS = 0.5
_MOST_BEHIND = 0.25
"""Past this, the clock catches up with the others' by small steps."""


class Cluster:
    def __init__(self, own: Member, queries: Membership, store: Store, clock: Clock, tasks: Tasks) -> None:
        self.own = own
        self.peers: dict[int, Peer] = {}
        """The other members by id."""
        self.on_departure: Callable[[int], None] = lambda member: None
        self.ended = asyncio.Event()
        self._queries, self._store, self._clock, self._tasks = queries, store, clock, tasks
        self._thread = ThreadPoolExecutor(1, "membership")
        """One, so that a lease is never released after it has been acquired again."""
        self._good_until = own.uptime + SILENCE_SECONDS
        self._loop = asyncio.get_running_loop()

    async def start(self) -> None:
        await self._meet()
        self._tasks.every(BEAT_SECONDS, self._meet)
        self._tasks.every(BEAT_SECONDS, self._renew)
        self._tasks.every(BEAT_SECONDS, self._watch)

    def end(self, cause: str | None = None) -> None:
        """From now on this server stores and shows nothing. Its leases are void once its session has closed."""
        if cause and not self.ended.is_set():
            log.warning("this server gives up its tables, and connects to the database again: %s", cause)
        self._good_until = -math.inf
        self._store.writer.stop()
        self.ended.set()

    async def close(self) -> None:
        await asyncio.gather(*(peer.close() for peer in self.peers.values()))
        await asyncio.to_thread(self._thread.shutdown, cancel_futures=True)

    @property
    def is_member(self) -> bool:
        """False once the others may have taken over, so that a server that was frozen shows no old position."""
        return self._clock.now().uptime <= self._good_until

    def check(self, code: ErrorCode = ErrorCode.SERVER_ERROR) -> None:
        if not self.is_member:
            raise no_database(code)

    @property
    def club_peer(self) -> Peer | None:
        """The oldest member runs the club: seeks, tournaments, the outbox and alerts. None if that is this one."""
        return self.peers.get(min([self.own.id, *self.peers]))

    def place(self, key: str) -> Peer | None:
        """Spreads work that any member could do. Few keys move when one comes or goes. None is this one."""
        text = key.encode(errors="replace")
        best = max([self.own.id, *self.peers], key=lambda member: blake2b(b"%d %s" % (member, text)).digest())
        return self.peers.get(best)

    def last_holder(self, table_id: str) -> Peer | None:
        return next((peer for peer in self.peers.values() if table_id in peer.tables), None)

    async def acquire(self, table_id: str) -> float | None:
        """Takes the table's lease, or raises `ElsewhereError`. Returns when its last server was cut off, if it was."""
        while not (peer := self.last_holder(table_id)):
            lease = await self._ask(self._queries.acquire, table_id) if ID.fullmatch(table_id) else None
            if lease is None:
                raise no_such_table(table_id)
            if lease.holder == self.own.id:
                return lease.cut_off_at
            if lease.holder in self.peers:
                self.peers[lease.holder].tables.add(table_id)
            else:
                await self._meet()
        raise ElsewhereError(peer)

    def release(self, table_id: str) -> None:
        """Only when none of the table's writes is under way."""
        if not self.ended.is_set():
            self._thread.submit(self._run, self._queries.release, table_id)

    async def holders(self, table_ids: Collection[str]) -> dict[str, Peer | None]:
        """For those of the tables that a member holds. None is this one."""
        if not table_ids:
            return {}
        found = await self._store.read("the leases", lambda database: membership.holders(database, table_ids))
        members = {self.own.id, *self.peers}
        return {table_id: self.peers.get(holder) for table_id, holder in found.items() if holder in members}

    def forget_holders(self) -> None:
        for peer in self.peers.values():
            peer.tables.clear()

    async def _renew(self) -> None:
        """Shows the database, through the session that holds the leases, that the event loop is running."""
        sent = self._clock.now().uptime
        with suppress(TableError):
            await self._store.write(sa.select(1))
            if self.is_member:
                self._good_until = sent + SILENCE_SECONDS

    async def _watch(self) -> None:
        if self._store.writer.is_closed:
            self.end("the connection was lost")
        elif not self.is_member:
            self.end(f"it hasn't been in touch for {SILENCE_SECONDS} s")

    async def _meet(self) -> None:
        clock = self._clock

        def beat() -> tuple[list[Member], float]:
            members = self._queries.beat(clock.now().uptime)
            return members, max((each.uptime for each in members), default=0) - clock.now().uptime

        members, behind = await self._ask(beat)
        if self.own.id not in (each.id for each in members):
            self.end("its session was ended")
            raise no_database()
        if behind > _MOST_BEHIND:
            clock.advance(_MOST_BEHIND / 5)
        before, others = self.peers, [each for each in members if each.id != self.own.id]
        self.peers = {each.id: before.get(each.id) or Peer(each.contact, self.own.id) for each in others}
        if self.peers.keys() != before.keys():
            log.info("servers on this database: %d", len(members))
        for gone in before.keys() - self.peers.keys():
            self._tasks.spawn(before[gone].close())
            self.on_departure(gone)

    async def _ask(self, query: Callable[..., T], *arguments: object) -> T:
        self.check()
        answer = await asyncio.wrap_future(self._thread.submit(self._run, query, *arguments))
        self.check()
        return answer

    def _run(self, query: Callable[..., T], *arguments: object) -> T:
        """On the thread. After a fault nobody knows which leases this server has, so it gives them all up."""
        try:
            return query(*arguments)
        except FAULTS as error:
            self._good_until = -math.inf
            self._loop.call_soon_threadsafe(self.end, describe(error))
            raise no_database() from None
