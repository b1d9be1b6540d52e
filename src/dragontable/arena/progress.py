"""A referee's progress, in memory shared with its sandbox, where it can still be read after a hang or a crash."""

import struct
from multiprocessing.shared_memory import SharedMemory
from typing import NamedTuple

from dragontable.core.record import MAX_RECORD_SIZE

_CALL = struct.Struct("qqqd")
_LENGTH = struct.Struct("q")
_TEXT = _CALL.size + _LENGTH.size
_SIZE = _TEXT + MAX_RECORD_SIZE
NOBODY = -1
WARMING_UP = 0
"""In place of a game's number."""


class Call(NamedTuple):
    """The referee's call into a bot. `serial` goes up with each call, and `who` is a seat or `NOBODY`.

    While warming up, `who` is the bot's place in the plan.
    """

    serial: int
    game: int
    who: int
    limit: float


class Progress:
    """The call that is running, and the moves of the game so far. With no name, this makes a new block of memory."""

    def __init__(self, name: str | None = None) -> None:
        self._block = SharedMemory(name, create=name is None, size=_SIZE)
        assert self._block.buf is not None
        self._memory = self._block.buf
        self.name = self._block.name
        self._serial = 0
        self.start_game(WARMING_UP)

    def start_game(self, number: int) -> None:
        self._game, self._end = number, _TEXT
        self.note_call(NOBODY, 0)
        self.add_moves("")

    def note_call(self, who: int, limit: float) -> None:
        self._serial += 1
        _CALL.pack_into(self._memory, 0, self._serial, self._game, who, limit)

    def read_call(self) -> Call:
        return Call(*_CALL.unpack_from(self._memory))

    def add_moves(self, text: str) -> None:
        data = text.encode()[: _SIZE - self._end]
        self._memory[self._end : self._end + len(data)] = data
        self._end += len(data)
        _LENGTH.pack_into(self._memory, _CALL.size, self._end - _TEXT)

    def read_moves(self) -> str:
        (length,) = _LENGTH.unpack_from(self._memory, _CALL.size)
        return bytes(self._memory[_TEXT : _TEXT + length]).decode()

    def delete(self) -> None:
        self._block.close()
        self._block.unlink()
