"""The public lobby. It loads no table."""

from dragontable.lobby import listing
from dragontable.protocol.lobby import ListedTable, PublicLobby
from dragontable.runtime.registry import Registry
from dragontable.storage.lobby import Candidate, candidates
from dragontable.storage.players import PlayerStore
from dragontable.storage.seeks import SeekStore
from dragontable.table.state import Presence


async def look(registry: Registry, player_id: str | None) -> PublicLobby:
    store, now = registry.context.store, registry.context.clock.now()
    seeks = SeekStore(store)
    lobby = PublicLobby([], [], [], [])
    hidden = {player_id, *await PlayerStore(store).blocked_with(player_id)} if player_id else set()
    lobby.waiting = listing.waiting(await seeks.open_to_all(now.wall), hidden, now.wall)
    own = await seeks.current(player_id) if player_id else ()
    lobby.mine = [seek.show(now.wall) for seek in own if seek.is_shown(now.wall)]
    attended = [each for each in await candidates(store) if _is_attended(registry, each, now.uptime)]
    lobby.open = await _tables(registry, [each.id for each in attended if each.status == "lobby"], hidden)
    lobby.playing = await _tables(registry, [each.id for each in attended if each.status == "playing"], hidden)
    return lobby


def _is_attended(registry: Registry, candidate: Candidate, uptime: float) -> bool:
    runner = registry.loaded(candidate.id)
    return candidate.pace == "slow" or (runner is not None and listing.is_attended(runner.table, uptime))


async def _tables(registry: Registry, ids: list[str], hidden: set[str]) -> list[ListedTable]:
    if not ids:
        return []
    store, now = registry.context.store, registry.context.clock.now()
    ids = ids[: listing.CONSIDERED]
    found = await store.listings(ids)
    current = [each for each in map(found.get, ids) if each and listing.is_current(each, now.wall)]
    welcome = (await PlayerStore(store).find(set().union(*map(listing.players_at, current)))).keys() - hidden
    tables = []
    for each in current:
        if listing.players_at(each) <= welcome:
            runner = registry.loaded(each.id)
            tables.append(listing.show(each, runner.table.presence if runner else Presence(), now))
    return tables[: listing.SHOWN]
