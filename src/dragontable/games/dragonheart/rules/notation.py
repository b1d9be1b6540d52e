"""Moves, and how they are written."""

from functools import cache, lru_cache

from dragontable.core.rules import Move
from dragontable.core.text import bad_notation, fold, quote
from dragontable.games.dragonheart.rules.cards import Card, Cards, Kind


class Play(Move, frozen=True, gc=False, cache_hash=True):
    """Cards of one kind, lowest first, and the pile that a sorceress or knight chooses."""

    cards: Cards
    take: Kind | None = None

    def __str__(self) -> str:
        return _write(self)


@cache
def _write(play: Play) -> str:
    # Formatting enums is slow, and a table writes out every legal move of every turn.
    return f"play {' '.join(play.cards)}" + (f" take {play.take}" if play.take else "")


shared_play = cache(Play)
"""Equal plays as one object, which tables keyed on plays look up without comparing. Pass both arguments."""


class Return(Move, frozen=True, gc=False):
    """Chance picks the card that the Great Dragon's loser puts back on their deck."""

    card: Card

    def __str__(self) -> str:
        return f"return {self.card}"


def parse_card(word: str) -> Card:
    try:
        return Card(word)
    except ValueError:
        raise bad_notation(f"there is no card {quote(word)}") from None


def parse_move(text: str) -> Play:
    return _parse_short(text) if len(text) < 80 else _parse(text)


def _parse(text: str) -> Play:
    match words := fold(text).split():
        case ["play", *names, "take", pile] if names:
            if pile not in list(Kind):
                raise bad_notation(f"there is no pile {quote(pile)} to take")
            return shared_play(_parse_cards(names), Kind(pile))
        case ["play", *names] if names and "take" not in names:
            return shared_play(_parse_cards(names), None)
    raise bad_notation(f"{quote(' '.join(words))} is not a move: write 'play CARDS' or 'play CARDS take PILE'")


_parse_short = lru_cache(maxsize=512)(_parse)


def _parse_cards(names: list[str]) -> Cards:
    cards = tuple(sorted(map(parse_card, names)))
    if len({card.kind for card in cards}) > 1:
        raise bad_notation("the cards of a play must all be of one kind")
    if len(cards) > 6:
        raise bad_notation("no hand holds more than six cards")
    return cards


def parse_chance(text: str) -> Return:
    match fold(text).split():
        case ["return", name]:
            return Return(parse_card(name))
    raise bad_notation(f"{quote(text)} is not something that chance does: write 'chance return CARD'")
