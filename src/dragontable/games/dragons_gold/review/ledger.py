"""Where the treasure went, and what it turned out to be worth. All of it is read off the finished game."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import fsum

import msgspec

from dragontable.core.game import OpenGame
from dragontable.core.seats import SEATS, Seat
from dragontable.gamekit.review.steps import events_of, walk
from dragontable.games.dragons_gold.rules import events, scoring
from dragontable.games.dragons_gold.rules.components import Dragon
from dragontable.games.dragons_gold.rules.options import Scoring
from dragontable.games.dragons_gold.rules.state import State
from dragontable.games.dragons_gold.rules.tokens import GEMS, NOTHING, Token, Tokens, heap

_Told = tuple[int, events.Event]
"""An event, after the number of the move that caused it."""


class Share(msgspec.Struct, frozen=True):
    seat: Seat
    attack: int
    tokens: Tokens
    """With any red tokens that the seat's wizard took."""
    worth: float
    """The points that these tokens came to in this seat's final score."""


class Rescue(msgspec.Struct, frozen=True):
    """The proposal that stood nearest to agreement when time ran out."""

    move: int
    number: int
    author: Seat
    shares: dict[Seat, Tokens]
    holdouts: tuple[Seat, ...]
    gains: dict[Seat, int]
    """How each slayer's final score would have differed, with all else the same."""
    winners: tuple[Seat, ...]
    """Who would then have won. Empty for a game that stops early."""


class Loot(msgspec.Struct, frozen=True):
    move: int
    lair: int
    dragon: Dragon
    shares: tuple[Share, ...]
    """Most attack first."""
    burnt: Tokens | None
    rescue: Rescue | None


class Majority(msgspec.Struct, frozen=True):
    """A gem for which one token more would have changed who held the most."""

    gem: Token
    counts: tuple[int, ...]
    leaders: tuple[Seat, ...]
    chasers: tuple[Seat, ...]
    """One token short."""
    points: tuple[int, ...]
    would_win: tuple[Seat, ...]
    """The losers who would have won the game, or shared it, with one more. Empty for a game that stops early."""


class Theft(msgspec.Struct, frozen=True, tag="theft"):
    move: int
    seat: Seat
    victim: Seat
    token: Token


class Trade(msgspec.Struct, frozen=True, tag="trade"):
    move: int
    seat: Seat
    taker: Seat
    give: Tokens
    want: Tokens


class Pocketing(msgspec.Struct, frozen=True, tag="pocketing"):
    move: int
    seat: Seat
    lair: int
    token: Token
    caught_by: Seat | None


class FalseCry(msgspec.Struct, frozen=True, tag="false_cry"):
    move: int
    seat: Seat
    token: Token


Dealing = Theft | Trade | Pocketing | FalseCry


class Ledger(msgspec.Struct, frozen=True, tag_field="game", tag="dragons-gold"):
    loots: tuple[Loot, ...]
    majorities: tuple[Majority, ...]
    dealings: tuple[Dealing, ...]


class _Ending:
    """The final screens, and the score that other screens would have made."""

    def __init__(self, screens: Sequence[Tokens], way: Scoring, told: Sequence[_Told], is_final: bool) -> None:
        self._is_final = is_final
        self.sheets, self.way = scoring.score(screens, way), way
        self.seats = SEATS[: len(screens)]
        self.winners = self.winners_with(self.sheets)
        shared = [event.shares for _, event in told if isinstance(event, events.Shared)]
        self._looted = [heap(shares.get(seat, NOTHING) for shares in shared) for seat in self.seats]

    def winners_with(self, sheets: Sequence[scoring.ScoreSheet]) -> tuple[Seat, ...]:
        """Nobody, if the game stops early: there is no telling how it would have gone on."""
        return scoring.result(sheets).winners if self._is_final else ()

    def worth(self, seat: Seat, tokens: Tokens) -> float:
        return round(fsum(self._price(seat, token) for token in tokens), 1)

    def with_more(self, extra: dict[Seat, Tokens]) -> tuple[scoring.ScoreSheet, ...]:
        return scoring.score([self.sheets[seat].screen + extra.get(seat, NOTHING) for seat in self.seats], self.way)

    def _price(self, seat: Seat, token: Token) -> float:
        if token not in GEMS:
            return {Token.GOLD: scoring.GOLD_POINTS, Token.BLACK: scoring.DIAMOND_POINTS[self.way]}.get(token, 1)
        sheet = self.sheets[seat]
        # Gems that were stolen or traded away later take their part too, so that shares never add up to too much.
        return (sheet.points[token] + sheet.sets / len(GEMS)) / max(sheet.screen[token], self._looted[seat][token])


def read_ledger(game: OpenGame) -> Ledger:
    """A game that stops early is scored as it stands."""
    assert isinstance(game.state, State)
    position, told = game.state.position, list(_events_by_move(game))
    screens = [player.screen for player in position.players]
    ending = _Ending(screens, position.options.scoring, told, is_final=game.result is not None)
    loots = [_loot(told[at:], ending) for at, (_, event) in enumerate(told) if isinstance(event, events.Slain)]
    majorities = filter(None, (_close_majority(gem, ending) for gem in GEMS))
    return Ledger(tuple(loots), tuple(majorities), _dealings(told))


def _events_by_move(game: OpenGame) -> Iterator[_Told]:
    for before, step, after in walk(game):
        yield from ((step.number, event) for event in events_of(before, after))


def _loot(told: Sequence[_Told], ending: _Ending) -> Loot:
    move, slain = told[0]
    assert isinstance(slain, events.Slain)
    kill = list(takewhile(lambda entry: not isinstance(entry[1], events.Slain), told[1:]))
    attacks: dict[Seat, int] = {}
    for attacker in slain.attackers:
        attacks[attacker.seat] = attacks.get(attacker.seat, 0) + attacker.attack
    taken, burnt = dict.fromkeys(attacks, NOTHING), None
    for _, event in kill:
        match event:
            case events.WizardTook(seat, tokens):
                taken[seat] += tokens
            case events.Shared(shares):
                taken = {seat: tokens + shares.get(seat, NOTHING) for seat, tokens in taken.items()}
            case events.Burnt(tokens):
                burnt = tokens
    ranked = sorted(attacks, key=lambda seat: -attacks[seat])
    parts = tuple(Share(seat, attacks[seat], taken[seat], ending.worth(seat, taken[seat])) for seat in ranked)
    return Loot(move, slain.lair, slain.dragon, parts, burnt, _rescue(kill, ending) if burnt else None)


def _rescue(kill: Sequence[_Told], ending: _Ending) -> Rescue | None:
    standing: dict[Seat, tuple[int, events.Proposed]] = {}
    backing: dict[Seat, int | None] = {}
    for move, event in kill:
        match event:
            case events.Proposed(seat, number):
                standing[seat], backing[seat] = (move, event), number
            case events.Backed(seat, number):
                backing[seat] = number
            case events.Retracted(seat):
                backing[seat] = None
    if not standing:
        return None
    backed = list(backing.values())
    move, best = max(standing.values(), key=lambda entry: (backed.count(entry[1].number), entry[0]))
    sheets = ending.with_more(best.shares)
    return Rescue(
        move=move,
        number=best.number,
        author=best.seat,
        shares=best.shares,
        holdouts=tuple(seat for seat in best.shares if backing.get(seat) != best.number),
        gains={seat: sheets[seat].total - ending.sheets[seat].total for seat in best.shares},
        winners=ending.winners_with(sheets),
    )


def _close_majority(gem: Token, ending: _Ending) -> Majority | None:
    counts = tuple(sheet.screen[gem] for sheet in ending.sheets)
    most = max(counts)
    leaders = tuple(seat for seat in ending.seats if counts[seat] == most)
    chasers = tuple(seat for seat in ending.seats if counts[seat] == most - 1)
    if not most or len(leaders) + len(chasers) < 2:
        return None
    would_win = tuple(
        seat
        for seat in sorted(leaders + chasers)
        if seat not in ending.winners and seat in ending.winners_with(ending.with_more({seat: Tokens.of(gem)}))
    )
    return Majority(gem, counts, leaders, chasers, tuple(sheet.points[gem] for sheet in ending.sheets), would_win)


def _dealings(told: Sequence[_Told]) -> tuple[Dealing, ...]:
    found: list[Dealing] = []
    last_pocketing = 0
    for move, event in told:
        match event:
            case events.Stole(seat, victim, token) if token:
                found.append(Theft(move, seat, victim, token))
            case events.Traded(seat, taker, _, give, want):
                found.append(Trade(move, seat, taker, give, want))
            case events.CriedWolf(seat, _, token) if token:
                found.append(FalseCry(move, seat, token))
            case events.Pocketed(seat, lair, token):
                last_pocketing = len(found)
                found.append(Pocketing(move, seat, lair, token, None))
            case events.Caught(seat):
                found[last_pocketing] = msgspec.structs.replace(found[last_pocketing], caught_by=seat)
    return tuple(found)
