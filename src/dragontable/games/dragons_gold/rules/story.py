"""A game in plain English."""

from collections.abc import Mapping, Sequence

from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.magic.cards import CARDS
from dragontable.games.dragons_gold.rules.tokens import GEMS, KINDS, Token, Tokens
from dragontable.games.dragons_gold.rules.view import GoldView


def tell(event: events.Event, names: Sequence[str]) -> str | None:
    return _hunt(event, names) or _division(event, names) or _dealings(event, names) or _magic(event, names)


def score_sheet(view: GoldView) -> list[tuple[str, list[int]]]:
    sheets = view.sheets or ()
    rows = [(_source(token), [sheet.points[token] for sheet in sheets]) for token in KINDS]
    return [*rows, ("Sets of gems", [sheet.sets for sheet in sheets])] if view.options.scoring == "advanced" else rows


def _source(token: Token) -> str:
    return f"Most {token}" if token in GEMS else "Black diamond" if token is Token.BLACK else token.capitalize()


def _heap(tokens: Tokens) -> str:
    return " + ".join(f"{tokens[token]} {token}" for token in tokens.kinds()) or "nothing"


def _one(token: Token | None) -> str:
    return f"1 {token}" if token else "a token"


def _shares(shares: Mapping[Seat, Tokens], names: Sequence[str]) -> str:
    return "; ".join(f"{names[seat]}: {_heap(share)}" for seat, share in shares.items())


def _hunt(event: events.Event, names: Sequence[str]) -> str | None:
    match event:
        case events.DragonDealt(lair, dragon, treasure):
            return f"Lair {lair}: a dragon of strength {dragon.strength} on {_heap(treasure)}, {dragon.hidden} hidden."
        case events.TurnBegan(seat, True):
            return f"{names[seat]} has nobody at home, and is skipped."
        case events.Attacked(seat, lair, adventurer, attack):
            return f"{names[seat]} sends their {adventurer} to lair {lair} (attack {attack})."
        case events.Slain(lair, _, _, _, loot, stalled):
            why = "Every adventurer is out, so the" if stalled else "The"
            return f"  {why} dragon in lair {lair} falls. The loot is {_heap(loot)}."
        case events.WizardTook(seat, tokens):
            return f"  {names[seat]}'s wizard takes {_heap(tokens)}."
    return None


def _division(event: events.Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Proposed(seat, number, shares):
            return f"  {names[seat]} makes proposal {number} ({_shares(shares, names)})."
        case events.Backed(seat, number):
            return f"  {names[seat]} backs proposal {number}."
        case events.Retracted(seat):
            return f"  {names[seat]} backs nothing."
        case events.Agreed(number):
            return f"  All agree on proposal {number}."
        case events.Burnt():
            return "  Time runs out, and the loot is lost."
        case events.Divided(seat, piles):
            return f"  {names[seat]} makes the piles: {'; '.join(map(_heap, piles))}."
        case events.Picked(seat, pile):
            return f"  {names[seat]} takes pile {pile}."
        case events.Shared(shares):
            return f"  Behind the screens go {_shares(shares, names)}."
    return None


def _dealings(event: events.Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Stole(seat, victim, token):
            return f"  {names[seat]}'s thief steals {_one(token)} from {names[victim]}."
        case events.Spared(seat):
            return f"  {names[seat]}'s thief robs nobody."
        case events.Looked(seat, owner, screen):
            return (
                f"  {names[seat]} looks behind {names[owner]}'s screen{'' if screen is None else ': ' + _heap(screen)}."
            )
        case events.MarketOpened():
            return "The market opens."
        case events.Offered(seat, number, to, give, want):
            whom = "everyone" if to is None else names[to]
            return f"  {names[seat]} offers {whom} {_heap(give)} for {_heap(want)} (offer {number})."
        case events.Withdrew(seat, number):
            return f"  {names[seat]} withdraws offer {number}."
        case events.Traded(seat, taker, _, give, want):
            return f"  {names[taker]} gives {names[seat]} {_heap(want)} for {_heap(give)}."
        case events.Showed(seat, screen):
            return f"  {names[seat]} shows their screen: {_heap(screen)}."
        case events.SaidDone(seat):
            return f"  {names[seat]} is done."
        case events.MarketClosed():
            return "The market closes."
    return None


def _magic(event: events.Event, names: Sequence[str]) -> str | None:
    match event:
        case events.DrewSpell(seat, spell):
            return f"  {names[seat]} draws {f'the {CARDS[spell].title}' if spell else 'a magic card'}."
        case events.SpellsShuffled():
            return "  The discards are shuffled into a new pile."
        case events.SpellCast(seat, spell, lairs, seats, adventurer):
            targets = [*(f"lair {lair}" for lair in lairs), *(names[other] for other in seats), adventurer]
            aim = ", ".join(filter(None, targets))
            return f"{names[seat]} uses the {CARDS[spell].title}{f' ({aim})' if aim else ''}."
        case events.RingShown(seat, seats, swapped):
            pair = " and ".join(names[other] for other in seats)
            return f"  {names[seat]} shows a Ring of Confusion: {pair} {'swap shares' if swapped else 'are unmoved'}."
        case events.TreasureAdded(lair, tokens):
            return f"  Lair {lair} gains {_heap(tokens)}."
        case events.Pocketed(seat, lair, token):
            return f"{names[seat]} quietly pockets 1 {token} from lair {lair}."
        case events.Stashed(seat, token):
            return f"  {names[seat]} slips the pocketed {token} behind their screen."
        case events.Caught(seat, lair, holder, token):
            return f'{names[seat]} cries "thief!" at lair {lair}, and catches {names[holder]} with 1 {token}.'
        case events.CriedWolf(seat, lair, token):
            return f'{names[seat]} cries "thief!" at lair {lair} in vain, and loses {_one(token)}.'
    return None
