"""Offering, accepting and declining a rematch, each of which concerns two tables."""

from dragontable.runtime.outbox import Outbox
from dragontable.runtime.registry import Registry
from dragontable.storage.players import PlayerStore
from dragontable.table import members
from dragontable.table.rematch import AcceptRematch, FindRematch, Rematch, RematchChanged
from dragontable.table.seating import Leave


async def accept(registry: Registry, outbox: Outbox, table_id: str, token: str | None) -> str:
    """Make the offer if there is none. Returns the new table's id."""
    # So that an offer that has just died isn't taken for a live one.
    await outbox.deliver()
    runner = await registry.find(table_id)
    if player := members.owner_of(runner.table.setup, token):
        members.check_not_blocked(runner.table.setup, await PlayerStore(registry.context.store).blocked_with(player))
    if runner.table.status == "over" and runner.table.setup.rematch is None:
        registry.check_room()
    async with registry.codes.reserve() as code:
        following = await runner.run(Rematch(token, code))
    await registry.run(following, members.CarryOver(runner.table.setup, token))
    await registry.run(following, AcceptRematch(token))
    return following


async def decline(registry: Registry, outbox: Outbox, table_id: str, token: str | None) -> None:
    """Give up one's place at the rematch. Having none is no error, so that this can be repeated."""
    await outbox.deliver()
    runner = await registry.find(table_id)
    if following := await runner.run(FindRematch(token)):
        await registry.run(following, members.CarryOver(runner.table.setup, token))
        await registry.run(following, Leave(token, lobby_only=True))


async def follow(registry: Registry, number: int, table_id: str) -> None:
    """Carries out the outbox's `rematch_changed`."""
    store = registry.context.store
    rematch = setup.rematch if (setup := await store.setup(table_id)) else None
    await registry.run(table_id, RematchChanged(number, rematch, await store.setup(rematch) if rematch else None))
