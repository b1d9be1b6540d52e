"""What a player is told while their page is closed."""

from typing import Literal, NamedTuple

AlertKind = Literal["challenge", "accepted", "round", "rematch", "paired", "turn", "proposal", "deadline"]
"""Of those that fall due together about one thing, only the last in this list is sent."""


class Alert(NamedTuple):
    """A player gets one for each kind, `id` and `number`. It must hold nothing secret."""

    player: str
    kind: AlertKind
    id: str
    """A seek's for `challenge` and `accepted`, a tournament's for `round`, and otherwise a table's."""
    game: str | None = None
    name: str | None = None
    """The challenger's, the tournament's, or the opponents'."""
    number: int = 0
    """The round, or the game's phase."""
    expires: int | None = None
    """From when it is no longer worth sending, in seconds since 1970."""
    due: float | None = None
    """The uptime at which to send it, if not now."""
    deadline: float | None = None
    """The uptime at which the table stops waiting."""


class Withdrawal(NamedTuple):
    """Stops the alerts about `id` that haven't reached a device yet: by default everyone's, of every kind."""

    id: str
    player: str | None = None
    kinds: tuple[AlertKind, ...] | None = None
    may_repeat: bool = False
    """Whether an alert that has been sent may be queued again."""
