"""What a finished game means to the club."""

from dragontable.core.rules import Result
from dragontable.core.seats import SEATS, list_seats
from dragontable.table.stored import Message, Setup


def places(setup: Setup, result: Result) -> list[int]:
    """Each seat's place: 1, plus the number of seats ahead of it. Those who left share the last."""
    ranks = [
        (0, False, 0) if seat in setup.left else (1, seat in result.winners, score)
        for seat, score in zip(SEATS, result.scores, strict=False)
    ]
    return [1 + sum(other > rank for other in ranks) for rank in ranks]


def official(setup: Setup, result: Result | None) -> Result | None:
    """Where leaving is last place, nobody who left wins. Nobody at all wins a game to which nobody came."""
    if result is None or not (setup.left and (setup.is_strict or setup.absent)):
        return result
    ranked = zip(SEATS, places(setup, result), strict=False)
    winners = tuple(seat for seat, place in ranked if place == 1 and seat not in setup.left)
    return Result(result.scores, () if is_called_off(setup) else winners)


def remark(setup: Setup, result: Result | None) -> str | None:
    """What the moves alone don't tell of a game in which leaving is last place."""
    counted = official(setup, result)
    if counted is None or counted is result or (setup.resigned is not None and not setup.absent):
        return None
    if is_called_off(setup):
        return "This game was called off: it has no winner, and counts for nobody."
    gone = [f"{seat.letter} {'never came' if seat in setup.absent else 'left'}" for seat in setup.left]
    winners = list_seats(counted.winners) if counted.winners else "nobody"
    return f"{', '.join(gone)}. Those who forfeit come last, so the win goes to {winners}."


def is_called_off(setup: Setup) -> bool:
    return 0 < len(setup.absent) == sum(occupant.was_person for occupant in setup.occupants)


def messages(table_id: str, setup: Setup) -> tuple[Message, ...]:
    """What must follow the end of the game."""
    if setup.tournament:
        return Message("game_over", table_id), Message("tournament_game_over", table_id)
    has_history = any(occupant.player for occupant in setup.occupants)
    return (Message("game_over", table_id),) if has_history else ()
