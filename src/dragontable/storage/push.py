"""The queries about subscriptions, and about alerts on their way to them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from dragontable.protocol.alerts import Alert
from dragontable.protocol.push import SUBSCRIPTIONS_A_DEVICE, Subscription, SubscriptionKeys
from dragontable.storage import rows
from dragontable.storage.schema.alerts import alerts, push_keys, pushes, subscriptions
from dragontable.storage.schema.players import devices, players
from dragontable.storage.store import Store
from dragontable.table.credentials import digest

_ALERTS_AT_ONCE = 2_000
_ALERT = [alerts.c[name] for name in ("player_id", "kind", "subject", *Alert._fields[3:])]
_DUE = (
    sa.select(alerts.c.key, *_ALERT)
    .where(alerts.c.due <= sa.bindparam("uptime"))
    .order_by(alerts.c.due)
    .limit(_ALERTS_AT_ONCE)
)
_TO_POST = pushes.join(subscriptions)
_SERVICES = sa.select(subscriptions.c.service).select_from(_TO_POST).where(pushes.c.due <= sa.bindparam("wall"))


class Keys(NamedTuple):
    private: str
    public: str
    for_browsers: str


class Due(NamedTuple):
    alerts: dict[str, Alert]
    """By key."""
    services: set[str]
    """Those for which a push is due."""


class Push(NamedTuple):
    key: str
    alert: Alert
    subscription: Subscription
    site: str | None
    attempts: int
    """With this one."""
    sent: int


class PushStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def keys(self) -> Keys | None:
        query = sa.select(*(push_keys.c[name] for name in Keys._fields))
        row = await self._store.read("the push keys", lambda database: database.execute(query).first())
        return Keys(*row) if row else None

    async def add_keys(self, keys: Keys) -> None:
        """Unless another server has just added its own."""
        await self._store.write(rows.upsert(self._store.dialect, push_keys, "id").values(id=1, **keys._asdict()))

    async def subscribe(
        self, device_id: str, subscription: Subscription, service: str, site: str | None, wall: int
    ) -> None:
        """The device's oldest subscription gives way, and one that another device had is taken from it."""
        own, keys = digest(subscription.endpoint), subscription.keys
        row = {"device_id": device_id, "p256dh": keys.p256dh, "auth": keys.auth, "site": site, "service": service}
        known = sa.select(subscriptions.c.id).filter_by(id=own, **row)
        if await self._store.read("a subscription", lambda database: database.scalar(known)):
            return
        others = sa.select(subscriptions.c.id).where(subscriptions.c.device_id == device_id)
        oldest = others.order_by(subscriptions.c.created.desc()).offset(SUBSCRIPTIONS_A_DEVICE - 1)
        added = rows.upsert(self._store.dialect, subscriptions, *row)
        await self._store.write(
            subscriptions.delete().where(subscriptions.c.id == own),
            subscriptions.delete().where(subscriptions.c.id.in_(oldest)),
            added.values(id=own, endpoint=subscription.endpoint, created=wall, **row),
        )

    async def unsubscribe(self, device_id: str) -> None:
        await self._store.write(subscriptions.delete().where(subscriptions.c.device_id == device_id))

    async def drop(self, endpoint: str) -> None:
        await self._store.write(subscriptions.delete().where(subscriptions.c.id == digest(endpoint)))

    async def drop_moved(self, player_id: str, service: str, site: str) -> None:
        """The player's subscriptions with this service that were made at any other https address."""
        own = sa.select(devices.c.id).where(devices.c.player_id == player_id)
        moved = subscriptions.c.device_id.in_(own), subscriptions.c.service == service, subscriptions.c.site != site
        await self._store.write(subscriptions.delete().where(*moved))

    async def due(self, uptime: float, wall: int) -> Due:
        def query(database: sa.Connection) -> Due:
            found = {key: Alert(*rest) for key, *rest in database.execute(_DUE, {"uptime": uptime})}
            return Due(found, set(database.scalars(_SERVICES.distinct(), {"wall": wall})))

        return await self._store.read("the alerts", query)

    async def send(self, keys: Collection[str], merged: Collection[str], uptime: float, wall: int) -> None:
        """Make a push of each alert for each of its player's subscriptions. Those in `merged` count as sent too."""
        is_due = alerts.c.due <= uptime
        each = (
            sa.select(alerts.c.key, subscriptions.c.id, sa.literal(wall, sa.BigInteger), sa.literal(0))
            .join_from(alerts, players, players.c.id == alerts.c.player_id)
            .join(devices)
            .join(subscriptions)
            .where(alerts.c.key.in_(keys), is_due, players.c.banned.is_(None))
        )
        done = alerts.update().where(alerts.c.key.in_([*keys, *merged]), is_due).values(due=None, sent=wall)
        await self._store.write(pushes.insert().from_select(list(pushes.c), each), done)

    async def claim(self, service: str, most: int, wall: int, until: int) -> list[Push]:
        """Pushes that are due. Each is due again at `until`, in case the server is killed while it posts them."""
        about = subscriptions.c["endpoint", "p256dh", "auth", "site"]
        query = (
            sa.select(pushes.c.alert, pushes.c.attempts, alerts.c.sent, *about, *_ALERT)
            .select_from(_TO_POST.join(alerts))
            .where(subscriptions.c.service == service, pushes.c.due <= wall)
            .order_by(pushes.c.due)
            .limit(most)
        )
        found: Sequence[sa.Row[*rows.Row]] = await self._store.read("pushes", lambda db: db.execute(query).all())
        claimed = [
            Push(key, Alert(*alert), Subscription(endpoint, SubscriptionKeys(p256dh, auth)), site, attempts + 1, sent)
            for key, attempts, sent, endpoint, p256dh, auth, site, *alert in found
        ]
        if claimed:
            await self._store.write(*(_postponement(push, until) for push in claimed))
        return claimed

    async def postpone(self, push: Push, until: int) -> None:
        await self._store.write(_postponement(push, until))

    async def finish(self, push: Push) -> None:
        """Unless its alert has been queued anew meanwhile."""
        await self._store.write(pushes.delete().where(_is(push), pushes.c.attempts == push.attempts))

    async def expire(self, before: int) -> None:
        await self._store.write(alerts.delete().where(alerts.c.sent < before))


def _is(push: Push) -> sa.ColumnElement[bool]:
    return (pushes.c.alert == push.key) & (pushes.c.subscription == digest(push.subscription.endpoint))


def _postponement(push: Push, until: int) -> sa.Executable:
    return pushes.update().where(_is(push)).values(due=until, attempts=push.attempts)
