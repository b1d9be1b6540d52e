"""Memory that a referee's process shares with its supervisor, so that a game outlives a bot that hangs or crashes."""

import mmap
import struct
from typing import NamedTuple

from dragontable.core.record import MAX_RECORD_SIZE

_CALL = struct.Struct("qqd")
_LENGTH = struct.Struct("q")
_TEXT = _CALL.size + _LENGTH.size
NOBODY = -1


class Call(NamedTuple):
    """The referee's call into a bot. No two have the same `serial`."""

    serial: int
    who: int
    limit: float


class Slate:
    SIZE = _TEXT + MAX_RECORD_SIZE

    def __init__(self, path: str) -> None:
        with open(path, "r+b") as file:
            self._memory = mmap.mmap(file.fileno(), self.SIZE)
        self._serial = 0
        self._end = _TEXT
        self.note_call(NOBODY, 0)

    def note_call(self, who: int, limit: float) -> None:
        self._serial += 1
        _CALL.pack_into(self._memory, 0, self._serial, who, limit)

    def read_call(self) -> Call:
        return Call(*_CALL.unpack_from(self._memory))

    def wipe(self) -> None:
        self._end = _TEXT
        self.write("")

    def write(self, text: str) -> None:
        data = text.encode()[: self.SIZE - self._end]
        self._memory[self._end : self._end + len(data)] = data
        self._end += len(data)
        _LENGTH.pack_into(self._memory, _CALL.size, self._end - _TEXT)

    def read(self) -> str:
        (length,) = _LENGTH.unpack_from(self._memory, _CALL.size)
        return self._memory[_TEXT : _TEXT + length].decode()

    def close(self) -> None:
        self._memory.close()
