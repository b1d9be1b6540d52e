"""The magic cards, each with its whole rule.

To add one, write a subclass of `Card` here: its notation, legal moves, place in the deck and announcement all follow.
The page then wants its name, text and icon. A changed deck is a new version of the rules, since old records hold 24.
"""

from typing import Any, ClassVar

from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.components import Adventurer, Attacker, Spell
from dragontable.games.dragons_gold.rules.position import Lair, Position, Ring
from dragontable.games.dragons_gold.rules.tokens import Tokens

CARDS: dict[Spell, "Card"] = {}


class Card:
    name: ClassVar[Spell]
    title: ClassVar[str]
    copies: ClassVar[int] = 2
    targets: ClassVar[tuple[type, ...] | None] = ()
    """What follows the name in `cast`, or None for a card that isn't cast.

    A `Lair` arrives with a dragon in it, and a `Seat` is never the caster's own.
    """
    is_pair: ClassVar[bool] = False
    """The last two targets must differ, and mean the same in either order."""
    is_secret: ClassVar[bool] = False
    """Casting it is not announced, and the card sees to its own discarding."""

    def __init_subclass__(cls) -> None:
        CARDS[cls.name] = cls()

    def check(self, position: Position, seat: Seat, *targets: Any, **_: Any) -> None:
        """Raise `IllegalMoveError` if the card would have no effect. Must not depend on others' secrets."""

    def cast(self, position: Position, seat: Seat, *targets: Any, **_: Any) -> None:
        """The effect. Any dragon that it fells falls by itself afterwards."""

    def when_robbed(self, position: Position, victim: Seat) -> bool:
        """A thief has named the card's holder. True if the victim is to choose the token."""
        return False

    def before_sharing(self, position: Position, shares: dict[Seat, Tokens]) -> None:
        """A division is over, and the shares are about to go behind the screens."""


class InvisibleHand(Card):
    """It is never cast. Pocketing and crying "thief!" are moves of their own, in `invisible_hand`."""

    name, title, copies = "hand", "Invisible Hand", 1
    targets = None


class RingOfConfusion(Card):
    name, title = "ring", "Ring of Confusion"
    targets, is_pair, is_secret = (Lair, Seat, Seat), True, True

    def cast(self, position: Position, seat: Seat, lair: Lair, one: Seat, other: Seat) -> None:
        assert lair.beast
        lair.beast.rings.append(Ring(seat, (one, other)))

    def before_sharing(self, position: Position, shares: dict[Seat, Tokens]) -> None:
        rings = position.current_kill.beast.rings
        for ring in rings:
            one, other = ring.seats
            swapped = one in shares and other in shares
            if swapped:
                shares[one], shares[other] = shares[other], shares[one]
            position.discards.append(self.name)
            position.journal.tell(events.RingShown(ring.caster, ring.seats, swapped))
        rings.clear()


class SwappingPowder(Card):
    name, title = "powder", "Swapping Powder"
    targets, is_pair = (Lair, Lair), True

    def cast(self, position: Position, seat: Seat, one: Lair, other: Lair) -> None:
        one.beast, other.beast = other.beast, one.beast


class MuddleStone(Card):
    name, title = "stone", "Muddle Stone"
    targets = None

    def when_robbed(self, position: Position, victim: Seat) -> bool:
        position.players[victim].spells.remove(self.name)
        position.discards.append(self.name)
        position.journal.tell(events.SpellCast(victim, self.name))
        return True


class EnchantedBlade(Card):
    name, title, copies = "blade", "Enchanted Blade", 3

    def cast(self, position: Position, seat: Seat) -> None:
        position.turn.bonus += 2


class SwiftBoots(Card):
    name, title = "boots", "Swift Boots"

    def check(self, position: Position, seat: Seat) -> None:
        if position.turn.is_hasted:
            raise IllegalMoveError(Refusal.NO_EFFECT, "Swift Boots can be cast only once a turn")
        if len(position.players[seat].ready) < 2:
            raise IllegalMoveError(Refusal.NO_EFFECT, "Swift Boots need two adventurers ready")

    def cast(self, position: Position, seat: Seat) -> None:
        position.turn.is_hasted = True
        position.turn.attacks_left += 1


class HealingDraught(Card):
    name, title = "draught", "Healing Draught"

    def check(self, position: Position, seat: Seat) -> None:
        if not position.players[seat].resting:
            raise IllegalMoveError(Refusal.NO_EFFECT, f"none of {seat.letter}'s adventurers is resting")

    def cast(self, position: Position, seat: Seat) -> None:
        position.refresh(seat)


class TeleportScroll(Card):
    name, title = "teleport", "Teleport Scroll"
    targets = (Lair, Adventurer, Lair)

    def check(self, position: Position, seat: Seat, start: Lair, adventurer: Adventurer, end: Lair) -> None:
        _find(start, seat, adventurer)
        if start is end:
            raise IllegalMoveError(Refusal.NO_EFFECT, f"the {adventurer} is already at lair {end.number}")

    def cast(self, position: Position, seat: Seat, start: Lair, adventurer: Adventurer, end: Lair) -> None:
        attacker = _find(start, seat, adventurer)
        start.attackers.remove(attacker)
        end.attackers.append(attacker)


class FearCharm(Card):
    name, title = "fear", "Fear Charm"
    targets = (Lair, Seat, Adventurer)

    def check(self, position: Position, seat: Seat, lair: Lair, rival: Seat, adventurer: Adventurer) -> None:
        _find(lair, rival, adventurer)

    def cast(self, position: Position, seat: Seat, lair: Lair, rival: Seat, adventurer: Adventurer) -> None:
        attacker = _find(lair, rival, adventurer)
        lair.attackers.remove(attacker)
        position.send_home(attacker)


class DragonScale(Card):
    name, title = "scale", "Dragon Scale"
    targets = (Lair,)

    def cast(self, position: Position, seat: Seat, lair: Lair) -> None:
        assert lair.beast
        lair.beast.strength += 2


class CrystalBall(Card):
    name, title = "ball", "Crystal Ball"
    targets = (Seat,)

    def cast(self, position: Position, seat: Seat, owner: Seat) -> None:
        position.look(seat, owner)


class HornOfPlenty(Card):
    name, title = "horn", "Horn of Plenty"
    targets = (Lair,)

    def check(self, position: Position, seat: Seat, lair: Lair) -> None:
        if not position.bag:
            raise IllegalMoveError(Refusal.NO_EFFECT, "the bag is empty")

    def cast(self, position: Position, seat: Seat, lair: Lair) -> None:
        assert lair.beast
        tokens = position.draw(3)
        lair.beast.treasure += tokens
        position.journal.tell(events.TreasureAdded(lair.number, tokens))


SPELL_DECK = tuple(card.name for card in CARDS.values() for _ in range(card.copies))


def _find(lair: Lair, seat: Seat, adventurer: Adventurer) -> Attacker:
    for attacker in lair.attackers:
        if (attacker.seat, attacker.adventurer) == (seat, adventurer):
            return attacker
    raise IllegalMoveError(Refusal.BAD_TARGET, f"{seat.letter}'s {adventurer} is not at lair {lair.number}")
