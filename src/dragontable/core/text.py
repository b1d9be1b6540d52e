"""Reading text as people save and type it."""

import codecs
import re
import unicodedata

from dragontable.core.errors import IllegalMoveError, Refusal

_LINE_END = re.compile("\r\r\n|\r\n|[\n\r\x85\u2028\u2029]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def unicode_encoding(data: bytes) -> str:
    """Which Unicode encoding a file is in, going by its byte-order mark or the zero bytes of its ASCII."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) * 4 > len(data):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8-sig"


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)


def fold(text: str) -> str:
    """Lower case, half-width and without invisible marks: the form in which keywords are compared."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_INVISIBLE)
    return text.lower()


def quote(text: object) -> str:
    """Someone's input, made short and harmless enough for an error message."""
    shown = text if isinstance(text, str) else repr(text)
    return repr(shown if len(shown) <= 40 else shown[:40] + "…")


def bad_notation(message: str) -> IllegalMoveError:
    return IllegalMoveError(Refusal.BAD_NOTATION, message)


def parse_number(word: str, meaning: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 9):
        raise bad_notation(f"{quote(word)} is not {meaning}")
    return int(word)
