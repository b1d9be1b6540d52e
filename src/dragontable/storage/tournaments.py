"""The queries about tournaments."""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import msgspec
import sqlalchemy as sa

from dragontable.core import wire
from dragontable.gamekit.review.summary import SeatSummary
from dragontable.protocol.errors import ErrorCode
from dragontable.protocol.tournaments import Stage, TournamentLogLine, TournamentSummary
from dragontable.storage import rows
from dragontable.storage.rows import Row, as_json
from dragontable.storage.schema import codes, progress
from dragontable.storage.schema.players import members
from dragontable.storage.schema.results import finished, results
from dragontable.storage.schema.tournaments import entrants, log, matches, tournaments
from dragontable.storage.store import ID, DamageError, Due, Store
from dragontable.table.codes import GRACE_SECONDS
from dragontable.table.countdown import Time
from dragontable.table.stored import StoredTable
from dragontable.tournaments import machine, views
from dragontable.tournaments.play import SeatReview
from dragontable.tournaments.state import Entrant, Header, Match, Tournament

T = TypeVar("T")

_LISTED = 50


class Attached(NamedTuple):
    """What is stored in the same transaction as a change."""

    statements: Sequence[sa.Executable] = ()
    tables: Sequence[StoredTable] = ()


class TournamentStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def add(self, tournament: Tournament) -> None:
        await self._store.write(
            tournaments.insert().values(id=tournament.id, version=tournament.version, **_columns(tournament)),
            codes.insert().values(code=tournament.header.code, tournament_id=tournament.id),
        )

    async def save(self, old: Tournament, new: Tournament, uptime: float, attached: Attached) -> None:
        """It fails, and stores nothing, unless `old` is what the database holds."""
        new_rows = [row for stored in attached.tables for row in rows.of_table(stored)]
        new_rows += _added_rows(old, new)
        if new.header.break_until is not None:
            # Or after a crash the break would end far in the future.
            new_rows += self._store.uptime_rows(uptime)
        await self._store.writer.write(new_rows, [*_updates(old, new), *attached.statements])

    async def delete(self, tournament: Tournament) -> None:
        """With the same guard as `save`."""
        own = tournaments.c.id == tournament.id
        await self._store.write(_raise_version(tournament), tournaments.delete().where(own))

    async def expire(self, status: Stage, before: float) -> None:
        await self._store.write(
            tournaments.delete().where(tournaments.c.status == status, tournaments.c.used < int(before))
        )

    async def has_unused(self, status: Stage, before: float) -> bool:
        query = sa.select(tournaments.c.id).where(tournaments.c.status == status, tournaments.c.used < int(before))
        return bool(await self._store.read("old tournaments", lambda database: database.scalar(query.limit(1))))

    async def latest(self, tournament_id: str, known: Tournament | None = None) -> Tournament | None:
        """`known` itself if nothing has changed."""
        own = sa.select(tournaments.c.version).where(tournaments.c.id == tournament_id)

        def query(database: sa.Connection) -> Tournament | None:
            version, found = database.scalar(own), known
            # Each statement sees the database as of its own moment, so a change in between means reading again.
            while version is not None and (found is None or found.version != version):
                found = _load(database, tournament_id)
                version = database.scalar(own)
            return None if version is None else found

        return await self._read(f"tournament {tournament_id}", query) if ID.fullmatch(tournament_id) else None

    async def due(self, now: Time) -> Due:
        wake_at = tournaments.c.wake_at
        due = sa.select(tournaments.c.id).where((wake_at <= now.uptime) | (tournaments.c.starts_at <= now.wall))
        following = sa.select(sa.func.min(wake_at)).where(wake_at > now.uptime)
        return await self._store.read(
            "the tournaments that are due",
            lambda database: Due(list(database.scalars(due)), database.scalar(following)),
        )

    async def stalled(self, before: float) -> dict[str, str]:
        """The tournament of each awaited table that is gone or over, or that hasn't woken when it should have."""
        wake_at = progress.c.wake_at
        query = (
            sa.select(matches.c.table_id, matches.c.tournament_id)
            .outerjoin(progress, progress.c.table_id == matches.c.table_id)
            .where(
                matches.c.status == "playing", (progress.c.status == "over") | wake_at.is_(None) | (wake_at < before)
            )
        )
        found = await self._store.read("tournaments' tables", lambda database: database.execute(query).all())
        return {row.table_id: row.tournament_id for row in found}

    async def reviews(self, table_ids: Sequence[str]) -> dict[str, dict[int, SeatReview]]:
        """Of those tables that are no longer waiting for theirs."""
        query = (
            sa.select(results.c.table_id, results.c.seat, results.c.played_itself, results.c.summary)
            .join(finished)
            .where(finished.c.table_id.in_(table_ids), finished.c.summary_due.is_(None))
        )

        def read(database: sa.Connection) -> dict[str, dict[int, SeatReview]]:
            found: dict[str, dict[int, SeatReview]] = {}
            for table_id, seat, played_itself, text in database.execute(query):
                seats = found.setdefault(table_id, {})
                if text and played_itself:
                    summary = wire.decode(text, SeatSummary)
                    seats[seat] = SeatReview(summary.luck, summary.quality)
            return found

        return await self._read("a tournament's reviews", read) if table_ids else {}

    async def of_player(self, player_id: str) -> list[TournamentSummary]:
        joined = sa.select(entrants.c.tournament_id).where(entrants.c.player_id == player_id)
        made = sa.select(tournaments.c.id).where(tournaments.c.host_player == player_id)
        rows_of_it = entrants.c.tournament_id == tournaments.c.id
        count = sa.select(sa.func.count()).where(rows_of_it).scalar_subquery()
        own = sa.select(entrants.c.entrant).where(rows_of_it, entrants.c.player_id == player_id).scalar_subquery()
        listed = (
            sa.select(tournaments.c.id, tournaments.c.header, count, own)
            .where(tournaments.c.id.in_(sa.union(joined, made)))
            .order_by(tournaments.c.status == "over", tournaments.c.used.desc(), tournaments.c.id)
            .limit(_LISTED)
        )
        in_play = (
            sa.select(matches.c.tournament_id, matches.c.table_id)
            .join(members, members.c.table_id == matches.c.table_id)
            .where(members.c.player_id == player_id, members.c.is_over == sa.false(), matches.c.status == "playing")
            .order_by(matches.c.round)
        )

        def query(database: sa.Connection) -> list[TournamentSummary]:
            tables, found = defaultdict[str, list[str]](list), []
            for key, table_id in database.execute(in_play):
                tables[key].append(table_id)
            for key, header, players, entrant in database.execute(listed):
                with suppress(msgspec.DecodeError):
                    parts = wire.decode(header, Header), players, player_id, entrant and wire.decode(entrant, Entrant)
                    found.append(views.summary(key, *parts, tables[key]))
            return found

        return await self._store.read("a player's tournaments", query)

    async def _read(self, what: str, query: Callable[[sa.Connection], T]) -> T:
        try:
            return await self._store.read(what, query)
        except msgspec.DecodeError as error:
            logging.getLogger("dragontable").error("%s can't be read: %s", what, error)
            raise DamageError(ErrorCode.SERVER_ERROR, f"{what} can't be read: the server's log says why") from None


def _load(database: sa.Connection, tournament_id: str) -> Tournament | None:
    def parts(table: sa.Table, *columns: str) -> Sequence[sa.Row[*Row]]:
        query = sa.select(*table.c[columns]).where(table.c.tournament_id == tournament_id)
        return database.execute(query.order_by(*table.primary_key)).all()

    row = database.execute(sa.select(tournaments).where(tournaments.c.id == tournament_id)).first()
    if row is None:
        return None
    joined = [(player, wire.decode(text, Entrant)) for player, text in parts(entrants, "player_id", "entrant")]
    return Tournament(
        tournament_id,
        wire.decode(row.header, Header),
        row.version,
        dict(sorted(joined, key=lambda each: each[1].number)),
        {table_id: wire.decode(text, Match) for table_id, text in parts(matches, "table_id", "details")},
        tuple(wire.decode(text, TournamentLogLine) for (text,) in parts(log, "line")),
    )


def _columns(tournament: Tournament) -> dict[str, Any]:
    header = tournament.header
    wake_at, starts_at = machine.wake_times(tournament)
    return {
        "header": as_json(header),
        "status": header.status,
        "host_player": header.host_player,
        "used": max(header.updated, header.starts_at or 0) if header.status == "open" else header.updated,
        "wake_at": wake_at,
        "starts_at": starts_at,
    }


def _raise_version(old: Tournament) -> sa.Update:
    following = sa.case((tournaments.c.version == old.version, tournaments.c.version + 1))
    return tournaments.update().where(tournaments.c.id == old.id).values(version=following)


def _added_rows(old: Tournament, new: Tournament) -> Iterator[tuple[sa.Table, Row]]:
    for player in new.entrants.keys() - old.entrants.keys():
        yield entrants, (new.id, player, as_json(new.entrants[player]))
    for table_id in new.matches.keys() - old.matches.keys():
        match = new.matches[table_id]
        yield matches, (new.id, match.round, match.number, table_id, match.status, as_json(match))
    for number, line in enumerate(new.log[len(old.log) :], len(old.log)):
        yield log, (new.id, number, as_json(line))


def _updates(old: Tournament, new: Tournament) -> Iterator[sa.Executable]:
    yield _raise_version(old).values(_columns(new))
    for player, before in old.entrants.items():
        if (entrant := new.entrants.get(player)) is not before:
            own = entrants.c.tournament_id == new.id, entrants.c.player_id == player
            yield (entrants.update().values(entrant=as_json(entrant)) if entrant else entrants.delete()).where(*own)
    for table_id, match in new.matches.items():
        if old.matches.get(table_id, match) is not match:
            key = matches.c.tournament_id == new.id, matches.c.round == match.round, matches.c.number == match.number
            yield matches.update().where(*key).values(status=match.status, details=as_json(match))
    if new.header.status == "over" and old.header.status != "over":
        yield codes.update().where(codes.c.tournament_id == new.id).values(expires=new.header.updated + GRACE_SECONDS)
