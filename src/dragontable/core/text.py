"""Reading text as people save and type it."""

import re
import unicodedata
from collections.abc import Sequence

from dragontable.core.errors import IllegalMoveError, Refusal

_LINE_END = re.compile("\r\r\n|\r\n|[\n\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060]")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")
# NFKC takes quadratic time on a run of combining marks, so it is only ever given this many characters at once.
_FOLD_LENGTH = 64


def decode(data: bytes, code_pages: Sequence[str] = (), sample: int = 512) -> str | None:
    """A file's text, in Unicode or one of `code_pages`, going by its first `sample` characters. None if not text."""
    # Imported here, since most programs never read a file.
    from charset_normalizer import from_bytes

    match = from_bytes(
        data, steps=1, chunk_size=sample, cp_isolation=[*_UNICODE, *code_pages], preemptive_behaviour=False
    ).best()
    return None if match is None else str(match)


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)


def fold(text: str) -> str:
    """Lower case, half-width and without invisible marks: the form in which keywords are compared."""
    if not text.isascii():
        pieces = (text[start : start + _FOLD_LENGTH] for start in range(0, len(text), _FOLD_LENGTH))
        text = _INVISIBLE.sub("", "".join(unicodedata.normalize("NFKC", piece) for piece in pieces))
    return text.lower()


def escape_direction(text: str) -> str:
    """For a terminal, where U+202E and its kin would reorder the line. JSON that is escaped so keeps its value."""
    return _DIRECTION_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def shorten(text: str) -> str:
    return text if len(text) <= 40 else text[:40] + "…"


def quote(text: object) -> str:
    """Someone's input, made short and harmless enough for an error message."""
    if isinstance(text, int) and text.bit_length() > 128:
        # Python refuses to print a number of more than 4,300 digits.
        return "a huge number"
    return repr(shorten(text if isinstance(text, str) else repr(text)))


def bad_notation(message: str) -> IllegalMoveError:
    return IllegalMoveError(Refusal.BAD_NOTATION, message)


def parse_number(word: str, meaning: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 9):
        raise bad_notation(f"{quote(word)} is not {meaning}")
    return int(word)
