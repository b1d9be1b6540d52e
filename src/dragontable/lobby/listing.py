"""What the public lobby shows."""

from collections.abc import Iterable, Set

from dragontable.lobby import pairing
from dragontable.lobby.seeks import Seek, named
from dragontable.protocol.lobby import ListedTable, Waiting
from dragontable.protocol.messages import DAY
from dragontable.table import views
from dragontable.table.countdown import Time
from dragontable.table.state import Presence, Table
from dragontable.table.stored import Listing

SHOWN = 12
"""Of the open tables, and as many of the games in play."""
CONSIDERED = 2 * SHOWN
"""Some may turn out to be stale, or not for this player."""
STALE_SECONDS = 3 * DAY
"""A slow table is shown for this long after its last change."""


def waiting(seeks: Iterable[Seek], hidden: Set[str], wall: int) -> list[Waiting]:
    """Live games first, and then those that lack the fewest."""
    found = []
    for terms, pool in pairing.pools((seek for seek in seeks if seek.player.id not in hidden), wall).items():
        people = [named(seek.player) for seek in pool[: terms.players - 1]]
        found.append(Waiting(*terms, people, any(seek.bots_at is not None for seek in pool)))
    return sorted(found, key=lambda each: (each.pace != "live", each.players - len(each.people)))


def is_attended(table: Table, uptime: float) -> bool:
    """Whether a visitor to a live table would find anyone there."""
    presence = table.presence
    if table.setup.started:
        return bool(presence.here) or (table.is_among_bots and table.is_in_play)
    awaits_the_first = uptime < presence.host_heard_until and not any(map(table.is_person, table.seats))
    return bool(presence.here) or awaits_the_first or any(viewer.is_host for viewer in table.viewers)


def is_current(listing: Listing, wall: int) -> bool:
    """The table's own setup has the last word, since it may have changed since the index was read."""
    settings, progress = listing.setup.settings, listing.progress
    is_fresh = settings.pace == "live" or wall - progress.updated < STALE_SECONDS
    return settings.listed and progress.status != "over" and is_fresh


def players_at(listing: Listing) -> set[str]:
    setup = listing.setup
    return set(filter(None, [setup.host_player, *(occupant.player for occupant in setup.occupants)]))


def show(listing: Listing, presence: Presence, now: Time) -> ListedTable:
    table = views.summary(listing, None, presence, now).table
    return ListedTable(table.id, table.game, table.settings.pace, table.settings.rated, table.seats)
