"""Players: making and changing them, and keeping their tables in line."""

from contextlib import suppress

from dragontable.core.errors import detailed
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.messages import Summary
from dragontable.protocol.players import Adopted, Holding
from dragontable.runtime.outbox import Outbox
from dragontable.runtime.registry import Registry
from dragontable.storage.players import PlayerStore
from dragontable.storage.store import delivery
from dragontable.table import credentials, members, player_changes, views
from dragontable.table.identity import Device, Player

UNFINISHED_LISTED, FINISHED_LISTED = 200, 20
POLL_SECONDS = 3
_USE_NOTED_SECONDS = 3_600


class Players:
    def __init__(self, registry: Registry) -> None:
        self.store = PlayerStore(registry.context.store)
        self.outbox = Outbox(registry.context, {"player_changed": self._follow})
        """Apart from the one that requests wait for, since one change can concern a thousand tables."""
        self._registry, self._context = registry, registry.context

    def new_token(self) -> str:
        return credentials.PLAYER_PREFIX + credentials.new_token(self._context.policy.rng)

    async def create(self, typed: str, label: str = "") -> Device:
        rng, wall = self._context.policy.rng, self._context.clock.now().wall
        return await self.store.create(typed, credentials.new_id(rng), self.new_token(), label, rng, wall)

    async def device(self, tokens: list[str]) -> Device | None:
        """Refuses a banned player's."""
        session, wall = await self.store.session(tokens), self._context.clock.now().wall
        if session is None:
            return None
        if session.is_banned:
            raise banned()
        if wall - session.used > _USE_NOTED_SECONDS:
            self._context.tasks.spawn(self.store.note_use(session.device.id, wall))
        return session.device

    async def rename(self, player_id: str, typed: str) -> Player:
        player = await self.store.rename(player_id, typed, self._context.policy.rng)
        await self.settle(player_id)
        return player

    async def sign_out(self, player_id: str, device_ids: list[str]) -> None:
        await self.store.sign_out(player_id, device_ids)
        await self.settle(player_id)

    async def delete(self, player_id: str) -> None:
        await self.store.delete(player_id)
        await self.settle(player_id)

    async def settle(self, player_id: str) -> None:
        """After a change: the latest unfinished tables follow it at once, and the others in the background."""
        for table_id in await self.store.tables_of(player_id, over=False, most=UNFINISHED_LISTED):
            # The outbox has it too, and tries again.
            with suppress(TableError):
                await self._follow(None, table_id)
        if self._context.runs_club:
            self._context.tasks.spawn(self.outbox.poll())

    async def adopt(self, device: Device, holdings: list[Holding]) -> Adopted:
        listings, answer = await self._context.store.listings(each.id for each in holdings), Adopted([], [])
        for holding in holdings:
            if not (listing := listings.get(holding.id)):
                continue
            adopt, setup = player_changes.Adopt(device, holding.tokens), listing.setup
            if adopt.seat(setup) is not None or adopt.takes_host(setup):
                try:
                    await self._registry.run(holding.id, adopt)
                except TableError as error:
                    if error.code in (ErrorCode.NO_SUCH_TABLE, ErrorCode.UNREADABLE_TABLE):
                        continue
                    raise
                setup = await self._context.store.setup(holding.id) or setup
            for token in holding.tokens:
                try:
                    if members.owner_of(setup, token) == device.player.id:
                        answer.own.append(token)
                except TableError:
                    answer.refused.append(token)
        return answer

    async def tables(self, player_id: str, finished: int = FINISHED_LISTED) -> list[Summary]:
        """The player's unfinished tables, and the latest finished ones. Looking loads no table and starts no clock."""
        ids = await self.store.tables_of(player_id, over=False, most=UNFINISHED_LISTED)
        ids += await self.store.tables_of(player_id, over=True, most=finished) if finished else []
        listings, attendances = await self._context.store.listings(ids), await self._registry.attendances.at(ids)
        now, found = self._context.clock.now(), []
        for listing in filter(None, map(listings.get, dict.fromkeys(ids))):
            seat, is_host = members.seat_of(listing.setup, player_id), listing.setup.host_player == player_id
            if seat is not None or is_host:
                found.append(views.summary_for(listing, seat, is_host, attendances[listing.id].presence, now))
        return found

    async def _follow(self, number: int | None, table_id: str) -> None:
        """Carries out the outbox's `player_changed`."""
        store = self._context.store
        if listing := (await store.listings([table_id])).get(table_id):
            facts = await self.store.facts(listing.setup)
            if player_changes.is_outdated(listing.setup, listing.progress.status == "over", facts):
                await self._registry.run(table_id, player_changes.Agree(facts, number), briefly=True)
                return
        if number is not None:
            await store.write(delivery(number))


def banned() -> TableError:
    return detailed(TableError(ErrorCode.NOT_ALLOWED, "the server's owner has banned this player"), "player.banned")
