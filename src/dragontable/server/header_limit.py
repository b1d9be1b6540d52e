"""Limits on how large a request's line and headers are, and how long they take to come."""

import asyncio

from dragontable.core.wire import encode
from dragontable.protocol.errors import ErrorCode
from dragontable.protocol.messages import Problem

MAX_HEADERS = 65_536
HEADER_SECONDS = 30
IDLE_SECONDS = 75

_END = b"\r\n\r\n"
_PROBLEM = encode(Problem(ErrorCode.TOO_LARGE, f"the headers are too large: the limit is {MAX_HEADERS:,} bytes"))
_TOO_LARGE = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\ncontent-type: application/json\r\n"
    b"content-length: %d\r\n\r\n%s" % (len(_PROBLEM), _PROBLEM)
)


class HeaderLimit(asyncio.Protocol):
    """Stands between a connection and the HTTP protocol, which limits only each single header."""

    def __init__(self, http: asyncio.Protocol) -> None:
        self._http = http
        self._head: bytearray | None = None
        """What has come of a request's head. None from its end until that request has been answered."""
        self._alarm: asyncio.TimerHandle | None = None
        self._is_refused = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport: asyncio.Transport = transport  # type: ignore[assignment]
        self._head = bytearray()
        self._abort_in(HEADER_SECONDS)
        self._http.connection_made(transport)

    def answered(self, expects_another: bool) -> None:
        """The client now has a while in which to read the answer, and to start another request."""
        self._head = bytearray() if expects_another else None
        self._abort_in(IDLE_SECONDS)

    def step_aside(self) -> None:
        """For a WebSocket, which has limits of its own."""
        self._transport.set_protocol(self._http)

    def data_received(self, data: bytes) -> None:
        if (head := self._head) is not None:
            is_first, searched = not head, max(0, len(head) - len(_END))
            # Blank lines may come before a request.
            head += (data.lstrip(b"\r\n") if is_first else data)[: MAX_HEADERS - len(head)]
            if head.find(_END, searched) >= 0:
                self._head = None
                self._abort_in(None)
            elif len(head) == MAX_HEADERS:
                # What is still on its way is read and dropped, or the client might get a reset in place of the answer.
                self._head, self._is_refused = None, True
                self._transport.write(_TOO_LARGE)
                if self._transport.can_write_eof():
                    self._transport.write_eof()
            elif is_first and head:
                self._abort_in(HEADER_SECONDS)
        if not self._is_refused:
            self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._abort_in(None)
        self._http.connection_lost(exc)

    def _abort_in(self, seconds: float | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        loop = asyncio.get_running_loop()
        self._alarm = None if seconds is None else loop.call_later(seconds, self._transport.abort)


def header_limit_of(transport: asyncio.Transport | None) -> HeaderLimit | None:
    protocol = transport.get_protocol() if transport and not transport.is_closing() else None
    return protocol if isinstance(protocol, HeaderLimit) else None
