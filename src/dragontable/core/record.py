"""Reading a record."""

import re
from collections.abc import Callable
from random import Random

from dragontable.core.errors import DragontableError, IllegalMoveError, RecordError
from dragontable.core.game import OpenGame, parse_line
from dragontable.core.headers import Headers
from dragontable.core.rules import Rules
from dragontable.core.seats import LETTERS, check_name
from dragontable.core.text import fold, parse_number, split_lines, unicode_encoding

FORMAT = 2
"""Format 2 adds the line `resign`. A record without it is written as format 1, which older releases read."""
MAX_RECORD_SIZE = 2_000_000
MAX_LINE_LENGTH = 10_000

_COLON = re.compile("[:：]")
_MOVE_START = re.compile(r"([a-f]|chance|clock)\s")


def replay(source: str | bytes, find_rules: Callable[[str], Rules], rng: Random) -> tuple[OpenGame, list[str]]:
    """The game where the record stops, with any chance that is due still undrawn, and the warnings."""
    headers, moves = _split(_decode(source))
    rules = headers.take("game", find_rules)
    headers.take("format", lambda value: _check_version(value, FORMAT))
    if "rules" in headers:
        headers.take("rules", lambda value: _check_version(value, rules.version))
    names = _read_names(headers, rules)
    game = OpenGame(rules, rules.read_deal(len(names), headers), names, rng)
    for number, text in moves:
        try:
            game.apply(parse_line(rules, text))
        except IllegalMoveError as error:
            raise RecordError(number, str(error)) from None
    return game, headers.warnings()


def _decode(source: str | bytes) -> str:
    if len(source) > MAX_RECORD_SIZE:
        raise RecordError(1, f"the record is too long: the limit is {MAX_RECORD_SIZE:,} bytes")
    if isinstance(source, str):
        return source
    encoding = unicode_encoding(source)
    try:
        return source.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(split_lines(error.object[: error.start].decode(error.encoding, "replace")))
        raise RecordError(line, "this is not UTF-8 or UTF-16 text: save the record as UTF-8") from None


def _split(text: str) -> tuple[Headers, list[tuple[int, str]]]:
    headers = Headers()
    moves: list[tuple[int, str]] = []
    # Lines that are neither header nor move are a title, as long as none of the record's own headers has come.
    in_title = True
    for number, line in enumerate(split_lines(text), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise RecordError(number, f"the line is too long: the limit is {MAX_LINE_LENGTH:,} characters")
        plain = fold(line).strip()
        if not plain or plain.startswith("#"):
            continue
        key, *value = _COLON.split(line, maxsplit=1)
        if value and moves and not _MOVE_START.match(plain):
            if _MOVE_START.match(fold(moves[0][1]).strip()):
                raise RecordError(number, "a header can't come after the first move")
            raise RecordError(moves[0][0], "this is neither a header ('key: value') nor a move")
        if value and not moves:
            headers.add(number, key, value[0])
            in_title = in_title and not any(known in headers for known in ("game", "format", "seat A"))
        elif not in_title:
            moves.append((number, line))
    return headers, moves


def _check_version(value: str, known: int) -> None:
    version = parse_number(fold(value).strip(), "a version number")
    if version > known:
        raise DragontableError(f"version {version} is newer than this program knows ({known}): upgrade Dragontable")
    if version < 1:
        raise DragontableError("versions count from 1")


def _read_names(headers: Headers, rules: Rules) -> list[str]:
    named = [letter for letter in LETTERS if f"seat {letter}" in headers]
    players = max(LETTERS.index(named[-1]) + 1 if named else 0, rules.players[0])
    if players not in rules.players:
        extra = next(letter for letter in named if LETTERS.index(letter) >= rules.players[-1])
        raise RecordError(headers.line_of(f"seat {extra}"), f"{rules.title} has at most {rules.players[-1]} seats")
    return [
        headers.take(f"seat {letter}", lambda name: check_name(name.replace("\t", " "))) for letter in LETTERS[:players]
    ]
