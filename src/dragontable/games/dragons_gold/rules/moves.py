"""The moves. `str(move)` is its notation."""

from dragontable.core.rules import Move
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules.components import Adventurer, Spell
from dragontable.games.dragons_gold.rules.tokens import Token, Tokens

Target = int | Seat | Adventurer
"""What a magic card is aimed at: a lair, a seat or an adventurer."""


class _Move(Move, frozen=True, gc=False):
    """Written as its name and then its fields."""

    def __str__(self) -> str:
        words = (_word(getattr(self, field)) for field in self.__struct_fields__)
        return " ".join([type(self).__name__.lower(), *words])


def _word(value: object) -> str:
    if isinstance(value, tuple):
        return " ".join(map(_word, value))
    return value.letter if isinstance(value, Seat) else str(value)


class Attack(_Move, frozen=True):
    lair: int
    adventurer: Adventurer


class Propose(_Move, frozen=True):
    shares: dict[Seat, Tokens]

    def __str__(self) -> str:
        return "propose " + " ".join(f"{seat.letter}={share}" for seat, share in sorted(self.shares.items()))

    def __hash__(self) -> int:
        return hash(frozenset(self.shares.items()))


class Accept(_Move, frozen=True):
    """Back a proposal, or take an offer."""

    number: int


class Retract(_Move, frozen=True):
    pass


class Divide(_Move, frozen=True):
    piles: tuple[Tokens, ...]


class Pick(_Move, frozen=True):
    pile: int


class Rob(_Move, frozen=True):
    victim: Seat


class Spare(_Move, frozen=True):
    pass


class Take(_Move, frozen=True):
    """The token that a thief gets: chosen with a wizard's help, or by chance."""

    token: Token


class Give(_Move, frozen=True):
    """The token that the victim chooses for the thief."""

    token: Token


class Offer(_Move, frozen=True):
    to: Seat | None
    """None for an offer to all."""
    give: Tokens
    want: Tokens

    def __str__(self) -> str:
        return f"offer {'all' if self.to is None else self.to.letter} give {self.give} want {self.want}"


class Withdraw(_Move, frozen=True):
    number: int


class Show(_Move, frozen=True):
    pass


class Done(_Move, frozen=True):
    pass


class Cast(_Move, frozen=True):
    spell: Spell
    targets: tuple[Target, ...] = ()

    def __str__(self) -> str:
        return f"cast {self.spell} {_word(self.targets)}".rstrip()


class SecretCast(Cast, frozen=True):
    @property
    def is_secret(self) -> bool:
        return True


class Pocket(_Move, frozen=True):
    lair: int
    token: Token


class Cry(_Move, frozen=True):
    lair: int


class Lose(_Move, frozen=True):
    """Chance picks the token that a false cry costs."""

    token: Token


class Shuffle(_Move, frozen=True):
    """Chance makes a new pile from the discards, top first."""

    spells: tuple[Spell, ...]
