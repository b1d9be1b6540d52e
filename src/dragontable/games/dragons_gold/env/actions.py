"""The actions. `+2` in a name is the seat two places after the actor's."""

from collections.abc import Iterable, Iterator
from itertools import product

from msgspec.structs import replace

from dragontable.core.rules import Move
from dragontable.core.seats import SEATS, Seat
from dragontable.gamekit.coding import Choices, Draft
from dragontable.games.dragons_gold.rules import moves
from dragontable.games.dragons_gold.rules.components import ADVENTURERS, LAIRS, Adventurer
from dragontable.games.dragons_gold.rules.magic.cards import CARDS
from dragontable.games.dragons_gold.rules.market import MAX_OFFERS
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.position import Lair, Stage
from dragontable.games.dragons_gold.rules.text import can_offer
from dragontable.games.dragons_gold.rules.tokens import BAG, KINDS, NOTHING, Token, Tokens, heap
from dragontable.games.dragons_gold.rules.view import GoldView, KillView

_Step = tuple[str, Move | Draft | None]


class Split(Draft, frozen=True):
    """The loot handed out so far: a part for each pile, or for each seat counted from the author's."""

    parts: tuple[Tokens, ...] = (NOTHING,) * len(SEATS)

    def left(self, loot: Tokens) -> Tokens:
        return loot - heap(self.parts)


class Bid(Draft, frozen=True):
    """An offer so far."""

    to: Seat | None
    give: Tokens = NOTHING
    want: Tokens = NOTHING


_PLACES = [f"+{place}" for place in range(len(SEATS))]
_RIVALS = _PLACES[1:]
_PILES = range(1, len(SEATS) + 1)
_SLOTS = range(1, MAX_OFFERS + 1)
_ONE = {token: Tokens.of(token) for token in KINDS}


def _names(verb: str, *targets: Iterable[object]) -> list[str]:
    return [" ".join([verb, *map(str, aim)]) for aim in product(*targets)]


def _casts() -> Iterator[str]:
    sorts: dict[type, Iterable[object]] = {Lair: LAIRS, Seat: _RIVALS, Adventurer: ADVENTURERS}
    for card in CARDS.values():
        for name in [] if card.targets is None else _names(f"cast {card.name}", *map(sorts.__getitem__, card.targets)):
            if not card.is_pair or name.split()[-2] < name.split()[-1]:
                yield name


ACTIONS = (
    "wait",
    *_names("attack", LAIRS, ADVENTURERS),
    "propose",
    *_names("token to", _PLACES),
    *_names("back", _PLACES),
    "retract",
    *_names("token to pile", _PILES),
    *_names("pick", _PILES),
    *_names("rob", _RIVALS),
    "spare",
    *_names("take", KINDS),
    *_names("give", KINDS),
    *_names("offer to", ["all", *_RIVALS]),
    *_names("offer give", KINDS),
    *_names("offer want", KINDS),
    "offer post",
    *_names("accept", _RIVALS, _SLOTS),
    *_names("withdraw", _SLOTS),
    "show",
    "done",
    *_names("pocket", LAIRS, KINDS),
    *_names("cry", LAIRS),
    *_casts(),
)
_NUMBERS = {name: number for number, name in enumerate(ACTIONS)}


def seats_from(seat: int, players: int) -> tuple[Seat, ...]:
    return SEATS[seat:players] + SEATS[:seat]


def choices(observation: Observation, draft: Split | Bid | None) -> Choices:
    view, seat = observation.view, observation.seat
    assert seat is not None
    order = seats_from(seat, len(view.seats))
    if view.kill and (isinstance(draft, Split) or (view.stage is Stage.DIVIDE and seat in view.to_act)):
        steps = _hand_out(view.kill, draft if isinstance(draft, Split) else Split(), view.stage, order)
    elif view.own and isinstance(draft, Bid):
        steps = _haggle(draft, view.own.screen)
    else:
        steps = _first_steps(observation, order)
    return {_NUMBERS[name]: choice for name, choice in steps}


def _first_steps(observation: Observation, order: tuple[Seat, ...]) -> Iterator[_Step]:
    view = observation.view
    is_awaited = observation.seat in view.to_act
    if not is_awaited or view.stage in (Stage.NEGOTIATE, Stage.MARKET):
        yield "wait", None
    if is_awaited and view.stage is Stage.NEGOTIATE:
        yield "propose", Split()
    if can_offer(observation):
        yield "offer to all", Bid(None)
        yield from ((f"offer to +{place}", Bid(seat)) for place, seat in enumerate(order) if place)
    yield from ((_name(move, view, order), move) for move in observation.legal_moves)


def _name(move: Move, view: GoldView, order: tuple[Seat, ...]) -> str:
    match move:
        case moves.Accept(number) if view.kill:
            author = next(proposal.author for proposal in view.kill.proposals if proposal.number == number)
            return f"back +{order.index(author)}"
        case moves.Accept(number) | moves.Withdraw(number) if view.market:
            offers = view.market.offers
            author = next(offer.author for offer in offers if offer.number == number)
            slot = sum(offer.author == author and offer.number <= number for offer in offers)
            return f"withdraw {slot}" if author == order[0] else f"accept +{order.index(author)} {slot}"
        case moves.Rob(victim):
            return f"rob +{order.index(victim)}"
        case moves.Cast(spell, targets):
            words = [f"+{order.index(aim)}" if isinstance(aim, Seat) else str(aim) for aim in targets]
            if CARDS[spell].is_pair:
                words[-2:] = sorted(words[-2:])
            return " ".join(["cast", spell, *words])
    return str(move)


def next_token(split: Split, loot: Tokens) -> Token:
    return split.left(loot).kinds()[0]


def _hand_out(kill: KillView, split: Split, stage: Stage | None, order: tuple[Seat, ...]) -> Iterator[_Step]:
    token, is_last = _ONE[next_token(split, kill.loot)], len(split.left(kill.loot)) == 1
    for pile, slayer in enumerate(kill.slayers):
        place = pile if stage is Stage.DIVIDE else order.index(slayer)
        parts = (*split.parts[:place], split.parts[place] + token, *split.parts[place + 1 :])
        if stage is Stage.DIVIDE:
            yield f"token to pile {pile + 1}", moves.Divide(parts[: len(kill.slayers)]) if is_last else Split(parts)
        else:
            shares = {seat: parts[order.index(seat)] for seat in kill.slayers}
            yield f"token to +{place}", moves.Propose(shares) if is_last else Split(parts)


def _haggle(bid: Bid, screen: Tokens) -> Iterator[_Step]:
    for token in (screen - bid.give).kinds():
        yield f"offer give {token}", replace(bid, give=bid.give + _ONE[token])
    # Wanting more than the box holds is pointless, and ruling it out keeps a game finite.
    for token in (BAG - bid.want).kinds():
        yield f"offer want {token}", replace(bid, want=bid.want + _ONE[token])
    if bid.give and bid.want:
        yield "offer post", moves.Offer(bid.to, bid.give, bid.want)
