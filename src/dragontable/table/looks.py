"""What a name looks like, so that no two can be mistaken for each other."""

import re
import unicodedata
from functools import lru_cache, partial

# Letters that draw nothing, variation selectors, and the accents that any script can take.
_IGNORED = re.compile(
    "[\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef"
    "\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]"
)
# What Unicode lists within ASCII, so that most names need none of its tables. As case doesn't count, i goes with I.
_WITHIN_ASCII = str.maketrans({"0": "o", "1": "l", "|": "l", "i": "l", "m": "rn"})
_decomposed = partial(unicodedata.normalize, "NFKD")


def look_of(name: str) -> str:
    """The same for names that differ only in case, width, accents, spaces, punctuation or confusable letters.

    It is a key to compare, and no text to show. Players' names are stored with it, so a change needs a migration.
    """
    kept = ""
    for letter in "".join(map(_plain, name)):
        # In many scripts a mark is a vowel, but on a Latin letter it is only an ornament.
        if not (unicodedata.category(letter)[0] == "M" and kept[-1:].isascii()):
            kept += letter
    return (kept or name).casefold().translate(_WITHIN_ASCII)


@lru_cache(maxsize=4_096)
def _plain(letter: str) -> str:
    """What the letter looks like, or else its other case: in Latin letters if either can pass for them."""
    if unicodedata.category(letter)[0] in "CZP" or _IGNORED.match(letter):
        return ""
    if letter.isascii():
        return letter
    choices = [_prototype(each) for each in (letter, letter.upper(), letter.lower()) if len(each) == 1]
    # Before it is taken apart, which turns some letters into others of another shape.
    if choices[0].isascii() and choices[0].isalnum():
        return choices[0]
    if (parts := _decomposed(letter)) != letter:
        return "".join(map(_plain, parts))
    return next((choice for choice in choices if choice.isascii()), choices[-1])


def _prototype(letter: str) -> str:
    """The one that stands for all that Unicode lists as confusable with the letter."""
    alike = {letter, *_confusable_with(letter)}
    # The list joins each letter only to the head of its group.
    alike.update(*map(_confusable_with, list(alike)))
    bare = {_IGNORED.sub("", _decomposed(each)).strip() or letter for each in alike}
    return min(bare, key=lambda each: (not (each.isascii() and each.isalpha()), not each.isascii(), each))


def _confusable_with(text: str) -> list[str]:
    # Imported here, since it reads its tables at once.
    from confusable_homoglyphs.confusables import is_confusable

    found = is_confusable(text) if len(text) == 1 else None
    return [each["c"].strip("\u200e") for each in found[0]["homoglyphs"]] if found else []
