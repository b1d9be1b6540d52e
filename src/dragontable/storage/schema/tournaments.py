"""Tournaments. Their rows have no key to `players` or `tables`: standings outlast both."""

import sqlalchemy as sa

from dragontable.storage.schema.base import METADATA


def _tournament_id() -> sa.Column[str]:
    return sa.Column("tournament_id", sa.Text, sa.ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True)


tournaments = sa.Table(
    "tournaments",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    # Every change raises it. One that was made from another version sets it to null, and so fails.
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("header", sa.Text, nullable=False),
    # The rest repeats the header, for queries.
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("host_player", sa.Text),
    # The last change, or the set start if that is later.
    sa.Column("used", sa.BigInteger, nullable=False),
    # Something is due from this uptime, or from this time of day.
    sa.Column("wake_at", sa.Double),
    sa.Column("starts_at", sa.BigInteger),
    sa.Index("tournaments_by_host", "host_player"),
    sa.Index("tournaments_by_wake_at", "wake_at"),
    sa.Index("tournaments_by_start", "starts_at"),
)

entrants = sa.Table(
    "tournament_players",
    METADATA,
    _tournament_id(),
    sa.Column("player_id", sa.Text, primary_key=True),
    sa.Column("entrant", sa.Text, nullable=False),
    sa.Index("tournament_players_by_player", "player_id"),
)

# The key refuses a round that is paired a second time.
matches = sa.Table(
    "tournament_tables",
    METADATA,
    _tournament_id(),
    sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("table_id", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("details", sa.Text, nullable=False),
    sa.Index("tournament_tables_by_status", "status", "table_id"),
)

log = sa.Table(
    "tournament_log",
    METADATA,
    _tournament_id(),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("line", sa.Text, nullable=False),
)
