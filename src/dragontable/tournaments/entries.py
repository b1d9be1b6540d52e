"""Joining, sitting out and withdrawing. None of them touches a game in play."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from dragontable.protocol.errors import ErrorCode
from dragontable.protocol.tournaments import MAX_PLAYERS
from dragontable.table.countdown import Time
from dragontable.tournaments.refusals import check_joined, check_not_over, refusal
from dragontable.tournaments.state import Entrant, Tournament


@dataclass(slots=True)
class Join:
    """Or come back."""

    player: str

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        check_not_over(tournament)
        _check_not_removed(tournament, self.player)
        if self.player not in tournament.entrants:
            most = MAX_PLAYERS[tournament.header.format]
            if len(tournament.entrants) - len(tournament.players("removed")) >= most:
                raise refusal(ErrorCode.TABLE_FULL, "full", f"this tournament has room for {most} players", most=most)
            last = max((entrant.number for entrant in tournament.entrants.values()), default=0)
            tournament = replace(tournament, entrants={**tournament.entrants, self.player: Entrant(last + 1)})
        return tournament.with_entrant(self.player, status="in", joined_in=tournament.header.round)


@dataclass(slots=True)
class SitOut:
    player: str

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        check_not_over(tournament)
        check_joined(tournament, self.player)
        _check_not_removed(tournament, self.player)
        return tournament.with_entrant(self.player, status="sitting_out")


@dataclass(slots=True)
class Withdraw:
    """Those who aren't there are passed over, so that this can be repeated."""

    players: Collection[str]

    def apply(self, tournament: Tournament, now: Time) -> Tournament:
        check_not_over(tournament)
        for player in self.players:
            if player not in tournament.entrants or tournament.entrants[player].status == "removed":
                continue
            if tournament.header.status == "open":
                others = {other: entrant for other, entrant in tournament.entrants.items() if other != player}
                tournament = replace(tournament, entrants=others)
            else:
                tournament = tournament.with_entrant(player, status="withdrawn")
        return tournament


def _check_not_removed(tournament: Tournament, player: str) -> None:
    if player in tournament.entrants and tournament.entrants[player].status == "removed":
        raise refusal(ErrorCode.NOT_ALLOWED, "removed", "the organiser has removed you from this tournament")
