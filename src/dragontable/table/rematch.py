"""A rematch is a new table whose seats are kept for the same people. The finished table shows it while it is alive."""

from dataclasses import dataclass

from msgspec.structs import replace

from dragontable.core.seats import SEATS, Seat
from dragontable.games.start import deal_game
from dragontable.protocol.errors import ErrorCode, TableError
from dragontable.table import creation, credentials, faces, presence, setups
from dragontable.table.decision import Decision
from dragontable.table.state import Table
from dragontable.table.stored import FORMAT, Occupant, Setup


@dataclass(slots=True)
class Rematch:
    """Answers the id of the rematch, which it makes if there is none. At the rematch itself, it accepts."""

    token: str | None
    code: str | None = None
    """For the new lobby."""

    def apply(self, table: Table, decision: Decision) -> str:
        seat, setup = presence.seat_of(table, decision, self.token), table.setup
        if setup.previous and not setup.started:
            AcceptRematch(self.token).apply(table, decision)
            return table.id
        _check_over(table)
        if setup.rematch is None:
            game, rng = table.game, table.policy.rng
            deal = deal_game(game.rules, game.players, game.deal.options, rng)
            created = creation.as_stored(_next_setup(table, seat, self.code), deal, rng, decision.now.wall)
            setup.rematch = created.listing.id
            follow(setup, created.listing.setup)
            decision.change.created = created
            setups.save(table, decision)
        assert setup.rematch
        return setup.rematch


@dataclass(slots=True)
class FindRematch:
    """Answers the id of the rematch at which the token's seat has a place, if there is one."""

    token: str | None

    def apply(self, table: Table, decision: Decision) -> str | None:
        seat = presence.seat_of(table, decision, self.token)
        _check_over(table)
        return table.setup.rematch if seat in table.setup.rematch_seats else None


@dataclass(slots=True)
class AcceptRematch:
    """For the new table."""

    token: str | None

    def apply(self, table: Table, decision: Decision) -> None:
        try:
            occupant = table.setup.occupants[presence.seat_of(table, decision, self.token)]
        except TableError:
            raise TableError(ErrorCode.SEAT_UNAVAILABLE, "you no longer have a seat at the rematch") from None
        if occupant.invited:
            occupant.invited = False
            setups.start_if_full(table, decision)
            setups.save(table, decision)


@dataclass(slots=True)
class RematchChanged:
    """Carries out an outbox row. `following` is the setup of the table `rematch`, or None if that is gone."""

    number: int
    rematch: str | None
    following: Setup | None

    def apply(self, table: Table, decision: Decision) -> None:
        decision.change.delivered, setup = self.number, table.setup
        before = setup.rematch, setup.rematch_seats
        if setup.rematch == self.rematch:
            follow(setup, self.following)
        if (setup.rematch, setup.rematch_seats) != before:
            decision.change.setup, decision.info_changed = setup, True


def follow(setup: Setup, following: Setup | None) -> None:
    """Make a finished table show its rematch as it stands. An offer needs two players, one of them willing."""
    people = [occupant for occupant in following.occupants if occupant.is_person] if following else []
    # A player may have come to the two tables on different devices.
    known = {key for occupant in people for key in (*occupant.tokens, occupant.player) if key}
    seats = zip(SEATS, setup.occupants, strict=False)
    setup.rematch_seats = tuple(seat for seat, each in seats if known.intersection((*each.tokens, each.player)))
    is_offered = len(people) > 1 and not all(occupant.invited for occupant in people)
    if not (is_offered or (following and following.started)):
        setup.rematch, setup.rematch_seats = None, ()


def _check_over(table: Table) -> None:
    if table.status != "over":
        raise TableError(ErrorCode.NOT_OVER, "a rematch has to wait until the game is over")


def _next_setup(table: Table, offerer: Seat, code: str | None) -> Setup:
    """Everyone sits a seat earlier, so that another starts."""
    setup = table.setup
    occupants = setup.occupants.copy()
    for seat in table.seats:
        occupants[seat] = _invite(occupants, seat, offerer)
    seed = credentials.new_token(table.policy.rng)
    following = Setup(FORMAT, setup.settings, None, occupants[1:] + occupants[:1], setup.host_tokens, seed)
    following.host_player, following.devices = setup.host_player, setup.devices
    following.arranged = setup.arranged
    return replace(following, previous=table.id, code=code, voice_url=setup.voice_url)


def _invite(occupants: list[Occupant], seat: Seat, offerer: Seat) -> Occupant:
    occupant = occupants[seat]
    if occupant.level and occupant.was_person:
        # A bot that took over from someone gives up their name and portrait.
        bot = faces.new_bot(seat, occupant.level, occupants[:seat] + occupants[seat + 1 :])
        return replace(bot, colour=occupant.colour)
    return replace(occupant, key=None, invited=occupant.is_person and seat != offerer)
