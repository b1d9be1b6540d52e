"""Players, their devices, and the tables at which they are."""

import sqlalchemy as sa

from dragontable.storage.schema.base import METADATA

players = sa.Table(
    "players",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("typed_name", sa.Text, nullable=False),
    # The same for names that look alike.
    sa.Column("name_key", sa.Text, nullable=False),
    sa.Column("created", sa.BigInteger, nullable=False),
    sa.Column("banned", sa.BigInteger),
    # The digest of the recovery code.
    sa.Column("recovery", sa.Text),
    sa.Index("players_by_name", "name_key", unique=True),
    sa.Index("players_by_recovery", "recovery", unique=True),
)


def player_column(name: str = "player_id", *, primary_key: bool = False) -> sa.Column[str]:
    """For a row that is deleted with its player."""
    key = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text, key, nullable=False, primary_key=primary_key)


devices = sa.Table(
    "devices",
    METADATA,
    sa.Column("id", sa.Text, primary_key=True),
    player_column(),
    sa.Column("digest", sa.Text, nullable=False),
    sa.Column("label", sa.Text, nullable=False, server_default=""),
    sa.Column("created", sa.BigInteger, nullable=False),
    sa.Column("used", sa.BigInteger, nullable=False, server_default="0"),
    sa.Index("devices_by_digest", "digest", unique=True),
    sa.Index("devices_by_player", "player_id"),
)

# The key with which a device offers to sign another in.
device_links = sa.Table(
    "device_links",
    METADATA,
    sa.Column("device_id", sa.Text, sa.ForeignKey("devices.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("digest", sa.Text, nullable=False),
    sa.Column("expires", sa.BigInteger, nullable=False),
    sa.Index("device_links_by_digest", "digest", unique=True),
)

blocks = sa.Table(
    "blocks",
    METADATA,
    player_column(primary_key=True),
    player_column("blocked_id", primary_key=True),
    sa.Index("blocks_by_blocked", "blocked_id"),
)

# Written with each setup. It has no key to `players`, so that a player's deletion can't make a table's write fail.
members = sa.Table(
    "members",
    METADATA,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("player_id", sa.Text, primary_key=True),
    # Null for a host who doesn't play.
    sa.Column("seat", sa.Integer),
    sa.Column("is_over", sa.Boolean, nullable=False),
    # Once it is over. With it, the index alone finds the latest of a player's thousands of games.
    sa.Column("ended", sa.BigInteger, nullable=False, server_default="0"),
    sa.Index("members_by_player", "player_id", "is_over", "ended"),
)
