"""Reading moves. Each move writes itself."""

import re
from collections.abc import Callable
from functools import lru_cache

from dragontable.core.rules import Move
from dragontable.core.seats import Seat, parse_seat
from dragontable.core.text import bad_notation, fold, parse_number, quote
from dragontable.games.dragons_gold.rules import moves
from dragontable.games.dragons_gold.rules.components import ADVENTURERS, Adventurer, Spell
from dragontable.games.dragons_gold.rules.magic.cards import CARDS
from dragontable.games.dragons_gold.rules.magic.casting import make_cast
from dragontable.games.dragons_gold.rules.position import Lair
from dragontable.games.dragons_gold.rules.tokens import KINDS, Tokens, parse_token

FORMS = {
    "attack": "attack 3 knight4",
    "propose": "propose A=2gold+1blue C=none",
    "accept": "accept 7",
    "retract": "retract",
    "divide": "divide 2gold 1blue+3silver",
    "pick": "pick 2",
    "rob": "rob C",
    "spare": "spare",
    "take": "take gold",
    "give": "give gold",
    "offer": "offer C give 2gold want 1white",
    "withdraw": "withdraw 7",
    "show": "show",
    "done": "done",
    "cast": "cast scale 2",
    "pocket": "pocket 2 gold",
    "cry": "cry 2",
}
"""An example of each move."""

_SHORT = 200
_JOINT = re.compile(" ?([+=]) ?")
_COUNT_APART = re.compile(rf"(?<![a-z\d])(\d+) (?={'|'.join(KINDS)})")


def parse_move(text: str) -> Move:
    return _parse_short_move(text) if len(text) <= _SHORT else _parse_move(text)


def _parse_move(text: str) -> Move:
    words = _words(text)
    match words:
        case ["attack", lair, adventurer]:
            return moves.Attack(_lair(lair), _adventurer(adventurer))
        case ["propose", *shares] if shares:
            return moves.Propose(_shares(shares))
        case ["accept", number]:
            return moves.Accept(parse_number(number, "the number of a proposal or an offer"))
        case ["retract"]:
            return moves.Retract()
        case ["divide", *piles] if piles:
            return moves.Divide(tuple(map(Tokens.parse, piles)))
        case ["pick", pile]:
            return moves.Pick(parse_number(pile, "a pile's number"))
        case ["rob", victim]:
            return moves.Rob(parse_seat(victim))
        case ["spare"]:
            return moves.Spare()
        case ["take", token]:
            return moves.Take(parse_token(token))
        case ["give", token]:
            return moves.Give(parse_token(token))
        case ["offer", to, "give", give, "want", want]:
            return moves.Offer(None if to == "all" else parse_seat(to), Tokens.parse(give), Tokens.parse(want))
        case ["withdraw", number]:
            return moves.Withdraw(parse_number(number, "an offer's number"))
        case ["show"]:
            return moves.Show()
        case ["done"]:
            return moves.Done()
        case ["cast", spell, *targets]:
            return _cast(parse_spell(spell), targets)
        case ["pocket", lair, token]:
            return moves.Pocket(_lair(lair), parse_token(token))
        case ["cry", lair]:
            return moves.Cry(_lair(lair))
        case [verb, *_] if verb in FORMS:
            raise bad_notation(f"{quote(' '.join(words))} is not a whole move: write it like '{FORMS[verb]}'")
    raise bad_notation(f"{quote(' '.join(words))} is not a move: a move starts with one of {', '.join(FORMS)}")


# A game keeps every move, so equal moves are one object.
_parse_short_move = lru_cache(maxsize=1024)(_parse_move)


def parse_chance(text: str) -> Move:
    match _words(text):
        case ["take", token]:
            return moves.Take(parse_token(token))
        case ["lose", token]:
            return moves.Lose(parse_token(token))
        case ["shuffle", *spells] if spells:
            return moves.Shuffle(tuple(map(parse_spell, spells)))
    raise bad_notation(f"{quote(text)} is not something that chance does: it can take, lose or shuffle")


def parse_spell(word: str) -> Spell:
    if word not in CARDS:
        raise bad_notation(f"there is no magic card {quote(word)}: the cards are {', '.join(CARDS)}")
    return CARDS[word].name


def _words(text: str) -> list[str]:
    plain = _JOINT.sub(r"\1", " ".join(fold(text).split()))
    if plain.startswith(("propose", "divide", "offer")):
        plain = _COUNT_APART.sub(r"\1", plain)
    return plain.split()


def _lair(word: str) -> int:
    return parse_number(word, "a lair's number")


def _adventurer(word: str) -> Adventurer:
    if word not in ADVENTURERS:
        raise bad_notation(f"there is no adventurer {quote(word)}: they are {', '.join(ADVENTURERS)}")
    return Adventurer(word)


def _shares(words: list[str]) -> dict[Seat, Tokens]:
    shares: dict[Seat, Tokens] = {}
    for word in words:
        letter, equals, share = word.partition("=")
        if not equals:
            raise bad_notation(f"{quote(word)} is not a share: write it like A=2gold+1blue")
        seat = parse_seat(letter)
        if seat in shares:
            raise bad_notation(f"{seat.letter} is named twice")
        shares[seat] = Tokens.parse(share)
    return shares


_TARGETS: dict[type, Callable[[str], moves.Target]] = {Lair: _lair, Seat: parse_seat, Adventurer: _adventurer}


def _cast(spell: Spell, words: list[str]) -> Move:
    card = CARDS[spell]
    if card.targets is None:
        raise bad_notation(f"the {card.title} is not a card that is cast")
    if len(words) != len(card.targets):
        form = " ".join(["cast", spell, *(sort.__name__.upper() for sort in card.targets)])
        raise bad_notation(f"the {card.title} is cast as '{form}'")
    return make_cast(spell, tuple(_TARGETS[sort](word) for sort, word in zip(card.targets, words, strict=True)))
