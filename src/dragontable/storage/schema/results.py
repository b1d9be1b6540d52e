"""Finished games, ratings and scores. None of it goes with its table, and none of it holds a name."""

import sqlalchemy as sa

from dragontable.storage.schema.base import METADATA
from dragontable.storage.schema.players import player_column

finished = sa.Table(
    "finished",
    METADATA,
    sa.Column("table_id", sa.Text, primary_key=True),
    # The second in which it ended, in millions, plus the number of games that had ended in that second.
    sa.Column("position", sa.BigInteger, nullable=False),
    sa.Column("result", sa.Text, nullable=False),
    sa.Column("rated", sa.Boolean, nullable=False),
    sa.Column("tournament", sa.Text),
    sa.Column("origin", sa.Text),
    # Null once the seats have their summaries, or will never get any.
    sa.Column("summary_due", sa.BigInteger),
    sa.Column("summary_failures", sa.Integer, nullable=False),
    sa.Index("finished_by_position", "position", unique=True),
)
_is_due = finished.c.summary_due.is_not(None)
sa.Index("finished_by_summary_due", finished.c.summary_due, sqlite_where=_is_due, postgresql_where=_is_due)

results = sa.Table(
    "results",
    METADATA,
    sa.Column("table_id", sa.Text, sa.ForeignKey("finished.table_id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("player_id", sa.Text, sa.ForeignKey("players.id", ondelete="SET NULL")),
    sa.Column("level", sa.Text),
    # A person who had no player, as against one whose player has been deleted.
    sa.Column("is_guest", sa.Boolean, nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("verdict", sa.Text, nullable=False),
    sa.Column("has_left", sa.Boolean, nullable=False),
    sa.Column("played_itself", sa.Boolean, nullable=False),
    # The same for all seats. They are here so that the index alone finds a page of a player's games.
    sa.Column("position", sa.BigInteger, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("is_public", sa.Boolean, nullable=False),
    sa.Column("counts", sa.Boolean, nullable=False),
    # Null unless the game was rated.
    sa.Column("rating_before", sa.Double),
    sa.Column("rating", sa.Double),
    sa.Column("is_provisional", sa.Boolean),
    # A `SeatSummary` as JSON, once it has been worked out.
    sa.Column("summary", sa.Text),
    sa.Index("results_by_player", "player_id", "position", "game", "is_public", "counts"),
)

ratings = sa.Table(
    "ratings",
    METADATA,
    player_column(primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("rating", sa.Double, nullable=False),
    sa.Column("deviation", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Index("ratings_by_rating", "game", "rating", "deviation", "player_id"),
)

# A rating after each of its games. The key refuses a second game that was rated from the same earlier rating.
rating_points = sa.Table(
    "rating_points",
    METADATA,
    player_column(primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("games", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("ended", sa.BigInteger, nullable=False),
    sa.Column("rating", sa.Double, nullable=False),
    sa.Column("deviation", sa.Double, nullable=False),
    sqlite_with_rowid=False,
)

# Running totals, each kept twice: over all of a player's games, and over those that others may see.
scores = sa.Table(
    "scores",
    METADATA,
    player_column(primary_key=True),
    sa.Column("only_public", sa.Boolean, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    # An opponent's id, a bot's level, or empty for whole games.
    sa.Column("against", sa.Text, primary_key=True),
    sa.Column("opponent_id", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE")),
    sa.Column("wins", sa.Integer, nullable=False),
    sa.Column("draws", sa.Integer, nullable=False),
    sa.Column("losses", sa.Integer, nullable=False),
    sa.Index("scores_by_opponent", "opponent_id"),
    sqlite_with_rowid=False,
)
