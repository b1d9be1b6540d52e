"""A tournament's machine alone, with a fake clock and made-up results."""

from itertools import count
from random import Random

import pytest

from dragontable.core.errors import DragontableError
from dragontable.protocol.tournaments import NewTournament
from dragontable.table.countdown import Time
from dragontable.tournaments import creation, entries, machine, organiser, rounds, views
from dragontable.tournaments.pairing.planning import plan

HEART, GOLD = "dragonheart", "dragons-gold"
WALL = 1_800_000_000


class Harness:
    """`players` is a number, or their ids as letters."""

    def __init__(self, players=0, game=HEART, seed=0, **settings):
        self.rng, self.now, self._tables = Random(seed), Time(100, WALL), count(1)
        asked = NewTournament(game, **{"break_seconds": 0} | settings)
        self.tournament, self.host_token = creation.create(asked, "CDHJK", None, self.rng, WALL)
        for player in [f"p{number}" for number in range(players)] if isinstance(players, int) else players:
            self.run(entries.Join(player))

    @property
    def header(self):
        return self.tournament.header

    @property
    def is_due(self):
        return machine.is_round_due(self.tournament, self.now)

    def run(self, command):
        self.tournament = machine.decide(self.tournament, command, self.now)

    def refused(self, command):
        with pytest.raises(DragontableError) as caught:
            self.run(command)
        return caught.value.detail.reason.removeprefix("tournament.")

    def wait(self, seconds):
        self.now = Time(self.now.uptime + seconds, self.now.wall + seconds)
        self.run(machine.Wake())

    def begin(self, *seatings):
        """Begins the round that is due, with these tables or as pairing has it, and gives them by id."""
        if self.header.status == "open" and not self.is_due:
            self.run(organiser.Start())
        assert self.is_due
        planned = [list(map(tuple, seatings))] if seatings else plan(self.question())
        tables = {f"t{next(self._tables)}": seating for seating in rounds.to_begin(self.tournament, planned)}
        self.run(rounds.Begin(tables, len(planned)))
        return tables

    def question(self):
        return rounds.question(self.tournament, self.rng.getrandbits(32))

    def finish(self, tables):
        """With results at random, ties among them."""
        places = {table: [self.rng.randrange(4 * len(seats)) for _ in seats] for table, seats in tables.items()}
        self.run(rounds.Reports([rounds.Report(*each) for each in places.items()]))

    def play(self, *seatings):
        """A round in which each table finishes in the order of its seats."""
        tables = self.begin(*seatings)
        for table, seating in tables.items():
            self.run(rounds.Report(table, range(len(seating))))
        return tables

    def view(self, reviews=None, names=None):
        names = names or {player: player for player in self.tournament.entrants}
        needs_players = machine.needs_players(self.tournament, self.now)
        return views.shared(self.tournament, names, reviews or {}, needs_players).state

    def column(self, field, **more):
        """Of the standings, by player and in their order."""
        return {line.player: getattr(line, field) for line in self.view(**more).standings}

    def logged(self):
        return [line.kind for line in self.tournament.log]
