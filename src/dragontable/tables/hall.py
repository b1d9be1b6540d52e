"""The tables that are in memory. Any other is rebuilt from its log when someone asks for it."""

import asyncio
import logging
from time import monotonic

from dragontable.core.game import OpenGame
from dragontable.core.text import quote
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import Created, NewTable, Source, Summaries, Summary, Ticket
from dragontable.tables import founding, roster, seating, tokens
from dragontable.tables.house import House
from dragontable.tables.log import GameLog
from dragontable.tables.stored import Change, StoredTable
from dragontable.tables.table import Table

log = logging.getLogger("dragontable")

IDLE_SECONDS = 120
MAX_BOT_TABLES = 200
"""Tables with no person at them that are being played at once."""

_GONE = (ErrorCode.NO_SUCH_TABLE, ErrorCode.BAD_TOKEN)


class Hall:
    def __init__(self, house: House, max_tables: int) -> None:
        self.house = house
        self.tables: dict[str, Table] = {}
        self._max_tables = max_tables
        self._loading: dict[str, asyncio.Future[Table]] = {}

    async def find(self, table_id: str) -> Table:
        table = self.tables.get(table_id)
        if table is None or table.closed:
            # Everyone who asks meanwhile waits for the same load, or the table would exist twice.
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.ensure_future(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        table.last_used = monotonic()
        return table

    async def create(self, asked: NewTable) -> Created:
        self._check_room(for_bots="human" not in asked.seats)
        host_token = tokens.new_token()
        if asked.source:
            stored, game = await asyncio.to_thread(founding.found, asked, await self._read(asked.source), host_token)
        else:
            stored, game = founding.found(asked, None, host_token)
        return Created((await self._open(stored, game)).id, host_token)

    async def rematch(self, table: Table, token: str | None) -> str:
        async with table:
            table.seat_of(token)
            if table.status != "over":
                raise TableError(ErrorCode.NOT_OVER, "a rematch has to wait until the game is over")
            following = await self._find_rematch(table)
            if following is None:
                self._check_room(for_bots=False)
                following = await self._open(*founding.found_rematch(table.charter, table.game))
                table.charter.rematch = following.id
                await table.commit(Change(charter=table.charter))
        try:
            await seating.accept_rematch(following, token)
        except TableError as error:
            if error.code is not ErrorCode.BAD_TOKEN:
                raise
            raise TableError(ErrorCode.SEAT_UNAVAILABLE, "you no longer have a seat at the rematch") from None
        return following.id

    async def delete(self, table: Table, token: str | None) -> None:
        async with table:
            seating.check_host(table, token)
            await self.house.store.delete(table.id)
            self._drop(table, TableError(ErrorCode.NO_SUCH_TABLE, "the host has deleted this table"))
        log.info("table %s: deleted by its host", table.id)

    async def summarise(self, tickets: list[Ticket]) -> Summaries:
        answer = Summaries([], [])
        for ticket in tickets:
            try:
                table = await self.find(ticket.id)
                async with table:
                    to_act = list(table.game.state.to_act) if table.status == "playing" else []
                    seat, info = table.viewer(ticket.token), roster.describe(table)
                    answer.tables.append(Summary(info, seat, to_act, table.result, table.log.updated))
            except TableError as error:
                # A table that can't be read today isn't gone: its owner must keep the token.
                if error.code in _GONE:
                    answer.gone.append(ticket.id)
        return answer

    async def finished_record(self, record_id: str) -> str:
        """The text of an uploaded record, or that of a finished table."""
        if upload := await self.house.store.get_record(record_id):
            return upload[0]
        return await (await self.find(record_id)).record()

    async def save_clocks(self, *, every: bool = False) -> None:
        clocks = [table.timekeeper for table in self.tables.values() if table.timekeeper.countdown]
        await asyncio.gather(
            *(clock.save() for clock in clocks if every or clock.needs_saving()), return_exceptions=True
        )

    def drop_idle(self, seconds: float = IDLE_SECONDS) -> None:
        since = monotonic() - seconds
        for table in [table for table in self.tables.values() if table.last_used < since and not table.is_busy]:
            self._drop(table, TableError(ErrorCode.SERVER_ERROR, "the table was put away: try again"))

    async def close(self) -> None:
        await self.save_clocks(every=True)
        for table in list(self.tables.values()):
            self._drop(table, TableError(ErrorCode.SERVER_ERROR, "the server is stopping"))

    def _drop(self, table: Table, reason: TableError) -> None:
        table.close(reason)
        self.tables.pop(table.id, None)

    def _check_room(self, for_bots: bool) -> None:
        if len(self.tables) >= self._max_tables:
            self.drop_idle(5)
        if len(self.tables) >= self._max_tables:
            raise TableError(ErrorCode.TOO_MANY, f"this server has room for {self._max_tables:,} tables in use")
        if for_bots and sum(table.bot_turns.is_alone for table in self.tables.values()) >= MAX_BOT_TABLES:
            raise TableError(ErrorCode.TOO_MANY, f"bots can play {MAX_BOT_TABLES} games among themselves at once")

    async def _read(self, source: Source) -> str:
        if source.id is not None and source.record is None:
            return await self.finished_record(source.id)
        if source.id is not None or source.record is None:
            raise TableError(ErrorCode.BAD_REQUEST, "a source has either a record or an id")
        return source.record

    async def _find_rematch(self, table: Table) -> Table | None:
        try:
            return await self.find(table.charter.rematch) if table.charter.rematch else None
        except TableError as error:
            if error.code is not ErrorCode.NO_SUCH_TABLE:
                raise
            return None

    async def _open(self, stored: StoredTable, game: OpenGame) -> Table:
        table_id = tokens.new_id()
        await self.house.store.create(table_id, stored, "playing" if stored.charter.started else "lobby")
        log.info("table %s: %s for %d", table_id, game.rules.name, game.players)
        return self._seat(table_id, stored, GameLog(stored, game))

    async def _load(self, table_id: str) -> Table:
        try:
            stored = await self.house.store.load(table_id)
            if stored is None:
                raise TableError(ErrorCode.NO_SUCH_TABLE, f"there is no table {quote(table_id)}, or it has expired")
            return self._seat(table_id, stored, await asyncio.to_thread(GameLog, stored))
        except TableError:
            raise
        except Exception as error:
            log.error("table %s can't be read: %s", table_id, error)
            # The cause could quote a line of the record, which is secret.
            raise TableError(
                ErrorCode.UNREADABLE_TABLE, "this table can't be read: the server's log says why"
            ) from None
        finally:
            del self._loading[table_id]

    def _seat(self, table_id: str, stored: StoredTable, game_log: GameLog) -> Table:
        table = self.tables[table_id] = Table(table_id, self.house, stored, game_log)
        if table.status != "over":
            self.house.bots.prepare(table.game.rules, [player.level for player in stored.charter.players])
        return table
