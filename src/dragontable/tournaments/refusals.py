"""The refusals that several commands share."""

from dragontable.core.errors import detailed
from dragontable.core.text import quote
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.tournaments.state import Tournament


def refusal(code: ErrorCode, reason: str, message: str, **values: str | int) -> TableError:
    return detailed(TableError(code, message), f"tournament.{reason}", None, **values)


def no_such_tournament(tournament_id: str) -> TableError:
    message = f"there is no tournament {quote(tournament_id)}: it may have been deleted, or have expired"
    return refusal(ErrorCode.NOT_FOUND, "unknown", message)


def check_not_over(tournament: Tournament) -> None:
    if tournament.header.status == "over":
        raise refusal(ErrorCode.TOO_LATE, "over", "this tournament is over")


def check_open(tournament: Tournament) -> None:
    check_not_over(tournament)
    if tournament.header.status != "open":
        raise refusal(ErrorCode.TOO_LATE, "started", "this tournament has already started")


def check_joined(tournament: Tournament, player: str) -> None:
    if player not in tournament.entrants:
        raise refusal(ErrorCode.NOT_FOUND, "not_joined", "that player hasn't joined this tournament")
