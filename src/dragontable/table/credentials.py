"""Ids, tokens and keys. Only a token's digest is stored."""

import hashlib
import hmac
from base64 import urlsafe_b64encode
from random import Random

from dragontable.core.seats import SEATS, Seat
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.limits import MAX_TOKENS
from dragontable.table.stored import Setup

PLAYER_PREFIX = "player."
"""Begins a player's token. No table's token has a full stop, so the two kinds are told apart without a look-up."""
# Without the letters and digits that are mistaken for each other.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_id(rng: Random) -> str:
    return "".join(rng.choice(_ID_LETTERS) for _ in range(12))


def new_token(rng: Random) -> str:
    return urlsafe_b64encode(rng.randbytes(24)).decode()


def derive_token(salt: str, request: str) -> str:
    return urlsafe_b64encode(hmac.digest(salt.encode(), request.encode(), "sha256")[:24]).decode()


def digest(token: str) -> str:
    """Tokens are random and long, so a slow hash would add nothing."""
    return hashlib.sha256(token.encode(errors="backslashreplace")).hexdigest()


def with_token(digests: tuple[str, ...], token: str) -> tuple[str, ...]:
    return (*digests, digest(token))[-MAX_TOKENS:]


def is_host(setup: Setup, token: str | None) -> bool:
    return token is not None and digest(token) in setup.host_tokens


def find_seat(setup: Setup, token: str | None) -> Seat | None:
    """The token's seat, or None for no token or the host's. Refuses any other token."""
    if token is None:
        return None
    wanted = digest(token)
    for seat, occupant in zip(SEATS, setup.occupants, strict=False):
        if wanted in occupant.tokens:
            return seat
    if token.startswith(PLAYER_PREFIX):
        raise TableError(ErrorCode.BAD_TOKEN, "this is a player's token: POST join or enter gives one for this table")
    if wanted not in setup.host_tokens:
        raise TableError(ErrorCode.BAD_TOKEN, "this token is not one of this table's, or no longer works")
    return None


def check_host(setup: Setup, token: str | None) -> None:
    if not is_host(setup, token):
        find_seat(setup, token)
        raise TableError(ErrorCode.BAD_TOKEN if token is None else ErrorCode.NOT_HOST, "this needs the host's token")
