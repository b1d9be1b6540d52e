"""Tables and their games."""

import sqlalchemy as sa

from dragontable.storage.schema.base import METADATA


def _table_id() -> sa.Column[str]:
    return sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = sa.Table(
    "tables",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("options", sa.Text, nullable=False),
    sa.Column("setup", sa.Text, nullable=False),
    sa.Column("opening", sa.Text, nullable=False),
)

# Apart from `tables` because it is written often, and many narrow rows share a page. The last entry is newer than it.
progress = sa.Table(
    "progress",
    METADATA,
    _table_id(),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("to_act", sa.Text, nullable=False),
    sa.Column("result", sa.Text),
    sa.Column("updated", sa.BigInteger, nullable=False),
    sa.Column("last_chat", sa.Integer, nullable=False),
    sa.Column("countdown", sa.Text),
    sa.Column("wake_at", sa.Double),
)
_is_waiting = progress.c.wake_at.is_not(None)
# With the id, so that the sweeper reads no row and a damaged page can't stop it.
sa.Index(
    "progress_by_wake_at",
    progress.c.wake_at,
    progress.c.table_id,
    sqlite_where=_is_waiting,
    postgresql_where=_is_waiting,
)

# A command holds a client's id, which may hold U+0000. PostgreSQL's text can't, so commands are bytes.
entries = sa.Table(
    "entries",
    METADATA,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("lines", sa.Text, nullable=False),
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("command", sa.LargeBinary),
    sa.Column("asked", sa.Text),
    sa.Column("to_act", sa.Text),
    sqlite_with_rowid=False,
)

chat = sa.Table(
    "chat",
    METADATA,
    _table_id(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("line", sa.Text, nullable=False),
    sa.Column("command", sa.LargeBinary),
    sqlite_with_rowid=False,
)

# A lobby's code expires some time after play starts, and a tournament's some time after its end.
codes = sa.Table(
    "codes",
    METADATA,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE")),
    sa.Column("expires", sa.BigInteger),
    sa.Column("tournament_id", sa.Text, sa.ForeignKey("tournaments.id", ondelete="CASCADE", name="codes_tournament")),
    sa.Index("codes_by_table", "table_id"),
    sa.Index("codes_by_tournament", "tournament_id"),
)

# Uploads, and finished tables that have been reviewed, which keep their table's id.
records = sa.Table(
    "records",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("touched", sa.BigInteger, nullable=False),
    sa.Column("record", sa.Text, nullable=False),
    sa.Column("analysis", sa.LargeBinary),
    sa.Index("records_by_age", "touched"),
)

outbox = sa.Table(
    "outbox",
    METADATA,
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("table_id", sa.Text, nullable=False),
)

# At most one row.
uptime = sa.Table(
    "uptime",
    METADATA,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("seconds", sa.Double, nullable=False),
)
