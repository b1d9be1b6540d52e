"""What happens in a game, as the seats see it. A field that is None was hidden from the viewer."""

import re

import msgspec

from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules.components import Adventurer, Attacker, Dragon, Spell
from dragontable.games.dragons_gold.rules.tokens import Token, Tokens


def _snake_case(name: str) -> str:
    return re.sub("(?<!^)(?=[A-Z])", "_", name).lower()


class _Event(msgspec.Struct, frozen=True, gc=False, tag=_snake_case):
    pass


class DragonDealt(_Event, frozen=True):
    lair: int
    dragon: Dragon
    treasure: Tokens


class TurnBegan(_Event, frozen=True):
    """`skipped` when all four of the seat's adventurers are out."""

    seat: Seat
    skipped: bool


class Refreshed(_Event, frozen=True):
    seat: Seat
    adventurers: tuple[Adventurer, ...]


class Attacked(_Event, frozen=True):
    seat: Seat
    lair: int
    adventurer: Adventurer
    attack: int


class Slain(_Event, frozen=True):
    """`loot` includes `hidden`. `stalled` when the dragon fell because every adventurer was out."""

    lair: int
    dragon: Dragon
    attackers: tuple[Attacker, ...]
    hidden: Tokens
    loot: Tokens
    stalled: bool


class WizardTook(_Event, frozen=True):
    seat: Seat
    tokens: Tokens


class Proposed(_Event, frozen=True):
    seat: Seat
    number: int
    shares: dict[Seat, Tokens]


class Backed(_Event, frozen=True):
    seat: Seat
    number: int


class Retracted(_Event, frozen=True):
    seat: Seat


class Agreed(_Event, frozen=True):
    number: int


class Burnt(_Event, frozen=True):
    """Time ran out, and the loot left the game."""

    tokens: Tokens


class Divided(_Event, frozen=True):
    seat: Seat
    piles: tuple[Tokens, ...]


class Picked(_Event, frozen=True):
    seat: Seat
    pile: int


class Shared(_Event, frozen=True):
    """What went behind each slayer's screen, after any Ring."""

    shares: dict[Seat, Tokens]


class Accosted(_Event, frozen=True):
    """A thief named a victim. `Stole` follows."""

    seat: Seat
    victim: Seat


class Stole(_Event, frozen=True):
    seat: Seat
    victim: Seat
    token: Token | None


class Spared(_Event, frozen=True):
    seat: Seat


class Looked(_Event, frozen=True):
    """The seat looked behind a screen, with its wizard's help or a Crystal Ball."""

    seat: Seat
    owner: Seat
    screen: Tokens | None


class MarketOpened(_Event, frozen=True):
    pass


class Offered(_Event, frozen=True):
    """`to` is None for an offer to all."""

    seat: Seat
    number: int
    to: Seat | None
    give: Tokens
    want: Tokens


class Withdrew(_Event, frozen=True):
    seat: Seat
    number: int


class Traded(_Event, frozen=True):
    """The offer's author, `seat`, gave `give` to `taker` for `want`."""

    seat: Seat
    taker: Seat
    number: int
    give: Tokens
    want: Tokens


class Showed(_Event, frozen=True):
    seat: Seat
    screen: Tokens


class SaidDone(_Event, frozen=True):
    seat: Seat


class MarketClosed(_Event, frozen=True):
    pass


class DrewSpell(_Event, frozen=True):
    seat: Seat
    spell: Spell | None


class SpellsShuffled(_Event, frozen=True):
    pass


class SpellCast(_Event, frozen=True):
    """The targets, each sort in the order of the move's notation. Only its caster sees a secret card cast."""

    seat: Seat
    spell: Spell
    lairs: tuple[int, ...] = ()
    seats: tuple[Seat, ...] = ()
    adventurer: Adventurer | None = None


class RingShown(_Event, frozen=True):
    seat: Seat
    seats: tuple[Seat, ...]
    swapped: bool


class TreasureAdded(_Event, frozen=True):
    lair: int
    tokens: Tokens


class Pocketed(_Event, frozen=True):
    """Seen only by the seat itself."""

    seat: Seat
    lair: int
    token: Token


class Stashed(_Event, frozen=True):
    """A pocketed token went behind the screen. Seen only by the seat itself."""

    seat: Seat
    token: Token


class Caught(_Event, frozen=True):
    """`seat` cried "thief!", and `holder` had to put the token back."""

    seat: Seat
    lair: int
    holder: Seat
    token: Token


class CriedWolf(_Event, frozen=True):
    """`seat` cried "thief!" for nothing, and lost a token."""

    seat: Seat
    lair: int
    token: Token | None


Event = (
    DragonDealt
    | TurnBegan
    | Refreshed
    | Attacked
    | Slain
    | WizardTook
    | Proposed
    | Backed
    | Retracted
    | Agreed
    | Burnt
    | Divided
    | Picked
    | Shared
    | Accosted
    | Stole
    | Spared
    | Looked
    | MarketOpened
    | Offered
    | Withdrew
    | Traded
    | Showed
    | SaidDone
    | MarketClosed
    | DrewSpell
    | SpellsShuffled
    | SpellCast
    | RingShown
    | TreasureAdded
    | Pocketed
    | Stashed
    | Caught
    | CriedWolf
)
