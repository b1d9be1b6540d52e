"""Storing a finished game: its results, its ratings and its scores."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from dragontable.protocol.results import Verdict
from dragontable.ratings.rating import Rating
from dragontable.ratings.results import Finisher, Score, counts, is_public
from dragontable.storage import rows
from dragontable.storage.ratings import read_ratings
from dragontable.storage.schema import entries
from dragontable.storage.schema.players import players
from dragontable.storage.schema.results import finished, rating_points, ratings, results, scores
from dragontable.storage.store import Store
from dragontable.table.stored import Listing

POSITIONS_A_SECOND = 1_000_000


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

    def add_game(
        self, listing: Listing, seats: Sequence[Finisher], known: Known, after: Mapping[str, Rating], due: int | None
    ) -> Iterator[sa.Executable]:
        """`after` has the ratings that the game has changed, and `due` is when to summarise it."""
        table_id, game, _, setup, progress = listing
        yield finished.insert().values(
            table_id=table_id,
            position=known.position,
            result=rows.as_json(progress.result),
            rated=bool(after),
            tournament=setup.tournament,
            origin=setup.origin and setup.origin.kind,
            summary_due=due,
            summary_failures=0,
        )
        shared = {"table_id": table_id, "position": known.position, "game": game}
        shared |= {"is_public": is_public(setup), "counts": counts(setup)}
        for seat in seats:
            row = shared | seat._asdict() | {"seat": int(seat.seat)}
            if seat.player_id and seat.player_id in after:
                before, now = known.ratings.get(seat.player_id, Rating()), after[seat.player_id]
                row |= {"rating_before": before.value, "rating": now.value, "is_provisional": now.is_provisional}
            yield results.insert().values(row)
        for player_id, (value, deviation, games) in after.items():
            row = {"player_id": player_id, "game": game, "rating": value, "deviation": deviation, "games": games}
            yield rating_points.insert().values(**row, ended=known.position // POSITIONS_A_SECOND)
            yield rows.upsert(self._store.dialect, ratings, "rating", "deviation", "games").values(row)

    def add_player(self, table_id: str, seat: Finisher) -> sa.Executable:
        """To a game that was stored without them."""
        row = (results.c.table_id == table_id) & (results.c.seat == int(seat.seat))
        return results.update().where(row).values(player_id=seat.player_id, is_guest=False)

    def add_scores(self, listing: Listing, added: Mapping[Score, Counter[Verdict]]) -> Iterator[sa.Executable]:
        new_rows = [
            score._asdict()
            | {"game": listing.game, "only_public": only_public}
            | {"wins": count["win"], "draws": count["draw"], "losses": count["loss"]}
            for score, count in added.items()
            for only_public in {False, is_public(listing.setup)}
        ]
        if new_rows:
            yield _adding_scores(self._store.dialect.name).values(new_rows)


@cache
def _adding_scores(dialect: str) -> sa.Insert:
    statement = (sqlite if dialect == "sqlite" else postgresql).insert(scores)
    sums = {name: scores.c[name] + statement.excluded[name] for name in ("wins", "draws", "losses")}
    adding: sa.Insert = statement.on_conflict_do_update(index_elements=scores.primary_key, set_=sums)
    return adding
