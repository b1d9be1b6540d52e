"""Worlds that fit what a seat has seen."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from dragontable.core.journal import Journal
from dragontable.core.piles import shuffled
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules import events, scoring
from dragontable.games.dragons_gold.rules.components import HOUSE_DRAGONS, LAIRS, Dragon
from dragontable.games.dragons_gold.rules.magic.cards import CARDS, SPELL_DECK, RingOfConfusion, SwiftBoots
from dragontable.games.dragons_gold.rules.moves import Rob
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.position import (
    Beast,
    Kill,
    Lair,
    Market,
    Player,
    Position,
    Ring,
    Sleeve,
    Stage,
    Turn,
)
from dragontable.games.dragons_gold.rules.state import State
from dragontable.games.dragons_gold.rules.tokens import BAG, NOTHING, Tokens, heap
from dragontable.games.dragons_gold.rules.view import Belongings, GoldView, LairView


def sample_world(observation: Observation, rng: Random) -> State:
    """A state that gives the observer the same observation.

    What nobody can know is guessed simply: no other seat has a Ring cast or a token still up its sleeve.
    """
    view, history, market = observation.view, observation.history, observation.view.market
    dealt = [event.dragon for event in history if isinstance(event, events.DragonDealt)]
    drawn = heap(map(_drawn, history))
    position = Position(
        view.options,
        [Player(NOTHING, set(seat.ready), set(seat.resting), [], seat.has_cried) for seat in view.seats],
        bag=list(shuffled(BAG - drawn, rng)),
        dragons=list(shuffled((Counter(view.options.dragons or HOUSE_DRAGONS) - Counter(dealt)).elements(), rng)),
        spell_pile=[],
        discards=list(view.discards),
        lairs=[_lair(lair) for lair in view.lairs],
        dealt=len(dealt) - len(LAIRS),
        last_number=sum(isinstance(event, events.Proposed | events.Offered) for event in history),
        turn=_turn(observation),
        market=Market(list(market.offers), set(market.shown), set(market.done)) if market else None,
        stage=view.stage,
        waiting_for=view.to_act,
        phase=view.phase,
        result=scoring.result(view.sheets) if view.sheets else None,
        journal=_retell(history),
    )
    _restore_kill(position, view)
    if view.own and observation.seat is not None:
        _restore_own(position, observation.seat, view.own)
    if position.has_magic:
        _deal_spells(position, observation, rng)
    _deal_screens(position, observation, drawn, rng)
    return State(position)


def _retell(history: Sequence[events.Event]) -> Journal[events.Event]:
    """The observer's history, with each of its secrets shown only to those who were in on it."""
    journal: Journal[events.Event] = Journal()
    for event in history:
        match event:
            case events.Stole(seat, victim):
                journal.whisper((seat, victim), event, events.Stole(seat, victim, None))
            case events.Looked(seat, owner):
                journal.whisper((seat,), event, events.Looked(seat, owner, None))
            case events.DrewSpell(seat):
                journal.whisper((seat,), event, events.DrewSpell(seat, None))
            case events.CriedWolf(seat, lair):
                journal.whisper((seat,), event, events.CriedWolf(seat, lair, None))
            case events.SpellCast(seat, spell) if CARDS[spell].is_secret:
                journal.whisper((seat,), event)
            case events.Pocketed(seat) | events.Stashed(seat):
                journal.whisper((seat,), event)
            case _:
                journal.tell(event)
    return journal


def _drawn(event: events.Event) -> Tokens:
    match event:
        case events.DragonDealt(treasure=tokens) | events.Slain(hidden=tokens) | events.TreasureAdded(tokens=tokens):
            return tokens
    return NOTHING


def _lair(lair: LairView) -> Lair:
    beast = Beast(lair.dragon, lair.strength, lair.treasure) if lair.dragon else None
    return Lair(lair.number, beast, list(lair.attackers))


def _turn(observation: Observation) -> Turn:
    view = observation.view
    turn = Turn(view.turn, attacks_left=view.attacks_left, bonus=view.attack_bonus)
    for event in reversed(observation.history):
        if isinstance(event, events.TurnBegan):
            # After a stall, the seat whose turn it is has yet to begin it.
            turn.has_begun = event.seat == view.turn
            turn.is_hasted &= turn.has_begun
            break
        turn.is_hasted |= isinstance(event, events.SpellCast) and event.spell == SwiftBoots.name
    return turn


def _restore_kill(position: Position, view: GoldView) -> None:
    if kill := view.kill:
        lair = position.lairs[kill.lair - 1]
        assert lair.beast
        is_paid = view.stage in (Stage.ROB, Stage.TAKE, Stage.GIVE)
        position.kill = Kill(
            lair,
            lair.beast,
            kill.slayers,
            kill.loot,
            list(kill.proposals),
            kill.piles,
            kill.picks.copy(),
            shares={} if is_paid else None,
            is_paid=is_paid,
            thieves=list(kill.thieves),
            victim=kill.victim,
        )


def _restore_own(position: Position, seat: Seat, own: Belongings) -> None:
    position.players[seat].spells = list(own.spells)
    for ring in own.rings:
        position.dragon_at(ring.lair)[1].rings.append(Ring(seat, ring.seats))
    if sleeve := own.sleeve:
        beast = position.dragon_at(sleeve.lair)[1] if sleeve.lair else Beast(Dragon(0, 0, 0), 0, NOTHING)
        position.sleeve = Sleeve(seat, sleeve.token, beast, set(sleeve.waiting_for), sleeve.turn_counts)


def _deal_spells(position: Position, observation: Observation, rng: Random) -> None:
    view = observation.view
    own = [*view.own.spells, *[RingOfConfusion.name] * len(view.own.rings)] if view.own else []
    unseen = list(shuffled((Counter(SPELL_DECK) - Counter([*own, *view.discards])).elements(), rng))
    for seat in position.seats:
        if seat != observation.seat:
            position.players[seat].spells = [unseen.pop() for _ in range(view.seats[seat].spell_count)]
    position.spell_pile = unseen


def _deal_screens(position: Position, observation: Observation, drawn: Tokens, rng: Random) -> None:
    """Share out the tokens that have left the bag and are out of sight."""
    view = observation.view
    exact = _known_screens(observation)
    lost = [_known_loss(event) for event in observation.history]
    position.lost = heap(tokens for tokens in lost if tokens)
    in_sight = [*(lair.treasure for lair in view.lairs), *exact.values(), position.lost]
    in_sight += [view.kill.loot] if view.kill else []
    in_sight += [Tokens.of(position.sleeve.token)] if position.sleeve else []
    pool = drawn - heap(in_sight)

    screens = {seat: _on_offer(view, seat) for seat in position.seats if seat not in exact}
    pool -= heap(screens.values())
    sizes = {seat: _size(observation, seat) for seat in screens}
    # Every seat first gets a token that it must have, then what it was seen to take, and then anything.
    for limit, from_seen in ((1, True), (1, False), (len(BAG), True), (len(BAG), False)):
        for seat in shuffled(screens, rng):
            seen = view.seats[seat].seen
            choice = pool.common(seen - seen.common(screens[seat])) if from_seen else pool
            count = max(0, min(len(choice), min(limit, sizes[seat]) - len(screens[seat])))
            tokens = Tokens.of(*rng.sample(list(choice), count))
            screens[seat] += tokens
            pool -= tokens

    # What is left paid for false cries, or was pocketed.
    left = shuffled(pool, rng)
    forfeits = lost.count(None)
    holders = [seat for seat in screens if sizes[seat] or view.stage is not Stage.ROB]
    if holders and left[forfeits:]:
        screens[rng.choice(holders)] += Tokens.of(*left[forfeits:])
        left = left[:forfeits]
    position.lost += Tokens.of(*left)
    for seat, screen in (screens | exact).items():
        position.players[seat].screen = screen


def _known_screens(observation: Observation) -> dict[Seat, Tokens]:
    view = observation.view
    if view.sheets:
        return {Seat(seat): sheet.screen for seat, sheet in enumerate(view.sheets)}
    known = {observation.seat: view.own.screen} if view.own and observation.seat is not None else {}
    if view.kill and view.kill.victim is not None and view.kill.victim_screen:
        known[view.kill.victim] = view.kill.victim_screen
    return known


def _known_loss(event: events.Event) -> Tokens | None:
    """What the event took out of the game, or None for one token that the observer didn't see."""
    if isinstance(event, events.CriedWolf):
        return Tokens.of(event.token) if event.token else None
    return event.tokens if isinstance(event, events.Burnt) else NOTHING


def _on_offer(view: GoldView, seat: Seat) -> Tokens:
    held = NOTHING
    for offer in view.market.offers if view.market else ():
        if offer.author == seat:
            held += offer.give - offer.give.common(held)
    return held


def _size(observation: Observation, seat: Seat) -> int:
    view = observation.view
    shown = view.seats[seat]
    size = max(0, len(shown.seen) + shown.unseen_gains - shown.unseen_losses)
    if view.kill and view.stage is Stage.ROB and observation.seat in view.to_act and seat in view.kill.slayers:
        return max(size, 1) if Rob(seat) in observation.legal_moves else 0
    return max(size, 1) if view.kill and seat == view.kill.victim else size
