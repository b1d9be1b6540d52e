"""The shuffled dragons, bag and magic cards."""

import re
from functools import partial
from random import Random

import msgspec

from dragontable.core.errors import record_error
from dragontable.core.headers import Headers
from dragontable.core.piles import check_pile, shuffled
from dragontable.core.text import bad_notation, fold, quote
from dragontable.games.dragons_gold.rules import hunt, kill
from dragontable.games.dragons_gold.rules.components import HOUSE_DRAGONS, LAIRS, Dragon, Spell
from dragontable.games.dragons_gold.rules.deck import MAX_DRAGONS
from dragontable.games.dragons_gold.rules.magic import casting
from dragontable.games.dragons_gold.rules.magic.cards import SPELL_DECK
from dragontable.games.dragons_gold.rules.notation import parse_spell
from dragontable.games.dragons_gold.rules.options import CHOICES, GoldOptions, read_choice, weakest_first
from dragontable.games.dragons_gold.rules.position import Player, Position
from dragontable.games.dragons_gold.rules.state import State
from dragontable.games.dragons_gold.rules.tokens import BAG, Token, parse_token

_DRAGON = re.compile(r"(\d{1,2})/(\d{1,3})/(\d{1,3})", re.ASCII)


class Deal(msgspec.Struct, frozen=True):
    """Each pile has its top first."""

    players: int
    options: GoldOptions
    dragons: tuple[Dragon, ...]
    bag: tuple[Token, ...]
    spells: tuple[Spell, ...]

    def headers(self) -> dict[str, str]:
        headers = {key: getattr(self.options, key) for key in CHOICES}
        headers |= {"dragons": " ".join(map(str, self.dragons)), "bag": " ".join(self.bag)}
        return headers | {"spells": " ".join(self.spells)} if self.spells else headers

    def start(self) -> State:
        position = Position(
            self.options,
            [Player() for _ in range(self.players)],
            bag=list(reversed(self.bag)),
            dragons=list(reversed(self.dragons)),
            spell_pile=list(reversed(self.spells)),
        )
        for lair in position.lairs:
            kill.deal_dragon(position, lair)
        for seat in position.seats if position.has_magic else ():
            casting.draw(position, seat)
        hunt.advance(position)
        return State(position)


def shuffle(players: int, options: GoldOptions, rng: Random) -> Deal:
    dragons, bag = shuffled(options.dragons or HOUSE_DRAGONS, rng), shuffled(BAG, rng)
    return Deal(
        players, _naming(options, dragons), dragons, bag, shuffled(SPELL_DECK, rng) if options.magic == "on" else ()
    )


def read_deal(players: int, headers: Headers) -> Deal:
    options = GoldOptions(**{key: headers.take(key, partial(read_choice, key)) for key in CHOICES})
    dragons = headers.take("dragons", _parse_dragons)
    bag = headers.take("bag", lambda text: check_pile([parse_token(word) for word in fold(text).split()], BAG))
    spells: tuple[Spell, ...] = ()
    if options.magic == "on":
        spells = headers.take("spells", lambda text: check_pile(list(map(parse_spell, fold(text).split())), SPELL_DECK))
    elif "spells" in headers:
        cause = "there are magic cards, but the record says 'magic: off'"
        raise record_error(headers.line_of("spells"), "header_unwanted", cause, header="spells", because="magic: off")
    return Deal(players, _naming(options, dragons), dragons, bag, spells)


def _naming(options: GoldOptions, dragons: tuple[Dragon, ...]) -> GoldOptions:
    """The options with their deck named in one way only, so that a game and its record have the same."""
    deck = weakest_first(dragons)
    return msgspec.structs.replace(options, dragons=None if deck == weakest_first(HOUSE_DRAGONS) else deck)


def _parse_dragons(text: str) -> tuple[Dragon, ...]:
    """A record may hold any deck that can be played to an end, which is more than a new table accepts."""
    dragons = []
    for word in re.sub(" ?/ ?", "/", " ".join(fold(text).split())).split():
        found = _DRAGON.fullmatch(word)
        if not found or not int(found[1]):
            raise bad_notation(
                f"{quote(word)} is not a dragon: write strength/shown/hidden, with a strength of 1 to 99"
            )
        dragons.append(Dragon(*map(int, found.groups())))
    if not len(LAIRS) <= len(dragons) <= MAX_DRAGONS:
        raise bad_notation(f"a deck has {len(LAIRS)} to {MAX_DRAGONS} dragons, not {len(dragons)}")
    return tuple(dragons)
