"""Making secrets, and the digests that are stored in their place."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode

from dragontable.protocol.limits import MAX_TOKENS

# Without the letters and digits that are mistaken for each other.
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(12))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def derive_token(salt: str, request: str) -> str:
    return urlsafe_b64encode(hmac.digest(salt.encode(), request.encode(), "sha256")[:24]).decode()


def digest(token: str) -> str:
    """Tokens are random and long, so a slow hash would add nothing."""
    return hashlib.sha256(token.encode()).hexdigest()


def with_token(digests: tuple[str, ...], token: str) -> tuple[str, ...]:
    return (*digests, digest(token))[-MAX_TOKENS:]
