"""The database's tables. A change here needs a new revision in `migrations/versions`; a test compares the two."""

from dragontable.storage.schema import alerts, lobby, players, results, servers, tournaments
from dragontable.storage.schema.base import METADATA
from dragontable.storage.schema.play import chat, codes, entries, outbox, progress, records, tables, uptime

__all__ = [
    "METADATA",
    "alerts",
    "chat",
    "codes",
    "entries",
    "lobby",
    "outbox",
    "players",
    "progress",
    "records",
    "results",
    "servers",
    "tables",
    "tournaments",
    "uptime",
]

REVISION = "4"
"""The newest migration. Knowing it saves loading Alembic at each start."""
