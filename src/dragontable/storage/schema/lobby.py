"""Seeks, challenges and the public lobby."""

import sqlalchemy as sa

from dragontable.storage.schema.base import METADATA
from dragontable.storage.schema.players import player_column

# The columns are described at `lobby.seeks.Seek`.
seeks = sa.Table(
    "seeks",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    player_column(),
    sa.Column("rival_id", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE")),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("players", sa.Integer, nullable=False),
    sa.Column("pace", sa.Text, nullable=False),
    sa.Column("rated", sa.Boolean, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("created", sa.BigInteger, nullable=False),
    sa.Column("ends", sa.BigInteger, nullable=False),
    sa.Column("heard", sa.BigInteger),
    sa.Column("bots_at", sa.BigInteger),
    sa.Column("table_id", sa.Text),
    sa.Column("player_knows", sa.Boolean, nullable=False),
    sa.Column("rival_knows", sa.Boolean, nullable=False),
    sa.Index("seeks_by_status", "status", "ends"),
    sa.Index("seeks_by_player", "player_id", "player_knows"),
    sa.Index("seeks_by_rival", "rival_id"),
)
_is_open_to_all = sa.text("status = 'open' AND rival_id IS NULL")
sa.Index(
    "seeks_once",
    *seeks.c["player_id", "game", "players", "pace", "rated"],
    unique=True,
    sqlite_where=_is_open_to_all,
    postgresql_where=_is_open_to_all,
)

# The listed tables that have an open seat or are in play. Written with each setup.
listed = sa.Table(
    "listed",
    METADATA,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("pace", sa.Text, nullable=False),
    sa.Column("updated", sa.BigInteger, nullable=False),
    sa.Index("listed_by_age", "status", "pace", "updated"),
)
