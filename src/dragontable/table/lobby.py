"""Changing the number of seats, listing the table, and starting with whoever came."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from dragontable.core import wire
from dragontable.core.errors import OptionError, detailed
from dragontable.games.start import check_players, deal_game
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.table import credentials, hosting, renaming, setups
from dragontable.table.decision import Decision, check_in_lobby
from dragontable.table.game_log import GameLog
from dragontable.table.identity import Player
from dragontable.table.state import Table
from dragontable.table.stored import Occupant


@dataclass(slots=True)
class SetSeats:
    """Adds open seats at the end, or takes away the last open ones. This never starts play."""

    token: str | None
    count: int

    def apply(self, table: Table, decision: Decision) -> None:
        hosting.authorise(table, decision, self.token)
        check_in_lobby(table, "the number of seats can change")
        occupants, rules = table.setup.occupants, table.game.rules
        if self.count == len(occupants):
            return
        _check_can_deal(table)
        try:
            check_players(rules, self.count)
        except OptionError as error:
            raise detailed(error, "option.players", least=rules.players[0], most=rules.players[-1]) from None
        empty = [seat for seat in table.seats if occupants[seat].name is None]
        taken = len(occupants) - len(empty)
        if self.count < taken:
            error_text = f"{taken} seats are taken: open one before you take it away"
            raise detailed(TableError(ErrorCode.SEAT_UNAVAILABLE, error_text), "seats.taken", count=taken)
        kept = [occupants[seat] for seat in table.seats if seat not in empty[self.count - taken :]]
        _deal_for(table, decision, kept + [Occupant() for _ in range(self.count - len(kept))])
        setups.save(table, decision)


@dataclass(slots=True)
class Start:
    """Open seats go, and so do those of a rematch that haven't been accepted."""

    token: str | None

    def apply(self, table: Table, decision: Decision) -> None:
        hosting.authorise(table, decision, self.token)
        if table.setup.started:
            raise TableError(ErrorCode.TOO_LATE, "play has already started")
        occupants, rules = table.setup.occupants, table.game.rules
        seated = [occupant for occupant in occupants if occupant.is_seated]
        if all(occupant.level for occupant in seated) and not decision.room_for_bots:
            raise hosting.too_many_bot_games()
        if len(seated) < len(occupants):
            _check_can_deal(table)
            if len(seated) not in rules.players:
                least = rules.players[0]
                error_text = f"{rules.title} needs {least} players to start, and this table has {len(seated)}"
                raise detailed(TableError(ErrorCode.NOT_STARTED, error_text), "seats.too_few", least=least)
            _deal_for(table, decision, seated)
        setups.start_if_full(table, decision)
        setups.save(table, decision, "reopened")


@dataclass(slots=True)
class SetListed:
    """`players` are those at the table, by id. Among strangers they go by the names that only they have."""

    token: str | None
    listed: bool
    players: Mapping[str, Player]

    def apply(self, table: Table, decision: Decision) -> None:
        setup = table.setup
        # It doesn't pass on: the others didn't choose who may find them.
        credentials.check_host(setup, self.token)
        check_in_lobby(table, "a table can be listed or unlisted")
        hosting.authorise(table, decision, self.token)
        setup.settings = replace(setup.settings, listed=self.listed)
        renaming.follow_names(table, decision, self.players)
        if self.listed:
            renaming.mark_guests(table, decision)
        setups.save(table, decision)


def _check_can_deal(table: Table) -> None:
    origin, count = table.setup.origin, table.game.players
    if origin and origin.kind != "seed":
        error = OptionError(f"this table plays on from a record, which needs exactly {count} players")
        raise detailed(error, "seats.fixed", count=count)


def _deal_for(table: Table, decision: Decision, occupants: list[Occupant]) -> None:
    setup, game = table.setup, table.game
    # A chosen seed is kept as the seed of chance.
    rng = Random(int(setup.chance_seed, 16)) if setup.origin else table.policy.rng
    options = game.deal.options
    if setup.seeded_options:
        options = wire.decode(setup.seeded_options, type(options))
    table.game = deal_game(game.rules, len(occupants), options, rng)
    table.log = GameLog(table.game, setup.chance_seed, ())
    decision.change.opening = table.game.record()
    setups.reseat(table, decision, occupants)
