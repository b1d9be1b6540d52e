"""The present position as one viewer sees it, built up from what that viewer may see."""

import msgspec

from dragontable.core.rules import Move
from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.rules import scoring
from dragontable.games.dragons_gold.rules.components import (
    MARKET_DRAGON,
    Adventurer,
    Attacker,
    Dragon,
    Spell,
    in_order,
)
from dragontable.games.dragons_gold.rules.events import Event
from dragontable.games.dragons_gold.rules.memory import Memory
from dragontable.games.dragons_gold.rules.options import GoldOptions
from dragontable.games.dragons_gold.rules.position import Kill, Lair, Market, Position, Proposal, Stage, StandingOffer
from dragontable.games.dragons_gold.rules.scoring import ScoreSheet
from dragontable.games.dragons_gold.rules.tokens import NOTHING, Token, Tokens


class LairView(msgspec.Struct, frozen=True):
    number: int
    dragon: Dragon | None
    """The card, or None for an empty lair. Its `hidden` is how many tokens its death will draw."""
    strength: int
    """With any bonus."""
    strength_left: int
    treasure: Tokens
    attackers: tuple[Attacker, ...]
    """In order of arrival."""


class GoldSeat(msgspec.Struct, frozen=True):
    ready: tuple[Adventurer, ...]
    resting: tuple[Adventurer, ...]
    spell_count: int
    has_cried: bool
    seen: Tokens
    """What the viewer saw go behind this screen. Exact for the viewer's own."""
    unseen_gains: int
    unseen_losses: int


class CastRing(msgspec.Struct, frozen=True):
    lair: int
    seats: tuple[Seat, ...]


class SleeveView(msgspec.Struct, frozen=True):
    token: Token
    lair: int | None
    """Where its dragon is now, or None if that has fallen and nobody can cry over it."""
    waiting_for: tuple[Seat, ...]
    """The seats that have yet to take a whole turn."""
    turn_counts: bool
    """Whether the present turn is a whole one."""


class Belongings(msgspec.Struct, frozen=True):
    """What one seat hides from the others."""

    screen: Tokens
    spells: tuple[Spell, ...]
    """Without the Rings in `rings`, which the others still count as in the hand."""
    rings: tuple[CastRing, ...]
    sleeve: SleeveView | None


class KillView(msgspec.Struct, frozen=True):
    """A kill in progress. Its dragon and attackers are still in the lair."""

    lair: int
    slayers: tuple[Seat, ...]
    """In rank order: most attack first."""
    loot: Tokens
    """What is being divided. Empty once that is over."""
    proposals: tuple[Proposal, ...]
    piles: tuple[Tokens, ...]
    picks: dict[Seat, int]
    thieves: tuple[Seat, ...]
    """Those still to act, the present one first."""
    victim: Seat | None
    victim_screen: Tokens | None
    """Only for a thief whose wizard is looking."""


class MarketView(msgspec.Struct, frozen=True):
    offers: tuple[StandingOffer, ...]
    shown: tuple[Seat, ...]
    done: tuple[Seat, ...]


class GoldView(msgspec.Struct, frozen=True, tag_field="game", tag="dragons-gold"):
    phase: int
    stage: Stage | None
    """None only where a record stops while chance is due."""
    to_act: tuple[Seat, ...]
    options: GoldOptions
    turn: Seat
    attacks_left: int
    attack_bonus: int
    lairs: tuple[LairView, ...]
    seats: tuple[GoldSeat, ...]
    own: Belongings | None
    """None for a spectator."""
    bag_size: int
    dragons_left: int
    """In the deck."""
    market_in: int | None
    """How many more dragons are dealt before the market opens, or None once it has."""
    spells_left: int
    discards: tuple[Spell, ...]
    kill: KillView | None
    market: MarketView | None
    sheets: tuple[ScoreSheet, ...] | None
    """Once the game is over."""


class GoldSecrets(msgspec.Struct, frozen=True, tag_field="game", tag="dragons-gold"):
    seats: tuple[Belongings, ...]


class ObservationData(msgspec.Struct, frozen=True):
    """The fields of an `Observation`, for the modules that it imports."""

    seat: Seat | None
    view: GoldView
    legal_moves: tuple[Move, ...]
    """All but the open-ended ones: propose, divide and offer."""
    history: tuple[Event, ...]


def build_view(position: Position, viewer: Seat | None, memory: Memory) -> GoldView:
    screens = [player.screen for player in position.players]
    return GoldView(
        phase=position.phase,
        stage=position.stage,
        to_act=() if position.chance else position.waiting_for,
        options=position.options,
        turn=position.turn.seat,
        attacks_left=position.turn.attacks_left,
        attack_bonus=position.turn.bonus,
        lairs=tuple(map(_lair, position.lairs)),
        seats=tuple(_seat(position, seat, memory) for seat in position.seats),
        own=None if viewer is None else belongings(position, viewer),
        bag_size=len(position.bag),
        dragons_left=len(position.dragons),
        market_in=MARKET_DRAGON - position.dealt if position.dealt < MARKET_DRAGON else None,
        spells_left=len(position.spell_pile),
        discards=tuple(position.discards),
        kill=_kill(position, position.kill, viewer) if position.kill else None,
        market=_market(position.market) if position.market else None,
        sheets=scoring.score(screens, position.options.scoring) if position.result else None,
    )


def belongings(position: Position, seat: Seat) -> Belongings:
    player, sleeve = position.players[seat], position.sleeve
    sleeve_view = None
    if sleeve and sleeve.holder == seat:
        lair = next((lair.number for lair in position.lairs if lair.beast is sleeve.beast), None)
        sleeve_view = SleeveView(sleeve.token, lair, tuple(sorted(sleeve.waiting_for)), sleeve.turn_counts)
    return Belongings(player.screen, tuple(player.spells), _rings(position, seat), sleeve_view)


def _rings(position: Position, seat: Seat) -> tuple[CastRing, ...]:
    if not position.has_magic:
        return ()
    return tuple(
        CastRing(lair.number, ring.seats)
        for lair in position.lairs
        if lair.beast
        for ring in lair.beast.rings
        if ring.caster == seat
    )


def _lair(lair: Lair) -> LairView:
    beast = lair.beast
    if not beast:
        return LairView(lair.number, None, 0, 0, NOTHING, ())
    left = max(0, lair.strength_left)
    return LairView(lair.number, beast.card, beast.strength, left, beast.treasure, tuple(lair.attackers))


def _seat(position: Position, seat: Seat, memory: Memory) -> GoldSeat:
    player = position.players[seat]
    return GoldSeat(
        ready=in_order(player.ready),
        resting=in_order(player.resting),
        spell_count=len(player.spells) + len(_rings(position, seat)),
        has_cried=player.has_cried,
        seen=memory.seen[seat],
        unseen_gains=memory.gained[seat],
        unseen_losses=memory.lost[seat],
    )


def _market(market: Market) -> MarketView:
    return MarketView(tuple(market.offers), tuple(sorted(market.shown)), tuple(sorted(market.done)))


def _kill(position: Position, kill: Kill, viewer: Seat | None) -> KillView:
    is_looking = position.stage is Stage.TAKE and viewer == kill.thieves[0]
    return KillView(
        lair=kill.lair.number,
        slayers=kill.slayers,
        loot=kill.loot,
        # A copy of the shares, since a bot could change the dictionary that it is handed.
        proposals=tuple(
            msgspec.structs.replace(proposal, shares=proposal.shares.copy()) for proposal in kill.proposals
        ),
        piles=kill.piles,
        picks=kill.picks.copy(),
        thieves=tuple(kill.thieves),
        victim=kill.victim,
        victim_screen=position.players[kill.victim].screen if is_looking and kill.victim is not None else None,
    )
