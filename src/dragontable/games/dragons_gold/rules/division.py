"""Dividing the loot: by negotiation, or by "I split, you choose"."""

from collections.abc import Collection

from msgspec.structs import replace

from dragontable.core.errors import IllegalMoveError, Refusal
from dragontable.core.rules import Move
from dragontable.core.seats import Seat, list_seats
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.moves import Accept, Divide, Pick, Propose, Retract
from dragontable.games.dragons_gold.rules.position import Kill, Position, Proposal, Stage
from dragontable.games.dragons_gold.rules.tokens import NOTHING, Tokens, heap


def begin(position: Position) -> None:
    kill = position.current_kill
    if len(kill.slayers) == 1 or not kill.loot:
        kill.shares = dict.fromkeys(kill.slayers, kill.loot)
    elif position.options.division == "negotiate":
        position.wait(Stage.NEGOTIATE, *sorted(kill.slayers))
    else:
        position.wait(Stage.DIVIDE, kill.slayers[-1])


def answers(position: Position, seat: Seat) -> list[Move]:
    proposals = position.current_kill.proposals
    moves: list[Move] = [Accept(proposal.number) for proposal in proposals if seat not in proposal.backers]
    return moves if len(moves) == len(proposals) else [*moves, Retract()]


def propose(position: Position, seat: Seat, move: Propose) -> None:
    kill = position.current_kill
    if set(move.shares) != set(kill.slayers):
        slayers = list_seats(sorted(kill.slayers))
        raise IllegalMoveError(Refusal.BAD_SPLIT, f"a proposal must name every slayer and nobody else: {slayers}")
    _check_split(kill, move.shares.values())
    shares = {slayer: move.shares[slayer] for slayer in sorted(kill.slayers)}
    number = position.next_number()
    kill.proposals = [proposal for proposal in kill.proposals if proposal.author != seat]
    kill.proposals.append(Proposal(number, seat, shares, ()))
    _back(kill, seat, number)
    position.journal.tell(events.Proposed(seat, number, shares.copy()))


def accept(position: Position, seat: Seat, move: Accept) -> None:
    kill = position.current_kill
    proposal = next((proposal for proposal in kill.proposals if proposal.number == move.number), None)
    if not proposal:
        raise IllegalMoveError(Refusal.NOT_STANDING, f"proposal {move.number} is not standing: replaced, or never made")
    if seat in proposal.backers:
        raise IllegalMoveError(Refusal.NO_EFFECT, f"{seat.letter} already backs proposal {move.number}")
    _back(kill, seat, move.number)
    position.journal.tell(events.Backed(seat, move.number))
    if len(proposal.backers) + 1 == len(kill.slayers):
        position.journal.tell(events.Agreed(move.number))
        _settle(position, proposal.shares.copy())


def retract(position: Position, seat: Seat, move: Retract) -> None:
    kill = position.current_kill
    if not any(seat in proposal.backers for proposal in kill.proposals):
        raise IllegalMoveError(Refusal.NO_EFFECT, f"{seat.letter} backs no proposal")
    _back(kill, seat, None)
    position.journal.tell(events.Retracted(seat))


def burn(position: Position) -> None:
    kill = position.current_kill
    position.lost += kill.loot
    position.journal.tell(events.Burnt(kill.loot))
    kill.loot = NOTHING
    _settle(position, {})


def divide(position: Position, seat: Seat, move: Divide) -> None:
    kill = position.current_kill
    if len(move.piles) != len(kill.slayers):
        raise IllegalMoveError(Refusal.BAD_SPLIT, f"there must be {len(kill.slayers)} piles, one for each slayer")
    _check_split(kill, move.piles)
    kill.piles = move.piles
    position.journal.tell(events.Divided(seat, move.piles))
    position.wait(Stage.PICK, kill.slayers[0])


def picks(position: Position, seat: Seat) -> list[Pick]:
    kill = position.current_kill
    return [Pick(pile) for pile in range(1, len(kill.piles) + 1) if pile not in kill.picks.values()]


def pick(position: Position, seat: Seat, move: Pick) -> None:
    kill = position.current_kill
    if move not in picks(position, seat):
        raise IllegalMoveError(Refusal.BAD_TARGET, f"there is no pile {move.pile} left to pick")
    kill.picks[seat] = move.pile
    position.journal.tell(events.Picked(seat, move.pile))
    picker = kill.slayers[len(kill.picks)]
    left = picks(position, picker)
    if len(left) > 1:
        position.wait(Stage.PICK, picker)
    else:
        kill.picks[picker] = left[0].pile
        position.journal.tell(events.Picked(picker, left[0].pile))
        _settle(position, {slayer: kill.piles[pile - 1] for slayer, pile in kill.picks.items()})


def _back(kill: Kill, seat: Seat, number: int | None) -> None:
    kill.proposals = [
        replace(
            proposal,
            backers=tuple(backer for backer in proposal.backers if backer != seat)
            + (seat,) * (proposal.number == number),
        )
        for proposal in kill.proposals
    ]


def _check_split(kill: Kill, parts: Collection[Tokens]) -> None:
    total = heap(parts)
    if not kill.loot.covers(total) or not all(part.covers(NOTHING) for part in parts):
        raise IllegalMoveError(Refusal.BAD_SPLIT, f"that hands out {total}, but the loot is {kill.loot}")
    if total != kill.loot:
        raise IllegalMoveError(Refusal.BAD_SPLIT, f"every token needs an owner: {kill.loot - total} is left over")


def _settle(position: Position, shares: dict[Seat, Tokens]) -> None:
    kill = position.current_kill
    kill.shares, kill.proposals, kill.piles, kill.picks = shares, [], (), {}
    position.resume()
