"""The public lobby. It loads no table."""

from collections.abc import Mapping

from dragontable.lobby import listing
from dragontable.protocol.lobby import ListedTable, PublicLobby
from dragontable.runtime.attendance import Attendance
from dragontable.runtime.registry import Registry
from dragontable.storage.lobby import candidates
from dragontable.storage.players import PlayerStore
from dragontable.storage.seeks import SeekStore


async def look(registry: Registry, player_id: str | None) -> PublicLobby:
    store, now = registry.context.store, registry.context.clock.now()
    seeks = SeekStore(store)
    lobby = PublicLobby([], [], [], [])
    hidden = {player_id, *await PlayerStore(store).blocked_with(player_id)} if player_id else set()
    lobby.waiting = listing.waiting(await seeks.open_to_all(now.wall), hidden, now.wall)
    own = await seeks.current(player_id) if player_id else ()
    lobby.mine = [seek.show(now.wall) for seek in own if seek.is_shown(now.wall)]
    listed = await candidates(store)
    attendances = await registry.attendances.at([each.id for each in listed])
    attended = [each for each in listed if each.pace == "slow" or attendances[each.id].is_attended]
    for tables, status in ((lobby.open, "lobby"), (lobby.playing, "playing")):
        tables += await _tables(registry, [each.id for each in attended if each.status == status], hidden, attendances)
    return lobby


async def _tables(
    registry: Registry, ids: list[str], hidden: set[str], attendances: Mapping[str, Attendance]
) -> list[ListedTable]:
    if not ids:
        return []
    store, now = registry.context.store, registry.context.clock.now()
    ids = ids[: listing.CONSIDERED]
    found = await store.listings(ids)
    current = [each for each in map(found.get, ids) if each and listing.is_current(each, now.wall)]
    welcome = (await PlayerStore(store).find(set().union(*map(listing.players_at, current)))).keys() - hidden
    shown = [each for each in current if listing.players_at(each) <= welcome][: listing.SHOWN]
    return [listing.show(each, attendances[each.id].presence, now) for each in shown]
