"""Luck and quality of play, from the reviews, and the prize for the best play."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from statistics import fmean
from typing import NamedTuple

from dragontable.tournaments import scoring
from dragontable.tournaments.state import Match, Tournament


class SeatReview(NamedTuple):
    luck: float
    quality: float | None
    """None if the seat had too few choices to tell."""


Reviews = Mapping[str, Mapping[int, SeatReview]]
"""By table and seat. A table is there once it has been reviewed, and is empty if it can't be."""


class Play(NamedTuple):
    games: int
    """Those that count for `quality`."""
    luck: float
    quality: float | None


class Prize(NamedTuple):
    winners: list[str]
    games_needed: int


def play_of(tournament: Tournament, reviews: Reviews) -> tuple[dict[str, Play], Prize]:
    """The prize is for the best mean quality over whole games: two at least, and half as many as anyone has had."""
    seen, scheduled = defaultdict[str, list[SeatReview]](list), Counter[str]()
    for table, match in tournament.matches.items():
        for seat, player in enumerate(match.players):
            if player:
                scheduled[player] += match.status == "over"
                if match.was_played_by(seat) and (review := reviews.get(table, {}).get(seat)):
                    seen[player].append(review if _is_whole(match, seat) else review._replace(quality=None))
    play = {player: _summed(games) for player, games in seen.items()}
    needed = 1 if tournament.header.rounds == 1 else max(2, (max(scheduled.values(), default=0) + 1) // 2)
    rivals = {
        player: each.quality
        for player, each in play.items()
        if each.quality is not None and each.games >= needed and tournament.entrants[player].status != "removed"
    }
    best = max(rivals.values(), default=None)
    return play, Prize([player for player, quality in rivals.items() if quality == best], needed)


def _is_whole(match: Match, seat: int) -> bool:
    """Whether the player stayed to the end, and it wasn't cut short by every rival's leaving."""
    return seat not in scoring.forfeited(match) and len(match.players) - len(match.left) > 1


def _summed(games: list[SeatReview]) -> Play:
    qualities = [game.quality for game in games if game.quality is not None]
    luck = round(sum(game.luck for game in games), 3)
    return Play(len(qualities), luck, round(fmean(qualities), scoring.DIGITS) if qualities else None)
