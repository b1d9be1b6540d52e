"""What has happened in a game, and who saw it."""

from collections.abc import Iterable
from typing import Generic, Self, TypeVar

import msgspec

from dragontable.core.seats import Seat

E = TypeVar("E")


class _Secret(msgspec.Struct, Generic[E], frozen=True, gc=False):
    seats: tuple[Seat, ...]
    event: E | None
    cover: E | None


class Journal(Generic[E]):
    """Events in order. A viewer's history is built from those shown to it, and holds no trace of the others."""

    __slots__ = ("_entries", "_histories")

    def __init__(self, events: Iterable[E] = ()) -> None:
        self._entries: list[E | _Secret[E]] = list(events)
        self._histories: dict[int | None, tuple[int, list[E]]] = {}

    def tell(self, event: E) -> None:
        """Show an event to everyone."""
        self._entries.append(event)

    def whisper(self, seats: tuple[Seat, ...], event: E, cover: E | None = None) -> None:
        """Show an event to some seats. Everyone else sees `cover`, or nothing at all."""
        self._entries.append(_Secret(seats, event, cover))

    def history(self, viewer: int | None) -> list[E]:
        """What a seat, or a spectator, has seen. The list is the journal's own: don't change it."""
        read, history = self._histories.get(viewer) or (0, [])
        for entry in self._entries[read:]:
            if type(entry) is not _Secret:
                history.append(entry)  # type: ignore[arg-type]
            elif (event := entry.event if viewer in entry.seats else entry.cover) is not None:
                history.append(event)
        self._histories[viewer] = len(self._entries), history
        return history

    def face_up(self, start: int = 0) -> list[E]:
        """Every event from number `start` on, secrets included. Only for finished games and their records."""
        events = (entry.event if isinstance(entry, _Secret) else entry for entry in self._entries[start:])
        return [event for event in events if event is not None]

    def keep_private(self, seat: Seat, public: Iterable[E]) -> None:
        """Leave what has happened so far to one seat, and give every other viewer `public` in its place."""
        own = [_Secret((seat,), event, None) for event in self.history(seat)]
        self._entries = [*own, *(_Secret((seat,), None, event) for event in public)]
        self._histories = {}

    def __len__(self) -> int:
        return len(self._entries)

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def copy(self) -> Self:
        twin = type(self)()
        twin._entries = self._entries.copy()
        twin._histories = {viewer: (read, history.copy()) for viewer, (read, history) in self._histories.items()}
        return twin
