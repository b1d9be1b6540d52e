"""The short codes by which lobbies and tournaments are found."""

import re
from collections.abc import Iterator
from itertools import count
from random import Random

from dragontable.core.text import fold

GRACE_SECONDS = 3 * 3_600
"""How long a code still finds its table once play has started, for latecomers and the big screen."""

_LENGTH = 5
_TRIES_A_LENGTH = 4
# No vowels, so no words; no digits; and none of B, F, G, N and V, which are misheard or misread as others here.
_LETTERS = "CDHJKLMPQRSTWXZ"
# What still reads as rude without its vowels, in English or as Chinese initials.
_RUDE = re.compile("CK|DK|JZ|PD|SX|CLT|KMS|SHT|SLT|SP[CZ]|TMD|HTLR")
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015\u30fc]")


def candidates(rng: Random) -> Iterator[str]:
    """Codes to try until one is free. They grow longer, so that a crowded server can't run out."""
    for tries in count():
        yield _new_code(rng, _LENGTH + tries // _TRIES_A_LENGTH)


def read_code(typed: str) -> str:
    return _SEPARATORS.sub("", fold(typed)).upper()


def _new_code(rng: Random, length: int) -> str:
    """No letter comes twice, so nobody has to count them."""
    while True:
        code = "".join(rng.sample(_LETTERS, length))
        if not _RUDE.search(code):
            return code
