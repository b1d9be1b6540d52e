"""Drawing and casting, the same for every card."""

from collections.abc import Sequence
from itertools import product

from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.piles import check_pile
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.components import ADVENTURERS, Adventurer, Spell
from dragontable.games.dragons_gold.rules.magic.cards import CARDS, Card
from dragontable.games.dragons_gold.rules.moves import Cast, SecretCast, Target
from dragontable.games.dragons_gold.rules.position import Chance, Lair, Position
from dragontable.games.dragons_gold.rules.tokens import Tokens


def make_cast(spell: Spell, targets: tuple[Target, ...]) -> Cast:
    return (SecretCast if CARDS[spell].is_secret else Cast)(spell, targets)


def casts(position: Position, seat: Seat) -> list[Cast]:
    held = position.players[seat].spells
    if not held:
        return []
    choices: dict[type, Sequence[Target]] = {
        Lair: [lair.number for lair in position.occupied_lairs()],
        Seat: [other for other in position.seats if other != seat],
        Adventurer: ADVENTURERS,
    }
    return [
        make_cast(card.name, targets)
        for card in CARDS.values()
        if card.name in held and card.targets is not None
        for targets in product(*(choices[sort] for sort in card.targets))
        if (not card.is_pair or int(targets[-2]) < int(targets[-1])) and _can_cast(position, seat, card, targets)
    ]


def cast(position: Position, seat: Seat, move: Cast) -> None:
    card, held = CARDS[move.spell], position.players[seat].spells
    if card.name not in held:
        raise IllegalMoveError(Refusal.NOT_HELD, f"{seat.letter} holds no {card.title} to cast")
    aimed = _aim(position, seat, card, move.targets)
    held.remove(card.name)
    event = events.SpellCast(
        seat,
        card.name,
        lairs=tuple(target.number for target in aimed if isinstance(target, Lair)),
        seats=tuple(target for target in aimed if isinstance(target, Seat)),
        adventurer=next((target for target in aimed if isinstance(target, Adventurer)), None),
    )
    if card.is_secret:
        position.journal.whisper((seat,), event)
    else:
        position.journal.tell(event)
        position.discards.append(card.name)
    card.cast(position, seat, *aimed)


def protects(position: Position, victim: Seat) -> bool:
    held = position.players[victim].spells
    return any(card.when_robbed(position, victim) for card in CARDS.values() if card.name in held)


def before_sharing(position: Position, shares: dict[Seat, Tokens]) -> None:
    for card in CARDS.values():
        card.before_sharing(position, shares)


def draw(position: Position, seat: Seat) -> None:
    spell = position.spell_pile.pop()
    position.players[seat].spells.append(spell)
    position.journal.whisper((seat,), events.DrewSpell(seat, spell), events.DrewSpell(seat, None))


def draw_next(position: Position) -> None:
    """Draw the next card that a kill has earned."""
    draws = position.current_kill.draws
    if position.spell_pile:
        draw(position, draws.pop(0))
    elif position.discards:
        position.chance = Chance.SHUFFLE
    else:
        draws.clear()


def shuffle(position: Position, spells: Sequence[Spell]) -> None:
    try:
        position.spell_pile = list(reversed(check_pile(spells, position.discards)))
    except IllegalMoveError as error:
        raise IllegalMoveError(error.code, f"the new pile must be the discards, but {error}") from None
    position.discards = []
    position.journal.tell(events.SpellsShuffled())


def _aim(position: Position, seat: Seat, card: Card, targets: tuple[Target, ...]) -> list[Lair | Seat | Adventurer]:
    """The targets as the card takes them, if it can be cast at them."""
    aimed: list[Lair | Seat | Adventurer] = []
    for target in targets:
        if isinstance(target, Seat):
            position.check_rival(seat, target)
        aimed.append(target if isinstance(target, Seat | Adventurer) else position.dragon_at(target)[0])
    if card.is_pair and targets[-2] == targets[-1]:
        raise IllegalMoveError(Refusal.BAD_TARGET, f"the {card.title} needs two different targets")
    card.check(position, seat, *aimed)
    return aimed


def _can_cast(position: Position, seat: Seat, card: Card, targets: tuple[Target, ...]) -> bool:
    try:
        _aim(position, seat, card, targets)
    except IllegalMoveError:
        return False
    return True
