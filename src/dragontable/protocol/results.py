"""The answers about histories and ratings. What others see of a player comes from rated and tournament games alone."""

from typing import Literal

from msgspec import Struct

from dragontable.core.rules import Result
from dragontable.core.seats import Seat
from dragontable.protocol.messages import Level
from dragontable.protocol.players import Named

Verdict = Literal["win", "draw", "loss"]


class PlayerRating(Struct):
    """A lead of 400 is odds of ten to one in a duel. `deviation` is its standard error, and `games` are rated ones."""

    rating: float
    games: int
    deviation: float
    provisional: bool


class WinRecord(Struct):
    """Against one opponent, a win is a better place than theirs."""

    wins: int = 0
    draws: int = 0
    losses: int = 0


class Profile(Struct):
    """`ratings` and `records` are by game, and have only the games of which there is something to say."""

    id: str
    name: str
    ratings: dict[str, PlayerRating]
    records: dict[str, WinRecord]


class Opponent(Struct):
    """A `player`, a bot of some `level`, a guest with only a `name`, or none of these if they have been deleted."""

    seat: Seat
    place: int
    left: bool
    player: Named | None
    level: Level | None
    name: str | None


class RatingChange(Struct):
    before: float
    after: float
    provisional: bool


class PlayedGame(Struct):
    """`id` is its table's, and `kept` says whether that, and so its review, still exists. `ended` is a Unix time.

    `counts` is false if the deal could be known, as `origin` then says, or if nobody came.
    """

    id: str
    game: str
    result: Result
    ended: int
    kept: bool
    seat: Seat
    place: int
    verdict: Verdict
    left: bool
    opponents: list[Opponent]
    rating: RatingChange | None
    tournament: str | None
    origin: Literal["seed", "record", "guide"] | None
    counts: bool


class PlayedGames(Struct):
    """Give `next` as `?next=` for the following page. It is null on the last."""

    games: list[PlayedGame]
    next: str | None


class RatingPoint(Struct):
    """A rating after so many rated games."""

    games: int
    ended: int
    rating: float
    deviation: float


class SkillEstimate(Struct):
    """Strength by the quality of the moves, on the ratings' scale, with its standard error."""

    skill: float
    error: float
    games: int


class RecentPlay(Struct):
    """From the moves of so many `games`, out of the last hundred. `pending` more are being worked on.

    `luck` is in games won, and `traits` are the game's own sums by name.
    """

    games: int
    pending: int
    skill: SkillEstimate | None
    luck: float
    traits: dict[str, float]


class PlayerStatistics(Struct):
    """A player at one game. `rank` is on the leaderboard, and `bots` are the levels' fixed ratings.

    `graph` is thinned to about 200 points. `versus` is the asker's own score against this player.
    """

    rank: int | None
    graph: list[RatingPoint]
    bots: dict[str, float]
    recent: RecentPlay
    versus: WinRecord | None


class HeadToHead(Struct):
    player: Named
    record: WinRecord


class Opponents(Struct):
    """`bots` is by level. `players` come most played first, and are paged like `PlayedGames`."""

    bots: dict[str, WinRecord]
    players: list[HeadToHead]
    next: str | None


class LeaderboardEntry(Struct):
    """`rank` is null while the rating is provisional."""

    rank: int | None
    player: Named
    rating: PlayerRating


class Leaderboard(Struct):
    """The best 100, the best 20 whose ratings are provisional, and the asker's `own` entry if they have a rating."""

    ranked: list[LeaderboardEntry]
    provisional: list[LeaderboardEntry]
    own: LeaderboardEntry | None
    bots: dict[str, float]


class SeatRating(Struct):
    """The present rating, until the game has changed it: then it is as after this game, and `before` is given."""

    seat: Seat
    rating: float
    provisional: bool
    before: float | None = None


class TableRatings(Struct):
    """For the seats of players and bots. It is empty unless the table is rated."""

    seats: list[SeatRating]
