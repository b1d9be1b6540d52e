"""The way to another server, and trying again while work moves from one to another."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from time import monotonic
from typing import Literal, NamedTuple, TypeVar

import aiohttp
from multidict import CIMultiDictProxy
from yarl import URL

from dragontable.protocol.errors import ErrorCode, TableError, unavailable
from dragontable.storage.faults import FaultLog
from dragontable.storage.membership import SILENCE_SECONDS, Contact

T = TypeVar("T")

SECRET_HEADER, CALLER_HEADER = "x-dragontable-secret", "x-dragontable-caller"
MISDIRECTED = 421
"""From a server that has done nothing, since it isn't the one for this request."""
TAKEOVER_SECONDS = 2 * SILENCE_SECONDS
"""By then the work of a server that has gone is being done elsewhere."""
_RETRY_SECONDS = 0.1
_TIMEOUT = aiohttp.ClientTimeout(total=60, sock_connect=2)
_NOT_SENT = aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ServerFingerprintMismatch


class ElsewhereError(TableError):
    """Another server does this."""

    def __init__(self, peer: "Peer") -> None:
        super().__init__(ErrorCode.SERVER_ERROR, "another server has taken this over: try again")
        self.peer = peer


class UnreachableError(Exception):
    """The other server can safely be asked again, or whichever has taken its place."""


class Reply(NamedTuple):
    status: int
    headers: CIMultiDictProxy[str]
    body: bytes


class Peer:
    """It has to show the certificate that it has put in the database, and is then shown its secret from there."""

    def __init__(self, contact: Contact, caller: int) -> None:
        self.tables: set[str] = set()
        """Some that it was last seen to hold."""
        self._url, self._faults = URL(contact.address), FaultLog()
        self._http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=aiohttp.Fingerprint(contact.fingerprint), limit=0),
            headers={SECRET_HEADER: contact.secret, CALLER_HEADER: str(caller)},
            skip_auto_headers=["accept-encoding", "user-agent"],
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=_TIMEOUT,
        )

    async def close(self) -> None:
        """Whatever waits for its answer fails."""
        await self._http.close()

    def report_unreachable(self) -> None:
        self._faults.report(f"reach the server at {self._url}", "it is still a member, so check its --peer-host")

    async def request(
        self, method: str, path: URL, headers: Mapping[str, str], body: bytes, *, is_repeatable: bool
    ) -> Reply:
        with self._failures(is_repeatable):
            asking = self._http.request(method, self._at(path), headers=headers, data=body, allow_redirects=False)
            async with asking as response:
                if response.status == MISDIRECTED:
                    raise UnreachableError
                return Reply(response.status, response.headers, await response.read())

    async def open_socket(self, path: URL) -> "aiohttp.ClientWebSocketResponse[Literal[False]]":
        with self._failures(is_repeatable=True):
            closing = aiohttp.ClientWSTimeout(ws_close=1)
            try:
                return await self._http.ws_connect(self._at(path), timeout=closing, max_msg_size=0, decode_text=False)
            except AssertionError:
                # That is how the library meets a connection that closes just after its handshake.
                raise UnreachableError from None

    def _at(self, path: URL) -> URL:
        if self._http.closed:
            raise UnreachableError
        # Not `join`, with which a path that starts with two slashes would name another host.
        return URL.build(
            scheme="https",
            authority=self._url.raw_authority,
            path=path.raw_path,
            query_string=path.raw_query_string,
            encoded=True,
        )

    @contextmanager
    def _failures(self, is_repeatable: bool) -> Iterator[None]:
        try:
            yield
        except (UnreachableError, aiohttp.ClientError, TimeoutError) as error:
            self.tables.clear()
            if is_repeatable or isinstance(error, (UnreachableError, *_NOT_SENT)):
                raise UnreachableError from None
            raise unavailable("a server was cut off, so this may or may not have been done") from None


async def wherever(here: Callable[[], Awaitable[T]], there: Callable[[Peer], Awaitable[T]]) -> T:
    """Does it here, or at the server that `here` names by raising `ElsewhereError`. It outlasts that server's death."""
    until = None
    while True:
        try:
            return await here()
        except ElsewhereError as elsewhere:
            peer = elsewhere.peer
        try:
            return await there(peer)
        except UnreachableError:
            until = until or monotonic() + TAKEOVER_SECONDS
            if monotonic() > until:
                peer.report_unreachable()
                raise unavailable("the server that does this can't be reached") from None
        await asyncio.sleep(_RETRY_SECONDS)
