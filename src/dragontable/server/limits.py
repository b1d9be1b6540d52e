"""What one address or one player may do. Of several servers, one keeps each spender's allowance for all."""

from dragontable.protocol.errors import TableError
from dragontable.protocol.limits import RateLimit
from dragontable.protocol.messages import Problem
from dragontable.runtime.cluster.procedures import as_error
from dragontable.runtime.runner import Context
from dragontable.server.problems import explain
from dragontable.server.settings import Settings

HOUR = 3_600


class Limit:
    def __init__(self, context: Context, name: str, what: str, burst: float, rate: float) -> None:
        self._context, self._rate = context, RateLimit(what, burst, rate)
        self._spend_there = context.procedures.offer(f"spend-{name}", self._spend_for_peer)

    async def spend(self, spender: str, cost: float = 1) -> None:
        """While the server that keeps the allowance doesn't answer, this one keeps its own."""
        cluster, key = self._context.cluster, ascii(spender)
        keeper = cluster and cluster.place(key)
        answer = await self._spend_there.briefly(keeper, key, cost) if keeper else None
        if answer is None:
            self._spend(key, cost)
        elif isinstance(answer, Problem):
            raise as_error(answer)

    def forget_idle(self) -> None:
        self._rate.forget_idle(self._context.clock.now().uptime)

    def _spend(self, key: str, cost: float) -> None:
        self._rate.spend(self._context.clock.now().uptime, key, cost)

    async def _spend_for_peer(self, key: str, cost: float) -> Problem | bool:
        try:
            self._spend(key, cost)
        except TableError as error:
            return explain(error)[1]
        return True


class Limits:
    def __init__(self, context: Context, settings: Settings) -> None:
        def hourly(name: str, what: str, count: int) -> Limit:
            return Limit(context, name, what, count, count / HOUR)

        # For one address.
        self.new_tables = hourly("tables", "new tables", settings.tables_per_hour)
        self.new_players = hourly("players", "new players", settings.players_per_hour)
        self.new_tournaments = hourly("tournaments", "new tournaments", 120)
        self.new_seeks = Limit(context, "seeks", "seeks and challenges", 1_000, 1)
        self.tournament_entries = Limit(context, "entries", "entries and withdrawals", 2_000, 1)
        self.uploads = Limit(context, "uploads", "uploads", 120, 0.2)
        self.look_ups = Limit(context, "look-ups", "look-ups", 5_000, 50)
        self.wrong_codes = Limit(context, "codes", "wrong codes", 36, 1 / 60)
        self.wrong_sign_ins = Limit(context, "sign-ins", "wrong codes", 20, 1 / 60)
        # For one player.
        self.archives = hourly("archives", "downloads of all one's games", 5)
        self.player_changes = Limit(context, "changes", "changes of name or device", 30, 10 / HOUR)

    def forget_idle(self) -> None:
        for limit in vars(self).values():
            limit.forget_idle()
