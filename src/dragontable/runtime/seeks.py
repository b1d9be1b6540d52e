"""What players do with their seeks and challenges."""

from dragontable.core.errors import detailed
from dragontable.core.text import quote
from dragontable.lobby import challenges, seeks
from dragontable.lobby.seeks import Seek, Terms
from dragontable.protocol.alerts import Alert, Withdrawal
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.protocol.lobby import SeekState
from dragontable.runtime.matchmaker import Matchmaker
from dragontable.runtime.ratings import Ratings
from dragontable.runtime.registry import Registry
from dragontable.storage import alerts
from dragontable.storage import seeks as statements
from dragontable.storage.players import PlayerStore
from dragontable.storage.seeks import SeekStore
from dragontable.table import credentials, members
from dragontable.table.identity import Device, Player


class Seeks:
    def __init__(self, registry: Registry, ratings: Ratings) -> None:
        self.matchmaker = Matchmaker(registry, ratings)
        self._registry, self._context = registry, registry.context
        self._store, self._players = SeekStore(self._context.store), PlayerStore(self._context.store)
        self._write = self._context.store.write

    @property
    def _wall(self) -> int:
        return self._context.clock.now().wall

    async def make(self, player: Player, terms: Terms) -> str:
        """Returns its id, which is the same for a repeat."""
        async with self.matchmaker.lock:
            own = [seek for seek in await self._store.current(player.id) if seek.player.id == player.id]
            for seek in own:
                if seek.terms == terms and not seek.rival and seeks.is_repeat(seek, self._wall):
                    await self._hear(seek, player)
                    return seek.id
            seek = self._new(player, None, terms, own)
            await self._write(*statements.add(seek))
        self.matchmaker.pair_soon()
        return seek.id

    async def challenge(self, player: Player, rival_id: str, terms: Terms) -> str:
        """Returns its id. Challenging back on the same terms accepts."""
        if rival_id == player.id:
            raise detailed(TableError(ErrorCode.BAD_REQUEST, "you can't challenge yourself"), "challenge.self")
        rival = (await self._players.find([rival_id])).get(rival_id)
        if rival is None or rival_id in await self._players.blocked_with(player.id):
            raise challenges.unavailable()
        async with self.matchmaker.lock:
            current = await self._store.current(player.id)
            for seek in current:
                if seek.terms == terms and seek.rival == rival and seeks.is_repeat(seek, self._wall):
                    return seek.id
                if seek.terms == terms and seek.player == rival and seek.is_open(self._wall):
                    await self._accept(seek, player)
                    return seek.id
            received = await self._store.received(rival_id)
            opponents = await self._store.opponents(rival_id, {player.id, *(seek.player.id for seek in received)})
            challenges.check(player.id, received, opponents, self._wall)
            seek = self._new(player, rival, terms, [seek for seek in current if seek.player.id == player.id])
            alert = Alert(rival_id, "challenge", seek.id, terms.game, player.name, expires=seek.ends)
            await self._write(*statements.add(seek), alerts.queue(alert))
        return seek.id

    async def ask(self, seek_id: str, device: Device) -> SeekState:
        """It shows that the player is still there, and afterwards that they know how it ended."""
        player = device.player
        seek, token = await self._find(seek_id, player), None
        if seek.is_open(wall := self._wall) and await self._hear(seek, player):
            seek = await self._find(seek_id, player)
        if seek.is_open(wall):
            return seek.show(wall)
        if not seek.is_known_to(player.id):
            await self._write(statements.tell(seek, player.id))
        if seek.table_id:
            try:
                token = (await self._registry.run(seek.table_id, members.Enter(device))).token
            except TableError as error:
                if error.code is not ErrorCode.NOT_SEATED:
                    raise
        return seek.show(wall, token)

    async def cancel(self, seek_id: str, player: Player) -> None:
        """A challenge's rival declines it. One that has ended without a game stays as it is."""
        async with self.matchmaker.lock:
            seek = await self._find(seek_id, player)
            if seek.table_id:
                error = TableError(ErrorCode.TOO_LATE, "the game has already started: the seek gives its table")
                raise detailed(error, "seek.paired")
            if seek.is_open(self._wall):
                await self._write(
                    statements.end(seek, "cancelled" if seek.player.id == player.id else "declined", self._wall),
                    statements.tell(seek, player.id),
                    *(alerts.withdraw(Withdrawal(seek.id)) if seek.rival else ()),
                )

    async def leave(self, seek_id: str, player: Player) -> None:
        """Nobody is seated with the player until they ask again. A reload or a second tab does so at once."""
        async with self.matchmaker.lock:
            seek = await self._find(seek_id, player)
            if self._depends_on(seek, player):
                await self._write(statements.leave(seek))

    async def accept(self, seek_id: str, player: Player) -> None:
        async with self.matchmaker.lock:
            await self._accept(await self._find(seek_id, player), player)

    async def agree_to_bots(self, seek_id: str, player: Player, agreed: bool) -> None:
        async with self.matchmaker.lock:
            seek = await self._find(seek_id, player)
            if seek.rival:
                raise TableError(ErrorCode.BAD_REQUEST, "a challenge is for its rival alone: bots can't stand in")
            if not seek.is_open(self._wall):
                return
            if agreed:
                self._registry.check_room()
            earlier = seek.bots_at if seek.is_waiting(self._wall) else None
            await self._hear(seek, player)
            bots_at = earlier or self._wall + seeks.BOTS_AFTER[seek.terms.pace]
            await self._write(statements.agree_to_bots(seek, bots_at if agreed else None))
        await self.matchmaker.pair()

    async def delete_old(self) -> None:
        await self._store.delete_old(self._wall)

    def _new(self, player: Player, rival: Player | None, terms: Terms, own: list[Seek]) -> Seek:
        seeks.check_room(own, self._wall)
        self._registry.check_room()
        return seeks.new_seek(credentials.new_id(self._context.policy.rng), player, rival, terms, self._wall)

    async def _accept(self, seek: Seek, player: Player) -> None:
        """A live game starts only on its challenger's word, given while the rival waits: so both are there."""
        if seek.rival is None:
            raise TableError(ErrorCode.BAD_REQUEST, "only a challenge can be accepted")
        if not seek.is_open(self._wall):
            return
        is_rival = seek.rival.id == player.id
        if is_rival and seek.is_live:
            answered = alerts.withdraw(Withdrawal(seek.id, player.id))
            call = Alert(seek.player.id, "accepted", seek.id, seek.terms.game, player.name, expires=seek.ends)
            await self._write(statements.hear(seek, self._wall), *answered, alerts.queue(call))
        elif is_rival or seek.is_accepted(self._wall):
            self._registry.check_room()
            await self.matchmaker.start_challenge(seek, seek.rival)

    async def _find(self, seek_id: str, player: Player) -> Seek:
        seek = await self._store.find(seek_id)
        parties = {each.id for each in (seek.player, seek.rival) if each} if seek else set()
        is_blocked = len(parties) > 1 and not parties.isdisjoint(await self._players.blocked_with(player.id))
        if seek is None or player.id not in parties or (is_blocked and not seek.table_id):
            raise detailed(TableError(ErrorCode.NOT_FOUND, f"you have no seek {quote(seek_id)}"), "seek.unknown")
        return seek

    def _depends_on(self, seek: Seek, player: Player) -> bool:
        """Whether a game could start at any moment, and so this player's presence counts."""
        is_theirs = (seek.rival or seek.player).id == player.id and seek.heard is not None
        return is_theirs and seek.is_live and seek.is_open(self._wall)

    async def _hear(self, seek: Seek, player: Player) -> bool:
        """Returns whether anything was stored."""
        if not self._depends_on(seek, player) or seek.silence(self._wall) < seeks.HEARD_EVERY:
            return False
        await self._write(statements.hear(seek, self._wall))
        if not (seek.rival or seek.is_waiting(self._wall)):
            self.matchmaker.pair_soon()
        return True
