"""A database with a club's years of games in it.

One game in twenty is counted by the server's own code, without moves. The database itself copies those.
"""

from collections import defaultdict
from itertools import product
from random import Random
from time import time

import sqlalchemy as sa
from msgspec.structs import replace

import dragontable
from dragontable.core.rules import Result
from dragontable.core.seats import SEATS
from dragontable.protocol.messages import NewSettings
from dragontable.ratings import results as rules
from dragontable.review.summary import summarise
from dragontable.storage import rows
from dragontable.storage.database import open_database
from dragontable.storage.results import POSITIONS_A_SECOND, Known, game_rows, score_rows
from dragontable.storage.schema import METADATA, progress, tables
from dragontable.storage.schema.players import members
from dragontable.storage.schema.results import finished, rating_points, ratings, results, scores
from dragontable.table import creation
from dragontable.table.identity import Player
from dragontable.table.stored import Progress, StoredTable

SIZES = {"dragonheart": [2], "dragons-gold": [3, 4, 5, 6]}
COPIES = 20
_SECONDS_A_GAME = 600


def played(name, players, rng):
    game = dragontable.new_game(name, players=players, seed=rng.random())
    while not game.result:
        seat = game.to_act[0]
        game.expire() if game.is_timed else game.play(seat, game.observe(seat).random_move(rng))
    return game


class Club:
    """The first player has a seat at `share` of the games. The second has as many, all casual and of one kind."""

    def __init__(self, player_ids, share):
        self.ids, self.share, self.rng = player_ids, share, Random(0)
        self.ratings, self.scores, self.templates = defaultdict(dict), {}, {}
        self.summaries = {
            name: rows.as_json(summarise(played(name, sizes[0], self.rng).record())[0]) for name, sizes in SIZES.items()
        }

    def fill(self, folder, url, games):
        count, new = games // COPIES, defaultdict(list)
        first = int(time()) - games * _SECONDS_A_GAME
        for number in range(count):
            for table, row in self._rows(self._table(number, first + number * _SECONDS_A_GAME)):
                new[table].append(row)
        new[ratings] = [(id, game, *rating) for game, each in self.ratings.items() for id, rating in each.items()]
        new[scores] = [_in_order(scores, row) for row in (self._meetings() | self.scores).values()]
        with open_database(folder, url, print) as database, database.writer.begin():
            for table in METADATA.sorted_tables:
                rows.insert(database.writer, table, new[table])
            for statement in _copies(count * _SECONDS_A_GAME):
                database.writer.execute(statement)
            if url:
                # As its autovacuum would have long since.
                database.writer.execute(sa.text("ANALYZE"))

    def _meetings(self):
        """Scores for the first player against everyone, whom so many games would have brought together."""
        keys = product(self.ids[:1], (False, True), SIZES, self.ids[2:])
        figures = {"wins": 1, "draws": 0, "losses": 0}
        return {key: dict(zip(scores.c.keys(), (*key, key[-1]), strict=False)) | figures for key in keys}

    def _table(self, number, ended):
        rng = self.rng
        regular = int(rng.random() / self.share)
        game = "dragonheart" if regular == 1 else rng.choice(list(SIZES))
        size, rated = rng.choice(SIZES[game]), regular != 1 and rng.random() < 0.7
        people = (self.ids[:2][regular : regular + 1] + rng.sample(self.ids[2:], size))[: size - (rng.random() < 0.3)]
        if (kind := (game, size, len(people), rated)) not in self.templates:
            seats = [Player(id, "Someone", "Someone") for id in people] + ["adept"] * (size - len(people))
            self.templates[kind] = creation.arrange(creation.Arrangement(game, seats, NewSettings(rated=rated)), rng, 0)
        listing, opening, *_ = self.templates[kind]
        occupants = [replace(each, player=each.player and people.pop()) for each in listing.setup.occupants]
        points = tuple(rng.sample(range(60), size))
        over = Progress("over", (), Result(points, (SEATS[points.index(max(points))],)), ended)
        setup = replace(listing.setup, occupants=occupants)
        return StoredTable(listing._replace(id=f"{rng.getrandbits(48):x}{number}", setup=setup, progress=over), opening)

    def _rows(self, stored):
        yield from rows.of_table(stored)
        _, game, _, setup, over = listing = stored.listing
        seated = {each.player for each in setup.occupants} - {None}
        seats = rules.finishers(setup, over.result, seated)
        after = rules.new_ratings(game, setup, seats, self.ratings[game])
        known = Known(seated, self.ratings[game], {}, over.updated * POSITIONS_A_SECOND)
        for table, row in game_rows(listing, seats, known, after, None):
            if table is not ratings:
                yield table, _in_order(table, row | {"summary": self.summaries[game]} if table is results else row)
        self.ratings[game] |= after
        for _, row in score_rows(listing, rules.scores(seats, SEATS)):
            total = self.scores.setdefault(tuple(row[column.name] for column in scores.primary_key), row)
            if total is not row:
                total |= {name: total[name] + row[name] for name in ("wins", "draws", "losses")}


def _in_order(table, row):
    return tuple(map(row.get, table.c.keys()))


def _copies(seconds):
    """Statements that repeat the stored games, each time so much later, and make the totals follow."""
    for copy in range(1, COPIES):
        later = copy * seconds
        added = {"updated": later, "ended": later, "position": later * POSITIONS_A_SECOND}
        for table in (tables, progress, members, finished, results):
            key, *rest = table.c
            columns = [each + added[each.name] if each.name in added else each for each in rest]
            # The first games' ids are hexadecimal, so they sort before their copies'.
            yield table.insert().from_select(list(table.c), sa.select(f"x{copy:02}" + key, *columns).where(key < "x"))
        player, game, number, ended, *rest = rating_points.c
        points = sa.select(player, game, number + copy * ratings.c.games, ended + later, *rest)
        points = points.where(player == ratings.c.player_id, game == ratings.c.game, number <= ratings.c.games)
        yield rating_points.insert().from_select(list(rating_points.c), points)
    yield ratings.update().values(games=ratings.c.games * COPIES, deviation=ratings.c.deviation / COPIES**0.5)
    yield scores.update().values({each: each * COPIES for each in scores.c["wins", "draws", "losses"]})
