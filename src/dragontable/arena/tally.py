"""Adding up outcomes, in memory that doesn't grow with their number."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from operator import attrgetter
from typing import Any

import msgspec

from dragontable.arena.outcome import Outcome
from dragontable.arena.plan import Lineup, Plan
from dragontable.core.seats import LETTERS
from dragontable.gamekit.parts import Statistic
from dragontable.games.registry import PARTS

Z95 = 1.959964
FORFEITS_KEPT = 3
"""For each bot. A bot that fails mostly does so in one way, again and again."""


class Standing(msgspec.Struct, kw_only=True):
    """One bot's figures. None where there was nothing to measure."""

    name: str
    win_rate: float
    low: float
    high: float
    games: int
    mean_score: float | None
    seconds_per_move: float | None
    success_rate: float | None
    """Of the game's `Statistic`."""
    forfeits: int
    rating: float | None = None
    rating_low: float | None = None
    rating_high: float | None = None


class ShownForfeit(msgspec.Struct):
    game: int
    bot: str
    seat: str
    cause: str
    traceback: str
    record: str


class Report(msgspec.Struct, kw_only=True):
    game: str
    options: dict[str, Any]
    seed: int
    games: int
    bots: list[Standing]
    success_rate: float | None
    forfeits: list[ShownForfeit]

    def to_json(self) -> bytes:
        """Every report has the same fields: those of every game's statistic, which are null for the other games."""
        statistics = {name: parts.statistic for name, parts in PARTS.items() if parts.statistic}

        def named(fields: dict[str, Any], name_of: Callable[[Statistic], str]) -> dict[str, Any]:
            rate = fields.pop("success_rate")
            own = {name_of(statistics[self.game]): rate} if self.game in statistics else {}
            return fields | dict.fromkeys(map(name_of, statistics.values())) | own

        report = named(msgspec.to_builtins(self), attrgetter("total_field"))
        report["bots"] = [named(bot, attrgetter("bot_field")) for bot in report["bots"]]
        return msgspec.json.encode(report)


class _Sums(msgspec.Struct):
    games: int = 0
    wins: float = 0
    scored: int = 0
    score: int = 0
    moves: int = 0
    seconds: float = 0
    attempts: int = 0
    successes: int = 0
    forfeits: int = 0


class Tally:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.games = 0
        self.forfeits: list[ShownForfeit] = []
        self._sums = [_Sums() for _ in plan.bots]
        self._succeeded: Counter[bool] = Counter()
        self._wins: defaultdict[Lineup, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        seats = [self._sums[bot] for bot in outcome.seats]
        wins = self._wins[tuple(sorted(outcome.seats))]
        for bot, sums, win in zip(outcome.seats, seats, outcome.wins, strict=True):
            sums.games += 1
            sums.wins += win
            wins[bot] += win
        for sums, score, moves, seconds in zip(seats, outcome.scores, outcome.moves, outcome.seconds, strict=False):
            sums.scored += 1
            sums.score += score
            sums.moves += moves
            sums.seconds += seconds
        for attempters, succeeded in outcome.attempts:
            self._succeeded[succeeded] += 1
            for seat in attempters:
                seats[seat].attempts += 1
                seats[seat].successes += succeeded
        if outcome.forfeit:
            sums = seats[outcome.forfeit.seat]
            sums.forfeits += 1
            if sums.forfeits <= FORFEITS_KEPT:
                self.forfeits.append(show_forfeit(self.plan, outcome))

    def report(self, *, rated: bool = False) -> Report:
        plan = self.plan
        standings = [_standing(name, sums) for name, sums in zip(plan.bots, self._sums, strict=True)]
        if rated:
            from dragontable.arena.ratings import rate

            for standing, (rating, error) in zip(standings, rate(len(standings), self._wins), strict=True):
                standing.rating = round(rating, 1)
                standing.rating_low, standing.rating_high = (round(rating + side * error, 1) for side in (-Z95, Z95))
        return Report(
            game=plan.game,
            options=plan.options,
            seed=plan.seed,
            games=self.games,
            bots=standings,
            success_rate=_ratio(self._succeeded[True], self._succeeded.total()),
            forfeits=self.forfeits,
        )


def show_forfeit(plan: Plan, outcome: Outcome) -> ShownForfeit:
    forfeit = outcome.forfeit
    assert forfeit
    bot = plan.bots[outcome.seats[forfeit.seat]]
    return ShownForfeit(outcome.number, bot, LETTERS[forfeit.seat], forfeit.cause, forfeit.traceback, outcome.record)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate, which holds for few games and near 0 and 1 too."""
    if not games:
        return 0.0, 1.0
    rate, pull = wins / games, Z95**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * max(0, rate * (1 - rate)) + pull**2 / 4) / (1 + pull)
    return min(rate, max(0.0, middle - reach)), max(rate, min(1.0, middle + reach))


def _standing(name: str, sums: _Sums) -> Standing:
    low, high = wilson(sums.wins, sums.games)
    return Standing(
        name=name,
        win_rate=_ratio(sums.wins, sums.games) or 0.0,
        low=low,
        high=high,
        games=sums.games,
        mean_score=_ratio(sums.score, sums.scored),
        seconds_per_move=_ratio(sums.seconds, sums.moves),
        success_rate=_ratio(sums.successes, sums.attempts),
        forfeits=sums.forfeits,
    )


def _ratio(part: float, whole: int) -> float | None:
    return part / whole if whole else None
