"""The way to the database, and the queries about tables, for both engines."""

import asyncio
import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple, TypeVar, get_args

import msgspec
import sqlalchemy as sa

from dragontable.core import wire
from dragontable.core.errors import Detail
from dragontable.protocol.alerts import Withdrawal
from dragontable.protocol.errors import ErrorCode, TableError, no_database
from dragontable.protocol.limits import CHAT_KEPT
from dragontable.protocol.messages import Status
from dragontable.storage import alerts, rows, schema
from dragontable.storage.engines import Database
from dragontable.storage.faults import FAULTS, FaultLog, describe, is_about_whole_database
from dragontable.storage.schema import chat, codes, entries, outbox, progress, records, tables
from dragontable.storage.schema.lobby import listed
from dragontable.storage.schema.players import members
from dragontable.storage.schema.servers import leases
from dragontable.storage.writer import Writer
from dragontable.table.stored import Change, Listing, Message, MessageKind, Setup, StoredTable

T = TypeVar("T")

# Anything else names no row, and some of it PostgreSQL would refuse to compare.
ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_last = entries.alias("last")
_LAST_NUMBER = sa.select(sa.func.max(entries.c.number)).where(entries.c.table_id == tables.c.id).scalar_subquery()
_LISTINGS = (
    sa.select(tables.c.id, tables.c.game, tables.c.options, tables.c.setup, progress)
    .add_columns(_last.c.to_act.label("last_to_act"), _last.c.at.label("last_at"))
    .join_from(tables, progress)
    .outerjoin(_last, (_last.c.table_id == tables.c.id) & (_last.c.number == _LAST_NUMBER))
)
_WHOLE = _LISTINGS.add_columns(tables.c.opening).where(tables.c.id == sa.bindparam("id"))
_CODE = sa.select(*codes.c["table_id", "expires", "tournament_id"]).where(codes.c.code == sa.bindparam("code"))
_ENTRIES, _CHAT = (
    sa.select(table).where(table.c.table_id == sa.bindparam("id")).order_by(table.c.number) for table in (entries, chat)
)


class DamageError(TableError):
    """Some rows can't be read, though others may."""

    detail = Detail("server.damage", None, {})


class Due(NamedTuple):
    ids: list[str]
    next_at: float | None
    """When the first of the other tables will be."""


class StoredCode(NamedTuple):
    table_id: str | None
    expires: int | None
    tournament_id: str | None


class StoredRecord(NamedTuple):
    record: str
    analysis: bytes | None


class Store:
    """Make it on the event loop. A write is done once it would survive a power cut.

    A fault is a `TableError`, and is logged: `not_stored` for a write and `server_error` for a read.
    """

    def __init__(self, database: Database, member: int | None = None) -> None:
        """`member` is this server's id, if it shares the database."""
        self.writer = Writer(database.writer)
        self._member = member
        self.dialect = database.readers.dialect
        self._readers = database.readers
        self._threads = ThreadPoolExecutor(2, "reader")
        self._faults = FaultLog()

    def close(self) -> None:
        """It waits for the database, and can be called from any thread."""
        self.writer.close()
        self._threads.shutdown()

    def save(self, change: Change, uptime: float) -> asyncio.Future[None]:
        table_id = change.table_id
        if change.entry and change == Change(table_id, change.entry):
            return self.writer.write([(entries, rows.of_entry(table_id, change.entry))])
        new_rows = list(rows.of_table(change.created)) if change.created else []
        if self._member and change.created and change.created.listing.id == table_id:
            new_rows.append((leases, (table_id, self._member)))
        if change.entry:
            new_rows.append((entries, rows.of_entry(table_id, change.entry)))
        if change.progress:
            new_rows.append((progress, rows.of_progress(table_id, change.progress)))
            if change.progress.wake_at is not None:
                # Or after a crash the deadline would be far in the future.
                new_rows += self.uptime_rows(uptime)
        for entry in change.chat:
            new_rows.append((chat, rows.of_chat(table_id, entry)))
        return self.writer.write(new_rows, _statements(change, self.dialect), change.deleted)

    def write(self, *statements: sa.Executable, created: Iterable[StoredTable] = ()) -> asyncio.Future[None]:
        """One transaction. The new tables are stored first, and the sweeper starts them."""
        return self.writer.write([row for stored in created for row in rows.of_table(stored)], statements)

    def uptime_rows(self, uptime: float) -> list[tuple[sa.Table, rows.Row]]:
        """Members store it with their beats instead, or all their commits would queue for its one row."""
        return [] if self._member else [(schema.uptime, (1, uptime))]

    async def save_uptime(self, uptime: float) -> None:
        if new_rows := self.uptime_rows(uptime):
            await self.writer.write(new_rows)

    async def uptime(self) -> float:
        return await self.read("the uptime", lambda database: database.scalar(sa.select(schema.uptime.c.seconds))) or 0

    async def load(self, table_id: str) -> StoredTable | None:
        """Raises msgspec's error if a row doesn't hold what it should."""

        def query(database: sa.Connection) -> StoredTable | None:
            key = {"id": table_id}
            if (row := database.execute(_WHOLE, key).first()) is None:
                return None
            played = list(map(rows.read_entry, database.execute(_ENTRIES, key).all()))
            said = list(map(rows.read_chat, database.execute(_CHAT, key).all()))
            return StoredTable(rows.read_listing(row), row.opening, played, said)

        return await self.read(f"table {table_id}", query) if ID.fullmatch(table_id) else None

    async def listings(self, ids: Iterable[str]) -> dict[str, Listing | None]:
        """Those of the tables that exist, with None for one that can't be read."""
        wanted = list(filter(ID.fullmatch, ids))

        def query(database: sa.Connection) -> dict[str, Listing | None]:
            found: dict[str, Listing | None] = {}
            for row in database.execute(_LISTINGS.where(tables.c.id.in_(wanted))).all():
                found[row.id] = None
                with suppress(msgspec.DecodeError, KeyError):
                    found[row.id] = rows.read_listing(row) if row.game else None
            return found

        try:
            return await self.read("a list of tables", query)
        except DamageError:
            if len(wanted) == 1:
                return {wanted[0]: None}
        return {key: listing for table_id in wanted for key, listing in (await self.listings([table_id])).items()}

    async def setup(self, table_id: str) -> Setup | None:
        """None if the table doesn't exist, or not even this much of it can be read."""
        query = sa.select(tables.c.setup).where(tables.c.id == table_id)
        text = await self.read(f"table {table_id}", lambda database: database.scalar(query))
        with suppress(msgspec.DecodeError):
            return wire.decode(text or "", Setup)
        return None

    async def find_code(self, code: str) -> StoredCode | None:
        if not ID.fullmatch(code):
            return None
        row = await self.read("a code", lambda database: database.execute(_CODE, {"code": code}).first())
        return StoredCode(*row) if row else None

    async def expire_codes(self, wall: int) -> None:
        await self.write(codes.delete().where(codes.c.expires <= wall))

    async def due(self, uptime: float) -> Due:
        """The tables that have something to do by then, the longest overdue first."""
        wake_at = progress.c.wake_at
        due = sa.select(progress.c.table_id).where(wake_at <= uptime).order_by(wake_at)
        following = sa.select(sa.func.min(wake_at)).where(wake_at > uptime)
        return await self.read(
            "what is due", lambda database: Due(list(database.scalars(due)), database.scalar(following))
        )

    async def unused(self, status: Status, before: float, among: list[str] | None = None) -> list[str]:
        query = sa.select(progress.c.table_id).where(progress.c.status == status, progress.c.updated < int(before))
        if among is not None:
            query = query.where(progress.c.table_id.in_(among))
        return await self.read("the old tables", lambda database: list(database.scalars(query)))

    async def messages(self, kinds: Iterable[MessageKind] = get_args(MessageKind)) -> dict[int, Message]:
        """The outbox by number, oldest first."""
        query = sa.select(outbox).where(outbox.c.kind.in_(kinds)).order_by(outbox.c.number)
        found = await self.read("the outbox", lambda database: database.execute(query).all())
        return {number: Message(kind, table_id) for number, kind, table_id in found}

    async def get_record(self, record_id: str) -> StoredRecord | None:
        """An uploaded record, or that of a table which has been reviewed."""
        if not ID.fullmatch(record_id):
            return None
        query = sa.select(records.c.record, records.c.analysis).where(records.c.id == record_id)
        row = await self.read(f"record {record_id}", lambda database: database.execute(query).first())
        return StoredRecord(*row) if row else None

    async def put_record(self, record_id: str, record: str, wall: int) -> None:
        statement = rows.upsert(self.dialect, records, "touched")
        await self.write(statement.values(id=record_id, touched=wall, record=record))

    async def put_analysis(self, record_id: str, analysis: bytes) -> None:
        await self.write(records.update().where(records.c.id == record_id).values(analysis=analysis))

    async def expire_records(self, before: float) -> None:
        await self.writer.write(statements=[records.delete().where(records.c.touched < int(before))], frees_space=True)

    async def read(self, what: str, query: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            if self.writer.is_closed:
                raise no_database()
            with self._readers.connect() as database:
                return query(database)

        if self.writer.is_closed:
            raise no_database()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, run)
        except FAULTS as error:
            self._faults.report(f"read {what} from the database", describe(error))
            is_damage = not is_about_whole_database(error)
            if self._member and not is_damage:
                raise no_database() from None
            message = "the server can't read its database: its log says why"
            raise (DamageError if is_damage else TableError)(ErrorCode.SERVER_ERROR, message) from None


def delivery(number: int) -> sa.Executable:
    """Takes a row from the outbox. It belongs in the transaction that carries the row out."""
    return outbox.delete().where(outbox.c.number == number)


def _statements(change: Change, dialect: sa.Dialect) -> list[sa.Executable]:
    table_id = change.table_id
    statements: list[sa.Executable] = []
    if change.setup:
        statements.append(tables.update().where(tables.c.id == table_id).values(setup=rows.as_json(change.setup)))
    if change.may_be_indexed:
        statements += _index_statements(change, dialect)
    if change.opening:
        statements.append(tables.update().where(tables.c.id == table_id).values(opening=change.opening))
    if change.code_expires:
        statements.append(codes.update().where(codes.c.table_id == table_id).values(expires=change.code_expires))
    for line, command in change.reseated_chat:
        said = chat.update().where(chat.c.table_id == table_id, chat.c.number == line.number)
        statements.append(said.values(line=rows.as_json(line), command=command and command.encode()))
    if change.renamed:
        # The stored record and its review have the old name. They are made again when they are next asked for.
        statements += [records.delete().where(records.c.id == table_id), alerts.drop_names(table_id)]
    if change.chat and (newest := change.chat[-1].line.number) > CHAT_KEPT:
        statements.append(chat.delete().where(chat.c.table_id == table_id, chat.c.number <= newest - CHAT_KEPT))
    if change.deleted:
        statements += [table.delete().where(table.c.id == table_id) for table in (tables, records)]
        statements += alerts.withdraw(Withdrawal(table_id, may_repeat=True))
    for withdrawal in change.withdrawals:
        statements += alerts.withdraw(withdrawal)
    for alert in change.alerts:
        statements.append(alerts.queue(alert))
    if change.delivered:
        statements.append(delivery(change.delivered))
    for message in change.messages:
        statements.append(outbox.insert().values(message._asdict()))
    return statements


def _index_statements(change: Change, dialect: sa.Dialect) -> list[sa.Executable]:
    """For the players' lists of their tables, and the public lobby's."""
    table_id = change.table_id
    statements: list[sa.Executable] = []
    if change.setup:
        seats = rows.members_of(change.setup)
        statements.append(members.delete().where(members.c.table_id == table_id, members.c.player_id.not_in(seats)))
        if seats:
            is_over = sa.select(progress.c.status == "over").where(progress.c.table_id == table_id).scalar_subquery()
            ended = sa.select(progress.c.updated).where(progress.c.table_id == table_id).scalar_subquery()
            seated = [
                {"table_id": table_id, "player_id": player_id, "seat": seat, "is_over": is_over, "ended": ended}
                for player_id, seat in seats.items()
            ]
            statements.append(rows.upsert(dialect, members, "seat").values(seated))
    if change.setup or change.is_over:
        statements.append(listed.delete().where(listed.c.table_id == table_id))
    if change.setup and rows.is_listed(change.setup):
        pace = sa.literal(change.setup.settings.pace, sa.Text)
        row = sa.select(progress.c.table_id, progress.c.status, pace, progress.c.updated)
        unfinished = row.where(progress.c.table_id == table_id, progress.c.status != "over")
        statements.append(listed.insert().from_select(list(listed.c), unfinished))
    if change.is_over and change.entry:
        ending = members.update().values(is_over=True, ended=change.entry.at)
        statements.append(ending.where(members.c.table_id == table_id))
    return statements
