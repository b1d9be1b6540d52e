"""Names and chat: what people type for others to read."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from dragontable.core.rules import Rules
from dragontable.core.talk import phrases_of
from dragontable.core.text import fold, quote
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.limits import MAX_CHAT_LENGTH, MAX_NAME_LENGTH
from dragontable.protocol.messages import Say
from dragontable.table.looks import look_of
from dragontable.table.stored import Occupant

_CONTROLS = ("Cc", "Cs", "Zl", "Zp")
# These reorder the text that follows them, which is someone else's.
_DIRECTION_OVERRIDES = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def read_name(name: str) -> str:
    name = name.translate(_DIRECTION_OVERRIDES).strip()
    if len(name) > MAX_NAME_LENGTH:
        raise TableError(ErrorCode.BAD_NAME, f"a name can have at most {MAX_NAME_LENGTH} characters")
    if any(unicodedata.category(letter) in _CONTROLS for letter in name):
        raise TableError(ErrorCode.BAD_NAME, "a name can't hold a line break or a control character")
    if not _visible(name):
        raise TableError(ErrorCode.BAD_NAME, "a name can't be empty")
    return name


def distinct_name(name: str, occupants: Iterable[Occupant]) -> str:
    """The name, with a number if it looks like one that is taken."""
    taken = {look_of(occupant.name) for occupant in occupants if occupant.name}
    choices = chain([name], (numbered(name, number) for number in count(2)))
    return next(choice for choice in choices if look_of(choice) not in taken)


def numbered(name: str, number: int) -> str:
    return with_ending(name, f" {number}")


def with_ending(name: str, ending: str) -> str:
    """The name is cut short if both wouldn't fit."""
    return name[: MAX_NAME_LENGTH - len(ending)].rstrip() + ending


def read_chat(said: Say, rules: Rules) -> tuple[str | None, str | None]:
    """The text or the phrase."""
    if said.text is None or said.phrase is not None:
        if said.text is not None or said.phrase is None:
            raise TableError(ErrorCode.BAD_CHAT, "give either a text or a phrase")
        if said.phrase not in phrases_of(rules):
            raise TableError(ErrorCode.BAD_CHAT, f"{rules.title} has no phrase {quote(said.phrase)}")
        return None, said.phrase
    if len(said.text) > MAX_CHAT_LENGTH:
        raise TableError(ErrorCode.BAD_CHAT, f"a chat line can have at most {MAX_CHAT_LENGTH} characters")
    if not (text := one_line(said.text)):
        raise TableError(ErrorCode.BAD_CHAT, "a chat line can't be empty")
    return text, None


def one_line(typed: str) -> str:
    """With spaces for control characters. It is empty if nothing would show."""
    letters = typed.translate(_DIRECTION_OVERRIDES)
    text = "".join(" " if unicodedata.category(letter) in _CONTROLS else letter for letter in letters).strip()
    return text if _visible(text) else ""


def _visible(text: str) -> str:
    shown = "".join(
        letter
        for letter in text
        if unicodedata.category(letter) != "Cf" and letter not in _BLANK_LETTERS and not letter.isspace()
    )
    return fold(shown)
