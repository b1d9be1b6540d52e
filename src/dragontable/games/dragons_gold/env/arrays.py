"""An observation as an array. Along every axis of seats, the observer's comes first."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dragontable.core.seats import SEATS, Seat
from dragontable.gamekit.coding import Layout
from dragontable.games.dragons_gold.env.actions import Bid, Split, next_token, seats_from
from dragontable.games.dragons_gold.rules.components import ADVENTURERS, LAIRS, MARKET_DRAGON
from dragontable.games.dragons_gold.rules.deck import MAX_DRAGONS
from dragontable.games.dragons_gold.rules.magic.cards import CARDS, SPELL_DECK
from dragontable.games.dragons_gold.rules.market import MAX_OFFERS
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.position import Stage
from dragontable.games.dragons_gold.rules.tokens import BAG, KINDS
from dragontable.games.dragons_gold.rules.view import Belongings, GoldView, KillView, MarketView

_Parts = dict[str, NDArray[Any]]
_Places = dict[Seat, int]

_S, _T, _L, _A, _C = len(SEATS), len(KINDS), len(LAIRS), len(ADVENTURERS), len(CARDS)
_MANY = len(BAG)
_SPELLS = {name: place for place, name in enumerate(CARDS)}
_STAGES = list(Stage)

LAYOUT = Layout(
    options=((3,), 1),
    seated=((_S,), 1),
    stage=((len(Stage),), 1),
    time_left=((1,), 1),
    turn=((_S,), 1),
    to_act=((_S,), 1),
    attacks_left=((1,), 2),
    attack_bonus=((1,), _MANY),
    bag_size=((1,), _MANY),
    dragons_left=((1,), MAX_DRAGONS),
    market_in=((1,), MARKET_DRAGON),
    strength=((_L,), _MANY),
    strength_left=((_L,), _MANY),
    hidden=((_L,), _MANY),
    treasure=((_L, _T), _MANY),
    attackers=((_L, _S, _A), _MANY),
    arrival=((_L, _S), _S),
    ready=((_S, _A), 1),
    resting=((_S, _A), 1),
    seen=((_S, _T), _MANY),
    unseen=((_S, 2), _MANY),
    screen=((_T,), _MANY),
    kill_lair=((_L,), 1),
    rank=((_S,), _S),
    loot=((_T,), _MANY),
    proposals=((_S, _S, _T), _MANY),
    backers=((_S, _S), 1),
    piles=((_S, _T), _MANY),
    picks=((_S, _S), 1),
    thieves=((_S,), _S),
    victim=((_S,), 1),
    victim_screen=((_T,), _MANY),
    offers=((_S, MAX_OFFERS, 2, _T), _MANY),
    offered_to=((_S, MAX_OFFERS, _S), 1),
    shown=((_S,), 1),
    done=((_S,), 1),
    spells=((_C,), len(SPELL_DECK)),
    spell_counts=((_S,), len(SPELL_DECK)),
    spells_left=((1,), len(SPELL_DECK)),
    discards=((_C,), len(SPELL_DECK)),
    has_cried=((_S,), 1),
    rings=((_L, _S), 2),
    sleeve_token=((_T,), 1),
    sleeve_lair=((_L,), 1),
    sleeve_waits=((_S,), 1),
    draft_token=((_T,), 1),
    draft_split=((_S, _T), _MANY),
    draft_to=((_S,), 1),
    draft_offer=((2, _T), _MANY),
)


class Encoder:
    def encode(
        self, observation: Observation, time_left: float | None, draft: Split | Bid | None
    ) -> NDArray[np.float32]:
        view = observation.view
        places = {seat: place for place, seat in enumerate(seats_from(observation.seat or 0, len(view.seats)))}
        array = np.zeros(LAYOUT.size, np.float32)
        parts = LAYOUT.split(array)
        parts["time_left"][0] = time_left or 0
        _table(parts, view, places)
        _lairs(parts, view, places)
        _seats(parts, view, places)
        if view.own:
            _own(parts, view.own, places)
        if view.kill:
            _kill(parts, view.kill, places)
        if view.market:
            _market(parts, view.market, places)
        if view.stage is Stage.DIVIDE and observation.seat in view.to_act and draft is None:
            draft = Split()
        if isinstance(draft, Split) and view.kill:
            parts["draft_token"][KINDS.index(next_token(draft, view.kill.loot))] = 1
            parts["draft_split"][:] = [part.counts for part in draft.parts]
        elif isinstance(draft, Bid):
            parts["draft_to"][_addressees(places, observation.seat, draft.to)] = 1
            parts["draft_offer"][:] = draft.give.counts, draft.want.counts
        # At a real table, an offer can want any number of tokens.
        return np.minimum(array, LAYOUT.highs, out=array)


def _mark(row: NDArray[Any], places: _Places, seats: tuple[Seat, ...]) -> None:
    for seat in seats:
        row[places[seat]] += 1


def _number(row: NDArray[Any], places: _Places, seats: tuple[Seat, ...]) -> None:
    for number, seat in enumerate(seats, 1):
        row[places[seat]] = number


def _addressees(places: _Places, author: Seat | None, to: Seat | None) -> list[int]:
    return [place for seat, place in places.items() if seat != author and to in (None, seat)]


def _table(parts: _Parts, view: GoldView, places: _Places) -> None:
    options = view.options
    parts["options"][:] = options.scoring == "advanced", options.division == "choose", options.magic == "on"
    parts["seated"][: len(places)] = 1
    if view.stage:
        parts["stage"][_STAGES.index(view.stage)] = 1
    parts["turn"][places[view.turn]] = 1
    _mark(parts["to_act"], places, view.to_act)
    for name in ("attacks_left", "attack_bonus", "bag_size", "dragons_left", "market_in", "spells_left"):
        parts[name][0] = getattr(view, name) or 0
    for spell in view.discards:
        parts["discards"][_SPELLS[spell]] += 1


def _lairs(parts: _Parts, view: GoldView, places: _Places) -> None:
    for row, lair in enumerate(view.lairs):
        parts["strength"][row], parts["strength_left"][row] = lair.strength, lair.strength_left
        parts["hidden"][row] = lair.dragon.hidden if lair.dragon else 0
        parts["treasure"][row] = lair.treasure.counts
        for attacker in lair.attackers:
            parts["attackers"][row, places[attacker.seat], ADVENTURERS.index(attacker.adventurer)] = attacker.attack
        _number(parts["arrival"][row], places, tuple(dict.fromkeys(attacker.seat for attacker in lair.attackers)))


def _seats(parts: _Parts, view: GoldView, places: _Places) -> None:
    for seat, place in places.items():
        shown = view.seats[seat]
        parts["ready"][place] = [adventurer in shown.ready for adventurer in ADVENTURERS]
        parts["resting"][place] = [adventurer in shown.resting for adventurer in ADVENTURERS]
        parts["seen"][place] = shown.seen.counts
        parts["unseen"][place] = shown.unseen_gains, shown.unseen_losses
        parts["spell_counts"][place], parts["has_cried"][place] = shown.spell_count, shown.has_cried


def _own(parts: _Parts, own: Belongings, places: _Places) -> None:
    parts["screen"][:] = own.screen.counts
    for spell in own.spells:
        parts["spells"][_SPELLS[spell]] += 1
    for ring in own.rings:
        _mark(parts["rings"][ring.lair - 1], places, ring.seats)
    if sleeve := own.sleeve:
        parts["sleeve_token"][KINDS.index(sleeve.token)] = 1
        _mark(parts["sleeve_waits"], places, sleeve.waiting_for)
        if sleeve.lair:
            parts["sleeve_lair"][sleeve.lair - 1] = 1


def _kill(parts: _Parts, kill: KillView, places: _Places) -> None:
    parts["kill_lair"][kill.lair - 1] = 1
    parts["loot"][:] = kill.loot.counts
    _number(parts["rank"], places, kill.slayers)
    _number(parts["thieves"], places, kill.thieves)
    for proposal in kill.proposals:
        author = places[proposal.author]
        _mark(parts["backers"][author], places, proposal.backers)
        for seat, share in proposal.shares.items():
            parts["proposals"][author, places[seat]] = share.counts
    for row, pile in enumerate(kill.piles):
        parts["piles"][row] = pile.counts
    for seat, number in kill.picks.items():
        parts["picks"][places[seat], number - 1] = 1
    if kill.victim is not None:
        parts["victim"][places[kill.victim]] = 1
    if kill.victim_screen:
        parts["victim_screen"][:] = kill.victim_screen.counts


def _market(parts: _Parts, market: MarketView, places: _Places) -> None:
    _mark(parts["shown"], places, market.shown)
    _mark(parts["done"], places, market.done)
    for author, place in places.items():
        for slot, offer in enumerate(offer for offer in market.offers if offer.author == author):
            parts["offers"][place, slot] = offer.give.counts, offer.want.counts
            parts["offered_to"][place, slot, _addressees(places, author, offer.to)] = 1
