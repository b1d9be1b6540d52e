"""What a finished game means to the club."""

from dragontable.core.rules import Result
from dragontable.core.seats import SEATS
from dragontable.table.stored import Message, Setup


def places(setup: Setup, result: Result) -> list[int]:
    """Each seat's place: 1, plus the number of seats ahead of it. Those who left share the last."""
    ranks = [
        (0, False, 0) if seat in setup.left else (1, seat in result.winners, score)
        for seat, score in zip(SEATS, result.scores, strict=False)
    ]
    return [1 + sum(other > rank for other in ranks) for rank in ranks]


def messages(table_id: str, setup: Setup) -> tuple[Message, ...]:
    """What must follow the end of the game."""
    return ()
