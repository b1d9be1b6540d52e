"""Making a tournament, and checking its settings."""

from random import Random

from dragontable.core.errors import OptionError, detailed
from dragontable.core.rules import Rules
from dragontable.games.registry import find_rules
from dragontable.protocol import tournaments as p
from dragontable.protocol.messages import DAY, Level, NewSettings, NewTable, Pace
from dragontable.table import credentials, names, settings
from dragontable.table.creation import Arrangement, arrange
from dragontable.table.identity import Player
from dragontable.tournaments.state import Header, Tournament

HOUR = 3_600
_DEFAULTS: dict[Pace, dict[str, float]] = {
    "live": {"break_seconds": 60, "turn_seconds": 60, "no_show_seconds": 120, "timer_seconds": settings.TIMER_SECONDS},
    "slow": {"break_seconds": 0, "deadline_seconds": DAY},
}
_RANGES = {
    "break_seconds": (0, 7 * DAY),
    "turn_seconds": (1, HOUR),
    "no_show_seconds": (1, HOUR),
    "deadline_seconds": (1, 7 * DAY),
    "timer_seconds": (1, 7 * DAY),
}
_CLOCK_SKEW = 60


def create(asked: p.NewTournament, code: str, host: str | None, rng: Random, wall: int) -> tuple[Tournament, str]:
    """Returns the organiser's token too."""
    rules, host_token = find_rules(asked.game), credentials.new_token(rng)
    if asked.format == "swiss" and asked.rounds is not None and not 1 <= asked.rounds <= p.MAX_ROUNDS:
        raise _bad("rounds", f"rounds must be from 1 to {p.MAX_ROUNDS}", most=p.MAX_ROUNDS)
    if asked.rounds is not None and asked.rounds < 0:
        raise _bad("rounds", "rounds can't be negative", most=p.MAX_ROUNDS)
    header = Header(
        game=rules.name,
        format=asked.format,
        name=_read_title(asked.name or ""),
        settings=_read_settings(asked, rules),
        options=asked.options or {},
        code=code,
        host_digest=credentials.digest(host_token),
        host_player=host,
        updated=wall,
        rounds=asked.rounds if asked.format == "swiss" else None,
        starts_at=read_start(asked.starts_at, wall),
    )
    tournament = Tournament(credentials.new_id(rng), header)
    _check_tables(tournament, rng)
    return tournament, host_token


def arrangement(tournament: Tournament, seats: list[Player | Level]) -> Arrangement:
    header, chosen = tournament.header, tournament.header.settings
    for_table = NewSettings(
        pace=chosen.pace,
        turn_seconds=chosen.turn_seconds,
        timer_seconds=chosen.timer_seconds,
        rated=chosen.rated,
        deadline_seconds=chosen.deadline_seconds,
    )
    return Arrangement(header.game, seats, for_table, header.options, tournament.id, chosen.no_show_seconds)


def read_start(starts_at: int | None, wall: int) -> int | None:
    if starts_at is not None and starts_at < wall - _CLOCK_SKEW:
        raise _bad("start_past", "starts_at is in the past: it is in seconds since 1970")
    if starts_at is not None and starts_at > wall + p.MAX_DAYS_AHEAD * DAY:
        message = f"starts_at is more than {p.MAX_DAYS_AHEAD} days ahead: it is in seconds since 1970"
        raise _bad("start_far", message, most=p.MAX_DAYS_AHEAD)
    return starts_at


def _read_settings(asked: p.NewTournament, rules: Rules) -> p.TournamentSettings:
    pace = asked.pace or ("slow" if asked.format == "league" else "live")
    seconds = _DEFAULTS[pace].copy()
    for setting, (least, most) in _RANGES.items():
        if (value := getattr(asked, setting)) is None:
            continue
        if setting not in seconds and setting != "timer_seconds":
            raise _bad(f"not_{pace}", f"{setting} doesn't apply to {pace} play: leave it out, or change the pace")
        if not least <= value <= most:
            message = f"{setting} must be from {least:,} to {most:,}"
            raise _bad("seconds", message, setting=setting.removesuffix("_seconds"), least=least, most=most)
        seconds[setting] = value
    size = rules.default_players if asked.table_size is None else asked.table_size
    if size not in rules.players:
        least, most = rules.players[0], rules.players[-1]
        allowed = f"from {least} to {most}" if least < most else least
        raise _bad("table_size", f"table_size must be {allowed} in {rules.title}", least=least, most=most)
    return p.TournamentSettings(
        rated=asked.rated,
        pace=pace,
        break_seconds=seconds["break_seconds"],
        turn_seconds=seconds.get("turn_seconds"),
        no_show_seconds=seconds.get("no_show_seconds"),
        deadline_seconds=seconds.get("deadline_seconds"),
        timer_seconds=seconds.get("timer_seconds") or seconds["deadline_seconds"],
        table_size=size,
        bots=asked.bots,
    )


def _check_tables(tournament: Tournament, rng: Random) -> None:
    """What a table would refuse is refused now, and not when the first round is due."""
    header = tournament.header
    for size in tournament.seats:
        setup = arrange(arrangement(tournament, ["adept"] * size), rng, header.updated).listing.setup
    if header.settings.rated:
        settings.check_can_be_rated(NewTable(header.game, [], header.options), find_rules(header.game))
        settings.check_rated_clocks(setup.settings)


def _read_title(typed: str) -> str | None:
    if len(typed.strip()) > p.MAX_TITLE_LENGTH:
        message = f"a tournament's name can have at most {p.MAX_TITLE_LENGTH} characters"
        raise _bad("name_length", message, most=p.MAX_TITLE_LENGTH)
    return names.one_line(typed) or None


def _bad(reason: str, message: str, **values: str | int) -> OptionError:
    return detailed(OptionError(message), f"tournament.{reason}", None, **values)
