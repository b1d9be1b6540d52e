"""Making a new table."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from dragontable.core import wire
from dragontable.core.errors import OptionError, detailed
from dragontable.core.game import OpenGame
from dragontable.core.rules import Rules
from dragontable.games.registry import find_rules
from dragontable.games.start import deal_game, open_record
from dragontable.protocol.errors import ErrorCode, TableError, at_limit
from dragontable.protocol.limits import MAX_SOURCE_LINES
from dragontable.protocol.messages import Level, NewSettings, NewTable, Origin
from dragontable.table import credentials, faces, identity, settings, setups, voice
from dragontable.table.game_log import draw_chance
from dragontable.table.identity import Device, Player
from dragontable.table.stored import FORMAT, Listing, Occupant, Progress, Setup, StoredTable


class Creation(NamedTuple):
    stored: StoredTable
    game: OpenGame
    host_token: str


def create(
    asked: NewTable, record: str | None, rng: Random, wall: int, code: str | None = None, host: Device | None = None
) -> Creation:
    """`record` is the text of the table's source, if it has one."""
    rules, host_token = find_rules(asked.game), credentials.new_token(rng)
    chosen = asked.settings or NewSettings()
    filled = settings.with_defaults(chosen, asked.seats.count("human"), chosen.rated)
    if filled.rated:
        settings.check_can_be_rated(asked, rules)
        settings.check_rated_clocks(filled)
        if host is None:
            raise detailed(TableError(ErrorCode.NO_PLAYER, "only a player can make a rated table"), "rated.player")
        filled = replace(filled, draw_lots=True)
    chance_seed = credentials.new_token(rng) if asked.seed is None else hex(asked.seed)
    origin, seeded_options = None if asked.seed is None else Origin("seed", None, 0), None
    if asked.source and record is not None:
        game = _play_on(rules, asked, open_record(record, rng)[0], asked.source.lines)
        origin = Origin("guide" if asked.source.guide else "record", asked.source.id, game.line_count)
        draw_chance(game, chance_seed)
    else:
        options = rules.read_options(asked.options or {})
        game = deal_game(rules, len(asked.seats), options, rng if asked.seed is None else Random(asked.seed))
        if origin and options != game.deal.options:
            seeded_options = wire.encode(options).decode()
    occupants = _occupants(asked, game)
    setup = Setup(FORMAT, filled, origin, occupants, (credentials.digest(host_token),), chance_seed)
    setup.code, setup.voice_url, setup.seeded_options = code, voice.read_link(asked.voice_url), seeded_options
    if host and not (asked.source and asked.source.guide):
        setup.host_player = host.player.id
        identity.note_device(setup, host_token, host.id)
    return Creation(as_stored(setup, game, rng, wall), game, host_token)


class Arrangement(NamedTuple):
    """A table that the server makes for players, and that starts at once. It has no host."""

    game: str
    seats: Sequence[Player | Level]
    settings: NewSettings
    options: dict[str, Any] | None = None
    tournament: str | None = None
    no_show_seconds: float | None = None


def arrange(asked: Arrangement, rng: Random, wall: int) -> StoredTable:
    """The players get their tokens by `members.Enter`. A tournament chooses the seats, and its own limits on clocks."""
    rules = find_rules(asked.game)
    game = deal_game(rules, len(asked.seats), rules.read_options(asked.options or {}), rng)
    occupants = [Occupant() for _ in asked.seats]
    for seat, who in enumerate(asked.seats):
        if isinstance(who, Player):
            occupants[seat] = faces.new_person(seat, who.name, None, occupants)
            occupants[seat].player = who.id
        else:
            occupants[seat] = faces.new_bot(seat, who, occupants)
    people, is_strict = sum(each.is_person for each in occupants), asked.settings.rated or asked.tournament is not None
    filled = settings.with_defaults(asked.settings, people, is_strict)
    if filled.rated and asked.tournament is None:
        filled = replace(filled, draw_lots=True)
    setup = Setup(FORMAT, filled, None, occupants, (), credentials.new_token(rng))
    setup.tournament, setup.no_show_seconds = asked.tournament, asked.no_show_seconds
    setup.arranged = True
    return as_stored(setup, game, rng, wall)


def as_stored(setup: Setup, game: OpenGame, rng: Random, wall: int) -> StoredTable:
    """Gives a new table its id. One that is full starts, and is due at once so that its bots and clock start too."""
    if setups.is_full(setup):
        setup.started, setup.code, setup.occupants = True, None, setups.playing_order(setup, rng)
        setup.awaited = tuple(setup.people) if setup.no_show_seconds else ()
        progress = Progress("playing", game.state.to_act, None, wall, wake_at=0)
    else:
        progress = Progress("lobby", (), None, wall)
    listing = Listing(credentials.new_id(rng), game.rules.name, wire.encode(game.deal.options), setup, progress)
    return StoredTable(listing, game.record())


def _occupants(asked: NewTable, game: OpenGame) -> list[Occupant]:
    """In a game that is played on, a bot is by default the character that had its seat."""
    characters = asked.characters or [None] * len(asked.seats)
    if len(characters) != len(asked.seats):
        raise OptionError(f"characters must be a list of {len(asked.seats)}, one for each seat")
    occupants = [Occupant() for _ in asked.seats]
    # The chosen ones first, so that no default takes their character.
    for seat in sorted(range(len(occupants)), key=lambda seat: characters[seat] is None):
        kind, character = asked.seats[seat], characters[seat]
        if character and characters.count(character) > 1:
            raise OptionError(f"{character} can have only one seat")
        if kind != "human":
            # A table's record gives a bot's level after its name.
            earlier = game.names[seat].partition(" (")[0]
            occupants[seat] = faces.new_bot(seat, kind, occupants, character or earlier)
        elif character:
            raise OptionError(f"a human seat can't be {character}: give null for it")
    return occupants


def _play_on(rules: Rules, asked: NewTable, source: OpenGame, lines: int | None) -> OpenGame:
    if source.rules is not rules:
        raise OptionError(f"the record is of {source.rules.title}, not {rules.title}")
    if source.players != len(asked.seats):
        raise OptionError(f"the record has {source.players} seats, not {len(asked.seats)}")
    if asked.options and rules.read_options(asked.options) != source.deal.options:
        raise OptionError("the record has other options: leave them out")
    if lines is not None and lines > source.line_count:
        raise OptionError(f"the record has only {source.line_count} lines of moves")
    # Without `lines`, a resigned game goes on from where it was given up.
    kept = source.lines()[: -1 if lines is None and source.resigned is not None else lines]
    if len(kept) > MAX_SOURCE_LINES:
        raise at_limit(
            ErrorCode.TOO_LARGE, "source", MAX_SOURCE_LINES, "a table can start from at most {} lines of moves"
        )
    game = source.restart()
    for line in kept:
        game.apply(line)
    if game.result:
        raise detailed(OptionError("the game is over at that point: give fewer lines"), "option.over")
    return game
