"""Storing a finished game: its results, its ratings and its scores."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from dragontable.protocol.results import Verdict
from dragontable.ratings.rating import Rating
from dragontable.ratings.results import Finisher, Score, counts
from dragontable.storage import rows
from dragontable.storage.ratings import read_ratings
from dragontable.storage.schema import entries
from dragontable.storage.schema.players import players
from dragontable.storage.schema.results import finished, rating_points, ratings, results, scores
from dragontable.storage.store import Store
from dragontable.table.stored import Listing

POSITIONS_A_SECOND = 1_000_000

Values = dict[str, Any]


class Known(NamedTuple):
    """What the database holds that bears on a game which has ended."""

    players: set[str]
    """Those of its players that exist, banned or not."""
    ratings: dict[str, Rating]
    recorded: dict[int, str | None]
    """Each seat's player, if the game has been stored before."""
    position: int


class ResultStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def known(self, listing: Listing) -> Known:
        seated = [occupant.player for occupant in listing.setup.occupants if occupant.player]
        recorded = sa.select(results.c.seat, results.c.player_id).where(results.c.table_id == listing.id)
        # The table's own time moves on with a rematch or an adoption.
        last_move = sa.select(entries.c.at).where(entries.c.table_id == listing.id).order_by(entries.c.number.desc())

        def query(database: sa.Connection) -> Known:
            first = (database.scalar(last_move.limit(1)) or listing.progress.updated) * POSITIONS_A_SECOND
            same_second = finished.c.position.between(first, first + POSITIONS_A_SECOND - 1)
            last = database.scalar(sa.select(sa.func.max(finished.c.position)).where(same_second))
            return Known(
                set(database.scalars(sa.select(players.c.id).where(players.c.id.in_(seated)))),
                read_ratings(database, seated, listing.game),
                {row.seat: row.player_id for row in database.execute(recorded)},
                first if last is None else last + 1,
            )

        return await self._store.read(f"the results of table {listing.id}", query)

    def insert(self, table: sa.Table, row: Values) -> sa.Executable:
        """A rating replaces the one that is there, and a score is added to it."""
        return _inserting(self._store.dialect, table).values(row)

    def add_player(self, table_id: str, seat: Finisher) -> sa.Executable:
        """To a game that was stored without them."""
        row = (results.c.table_id == table_id) & (results.c.seat == int(seat.seat))
        return results.update().where(row).values(player_id=seat.player_id, is_guest=False)


def game_rows(
    listing: Listing, seats: Sequence[Finisher], known: Known, after: Mapping[str, Rating], due: int | None
) -> Iterator[tuple[sa.Table, Values]]:
    """`after` has the ratings that the game has changed, and `due` is when to summarise it."""
    table_id, game, _, setup, progress = listing
    key: Values = {"table_id": table_id, "position": known.position}
    about: Values = {"result": rows.as_json(progress.result), "rated": bool(after), "tournament": setup.tournament}
    about |= {"origin": setup.origin and setup.origin.kind, "summary_due": due, "summary_failures": 0}
    yield finished, key | about
    shared = key | {"game": game, "is_public": setup.is_strict, "counts": counts(setup)}
    for seat in seats:
        row = shared | seat._asdict() | {"seat": int(seat.seat)}
        if seat.player_id and (now := after.get(seat.player_id)):
            before = known.ratings.get(seat.player_id, Rating())
            row |= {"rating_before": before.value, "rating": now.value, "is_provisional": now.is_provisional}
        yield results, row
    for player_id, (value, deviation, games) in after.items():
        row = {"player_id": player_id, "game": game, "rating": value, "deviation": deviation, "games": games}
        yield rating_points, row | {"ended": known.position // POSITIONS_A_SECOND}
        yield ratings, row


def score_rows(listing: Listing, added: Mapping[Score, Counter[Verdict]]) -> Iterator[tuple[sa.Table, Values]]:
    for score, count in added.items():
        figures = {"wins": count["win"], "draws": count["draw"], "losses": count["loss"]}
        for only_public in {False, listing.setup.is_strict}:
            yield scores, score._asdict() | figures | {"game": listing.game, "only_public": only_public}


@cache
def _inserting(dialect: sa.Dialect, table: sa.Table) -> sa.Insert:
    if table is ratings:
        return rows.upsert(dialect, ratings, "rating", "deviation", "games")
    if table is not scores:
        return table.insert()
    statement = (sqlite if dialect.name == "sqlite" else postgresql).insert(scores)
    sums = {name: scores.c[name] + statement.excluded[name] for name in ("wins", "draws", "losses")}
    adding: sa.Insert = statement.on_conflict_do_update(index_elements=scores.primary_key, set_=sums)
    return adding
