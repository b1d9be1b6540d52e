"""The one place where the server makes a request."""

import asyncio
import socket
from concurrent.futures import Future
from threading import Thread
from typing import NamedTuple

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from yarl import URL

POST_SECONDS = 10


class Reply(NamedTuple):
    status: int | None
    """None if there was no answer."""
    cause: str
    """For the log. It doesn't hold the endpoint, which is secret."""
    retry_after: int = 0


class _Resolver(AbstractResolver):
    """A look-up can't be cancelled. On one of the loop's own threads, a stalled one would hold up the server's exit."""

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        found: Future[list[ResolveResult]] = Future()
        found.set_running_or_notify_cancel()

        def look_up() -> None:
            try:
                found.set_result(_addresses(host, port, family))
            except Exception as error:
                found.set_exception(error)

        Thread(target=look_up, name="resolver", daemon=True).start()
        return await asyncio.wrap_future(found)

    async def close(self) -> None: ...


def _addresses(host: str, port: int, family: socket.AddressFamily) -> list[ResolveResult]:
    return [
        ResolveResult(hostname=host, host=str(at[0]), port=port, family=kind, proto=proto, flags=socket.AI_NUMERICHOST)
        for kind, _, proto, _, at in socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)
    ]


class Poster:
    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None

    async def post(self, endpoint: str, headers: dict[str, str], body: bytes) -> Reply:
        """It follows no redirect, and reads only the answer's headers."""
        # With a limit on connections, one stalled service could take them all. The caller limits each service.
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, resolver=_Resolver()),
            timeout=aiohttp.ClientTimeout(POST_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
        )
        try:
            address = URL(endpoint, encoded=True)
            async with self._session.post(address, data=body, headers=headers, allow_redirects=False) as answer:
                wait = answer.headers.get("retry-after", "")[:9]
                return Reply(answer.status, f"it answered {answer.status}", int(wait) if wait.isdecimal() else 0)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            return Reply(None, f"no answer came ({type(error).__name__})")

    async def close(self) -> None:
        if self._session:
            await self._session.close()
