"""The games of Dragonheart behind the fit and its test, with their measures."""

import argparse
from hashlib import sha256
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from joblib import Memory

from benchmarks.skill.duels import Duel, rate
from benchmarks.skill.games import KEEP, records
from benchmarks.skill.heart_styles import FITTED, HELD_OUT
from dragontable import read_record
from dragontable.games.dragonheart.bots import draws, network
from dragontable.games.dragonheart.review import measures


class Seat(NamedTuple):
    name: str
    opponent: str
    won: float
    own: measures.Measures
    other: measures.Measures

    @property
    def luck(self):
        return self.own.luck - self.other.luck


def _measure(texts, version):
    games = [read_record(text) for text in texts]
    return [(game.names, game.result.winners, measures.measure(game)) for game in games]


def meetings(keep, name, opponent, count):
    """Both seats of each game, with the named player's first."""
    sources = measures.__file__, draws.__file__, network.SHIPPED
    version = sha256(b"".join(Path(source).read_bytes() for source in sources)).hexdigest()
    texts = records(keep, "dragonheart", FITTED | HELD_OUT, (name, opponent), count)
    for names, winners, seats in Memory(keep / "measures", verbose=0).cache(_measure)(texts, version):
        seat = names.index(name)
        won, own, other = (seat in winners) / len(winners), seats[seat], seats[1 - seat]
        yield Seat(name, opponent, won, own, other), Seat(opponent, name, 1 - won, other, own)


def round_robin(keep, count):
    """Every seat of the fitted bots' games, and each bot's rating with its error."""
    games = [game for pair in combinations(FITTED, 2) for game in meetings(keep, *pair, count)]
    duels = (Duel(number, seat.name, seat.opponent, seat.won, seat.luck) for number, (seat, _) in enumerate(games))
    return [seat for game in games for seat in game], rate(duels)


def parser_for(description):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--fit-games", type=int, default=16, help="for each pair of fitted bots")
    parser.add_argument("--keep", type=Path, default=KEEP, help="games found here are not played again")
    return parser
