"""A wish for a game, how long it lasts, and the table that comes of it. Times are seconds since 1970."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from dragontable.games.registry import find_rules, parts_of
from dragontable.games.start import check_players
from dragontable.protocol.errors import ErrorCode, at_limit
from dragontable.protocol.lobby import SeekState, SeekStatus
from dragontable.protocol.messages import DAY, Level, NewSettings, Pace
from dragontable.protocol.players import Named
from dragontable.table.creation import Arrangement
from dragontable.table.identity import Player

MAX_OPEN = 8
"""One player's seeks and challenges together."""
LASTS = {"live": 15 * 60, "slow": 7 * DAY}
"""Each time that its player asks for it, a live seek's time begins again. A challenge's never does."""
KEPT = 7 * DAY
"""After its end, so that its players can learn of that."""
PRESENT_SECONDS = 90
"""A live seek is paired only this long after its player last asked. A hidden tab may ask just once a minute."""
ACCEPTED_SECONDS = 20
"""The same for the rival who has accepted a live challenge."""
HEARD_EVERY = 5
"""Asking more often than this costs no write."""
AWAY = 0
"""The `heard` of someone who has said that they are leaving."""
BOTS_AFTER = {"live": 15, "slow": DAY}
"""How long someone who has agreed to bots waits for the others of their pool to agree too."""
NO_SHOW_SECONDS = 90
DEADLINE_SECONDS = 3 * DAY
_LEVELS: tuple[Level, ...] = "novice", "adept", "master"


class Terms(NamedTuple):
    """Seeks are paired only if all of these are the same."""

    game: str
    players: int
    pace: Pace
    rated: bool


class Seek(NamedTuple):
    """With a `rival` it is a challenge, which nobody else sees."""

    id: str
    player: Player
    rival: Player | None
    terms: Terms
    status: SeekStatus
    """As stored: one that has expired may still be `open` here."""
    created: int
    ends: int
    """When it will expire, or when it ended."""
    heard: int | None
    """When its player last asked for it. For a challenge, when its rival did, and None until they accept."""
    bots_at: int | None = None
    """When bots take the empty seats at the latest, if its player has agreed to them."""
    table_id: str | None = None
    player_knows: bool = False
    """Whether the player has been told how it ended."""
    rival_knows: bool = False

    @property
    def is_live(self) -> bool:
        return self.terms.pace == "live"

    def is_open(self, wall: int) -> bool:
        return self.status == "open" and wall < self.ends

    def is_waiting(self, wall: int) -> bool:
        """Whether it can be paired with anyone now."""
        return self.is_open(wall) and not self.rival and (not self.is_live or self.silence(wall) <= PRESENT_SECONDS)

    def is_accepted(self, wall: int) -> bool:
        return self.is_open(wall) and bool(self.rival) and self.silence(wall) <= ACCEPTED_SECONDS

    def is_shown(self, wall: int) -> bool:
        """Whether it belongs among its players' own. A live seek that has been left is no news to anyone."""
        if self.rival or not self.is_live:
            return True
        return self.is_waiting(wall) or (self.status == "paired" and wall < self.ends + LASTS["live"])

    def silence(self, wall: int) -> int:
        return wall - (self.heard or AWAY)

    def is_known_to(self, player_id: str) -> bool:
        return self.player_knows if player_id == self.player.id else self.rival_knows

    def show(self, wall: int, token: str | None = None) -> SeekState:
        is_open = self.is_open(wall)
        return SeekState(
            self.id,
            "expired" if self.status == "open" and not is_open else self.status,
            self.table_id,
            token,
            *self.terms,
            player=named(self.player),
            rival=named(self.rival) if self.rival else None,
            accepted=self.is_accepted(wall),
            waited=max(0, min(wall, self.ends) - self.created),
            expires_in=self.ends - wall if is_open else 0,
            bots_in=max(0, self.bots_at - wall) if is_open and self.bots_at is not None else None,
        )


def named(player: Player) -> Named:
    return Named(player.id, player.name)


def read_terms(game: str, players: int | None, pace: Pace, rated: bool, *, fewest: bool = False) -> Terms:
    rules = find_rules(game)
    if players is None:
        players = rules.players[0] if fewest else rules.default_players
    check_players(rules, players)
    return Terms(rules.name, players, pace, rated)


def new_seek(seek_id: str, player: Player, rival: Player | None, terms: Terms, wall: int) -> Seek:
    return Seek(seek_id, player, rival, terms, "open", wall, wall + LASTS[terms.pace], None if rival else wall)


def check_room(own: Sequence[Seek], wall: int) -> None:
    """Whether someone who has made these may make another."""
    if sum(seek.is_open(wall) and seek.is_shown(wall) for seek in own) >= MAX_OPEN:
        raise at_limit(ErrorCode.TOO_MANY, "seeks", MAX_OPEN, "a player can have {} seeks and challenges open at once")


def is_repeat(earlier: Seek, wall: int) -> bool:
    """Whether asking for the same again means this one. It may have been paired before the first answer arrived."""
    is_news = earlier.status == "paired" and not earlier.player_knows and wall - earlier.ends <= PRESENT_SECONDS
    return is_news or earlier.is_open(wall)


def arrangement(terms: Terms, people: Sequence[Player], ratings: Sequence[float], *, is_public: bool) -> Arrangement:
    """Bots near the people's ratings take any seats that are left."""
    bots, mean = parts_of(find_rules(terms.game)).bot_ratings, fmean(ratings)
    level = min(_LEVELS, key=lambda level: abs(bots[level] - mean))
    is_live = terms.pace == "live"
    settings = NewSettings(
        pace=terms.pace,
        draw_lots=True,
        rated=terms.rated,
        # A rated game is in its players' public histories anyway, and a casual one is private.
        listed=terms.rated and is_public,
        deadline_seconds=None if is_live else DEADLINE_SECONDS,
    )
    seats: list[Player | Level] = [*people, *[level] * (terms.players - len(people))]
    return Arrangement(terms.game, seats, settings, no_show_seconds=NO_SHOW_SECONDS if is_live else None)
