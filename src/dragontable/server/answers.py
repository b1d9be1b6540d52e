"""Sending large answers without letting clients that don't read them fill the memory."""

import asyncio
import gzip
import logging
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing, suppress

from aiohttp import web

log = logging.getLogger("dragontable")

MAX_UNREAD = 32_000_000
"""Bytes for all clients together. Past it, those that have been waited for longest are dropped."""
READ_SECONDS = 120

_WORTH_PACKING = 8_192
_LARGE = 65_536


class Answers:
    def __init__(self) -> None:
        self._unread: dict[asyncio.Transport, int] = {}

    async def send(self, request: web.Request, response: web.Response) -> web.Response:
        body, headers = response.body, response.headers
        assert isinstance(body, bytes)
        headers["cache-control"] = "no-store"
        if len(body) > _WORTH_PACKING and accepts_gzip(request):
            body, headers["content-encoding"] = await asyncio.to_thread(gzip.compress, body, 3, mtime=0), "gzip"
            response.body = body
        if len(body) > _LARGE and (transport := request.transport):
            await self._write(request, response, transport, len(body))
        return response

    async def _write(
        self, request: web.Request, response: web.Response, transport: asyncio.Transport, size: int
    ) -> None:
        while self._unread and sum(self._unread.values()) + size > MAX_UNREAD:
            oldest = next(iter(self._unread))
            del self._unread[oldest]
            oldest.abort()
        self._unread[transport] = size
        alarm = asyncio.get_running_loop().call_later(READ_SECONDS, transport.abort)
        try:
            with suppress(ConnectionError):
                await response.prepare(request)
                await response.write_eof()
        finally:
            alarm.cancel()
            self._unread.pop(transport, None)


async def stream(request: web.Request, headers: Mapping[str, str], pieces: AsyncGenerator[bytes]) -> web.StreamResponse:
    """Makes each piece once the client has taken the last. A failure in the first is an ordinary refusal."""
    response = web.StreamResponse(headers={**headers, "cache-control": "no-store"})
    async with aclosing(pieces):
        piece: bytes | None = await anext(pieces)
        try:
            await response.prepare(request)
            while piece is not None:
                await asyncio.wait_for(response.write(piece), READ_SECONDS)
                piece = await anext(pieces, None)
        except Exception as error:
            # Ending the answer properly would pass half a file off as a whole one.
            if request.transport:
                request.transport.abort()
            if not isinstance(error, ConnectionError | TimeoutError):
                log.error("a download failed: %s", error)
    return response


def accepts_gzip(request: web.Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")
