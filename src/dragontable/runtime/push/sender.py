"""Sends the alerts that have fallen due. No table or request ever waits for it."""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection
from hashlib import sha256
from typing import get_args

from dragontable.core.wire import encode
from dragontable.protocol.alerts import Alert, AlertKind
from dragontable.protocol.errors import TableError
from dragontable.protocol.messages import DAY
from dragontable.protocol.push import Payload, Subscription, origin_of, service_of
from dragontable.runtime.push import sealing
from dragontable.runtime.push.posting import POST_SECONDS, Poster, Reply
from dragontable.runtime.runner import Context
from dragontable.storage.faults import FaultLog
from dragontable.storage.push import Keys, Push, PushStore
from dragontable.table.countdown import Time
from dragontable.table.identity import Device

IN_FLIGHT = 16
"""For each service."""
RETRY_SECONDS = (5, 30, 300, 1_800)
HOUR = 3_600
LONGEST_TTL = 3 * DAY
KEPT_SECONDS = 7 * DAY
_RANK = {kind: rank for rank, kind in enumerate(get_args(AlertKind))}


class Sender:
    """`tunnel_address` gives the server's present address if it has a tunnel, whose address may change."""

    def __init__(
        self, context: Context, allowed: Collection[str] = (), tunnel_address: Callable[[], str | None] = lambda: None
    ) -> None:
        self.store, self.poster = PushStore(context.store), Poster()
        self._context, self._allowed, self._tunnel_address = context, allowed, tunnel_address
        self._keys: Keys | None = None
        self._noticed: dict[str, float] = {}
        self._in_flight: Counter[str] = Counter()
        self._claiming = asyncio.Lock()
        self._faults = FaultLog()

    @property
    def settle_seconds(self) -> float:
        """An alert waits this long: for a page that shows its cause to say so, and for what the bots do next."""
        return 1 + 4 * self._context.policy.tempo

    async def keys(self) -> Keys:
        """Made when they are first needed."""
        while self._keys is None:
            self._keys = await self.store.keys()
            if self._keys is None:
                await self.store.add_keys(await asyncio.to_thread(sealing.new_keys))
        return self._keys

    async def subscribe(self, device: Device, subscription: Subscription, site: str | None) -> None:
        """`site` is the https origin of the page that asks, if it has one."""
        service = service_of(subscription.endpoint, self._allowed)
        subscription.keys = await asyncio.to_thread(sealing.checked, subscription.keys)
        if site and self._tunnel_address() == f"{site}/":
            # A browser that subscribed at the tunnel's last address too would get everything twice.
            await self.store.drop_moved(device.player.id, service, site)
        await self.store.subscribe(device.id, subscription, service, site, self._context.clock.now().wall)

    async def sweep(self) -> None:
        now = self._context.clock.now()
        due = await self.store.due(now.uptime, now.wall)
        self._noticed = {key: self._noticed.get(key, now.uptime) for key in due.alerts}
        groups: dict[tuple[str, str], list[str]] = {}
        for key, alert in sorted(due.alerts.items(), key=lambda pair: (_RANK[pair[1].kind], pair[1].number)):
            groups.setdefault((alert.player, alert.id), []).append(key)
        settled = now.uptime - self.settle_seconds
        if ready := [keys for keys in groups.values() if min(self._noticed[key] for key in keys) <= settled]:
            merged = [key for keys in ready for key in keys[:-1]]
            await self.store.send([keys[-1] for keys in ready], merged, now.uptime, now.wall)
            due = await self.store.due(now.uptime, now.wall)
            self._noticed = {key: at for key, at in self._noticed.items() if key in due.alerts}
        for service in due.services:
            await self._start_posts(service)

    async def expire(self) -> None:
        await self.store.expire(self._context.clock.now().wall - KEPT_SECONDS)

    async def _start_posts(self, service: str) -> None:
        context = self._context
        async with self._claiming:
            if (room := IN_FLIGHT - self._in_flight[service]) and not context.is_stopping:
                wall = context.clock.now().wall
                for push in await self.store.claim(service, room, wall, wall + 3 * POST_SECONDS):
                    self._in_flight[service] += 1
                    context.tasks.spawn(self._deliver(service, push))

    async def _deliver(self, service: str, push: Push) -> None:
        try:
            reply = await self._post(push)
            await (self._follow(service, push, reply) if reply else self.store.finish(push))
        finally:
            self._in_flight[service] -= 1
        await self._start_posts(service)

    async def _post(self, push: Push) -> Reply | None:
        """None if the push is no longer to be posted."""
        now, alert, endpoint = self._context.clock.now(), push.alert, push.subscription.endpoint
        ttl = _time_to_live(alert, now)
        if ttl <= 0 or push.attempts > 1 + len(RETRY_SECONDS) or not self._is_allowed(endpoint):
            return None
        keys, address = await self.keys(), self._tunnel_address()
        ends = None if alert.deadline is None else now.wall + round(alert.deadline - now.uptime)
        home = address if push.site and address != f"{push.site}/" else None
        payload = encode(Payload(alert.kind, alert.id, alert.number, push.sent, alert.game, alert.name, ends, home))
        body = await asyncio.to_thread(sealing.encrypt, keys, push.subscription.keys, payload)
        headers = {
            "authorization": sealing.authorization(keys, origin_of(endpoint), push.site, now.wall),
            "content-encoding": "aes128gcm",
            "ttl": str(ttl),
            "urgency": "high" if ttl <= HOUR or alert.kind in ("deadline", "paired", "round") else "normal",
            # A later alert replaces one that the service still holds. A table's id would let the service in.
            "topic": sha256(f"{alert.player} {alert.id}".encode()).hexdigest()[:32],
        }
        return await self.poster.post(endpoint, headers, body)

    async def _follow(self, service: str, push: Push, reply: Reply) -> None:
        status = reply.status
        if status in (404, 410):
            await self.store.drop(push.subscription.endpoint)
            return
        if status is None or status >= 300:
            self._faults.report(f"send an alert through {service}", reply.cause)
        if (status is None or status == 429 or status >= 500) and push.attempts <= len(RETRY_SECONDS):
            wait = max(RETRY_SECONDS[push.attempts - 1], min(HOUR, reply.retry_after))
            await self.store.postpone(push, self._context.clock.now().wall + wait)
        else:
            await self.store.finish(push)

    def _is_allowed(self, endpoint: str) -> bool:
        """The owner may have taken a service off the list since."""
        try:
            return bool(service_of(endpoint, self._allowed))
        except TableError:
            return False


def _time_to_live(alert: Alert, now: Time) -> int:
    limits: list[float] = [LONGEST_TTL]
    if alert.deadline is not None:
        limits.append(alert.deadline - now.uptime)
    if alert.expires is not None:
        limits.append(alert.expires - now.wall)
    return int(min(limits))
