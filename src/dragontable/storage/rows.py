"""Between what a table stores and the schema's rows, which are tuples in the order of their columns."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from dragontable.core import wire
from dragontable.core.rules import Result
from dragontable.core.seats import SEAT_BY_LETTER, Seat
from dragontable.protocol.messages import ChatLine
from dragontable.storage import schema
from dragontable.storage.schema.lobby import listed
from dragontable.storage.schema.players import members
from dragontable.table.countdown import Countdown
from dragontable.table.stored import ChatEntry, Entry, Listing, Progress, Setup, StoredTable

Row = tuple[Any, ...]

_ROWS_AT_ONCE = 100
_REPLACED = (schema.progress, schema.uptime)


def insert(connection: sa.Connection, table: sa.Table, rows: Sequence[Row]) -> None:
    for text, values in inserts(connection.dialect, table, rows):
        connection.exec_driver_sql(text, values)


def inserts(dialect: sa.Dialect, table: sa.Table, rows: Sequence[Row]) -> Iterator[tuple[str, Row]]:
    """Many rows to a statement: after each one, this thread has to win Python's lock back from the event loop.

    A row of `progress` or `uptime` replaces the one with its key.
    """
    if table in _REPLACED:
        rows = list({row[0]: row for row in rows}.values())
    start, values, end = _insert_text(dialect, table)
    for first in range(0, len(rows), _ROWS_AT_ONCE):
        some = rows[first : first + _ROWS_AT_ONCE]
        yield f"{start} VALUES {','.join([values] * len(some))}{end}", tuple(chain.from_iterable(some))


@cache
def _insert_text(dialect: sa.Dialect, table: sa.Table) -> tuple[str, str, str]:
    """The statement for one row, split around its values. Compiling it for a hundred takes longer than a commit."""
    statement = upsert(dialect, table, *table.c.keys()[1:]) if table in _REPLACED else table.insert().inline()
    start, _, rest = str(statement.compile(dialect=dialect, column_keys=table.c.keys())).partition(" VALUES ")
    values, conflict, action = rest.partition(" ON CONFLICT")
    return start, values, conflict + action


def upsert(dialect: sa.Dialect, table: sa.Table, *replaced: str) -> sa.Insert:
    """An insert that, if the key exists, replaces these columns."""
    statement = (sqlite if dialect.name == "sqlite" else postgresql).insert(table).inline()
    changes = {name: statement.excluded[name] for name in replaced}
    replacing: sa.Insert = statement.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
    return replacing


def of_table(stored: StoredTable) -> Iterator[tuple[sa.Table, Row]]:
    table_id, game, options, setup, progress = stored.listing
    yield schema.tables, (table_id, game, options.decode(), as_json(setup), stored.opening)
    yield schema.progress, of_progress(table_id, progress)
    if setup.code:
        yield schema.codes, (setup.code, table_id, None, None)
    for player_id, seat in members_of(setup).items():
        yield members, (table_id, player_id, seat, progress.status == "over", progress.updated)
    if is_listed(setup) and progress.status != "over":
        yield listed, (table_id, progress.status, setup.settings.pace, progress.updated)


def is_listed(setup: Setup) -> bool:
    """A lobby with no open seat offers a visitor nothing."""
    return setup.settings.listed and (setup.started or any(occupant.name is None for occupant in setup.occupants))


def members_of(setup: Setup) -> dict[str, int | None]:
    """Each player's seat, or None for a host who has none."""
    host = {setup.host_player: None} if setup.host_player else {}
    return host | {occupant.player: seat for seat, occupant in enumerate(setup.occupants) if occupant.player}


def of_progress(table_id: str, progress: Progress) -> Row:
    result, countdown = progress.result and as_json(progress.result), progress.countdown and as_json(progress.countdown)
    to_act = _letters(progress.to_act)
    return table_id, progress.status, to_act, result, progress.updated, progress.last_chat, countdown, progress.wake_at


@cache
def _letters(seats: tuple[Seat, ...]) -> str:
    return "".join(seat.letter for seat in seats)


def _seats(letters: str) -> tuple[Seat, ...]:
    return tuple(SEAT_BY_LETTER[letter] for letter in letters)


def of_entry(table_id: str, entry: Entry) -> Row:
    number, lines, at, command, asked, to_act = entry
    return (
        table_id,
        number,
        lines,
        at,
        command and command.encode(),
        asked,
        None if to_act is None else _letters(to_act),
    )


def of_chat(table_id: str, entry: ChatEntry) -> Row:
    return table_id, entry.line.number, as_json(entry.line), entry.command and entry.command.encode()


def as_json(value: object) -> str:
    return wire.encode(value).decode()


def read_listing(row: sa.Row[*Row]) -> Listing:
    """From `tables` joined with `progress` and the last entry."""
    progress = Progress(
        row.status,
        _seats(row.to_act),
        row.result and wire.decode(row.result, Result),
        row.updated,
        row.last_chat,
        row.countdown and wire.decode(row.countdown, Countdown),
        row.wake_at,
    )
    if row.last_to_act is not None:
        progress = progress.after(Entry(0, "", row.last_at, None, None, _seats(row.last_to_act)))
    return Listing(row.id, row.game, row.options.encode(), wire.decode(row.setup, Setup), progress)


def read_entry(row: sa.Row[*Row]) -> Entry:
    _, number, lines, at, command, asked, to_act = row
    return Entry(number, lines, at, command and command.decode(), asked, None if to_act is None else _seats(to_act))


def read_chat(row: sa.Row[*Row]) -> ChatEntry:
    return ChatEntry(wire.decode(row.line, ChatLine), row.command and row.command.decode())
