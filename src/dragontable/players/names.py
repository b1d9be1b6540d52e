"""A player's name in the club, which no other player's and no bot's can be mistaken for."""

import re
from functools import cache
from itertools import product
from random import Random
from typing import get_args

from dragontable.core.errors import detailed
from dragontable.core.text import fold, quote
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import Character, Level
from dragontable.table import identity, names
from dragontable.table.looks import look_of

# These hold the page's words in each of its languages, which a test checks.
LEVEL_WORDS = (*get_args(Level), "見習い", "熟練", "達人", "ランダム", "新手", "高手", "大師", "隨機")
BOT_WORDS = ("bot", "ボット", "電腦")
GUEST_WORDS = (identity.GUEST, "ゲスト", "訪客")
FORMER_WORDS = (identity.FORMER_PLAYER, "退会したプレイヤー", "已離開的玩家")

_IN_BRACKETS = re.compile(r"[(\[{<【〔❨❲]([^)\]}>】〕❩❳]*)")
# With these, "2 Ann" could be drawn as "Ann 2".
_DIRECTION_MARKS = dict.fromkeys((0x061C, 0x200E, 0x200F))
_COUNTED = range(2, 100)


def read(typed: str) -> str:
    """Refuses a name that would mislead even with a number."""
    name = names.read_name(typed.translate(_DIRECTION_MARKS))
    has_label = any(look_of(words) in _labels() for words in _IN_BRACKETS.findall(fold(name)))
    if has_label or look_of(fold(name).rstrip("0123456789")) in map(look_of, FORMER_WORDS):
        message = f"{quote(name)} looks like a bot, a guest or a deleted player: choose another name"
        raise detailed(TableError(ErrorCode.BAD_NAME, message), "name.reserved")
    return name


def choices(name: str, rng: Random) -> dict[str, str]:
    """The names to try in turn, by their looks. Past 99 the numbers are random, so that one query finds a free one."""
    numbers = [*_COUNTED, *(rng.randrange(10**digits, 10 ** (digits + 1)) for digits in range(2, 9))]
    found: dict[str, str] = {}
    for choice in (name, *(names.numbered(name, number) for number in numbers)):
        found.setdefault(look_of(choice), choice)
    return {look: choice for look, choice in found.items() if look not in _reserved()}


@cache
def _labels() -> set[str]:
    """What follows a bot's or a guest's name, in brackets."""
    pairs = [first + second for pair in product(LEVEL_WORDS, BOT_WORDS) for first, second in (pair, pair[::-1])]
    return set(map(look_of, (*LEVEL_WORDS, *BOT_WORDS, *GUEST_WORDS, *pairs)))


@cache
def _reserved() -> set[str]:
    cast = set(map(look_of, get_args(Character)))
    pairs = {first + second for pair in product(cast, _labels()) for first, second in (pair, pair[::-1])}
    return cast | _labels() | pairs
