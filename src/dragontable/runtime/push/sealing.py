"""Encrypting and signing. The libraries are slow to import, so call these on a thread."""

from base64 import b64decode, urlsafe_b64encode
from contextlib import suppress
from functools import lru_cache

from dragontable.core.errors import detailed
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.push import SubscriptionKeys
from dragontable.storage.push import Keys

_AUTH_BYTES, _POINT_BYTES = 16, 65
_SIGNATURE_SECONDS = 6 * 3_600
"""Apple asks that a signature be reused for an hour at least, and none may last over a day."""
_NO_CONTACT = "dragontable@example.org"
"""For a server with no https address. Apple refuses a contact at `localhost`."""


def new_keys() -> Keys:
    from webpush.vapid import VAPID

    private, public, for_browsers = VAPID.generate_keys()
    return Keys(private.decode(), public.decode(), for_browsers)


def checked(keys: SubscriptionKeys) -> SubscriptionKeys:
    """In base64url, if they are keys with which a push can be encrypted."""
    from cryptography.hazmat.primitives.asymmetric import ec

    auth, point = _decoded(keys.auth), _decoded(keys.p256dh)
    message = f"keys.auth must be {_AUTH_BYTES} bytes, in base64url"
    if len(auth) == _AUTH_BYTES:
        message = f"keys.p256dh must be a point on the curve P-256, as {_POINT_BYTES} bytes in base64url"
        with suppress(ValueError):
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
            if len(point) == _POINT_BYTES:
                return SubscriptionKeys(urlsafe_b64encode(point).decode(), urlsafe_b64encode(auth).decode())
    raise detailed(TableError(ErrorCode.BAD_REQUEST, message), "push.keys")


def encrypt(keys: Keys, own: SubscriptionKeys, payload: bytes) -> bytes:
    from webpush import WebPush
    from webpush.types import WebPushSubscription

    # The library wants an endpoint only for a header that isn't used, and its errors would quote the real one.
    to = WebPushSubscription(endpoint="https://example.org/", keys={"auth": own.auth, "p256dh": own.p256dh})
    return bytes(WebPush(keys.private.encode(), keys.public.encode(), _NO_CONTACT).get(payload, to).encrypted)


def authorization(keys: Keys, origin: str, site: str | None, wall: int) -> str:
    """The VAPID header. The one that `webpush` makes leaves out a service's port, and can't name a site."""
    expires = (wall // _SIGNATURE_SECONDS + 2) * _SIGNATURE_SECONDS
    return f"vapid t={_signed(keys.private, origin, site or f'mailto:{_NO_CONTACT}', expires)}, k={keys.for_browsers}"


@lru_cache(256)
def _signed(private_key: str, origin: str, contact: str, expires: int) -> str:
    import jwt

    return jwt.encode({"aud": origin, "sub": contact, "exp": expires}, private_key, "ES256")


def _decoded(text: str) -> bytes:
    bare = text.rstrip("=")
    try:
        return b64decode(bare + "=" * (-len(bare) % 4), b"-_", validate=True)
    except ValueError:
        return b""
