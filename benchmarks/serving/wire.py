"""A WebSocket client that does as little as it can, so that the load generator isn't what gets measured."""

import asyncio
import struct

HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
TEXT, PING, PONG = 0x81, 0x89, 0x8A


class Socket(asyncio.Protocol):
    """Subclasses define `opened()` and `received(text)`."""

    def __init__(self):
        self.transport = None
        self.buffer = b""
        self.is_open = False

    async def connect(self, port, path):
        self.transport, _ = await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        self.transport.write(HANDSHAKE.format(path=path, port=port).encode())

    def send(self, payload, opcode=TEXT):
        size = len(payload)
        header = struct.pack("!BB", opcode, 128 | size) if size < 126 else struct.pack("!BBH", opcode, 254, size)
        # A mask of zeros leaves the payload as it is.
        self.transport.write(header + b"\0\0\0\0" + payload)

    def data_received(self, data):
        self.buffer += data
        if not self.is_open:
            head, found, rest = self.buffer.partition(b"\r\n\r\n")
            if not found:
                return
            assert head.startswith(b"HTTP/1.1 101"), head
            self.buffer, self.is_open = rest, True
            self.opened()
        while frame := self._next_frame():
            opcode, payload = frame
            if opcode == TEXT:
                self.received(payload)
            elif opcode == PING:
                self.send(payload, PONG)

    def _next_frame(self):
        buffer = self.buffer
        if len(buffer) < 2:
            return None
        start = {126: 4, 127: 10}.get(buffer[1], 2)
        end = start + (int.from_bytes(buffer[2:start]) if start > 2 else buffer[1])
        if len(buffer) < end:
            return None
        self.buffer = buffer[end:]
        return buffer[0], buffer[start:end]
