"""A table's settings: their defaults, and which go together."""

from typing import NamedTuple

from dragontable.core.errors import OptionError, detailed
from dragontable.core.rules import Rules
from dragontable.protocol.messages import DAY, NewSettings, NewTable, Pace, TableSettings

TIMER_SECONDS = 60
STRICT_TURN_SECONDS = 60


class Range(NamedTuple):
    least: int
    most: int


RATED_CLOCKS: dict[Pace, Range] = {"live": Range(30, 600), "slow": Range(3_600, 7 * DAY)}
"""In seconds. A shorter clock would be a trap for whoever sits down, and a longer one no bound."""


def with_defaults(asked: NewSettings, people: int, is_strict: bool) -> TableSettings:
    turn, deadline = asked.turn_seconds, asked.deadline_seconds
    if is_strict and asked.pace == "live":
        turn = turn or STRICT_TURN_SECONDS
    elif is_strict:
        deadline = deadline or DAY
    settings = TableSettings(
        pace=asked.pace,
        turn_seconds=turn,
        timer_seconds=asked.timer_seconds or (TIMER_SECONDS if asked.pace == "live" else deadline or DAY),
        memory_aids=asked.memory_aids,
        hints=not is_strict and (people <= 1 if asked.hints is None else asked.hints),
        draw_lots=asked.draw_lots,
        bot_pace=asked.bot_pace,
        rated=asked.rated,
        listed=asked.listed,
        deadline_seconds=deadline,
    )
    check_pace(settings)
    return settings


def turn_seconds(settings: TableSettings) -> float | None:
    """The time for a turn, at either pace."""
    return settings.turn_seconds or settings.deadline_seconds


def check_pace(settings: TableSettings) -> None:
    if settings.pace == "slow" and settings.turn_seconds is not None:
        raise detailed(OptionError("slow play has no turn clock"), "option.slow_clock")
    if settings.pace == "live" and settings.deadline_seconds is not None:
        error = OptionError("deadline_seconds is for slow play: live play has turn_seconds")
        raise detailed(error, "option.live_deadline")


def check_rated_clocks(settings: TableSettings) -> None:
    least, most = RATED_CLOCKS[settings.pace]
    for name in ("turn_seconds" if settings.pace == "live" else "deadline_seconds", "timer_seconds"):
        if not least <= (getattr(settings, name) or 0) <= most:
            error = OptionError(f"at a rated table, {name} is from {least:,} to {most:,}")
            raise detailed(error, f"rated.{settings.pace}_clock")


def check_can_be_rated(asked: NewTable, rules: Rules) -> None:
    """Refuses whatever would let someone know or choose the deal, or be helped."""
    if asked.seed is not None:
        raise _not_rated("a seed", "seed")
    if asked.source is not None:
        raise _not_rated("a source", "source")
    if asked.settings and asked.settings.hints:
        raise _not_rated("hints", "hints")
    for option in rules.file_options:
        if (asked.options or {}).get(option) is not None:
            raise _not_rated(f"its own {option}", "own_file")


def _not_rated(cause: str, reason: str) -> OptionError:
    return detailed(OptionError(f"a rated table can't have {cause}"), f"rated.{reason}")
