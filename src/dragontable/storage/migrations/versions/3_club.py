"""Players, their results, seeks, alerts and tournaments."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _key(name: str, kind: Any = sa.Text, *more: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, primary_key=True, autoincrement=False)


def _required(name: str, kind: Any = sa.Text, *more: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=False, **options)


def _deleted_with(parent: str) -> sa.ForeignKey:
    return sa.ForeignKey(parent, ondelete="CASCADE")


def _where(condition: str) -> dict[str, Any]:
    return dict.fromkeys(("sqlite_where", "postgresql_where"), sa.text(condition))


def upgrade() -> None:
    op.create_table(
        "alerts",
        _key("key"),
        _required("player_id"),
        _required("kind"),
        _required("subject"),
        sa.Column("game", sa.Text),
        sa.Column("name", sa.Text),
        _required("number", sa.Integer),
        sa.Column("expires", sa.BigInteger),
        sa.Column("due", sa.Double),
        sa.Column("deadline", sa.Double),
        sa.Column("sent", sa.BigInteger),
        sa.Index("alerts_by_due", "due"),
        sa.Index("alerts_by_subject", "subject", "player_id"),
    )
    op.create_table(
        "finished",
        _key("table_id"),
        _required("position", sa.BigInteger),
        _required("result"),
        _required("rated", sa.Boolean),
        sa.Column("tournament", sa.Text),
        sa.Column("origin", sa.Text),
        sa.Column("summary_due", sa.BigInteger),
        _required("summary_failures", sa.Integer),
        sa.Index("finished_by_position", "position", unique=True),
        sa.Index("finished_by_summary_due", "summary_due", **_where("summary_due IS NOT NULL")),
    )
    op.create_table(
        "players",
        _key("id"),
        _required("name"),
        _required("typed_name"),
        _required("name_key"),
        _required("created", sa.BigInteger),
        sa.Column("banned", sa.BigInteger),
        sa.Column("recovery", sa.Text),
        sa.Index("players_by_name", "name_key", unique=True),
        sa.Index("players_by_recovery", "recovery", unique=True),
    )
    op.create_table(
        "push_keys", _key("id", sa.Integer), _required("private"), _required("public"), _required("for_browsers")
    )
    op.create_table(
        "tournaments",
        _key("id"),
        _required("version", sa.Integer),
        _required("header"),
        _required("status"),
        sa.Column("host_player", sa.Text),
        _required("used", sa.BigInteger),
        sa.Column("wake_at", sa.Double),
        sa.Column("starts_at", sa.BigInteger),
        sa.Index("tournaments_by_host", "host_player"),
        sa.Index("tournaments_by_start", "starts_at"),
        sa.Index("tournaments_by_wake_at", "wake_at"),
    )
    op.create_table(
        "blocks",
        _key("player_id", sa.Text, _deleted_with("players.id")),
        _key("blocked_id", sa.Text, _deleted_with("players.id")),
        sa.Index("blocks_by_blocked", "blocked_id"),
    )
    op.create_table(
        "devices",
        _key("id"),
        _required("player_id", sa.Text, _deleted_with("players.id")),
        _required("digest"),
        _required("label", server_default=""),
        _required("created", sa.BigInteger),
        _required("used", sa.BigInteger, server_default="0"),
        sa.Index("devices_by_digest", "digest", unique=True),
        sa.Index("devices_by_player", "player_id"),
    )
    op.create_table(
        "listed",
        _key("table_id", sa.Text, _deleted_with("tables.id")),
        _required("status"),
        _required("pace"),
        _required("updated", sa.BigInteger),
        sa.Index("listed_by_age", "status", "pace", "updated"),
    )
    op.create_table(
        "members",
        _key("table_id", sa.Text, _deleted_with("tables.id")),
        _key("player_id"),
        sa.Column("seat", sa.Integer),
        _required("is_over", sa.Boolean),
        _required("ended", sa.BigInteger, server_default="0"),
        sa.Index("members_by_player", "player_id", "is_over", "ended"),
    )
    op.create_table(
        "rating_points",
        _key("player_id", sa.Text, _deleted_with("players.id")),
        _key("game"),
        _key("games", sa.Integer),
        _required("ended", sa.BigInteger),
        _required("rating", sa.Double),
        _required("deviation", sa.Double),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "ratings",
        _key("player_id", sa.Text, _deleted_with("players.id")),
        _key("game"),
        _required("rating", sa.Double),
        _required("deviation", sa.Double),
        _required("games", sa.Integer),
        sa.Index("ratings_by_rating", "game", "rating", "deviation", "player_id"),
    )
    op.create_table(
        "results",
        _key("table_id", sa.Text, _deleted_with("finished.table_id")),
        _key("seat", sa.Integer),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id", ondelete="SET NULL")),
        sa.Column("level", sa.Text),
        _required("is_guest", sa.Boolean),
        _required("place", sa.Integer),
        _required("verdict"),
        _required("has_left", sa.Boolean),
        _required("played_itself", sa.Boolean),
        _required("position", sa.BigInteger),
        _required("game"),
        _required("is_public", sa.Boolean),
        _required("counts", sa.Boolean),
        sa.Column("rating_before", sa.Double),
        sa.Column("rating", sa.Double),
        sa.Column("is_provisional", sa.Boolean),
        sa.Column("summary", sa.Text),
        sa.Index("results_by_player", "player_id", "position", "game", "is_public", "counts"),
    )
    op.create_table(
        "scores",
        _key("player_id", sa.Text, _deleted_with("players.id")),
        _key("only_public", sa.Boolean),
        _key("game"),
        _key("against"),
        sa.Column("opponent_id", sa.Text, _deleted_with("players.id")),
        _required("wins", sa.Integer),
        _required("draws", sa.Integer),
        _required("losses", sa.Integer),
        sa.Index("scores_by_opponent", "opponent_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seeks",
        _key("id"),
        _required("player_id", sa.Text, _deleted_with("players.id")),
        sa.Column("rival_id", sa.Text, _deleted_with("players.id")),
        _required("game"),
        _required("players", sa.Integer),
        _required("pace"),
        _required("rated", sa.Boolean),
        _required("status"),
        _required("created", sa.BigInteger),
        _required("ends", sa.BigInteger),
        sa.Column("heard", sa.BigInteger),
        sa.Column("bots_at", sa.BigInteger),
        sa.Column("table_id", sa.Text),
        _required("player_knows", sa.Boolean),
        _required("rival_knows", sa.Boolean),
        sa.Index("seeks_by_player", "player_id", "player_knows"),
        sa.Index("seeks_by_rival", "rival_id"),
        sa.Index("seeks_by_status", "status", "ends"),
        sa.Index(
            "seeks_once",
            "player_id",
            "game",
            "players",
            "pace",
            "rated",
            unique=True,
            **_where("status = 'open' AND rival_id IS NULL"),
        ),
    )
    op.create_table(
        "tournament_log",
        _key("tournament_id", sa.Text, _deleted_with("tournaments.id")),
        _key("number", sa.Integer),
        _required("line"),
    )
    op.create_table(
        "tournament_players",
        _key("tournament_id", sa.Text, _deleted_with("tournaments.id")),
        _key("player_id"),
        _required("entrant"),
        sa.Index("tournament_players_by_player", "player_id"),
    )
    op.create_table(
        "tournament_tables",
        _key("tournament_id", sa.Text, _deleted_with("tournaments.id")),
        _key("round", sa.Integer),
        _key("number", sa.Integer),
        _required("table_id"),
        _required("status"),
        _required("details"),
        sa.Index("tournament_tables_by_status", "status", "table_id"),
    )
    op.create_table(
        "device_links",
        _key("device_id", sa.Text, _deleted_with("devices.id")),
        _required("digest"),
        _required("expires", sa.BigInteger),
        sa.Index("device_links_by_digest", "digest", unique=True),
    )
    op.create_table(
        "subscriptions",
        _key("id"),
        _required("endpoint"),
        _required("device_id", sa.Text, _deleted_with("devices.id")),
        _required("service"),
        _required("p256dh"),
        _required("auth"),
        sa.Column("site", sa.Text),
        _required("created", sa.BigInteger),
        sa.Index("subscriptions_by_device", "device_id"),
    )
    op.create_table(
        "pushes",
        _key("alert", sa.Text, _deleted_with("alerts.key")),
        _key("subscription", sa.Text, _deleted_with("subscriptions.id")),
        _required("due", sa.BigInteger),
        _required("attempts", sa.Integer),
        sa.Index("pushes_by_due", "due"),
    )
    with op.batch_alter_table("codes") as codes:
        codes.alter_column("table_id", existing_type=sa.Text, nullable=True)
        codes.add_column(sa.Column("tournament_id", sa.Text))
        codes.create_foreign_key("codes_tournament", "tournaments", ["tournament_id"], ["id"], ondelete="CASCADE")
    op.create_index("codes_by_tournament", "codes", ["tournament_id"])
