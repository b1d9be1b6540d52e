"""A client's socket for a table that another server holds."""

import asyncio
from contextlib import suppress
from typing import Protocol

from aiohttp import WSCloseCode, WSMsgType
from yarl import URL

from dragontable.runtime.cluster.peers import Peer


class Client(Protocol):
    async def receive(self) -> bytes | None: ...

    def send(self, frame: bytes) -> None: ...

    async def close(self, code: WSCloseCode) -> None: ...


async def relay(client: Client, path: URL, hello: bytes, holder: Peer) -> None:
    """Passes frames both ways, heartbeats too. If the table moves on, the client has to connect again."""
    upstream = await holder.open_socket(path)

    async def pass_down() -> None:
        while (message := await upstream.receive()).type is WSMsgType.TEXT:
            client.send(message.data)
        is_dismissed = message.type is WSMsgType.CLOSE and message.data == WSCloseCode.POLICY_VIOLATION
        await client.close(WSCloseCode.POLICY_VIOLATION if is_dismissed else WSCloseCode.SERVICE_RESTART)

    passing_down = asyncio.create_task(pass_down())
    data: bytes | None = hello
    try:
        with suppress(ConnectionError):
            while data is not None:
                await upstream.send_bytes(data)
                data = await client.receive()
        # If the holder has closed first, the client is still owed its last frames.
        if upstream.closed or data is not None:
            await passing_down
    finally:
        passing_down.cancel()
        await upstream.close()
