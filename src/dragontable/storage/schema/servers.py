"""The servers that share a PostgreSQL database, and which of them holds each table. No backup has these rows."""

import sqlalchemy as sa

from dragontable.storage.schema.base import METADATA

# A server gets a new row, with a higher id, each time that it connects. `beat_at` is by the database's clock.
servers = sa.Table(
    "servers",
    METADATA,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("address", sa.Text, nullable=False),
    sa.Column("fingerprint", sa.LargeBinary, nullable=False),
    sa.Column("secret", sa.Text, nullable=False),
    sa.Column("serving_since", sa.Double, nullable=False),
    sa.Column("uptime", sa.Double, nullable=False),
    sa.Column("beat_at", sa.Double, nullable=False),
)

leases = sa.Table(
    "leases",
    METADATA,
    sa.Column("table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("server_id", sa.Integer, sa.ForeignKey("servers.id", ondelete="CASCADE"), nullable=False),
    sa.Index("leases_by_server", "server_id"),
)
