"""An open WebSocket, taken over from uvicorn once the handshake is done.

ASGI can only send by waiting and can't drop a client that won't read, and its queue adds to the cost of every move.
Here frames go to the transport, so a table never waits for a client and needs no queue for one.
"""

import asyncio
import struct
from collections.abc import Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.protocol import Protocol, Side

MAX_FRAME = 16_384
MAX_BACKLOG = 1_000_000
"""Bytes that a client may leave unread, beyond what the operating system holds."""
_MAX_UNREAD = 64
"""Messages received and not yet dealt with, after which the client has to wait."""
_WHOLE_TEXT = 0x81


class Handshake(WebSocketsSansIOProtocol):
    """Uvicorn's own protocol, which also puts the transport in the scope's state."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.app_state = {"transport": transport}
        super().connection_made(transport)


class Channel(asyncio.Protocol):
    def __init__(self, transport: asyncio.Transport, on_drop: Callable[[], None]) -> None:
        self.sent = 0
        self.silence = 0
        """Set to 0 by anything from the client, for whoever wants to count."""
        self._transport, self._on_drop = transport, on_drop
        self._loop = asyncio.get_running_loop()
        self._parser = Protocol(Side.SERVER, max_size=MAX_FRAME)
        self._unread: list[bytes] = []
        self._part = self._held = b""
        self._arrival: asyncio.Future[None] | None = None
        self._is_paused = False
        self._former = transport.get_protocol()
        transport.set_protocol(self)

    @property
    def is_open(self) -> bool:
        return not self._transport.is_closing()

    async def receive(self) -> bytes | None:
        """The next message, or None once there can be no more."""
        while not self._unread:
            if self._transport.is_closing():
                return None
            if self._is_paused:
                self._is_paused = False
                self._transport.resume_reading()
            self._arrival = self._loop.create_future()
            await self._arrival
        return self._unread.pop(0)

    def send(self, text: bytes) -> None:
        """It leaves when this turn of the loop is over, in one packet with any others for this client."""
        if not self._held:
            self._loop.call_soon(self._flush)
        self.sent += 1
        size = len(text)
        if size < 126:
            self._held += struct.pack("!BB", _WHOLE_TEXT, size) + text
        elif size < 65_536:
            self._held += struct.pack("!BBH", _WHOLE_TEXT, 126, size) + text
        else:
            self._held += struct.pack("!BBQ", _WHOLE_TEXT, 127, size) + text

    def ping(self) -> None:
        if self.is_open:
            self._parser.send_ping(b"")
            self._obey_parser()

    def close(self) -> None:
        if self.is_open:
            self._parser.fail(CloseCode.POLICY_VIOLATION)
            self._obey_parser()

    def drop(self) -> None:
        self._on_drop()
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self.silence = 0
        self._parser.receive_data(data)
        for frame in self._parser.events_received():
            if isinstance(frame, Frame) and frame.opcode in DATA_OPCODES:
                self._part = (self._part if frame.opcode is Opcode.CONT else b"") + frame.data
                if frame.fin:
                    self._unread.append(self._part)
        self._obey_parser()
        if len(self._unread) > _MAX_UNREAD and self.is_open:
            self._is_paused = True
            self._transport.pause_reading()
        self._wake()

    def connection_lost(self, exc: Exception | None) -> None:
        self._former.connection_lost(exc)
        self._wake()

    def _flush(self) -> None:
        data, self._held, transport = self._held, b"", self._transport
        if data and not transport.is_closing():
            if transport.get_write_buffer_size() > MAX_BACKLOG:
                self.drop()
            else:
                transport.write(data)

    def _obey_parser(self) -> None:
        """It answers pings and closes by itself, and asks for the end of the stream with an empty write."""
        for data in self._parser.data_to_send():
            self._held += data
            self._flush()
            if not data and self.is_open:
                # Closing would wait for the backlog to be read, which may be never.
                (self._transport.abort if self._transport.get_write_buffer_size() else self._transport.close)()

    def _wake(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)
