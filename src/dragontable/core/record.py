"""Reading a record."""

import re
from collections.abc import Callable
from random import Random

from dragontable.core.errors import DragontableError, IllegalMoveError, detailed, record_error
from dragontable.core.game import OpenGame, Resign, parse_line
from dragontable.core.headers import Headers
from dragontable.core.rules import Rules
from dragontable.core.seats import LETTERS, check_name
from dragontable.core.text import decode, fold, parse_number, shorten, split_lines

FORMAT = 2
"""Format 2 adds the line `resign`. A record without it is written as format 1, which older releases read."""
MAX_RECORD_SIZE = 2_000_000
MAX_LINE_LENGTH = 10_000

_COLON = re.compile("[:：]")
_MOVE_START = re.compile(r"([a-f]|chance|clock)\s")


def replay(source: str | bytes, find_rules: Callable[[str], Rules], rng: Random) -> tuple[OpenGame, list[str]]:
    """The game where the record stops, with any chance that is due still undrawn, and the warnings."""
    headers, moves = _split(_decode(source))
    if "game" not in headers:
        cause = "the header 'game:' is missing: this is no record, or it isn't saved as UTF-8"
        raise record_error(headers.last_line, "no_game", cause)
    rules = headers.take("game", find_rules)
    version = headers.take("format", lambda value: _check_version(value, FORMAT))
    if "rules" in headers:
        headers.take("rules", lambda value: _check_version(value, rules.version))
    names = _read_names(headers, rules)
    game = OpenGame(rules, rules.read_deal(len(names), headers), names, rng)
    for number, text in moves:
        try:
            line = parse_line(rules, text)
            if version < 2 and isinstance(line.move, Resign):
                cause = "format 1 has no line 'resign': change the header to 'format: 2'"
                raise record_error(number, "resign_format", cause)
            game.apply(line)
        except IllegalMoveError as error:
            raise record_error(
                number, "move", str(error), move=shorten(text.strip()), refusal=error.code.value
            ) from None
    return game, headers.warnings()


def _decode(source: str | bytes) -> str:
    if len(source) > MAX_RECORD_SIZE:
        cause = f"the record is too long: the limit is {MAX_RECORD_SIZE:,} bytes"
        raise record_error(1, "too_long", cause, most=MAX_RECORD_SIZE)
    # Only the start is sampled, so that no player's name, however odd, can make UTF-8 look like something else.
    text = source if isinstance(source, str) else decode(source, sample=16)
    if text is None:
        raise record_error(1, "encoding", "this is not UTF-8 or UTF-16 text: save the record as UTF-8")
    return text


def _split(text: str) -> tuple[Headers, list[tuple[int, str]]]:
    headers = Headers()
    moves: list[tuple[int, str]] = []
    # Lines that are neither header nor move are a title, as long as none of the record's own headers has come.
    in_title = True
    for number, line in enumerate(split_lines(text), 1):
        if len(line) > MAX_LINE_LENGTH:
            cause = f"the line is too long: the limit is {MAX_LINE_LENGTH:,} characters"
            raise record_error(number, "line_too_long", cause, most=MAX_LINE_LENGTH)
        plain = line and fold(line).strip()
        if not plain or plain.startswith("#"):
            continue
        key, *value = _COLON.split(line, maxsplit=1)
        if value and moves and not _MOVE_START.match(plain):
            if _MOVE_START.match(fold(moves[0][1]).strip()):
                raise record_error(number, "header_late", "a header can't come after the first move")
            raise record_error(moves[0][0], "not_a_line", "this is neither a header ('key: value') nor a move")
        if value and not moves:
            in_title &= headers.add(number, key, value[0]) not in ("game", "format", "seat a")
        elif not in_title:
            moves.append((number, line))
    return headers, moves


def _check_version(value: str, known: int) -> int:
    version = parse_number(fold(value).strip(), "a version number")
    if version > known:
        cause = f"version {version} is newer than this program knows ({known}): upgrade Dragontable"
        raise detailed(DragontableError(cause), "newer")
    if version < 1:
        raise DragontableError("versions count from 1")
    return version


def _read_names(headers: Headers, rules: Rules) -> list[str]:
    named = [letter for letter in LETTERS if f"seat {letter}" in headers]
    players = max(LETTERS.index(named[-1]) + 1 if named else 0, rules.players[0])
    if players not in rules.players:
        extra = next(letter for letter in named if LETTERS.index(letter) >= rules.players[-1])
        cause = f"{rules.title} has at most {rules.players[-1]} seats"
        raise record_error(headers.line_of(f"seat {extra}"), "seats", cause, most=rules.players[-1])
    return [
        headers.take(f"seat {letter}", lambda name: check_name(name.replace("\t", " "))) for letter in LETTERS[:players]
    ]
