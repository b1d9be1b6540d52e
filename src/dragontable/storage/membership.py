"""Which servers share a PostgreSQL database, and which of them holds each table.

A server is a member for as long as its writer's session holds an advisory lock on its id. It writes only through that
session. So once its leases are seen to be void, it can store nothing more, however long it was frozen.
"""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from dragontable.protocol.messages import DAY
from dragontable.storage import schema
from dragontable.storage.migrate import APPLICATION_ID
from dragontable.storage.schema.servers import leases, servers

SILENCE_SECONDS = 6
"""The others end the session of a server that has sent nothing for this long."""
_KEPT_SECONDS = 8 * DAY
"""A former member's row says when its tables were cut off. By then the longest deadline has had each one loaded."""

_NOW = sa.cast(sa.extract("epoch", sa.func.clock_timestamp()), sa.Double)
_IS_MEMBER = ~sa.func.pg_try_advisory_xact_lock_shared(APPLICATION_ID, servers.c.id, type_=sa.Boolean)
_MEMBERS = sa.select(servers, (_NOW - servers.c.beat_at).label("silence")).where(_IS_MEMBER).order_by(servers.c.id)
_BEAT = servers.update().where(servers.c.id == sa.bindparam("own")).values(uptime=sa.bindparam("now"), beat_at=_NOW)
_SAVE_UPTIME = (
    insert(schema.uptime)
    .values(id=1, seconds=sa.bindparam("now"))
    .on_conflict_do_update(
        index_elements=["id"], set_={"seconds": sa.func.greatest(schema.uptime.c.seconds, sa.bindparam("now"))}
    )
)
_LEASE = (
    sa.select(servers.c.id, _IS_MEMBER, servers.c.uptime)
    .select_from(schema.tables.outerjoin(leases).outerjoin(servers))
    .where(schema.tables.c.id == sa.bindparam("table"))
)
_TAKE = (
    insert(leases)
    .from_select(
        list(leases.c),
        sa.select(schema.tables.c.id, sa.bindparam("own", type_=sa.Integer))
        .where(schema.tables.c.id == sa.bindparam("table"))
        .with_for_update(read=True, key_share=True),
    )
    .on_conflict_do_update(
        index_elements=["table_id"],
        set_={"server_id": sa.bindparam("own")},
        where=leases.c.server_id == sa.bindparam("former"),
    )
    .returning(leases.c.table_id)
)
_RELEASE = leases.delete().where(leases.c.table_id == sa.bindparam("table"), leases.c.server_id == sa.bindparam("own"))
# A session that waits for a lock or the disk isn't silent: only one that waits for its server is.
_EVICT = sa.text(
    "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)"
    " WHERE locktype = 'advisory' AND mode = 'ExclusiveLock' AND objsubid = 2 AND datname = current_database()"
    f" AND classid = {APPLICATION_ID} AND wait_event_type = 'Client'"
    f" AND state_change < clock_timestamp() - interval '{SILENCE_SECONDS} seconds'"
)


class Contact(NamedTuple):
    """How to reach a server, how to know it, and what to show it. Only who can read the database has these."""

    address: str
    fingerprint: bytes
    secret: str


class Member(NamedTuple):
    id: int
    contact: Contact
    serving_since: float
    """The uptime since which some server has always been running."""
    uptime: float


class Lease(NamedTuple):
    holder: int
    cut_off_at: float | None = None
    """The last uptime of the server from which it has just been taken over."""


def join(writer: sa.Connection, contact: Contact) -> Member:
    """The uptime goes on from the other members', or from where the last one left it."""
    with writer.begin():
        # Frozen with rows locked, it has to go before a server that waits for them misses its own renewal.
        writer.exec_driver_sql(f"SET idle_in_transaction_session_timeout = '{SILENCE_SECONDS - 2}s'")
        # One at a time, so that no member ever finds an older one that it hadn't seen.
        writer.execute(sa.select(sa.func.pg_advisory_xact_lock(APPLICATION_ID + 2)))
        writer.execute(servers.delete().where(servers.c.beat_at < _NOW - _KEPT_SECONDS, ~_IS_MEMBER))
        if others := list(map(_member, writer.execute(_MEMBERS))):
            since, uptime = others[0].serving_since, max(each.uptime for each in others)
        else:
            since = uptime = writer.scalar(sa.select(schema.uptime.c.seconds)) or 0
        row = servers.insert().values(**contact._asdict(), serving_since=since, uptime=uptime, beat_at=_NOW)
        own = writer.execute(row.returning(servers.c.id)).scalar_one()
        writer.execute(sa.select(sa.func.pg_advisory_lock(APPLICATION_ID, own)))
    return Member(own, contact, since, uptime)


class Membership:
    """One member's queries, for one thread. Each statement is a transaction, so a frozen server holds up no other."""

    def __init__(self, engine: sa.Engine, own: int) -> None:
        self._own = own
        self._connection = engine.connect().execution_options(isolation_level="AUTOCOMMIT")
        # A crash of the database voids every lease anyway.
        self._connection.exec_driver_sql("SET synchronous_commit = off")

    def close(self) -> None:
        # Not back into the pool, with its settings.
        self._connection.invalidate()
        self._connection.close()

    def beat(self, uptime: float) -> list[Member]:
        """Stores the uptime, and evicts any member that has gone silent. Returns the members, oldest first."""
        execute = self._connection.execute
        execute(_BEAT, {"own": self._own, "now": uptime})
        execute(_SAVE_UPTIME, {"now": uptime})
        found = execute(_MEMBERS).all()
        if any(row.silence > SILENCE_SECONDS - 1 for row in found):
            execute(_EVICT)
        return list(map(_member, found))

    def acquire(self, table_id: str) -> Lease | None:
        """Takes the table unless another member holds it. None if there is no such table."""
        execute, key = self._connection.execute, {"table": table_id}
        while row := execute(_LEASE, key).first():
            holder, is_member, uptime = row
            if is_member:
                return Lease(holder)
            if execute(_TAKE, key | {"own": self._own, "former": holder}).first():
                return Lease(self._own, uptime)
        return None

    def release(self, table_id: str) -> None:
        self._connection.execute(_RELEASE, {"table": table_id, "own": self._own})


def holders(database: sa.Connection, table_ids: Collection[str]) -> dict[str, int]:
    """Former members too."""
    wanted = sa.any_(sa.bindparam(None, list(table_ids), sa.ARRAY(sa.Text)))
    return dict(database.execute(sa.select(leases).where(leases.c.table_id == wanted)).tuples().all())


def _member(row: sa.Row[*tuple[object, ...]]) -> Member:
    contact = Contact(row.address, row.fingerprint, row.secret)
    return Member(row.id, contact, row.serving_since, row.uptime + max(0, row.silence))
