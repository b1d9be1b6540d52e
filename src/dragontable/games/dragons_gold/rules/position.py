"""Where everything is. The rules that move it are in the modules beside this one."""

from dataclasses import dataclass, field
from enum import StrEnum

import msgspec

from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.journal import Journal
from dragontable.core.rules import Result
from dragontable.core.seats import SEATS, Seat
from dragontable.games.dragons_gold.rules.components import (
    ADVENTURERS,
    LAIRS,
    Adventurer,
    Attacker,
    Dragon,
    Spell,
    in_order,
)
from dragontable.games.dragons_gold.rules.events import Event, Looked, Refreshed
from dragontable.games.dragons_gold.rules.options import GoldOptions
from dragontable.games.dragons_gold.rules.tokens import NOTHING, Token, Tokens


class Stage(StrEnum):
    """What the game is waiting for."""

    ATTACK = "attack"
    NEGOTIATE = "negotiate"
    DIVIDE = "divide"
    PICK = "pick"
    ROB = "rob"
    TAKE = "take"
    GIVE = "give"
    MARKET = "market"
    OVER = "over"


class Chance(StrEnum):
    """What chance is due to decide. Each is also the first word of its line."""

    TAKE = "take"
    LOSE = "lose"
    SHUFFLE = "shuffle"


class Proposal(msgspec.Struct, frozen=True):
    number: int
    author: Seat
    shares: dict[Seat, Tokens]
    backers: tuple[Seat, ...]


class StandingOffer(msgspec.Struct, frozen=True):
    number: int
    author: Seat
    to: Seat | None
    """None for an offer to all."""
    give: Tokens
    want: Tokens


class Ring(msgspec.Struct, frozen=True):
    caster: Seat
    seats: tuple[Seat, ...]


@dataclass(slots=True, eq=False)
class Beast:
    """A dragon in play, with all that moves with it when it changes lairs."""

    card: Dragon
    strength: int
    treasure: Tokens
    rings: list[Ring] = field(default_factory=list)

    def copy(self) -> "Beast":
        return Beast(self.card, self.strength, self.treasure, self.rings.copy())


@dataclass(slots=True)
class Lair:
    number: int
    beast: Beast | None = None
    attackers: list[Attacker] = field(default_factory=list)
    """In order of arrival."""

    @property
    def strength_left(self) -> int:
        assert self.beast
        return self.beast.strength - sum(attacker.attack for attacker in self.attackers)

    def copy(self) -> "Lair":
        return Lair(self.number, self.beast and self.beast.copy(), self.attackers.copy())


@dataclass(slots=True)
class Player:
    screen: Tokens = NOTHING
    ready: set[Adventurer] = field(default_factory=lambda: set(ADVENTURERS))
    resting: set[Adventurer] = field(default_factory=set)
    spells: list[Spell] = field(default_factory=list)
    """Without Rings that have been cast."""
    has_cried: bool = False

    def copy(self) -> "Player":
        return Player(self.screen, self.ready.copy(), self.resting.copy(), self.spells.copy(), self.has_cried)


@dataclass(slots=True)
class Turn:
    seat: Seat
    has_begun: bool = False
    attacks_left: int = 1
    bonus: int = 0
    """Added to the next adventurer sent."""
    is_hasted: bool = False

    def copy(self) -> "Turn":
        return Turn(self.seat, self.has_begun, self.attacks_left, self.bonus, self.is_hasted)


@dataclass(slots=True)
class Sleeve:
    holder: Seat
    token: Token
    beast: Beast
    waiting_for: set[Seat]
    turn_counts: bool = False
    """The turn in which the token was pocketed is not a whole one."""

    def copy(self, beast: Beast) -> "Sleeve":
        return Sleeve(self.holder, self.token, beast, self.waiting_for.copy(), self.turn_counts)


@dataclass(slots=True)
class Kill:
    """A dragon that has fallen, and what is still to be done about it."""

    lair: Lair
    beast: Beast
    slayers: tuple[Seat, ...]
    """In rank order: most attack first."""
    loot: Tokens
    """What is still on the table."""
    proposals: list[Proposal] = field(default_factory=list)
    piles: tuple[Tokens, ...] = ()
    picks: dict[Seat, int] = field(default_factory=dict)
    shares: dict[Seat, Tokens] | None = None
    """None until the division is over; empty if the loot was burnt."""
    is_paid: bool = False
    draws: list[Seat] = field(default_factory=list)
    """One entry for each magic card that is due."""
    thieves: list[Seat] = field(default_factory=list)
    victim: Seat | None = None

    def seats_with(self, adventurer: Adventurer) -> list[Seat]:
        return [attacker.seat for attacker in self.lair.attackers if attacker.adventurer is adventurer]

    def copy(self, lair: Lair) -> "Kill":
        """The same kill in a copy of its lair."""
        assert lair.beast
        return Kill(
            lair,
            lair.beast,
            self.slayers,
            self.loot,
            self.proposals.copy(),
            self.piles,
            self.picks.copy(),
            None if self.shares is None else self.shares.copy(),
            self.is_paid,
            self.draws.copy(),
            self.thieves.copy(),
            self.victim,
        )


@dataclass(slots=True)
class Market:
    offers: list[StandingOffer] = field(default_factory=list)
    shown: set[Seat] = field(default_factory=set)
    done: set[Seat] = field(default_factory=set)

    def copy(self) -> "Market":
        return Market(self.offers.copy(), self.shown.copy(), self.done.copy())


@dataclass(slots=True)
class Position:
    options: GoldOptions
    players: list[Player]
    # The three piles have their top at the end.
    bag: list[Token]
    dragons: list[Dragon]
    spell_pile: list[Spell]
    discards: list[Spell] = field(default_factory=list)
    lairs: list[Lair] = field(default_factory=lambda: [Lair(number) for number in LAIRS])
    lost: Tokens = NOTHING
    """Out of the game: burnt loot, and the price of false cries."""
    dealt: int = 0
    """Dragons dealt after set-up."""
    last_number: int = 0
    """Proposals and offers share one count."""
    turn: Turn = field(default_factory=lambda: Turn(SEATS[0]))
    kill: Kill | None = None
    market: Market | None = None
    sleeve: Sleeve | None = None
    false_cry: tuple[Seat, int] | None = None
    """The seat and lair of a cry whose price chance has yet to pick."""
    stage: Stage | None = None
    """None while things follow by themselves."""
    waiting_for: tuple[Seat, ...] = ()
    chance: Chance | None = None
    phase: int = 0
    result: Result | None = None
    journal: Journal[Event] = field(default_factory=Journal)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS[: len(self.players)]

    @property
    def has_magic(self) -> bool:
        return self.options.magic == "on"

    @property
    def current_kill(self) -> Kill:
        assert self.kill
        return self.kill

    def copy(self) -> "Position":
        """Written out, since `deepcopy` takes far too long for a search. Kill and sleeve point into the new lairs."""
        lairs, kill, sleeve = [lair.copy() for lair in self.lairs], self.kill, self.sleeve
        if sleeve:
            beasts = (new.beast for old, new in zip(self.lairs, lairs, strict=True) if old.beast is sleeve.beast)
            sleeve = sleeve.copy(next(beasts, None) or sleeve.beast.copy())
        return Position(
            self.options,
            [player.copy() for player in self.players],
            self.bag.copy(),
            self.dragons.copy(),
            self.spell_pile.copy(),
            self.discards.copy(),
            lairs,
            self.lost,
            self.dealt,
            self.last_number,
            self.turn.copy(),
            kill and kill.copy(lairs[kill.lair.number - 1]),
            self.market and self.market.copy(),
            sleeve,
            self.false_cry,
            self.stage,
            self.waiting_for,
            self.chance,
            self.phase,
            self.result,
            self.journal.copy(),
        )

    def wait(self, stage: Stage, *seats: Seat) -> None:
        self.stage, self.waiting_for = stage, seats
        self.phase += 1

    def resume(self) -> None:
        self.stage, self.waiting_for = None, ()

    def next_number(self) -> int:
        self.last_number += 1
        return self.last_number

    def draw(self, count: int) -> Tokens:
        """From the bag, as far as it goes."""
        return Tokens.of(*(self.bag.pop() for _ in range(min(count, len(self.bag)))))

    def pass_tokens(self, giver: Seat, taker: Seat, tokens: Tokens) -> None:
        self.players[giver].screen -= tokens
        self.players[taker].screen += tokens

    def refresh(self, seat: Seat) -> None:
        player = self.players[seat]
        self.journal.tell(Refreshed(seat, in_order(player.resting)))
        player.ready |= player.resting
        player.resting = set()

    def look(self, seat: Seat, owner: Seat) -> None:
        self.journal.whisper((seat,), Looked(seat, owner, self.players[owner].screen), Looked(seat, owner, None))

    def send_home(self, attacker: Attacker) -> None:
        self.players[attacker.seat].resting.add(attacker.adventurer)

    def occupied_lairs(self) -> list[Lair]:
        return [lair for lair in self.lairs if lair.beast]

    def dragon_at(self, number: int) -> tuple[Lair, Beast]:
        if number not in LAIRS:
            raise IllegalMoveError(Refusal.BAD_TARGET, f"there is no lair {number}: there are four lairs")
        lair = self.lairs[number - 1]
        if not lair.beast:
            raise IllegalMoveError(Refusal.BAD_TARGET, f"there is no dragon in lair {number}")
        return lair, lair.beast

    def check_rival(self, seat: Seat, other: Seat) -> None:
        if other == seat or other not in self.seats:
            raise IllegalMoveError(Refusal.BAD_TARGET, f"{other.letter} is not another seat at this table")

    def check_holds(self, seat: Seat, tokens: Tokens) -> None:
        if not self.players[seat].screen.covers(tokens):
            raise IllegalMoveError(Refusal.NOT_HELD, f"{seat.letter} does not hold {tokens}")
