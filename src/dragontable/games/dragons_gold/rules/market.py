"""The market."""

from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.rules import Move
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.moves import Accept, Done, Offer, Show, Withdraw
from dragontable.games.dragons_gold.rules.position import Market, Position, Stage, StandingOffer
from dragontable.games.dragons_gold.rules.tokens import MAX_COUNT, NOTHING

MAX_OFFERS = 3


def begin(position: Position) -> None:
    position.market = Market()
    position.journal.tell(events.MarketOpened())
    position.wait(Stage.MARKET, *position.seats)


def trades(position: Position, seat: Seat) -> list[Move]:
    market, screen = _market(position), position.players[seat].screen
    moves: list[Move] = []
    for standing in market.offers:
        if standing.author == seat:
            moves.append(Withdraw(standing.number))
        elif standing.to in (None, seat) and screen.covers(standing.want):
            moves.append(Accept(standing.number))
    if seat not in market.shown:
        moves.append(Show())
    if seat not in market.done:
        moves.append(Done())
    return moves


def offer(position: Position, seat: Seat, move: Offer) -> None:
    market = _market(position)
    if move.to is not None:
        position.check_rival(seat, move.to)
    if max(*move.give.counts, *move.want.counts) > MAX_COUNT:
        raise IllegalMoveError(Refusal.BAD_OFFER, f"an offer can name at most {MAX_COUNT:,} tokens of a kind")
    if not all(side and side.covers(NOTHING) for side in (move.give, move.want)):
        raise IllegalMoveError(Refusal.BAD_OFFER, "an offer gives at least one token and wants at least one")
    position.check_holds(seat, move.give)
    if sum(standing.author == seat for standing in market.offers) >= MAX_OFFERS:
        raise IllegalMoveError(Refusal.TOO_MANY_OFFERS, f"{seat.letter} already has three offers standing")
    number = position.next_number()
    market.offers.append(StandingOffer(number, seat, move.to, move.give, move.want))
    position.journal.tell(events.Offered(seat, number, move.to, move.give, move.want))


def accept(position: Position, seat: Seat, move: Accept) -> None:
    market = _market(position)
    standing = _find(market, move.number)
    if standing.author == seat or standing.to not in (None, seat):
        raise IllegalMoveError(Refusal.BAD_TARGET, f"offer {move.number} was not made to {seat.letter}")
    position.check_holds(seat, standing.want)
    position.pass_tokens(standing.author, seat, standing.give)
    position.pass_tokens(seat, standing.author, standing.want)
    market.offers = [other for other in market.offers if other.author not in (seat, standing.author)]
    position.journal.tell(events.Traded(standing.author, seat, move.number, standing.give, standing.want))


def withdraw(position: Position, seat: Seat, move: Withdraw) -> None:
    market = _market(position)
    standing = _find(market, move.number)
    if standing.author != seat:
        raise IllegalMoveError(Refusal.BAD_TARGET, f"offer {move.number} is not {seat.letter}'s")
    market.offers.remove(standing)
    position.journal.tell(events.Withdrew(seat, move.number))


def show(position: Position, seat: Seat, move: Show) -> None:
    market = _market(position)
    if seat in market.shown:
        raise IllegalMoveError(Refusal.NO_EFFECT, f"{seat.letter} has already shown their screen")
    market.shown.add(seat)
    position.journal.tell(events.Showed(seat, position.players[seat].screen))


def done(position: Position, seat: Seat, move: Done) -> None:
    market = _market(position)
    if seat in market.done:
        raise IllegalMoveError(Refusal.NO_EFFECT, f"{seat.letter} is already done")
    market.done.add(seat)
    position.waiting_for = tuple(other for other in position.seats if other not in market.done)
    position.journal.tell(events.SaidDone(seat))
    if not position.waiting_for:
        close(position)


def close(position: Position) -> None:
    position.market = None
    position.journal.tell(events.MarketClosed())
    position.resume()


def _market(position: Position) -> Market:
    assert position.market
    return position.market


def _find(market: Market, number: int) -> StandingOffer:
    for standing in market.offers:
        if standing.number == number:
            return standing
    raise IllegalMoveError(Refusal.NOT_STANDING, f"offer {number} is not standing: gone, or never made")
