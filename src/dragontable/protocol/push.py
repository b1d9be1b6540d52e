"""Web Push: a device's subscription, the services that it may name, and what it is sent."""

import re
from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, Struct

from dragontable.core.errors import DragontableError, detailed
from dragontable.core.text import quote
from dragontable.protocol.alerts import AlertKind
from dragontable.protocol.errors import ErrorCode, TableError

SUBSCRIPTIONS_A_DEVICE = 3
_HOSTS = (
    "fcm.googleapis.com",
    # Chromium's builds other than Google's own.
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
)
_SUFFIXES = (".push.apple.com", ".notify.windows.com")
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
# So strict that no two readers of addresses can disagree about its host.
_HOST = r"[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*|\[::1\]"
_ORIGIN = rf"(?P<scheme>https?)://(?P<host>{_HOST})(?::(?P<port>[1-9][0-9]{{0,4}}))?"
_ENDPOINT = re.compile(rf"(?P<origin>{_ORIGIN})/[\w.~%!$&'()*+,;=:@/?-]*", re.ASCII)


class PushKey(Struct):
    """`key` is what a browser takes as its `applicationServerKey`, in base64url."""

    key: str


class SubscriptionKeys(Struct):
    p256dh: str
    auth: str


class Subscription(Struct):
    """A browser's `PushSubscription`, as its `toJSON` gives it."""

    endpoint: Annotated[str, Meta(max_length=2_048)]
    keys: SubscriptionKeys


class Payload(Struct, omit_defaults=True):
    """What a push holds.

    `at`, which a repeat has too, and the deadline `ends` are in seconds since 1970. `home` is the server's address, if
    that has changed since the device subscribed.
    """

    kind: AlertKind
    id: str
    number: int
    at: int
    game: str | None = None
    name: str | None = None
    ends: int | None = None
    home: str | None = None


def service_of(endpoint: str, allowed: Collection[str] = ()) -> str:
    """The push service's name, which is no secret. `allowed` are the origins that the server's owner has added."""
    if parts := _ENDPOINT.fullmatch(endpoint):
        host = parts["host"]
        if parts["origin"] in allowed:
            return parts["origin"]
        if parts["scheme"] == "https" and parts["port"] in (None, "443"):
            if host in _HOSTS:
                return host
            for suffix in _SUFFIXES:
                if host.endswith(suffix):
                    return suffix[1:]
    message = "the endpoint isn't an https address at a known push service: the server's --push-services can add one"
    raise detailed(TableError(ErrorCode.BAD_REQUEST, message), "push.service")


def is_https_origin(text: str) -> bool:
    parts = re.fullmatch(_ORIGIN, text)
    return bool(parts and parts["scheme"] == "https" and parts["host"] not in _LOOPBACK and len(text) < 300)


def origin_of(endpoint: str) -> str:
    """Of an endpoint that `service_of` has accepted."""
    return _without_usual_port("/".join(endpoint.split("/")[:3]))


def read_services(text: str) -> tuple[str, ...]:
    """The origins in a list that the owner has typed."""
    origins = []
    for typed in text.replace(",", " ").split():
        origin = _without_usual_port(typed.lower().rstrip("/"))
        parts = re.fullmatch(_ORIGIN, origin)
        if (
            not parts
            or int(parts["port"] or 0) > 65_535
            or (parts["scheme"] == "http" and parts["host"] not in _LOOPBACK)
        ):
            raise DragontableError(
                f"--push-services takes addresses with no path, such as https://push.example.org, and http:// only for"
                f" this machine: not {quote(typed)}"
            )
        origins.append(origin)
    return tuple(origins)


def _without_usual_port(origin: str) -> str:
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")
