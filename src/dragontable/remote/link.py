"""A table's address, and its HTTP routes."""

import re
import time
from dataclasses import dataclass
from http.client import HTTPException
from typing import TypeVar
from urllib.error import HTTPError
from urllib.parse import quote as escape
from urllib.parse import unquote, urlsplit
from urllib.request import Request, urlopen

import msgspec

from dragontable.core import wire
from dragontable.core.errors import DragontableError
from dragontable.core.text import quote
from dragontable.protocol.messages import Problem

T = TypeVar("T")

MAX_ANSWER = 16_000_000
USER_AGENT = "dragontable"
_TIMEOUT = 15
_PAUSES = (0.5, 2, 5)
_LINK = re.compile(
    r"(?P<site>[^#?\s]+?)(/?(index\.html)?(\?[^#\s]*)?#/?table|/api/tables)/(?P<table>[\w-]+)(/key/(?P<key>[\w-]+))?"
    # Messengers pass links on with punctuation or a query added.
    r"/?([^\w/\s-]\S*)?",
    re.ASCII,
)
# A square bracket may also open an IPv6 address.
_OPENING = re.compile(r"^(?:[^\w\[]|\[(?=https?:))+")


class UnreachableError(DragontableError):
    """Nothing has been refused, so trying again may help."""


@dataclass(frozen=True)
class Link:
    """`site` has no slash at its end. `key` is there in a personal link."""

    site: str
    table: str
    key: str | None = None

    def __str__(self) -> str:
        return f"{self.site}/#/table/{self.table}" + (f"/key/{self.key}" if self.key else "")

    @property
    def socket(self) -> str:
        return f"ws{self.site.removeprefix('http')}/api/tables/{self.table}/socket"

    def ask(self, route: str, kind: type[T], body: object = None, token: str | None = None) -> T:
        """A GET, or with a body a POST."""
        request = Request(f"{self.site}/api/tables/{self.table}{route}", None if body is None else wire.encode(body))
        request.add_header("Content-Type", "application/json")
        request.add_header("User-Agent", USER_AGENT)
        if token:
            request.add_unredirected_header("Authorization", f"Bearer {token}")
        try:
            with urlopen(request, timeout=_TIMEOUT) as answer:
                return wire.decode(answer.read(MAX_ANSWER), kind)
        except HTTPError as error:
            with error:
                raise self._refusal(error) from None
        except msgspec.DecodeError:
            raise DragontableError(f"{self.site} doesn't answer like a Dragontable server") from None
        except (OSError, HTTPException, UnicodeError) as error:
            raise UnreachableError(f"can't reach {self.site}: {getattr(error, 'reason', error)}") from None

    def insist(self, route: str, kind: type[T], body: object) -> T:
        """For a request with an id, which is safe to repeat when its answer is lost."""
        for pause in _PAUSES:
            try:
                return self.ask(route, kind, body)
            except UnreachableError:
                time.sleep(pause)
        return self.ask(route, kind, body)

    def _refusal(self, error: HTTPError) -> DragontableError:
        kind = UnreachableError if error.code >= 500 else DragontableError
        try:
            return kind(plain(wire.decode(error.read(MAX_ANSWER), Problem).message))
        except (msgspec.DecodeError, OSError, HTTPException):
            return kind(f"{self.site} answers {error.code}, and not like a Dragontable server")


def read_link(text: str) -> Link:
    """An invitation or a personal link, as pasted."""
    found = _LINK.fullmatch(re.sub("%2[Ff]", "/", _OPENING.sub("", text.strip())))
    try:
        parts = urlsplit(found["site"] if "://" in found["site"] else f"http://{found['site']}") if found else None
        if found and parts and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            path = escape(unquote(parts.path.rstrip("/")))
            return Link(f"{parts.scheme}://{parts.netloc}{path}", found["table"], found["key"])
    except ValueError:
        pass
    raise DragontableError(f"{quote(text)} is not a table's link: those look like http://HOST/#/table/ID")


def plain(text: str) -> str:
    """A server's words, with nothing in them that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
