"""Recovery codes. They are digits, which can be read aloud in any language and typed on a phone's keypad."""

from random import Random

from dragontable.core.errors import detailed
from dragontable.core.text import fold
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.table import credentials

LENGTH = 20
"""66 bits, so that even someone who has a backup, and with it the digests, can't try them all."""
_GROUP = 4
_MISREAD = str.maketrans("oil", "011")


def new_code(rng: Random) -> str:
    return " ".join(f"{rng.randrange(10**_GROUP):0{_GROUP}}" for _ in range(LENGTH // _GROUP))


def digest(typed: str) -> str:
    """Whatever its spaces, dashes and width, and with letters for the digits that they look like."""
    digits = "".join(filter(str.isalnum, fold(typed).replace("ー", ""))).translate(_MISREAD)
    if not (len(digits) == LENGTH and digits.isascii() and digits.isdigit()):
        error = TableError(ErrorCode.BAD_REQUEST, f"a recovery code is {LENGTH} digits")
        raise detailed(error, "recovery.length", length=LENGTH)
    return credentials.digest(digits)
