"""Treasure: the nine kinds of token, and heaps of them."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from operator import add, ge, sub
from typing import Self

import msgspec
from msgspec.structs import astuple

from dragontable.core.text import bad_notation, quote


class Token(StrEnum):
    SILVER = "silver"
    GOLD = "gold"
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    PURPLE = "purple"
    YELLOW = "yellow"
    WHITE = "white"
    BLACK = "black"


KINDS = tuple(Token)
GEMS = (Token.BLUE, Token.GREEN, Token.PURPLE, Token.YELLOW, Token.WHITE)
MAX_COUNT = 9_999_999
"""Of one kind in a move. An offer may want more than there is, and stored games hold counts of up to 1.5 million."""

_PLACE = {token: place for place, token in enumerate(KINDS)}
_TERM = re.compile(r"(\d{0,18})([a-z]+)", re.ASCII)


class Tokens(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    """A heap of tokens. Heaps add and subtract, iterate one token at a time, and print as `2gold+1blue`."""

    silver: int = 0
    gold: int = 0
    red: int = 0
    blue: int = 0
    green: int = 0
    purple: int = 0
    yellow: int = 0
    white: int = 0
    black: int = 0

    @classmethod
    def of(cls, *tokens: Token) -> Self:
        counts = [0] * len(KINDS)
        for token in tokens:
            counts[_PLACE[token]] += 1
        return cls(*counts)

    @classmethod
    def parse(cls, text: str) -> "Tokens":
        counts = [0] * len(KINDS)
        for term in [] if text == "none" else text.split("+"):
            found = _TERM.fullmatch(term)
            if not found:
                raise bad_notation(f"{quote(text)} is not treasure: write it like 2gold+1blue, or none")
            counts[_PLACE[parse_token(found[2])]] += int(found[1] or 1)
        if max(counts) > MAX_COUNT:
            raise bad_notation(f"{quote(text)} is too much treasure: the limit is {MAX_COUNT:,} of a kind")
        return _shared(*counts)

    @property
    def counts(self) -> tuple[int, ...]:
        """In the order of `KINDS`."""
        return astuple(self)

    def kinds(self) -> list[Token]:
        return [token for token, count in zip(KINDS, astuple(self), strict=True) if count]

    def covers(self, other: "Tokens") -> bool:
        return all(map(ge, astuple(self), astuple(other)))

    def common(self, other: "Tokens") -> "Tokens":
        return Tokens(*map(min, astuple(self), astuple(other)))

    def __getitem__(self, token: Token) -> int:
        count: int = getattr(self, token)
        return count

    def __contains__(self, token: Token) -> bool:
        return self[token] > 0

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(*map(add, astuple(self), astuple(other)))

    def __sub__(self, other: "Tokens") -> "Tokens":
        return Tokens(*map(sub, astuple(self), astuple(other)))

    def __len__(self) -> int:
        return sum(astuple(self))

    def __iter__(self) -> Iterator[Token]:
        return (token for token, count in zip(KINDS, astuple(self), strict=True) for _ in range(count))

    def __str__(self) -> str:
        return "+".join(f"{self[token]}{token}" for token in self.kinds()) or "none"

    def __deepcopy__(self, memo: object) -> Self:
        return self


# A game keeps every proposal, so equal heaps are one object.
_shared = lru_cache(maxsize=2048)(Tokens)

NOTHING = Tokens()
BAG = Tokens(silver=35, gold=20, red=16, blue=12, green=12, purple=12, yellow=12, white=6, black=1)


def heap(heaps: Iterable[Tokens]) -> Tokens:
    return sum(heaps, NOTHING)


def parse_token(word: str) -> Token:
    if word not in _PLACE:
        raise bad_notation(f"there is no token {quote(word)}: the tokens are {', '.join(KINDS)}")
    return Token(word)
