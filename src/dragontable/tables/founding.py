"""Making a new table."""

from random import Random
from time import time

from msgspec.structs import replace

from dragontable.core.errors import OptionError
from dragontable.core.game import OpenGame
from dragontable.core.rules import Rules
from dragontable.games.registry import find_rules
from dragontable.games.start import deal_game, open_record
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.limits import MAX_SOURCE_LINES
from dragontable.protocol.messages import DAY, NewSettings, NewTable, Origin, TableSettings
from dragontable.tables import seating, tokens
from dragontable.tables.log import SYSTEM_RANDOM, draw_chance
from dragontable.tables.stored import FORMAT, Charter, Player, StoredTable

TIMER_SECONDS = {"live": 60, "slow": DAY}


def found(asked: NewTable, record: str | None, host_token: str) -> tuple[StoredTable, OpenGame]:
    """`record` is the text of the table's source, if it has one."""
    rules = find_rules(asked.game)
    chance_seed = tokens.new_token() if asked.seed is None else hex(asked.seed)
    origin = None if asked.seed is None else Origin("seed", None, 0)
    if asked.source and record is not None:
        game = _play_on(rules, asked, record, asked.source.lines)
        origin = Origin("guide" if asked.source.guide else "record", asked.source.id, game.line_count)
        draw_chance(game, chance_seed)
    else:
        rng = SYSTEM_RANDOM if asked.seed is None else Random(asked.seed)
        game = deal_game(rules, len(asked.seats), rules.read_options(asked.options or {}), rng)
    players: list[Player] = []
    for seat, kind in enumerate(asked.seats):
        players.append(Player() if kind == "human" else seating.new_bot(seat, kind, players))
    settings = _settle(asked.settings or NewSettings(), asked.seats.count("human"))
    charter = Charter(FORMAT, settings, origin, players, (tokens.digest(host_token),), chance_seed)
    return _open(charter, game)


def found_rematch(charter: Charter, game: OpenGame) -> tuple[StoredTable, OpenGame]:
    """The same people and options with a fresh shuffle, each a seat earlier so that another starts."""
    players = [_invite(seat, player, charter.players) for seat, player in enumerate(charter.players)]
    twin = Charter(FORMAT, charter.settings, None, players[1:] + players[:1], charter.host_tokens, tokens.new_token())
    return _open(twin, deal_game(game.rules, game.players, game.deal.options, SYSTEM_RANDOM))


def _invite(seat: int, player: Player, everyone: list[Player]) -> Player:
    """A bot that took over from someone gives up their name."""
    if player.level and player.was_person:
        return seating.new_bot(seat, player.level, everyone)
    return replace(player, key=None, invited=player.is_person)


def _open(charter: Charter, game: OpenGame) -> tuple[StoredTable, OpenGame]:
    seating.start_if_full(charter)
    return StoredTable(charter, game.record(), int(time())), game


def _play_on(rules: Rules, asked: NewTable, record: str, lines: int | None) -> OpenGame:
    whole, _ = open_record(record, SYSTEM_RANDOM)
    if whole.rules is not rules:
        raise OptionError(f"the record is of {whole.rules.title}, not {rules.title}")
    if whole.players != len(asked.seats):
        raise OptionError(f"the record has {whole.players} seats, not {len(asked.seats)}")
    if asked.options and rules.read_options(asked.options) != whole.deal.options:
        raise OptionError("the record has other options: leave them out")
    if lines is not None and lines > whole.line_count:
        raise OptionError(f"the record has only {whole.line_count} lines of moves")
    kept = whole.lines()[:lines]
    if len(kept) > MAX_SOURCE_LINES:
        raise TableError(ErrorCode.TOO_LARGE, f"a table can start from at most {MAX_SOURCE_LINES:,} lines of moves")
    game = whole.restart()
    for line in kept:
        game.apply(line)
    if game.result:
        raise OptionError("the game is over at that point: give fewer lines")
    return game


def _settle(asked: NewSettings, people: int) -> TableSettings:
    if asked.pace == "slow" and asked.turn_seconds is not None:
        raise OptionError("slow play has no turn clock")
    return TableSettings(
        pace=asked.pace,
        turn_seconds=asked.turn_seconds,
        timer_seconds=asked.timer_seconds or TIMER_SECONDS[asked.pace],
        memory_aids=asked.memory_aids,
        hints=people <= 1 if asked.hints is None else asked.hints,
        draw_lots=asked.draw_lots,
        bot_pace=asked.bot_pace,
    )
