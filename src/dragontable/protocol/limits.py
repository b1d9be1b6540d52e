"""What one table may use. All of it is far above real play."""

from dragontable.core.errors import detailed
from dragontable.protocol.errors import ErrorCode, TableError

MAX_NAME_LENGTH = 40
MAX_CHAT_LENGTH = 500
MAX_LINK_LENGTH = 2_000
MAX_MOVE_LENGTH = 1_000
CHAT_KEPT = 200
MAX_LINES = 10_000
"""Past this, a timed phase takes no more moves and can only run out. Everything else ends by itself."""
MAX_STRICT_MOVES = 1_000
"""The same for one seat of a rated or tournament table."""
MAX_SOURCE_LINES = 5_000
MAX_BOT_GAMES = 200
"""Games with no person in them that are being played at once."""
MAX_SPECTATORS = 200
MAX_SOCKETS_A_SEAT = 10
MAX_TOKENS = 20
"""For one seat, or the host. A new one pushes out the oldest."""

RATES = {"moves": (1_000, 50.0), "chat lines": (30, 1.0), "hints": (60, 1.0), "changes to the table": (200, 1.0)}
"""How many at once, and then how many a second."""


class RateLimit:
    """A token bucket for each of many spenders. `now` is in seconds, from any clock that never goes back."""

    __slots__ = ("_burst", "_full_at", "_rate", "_what")

    def __init__(self, what: str, burst: float, rate: float) -> None:
        self._what, self._burst, self._rate = what, burst, rate
        self._full_at: dict[object, float] = {}

    def spend(self, now: float, spender: object = None, cost: float = 1) -> None:
        full_at = max(self._full_at.get(spender, now), now) + cost / self._rate
        if (full_at - now) * self._rate > self._burst + 0.001:
            limit = f"{self._burst:,.0f} at once, then {self._describe_rate()}"
            error = TableError(ErrorCode.TOO_FAST, f"too many {self._what} in a short time: the limit is {limit}")
            raise detailed(error, "limit.rate", burst=round(self._burst), hourly=round(self._rate * 3_600))
        self._full_at[spender] = full_at

    def forget_idle(self, now: float) -> None:
        self._full_at = {spender: full_at for spender, full_at in self._full_at.items() if full_at > now}

    def _describe_rate(self) -> str:
        for seconds, unit in ((1, "a second"), (60, "a minute")):
            if self._rate * seconds >= 1:
                return f"{self._rate * seconds:.4g} {unit}"
        return f"{self._rate * 3_600:.4g} an hour"
