"""What a bot works out from its history. It goes on from the last event that it read, only to save time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from msgspec.structs import replace

from dragontable.core.seats import Seat
from dragontable.games.dragons_gold.bots.outlook import BLACK, Beliefs, Outlook, outlook_of
from dragontable.games.dragons_gold.bots.reputation import Reputations
from dragontable.games.dragons_gold.bots.splits import Loot
from dragontable.games.dragons_gold.bots.traits import Traits
from dragontable.games.dragons_gold.rules import events
from dragontable.games.dragons_gold.rules.components import HOUSE_DRAGONS, Attacker, Dragon
from dragontable.games.dragons_gold.rules.magic.cards import CARDS, SwappingPowder
from dragontable.games.dragons_gold.rules.memory import Memory
from dragontable.games.dragons_gold.rules.observation import Observation
from dragontable.games.dragons_gold.rules.tokens import BAG, GEMS, KINDS, NOTHING, Token, Tokens, heap


@dataclass
class Hoard:
    """A living dragon's treasure, as it would be if nobody had pocketed any."""

    deal: str
    """Identifies the hoard, even after its dragon has changed lairs."""
    treasure: Tokens
    hidden: int
    is_disputed: bool = False
    """This seat has cried "thief!" over it in vain."""


def still_to_come(in_sight: Tokens, bag: Tokens, hidden: int, deck: Sequence[Dragon]) -> Tokens:
    """The tokens that will yet be shared out. A small deck leaves some in the bag."""
    draws = hidden + sum(dragon.shown + dragon.hidden for dragon in deck)
    return in_sight + (bag if draws >= len(bag) else Tokens(*(round(count * draws / len(bag)) for count in bag.counts)))


def dragons_to_come(bag: Tokens, hidden: int, deck: Sequence[Dragon]) -> int:
    """How many more are likely to be dealt. A large deck outlasts the bag."""
    treasure = sum(dragon.shown + dragon.hidden for dragon in deck)
    return min(len(deck), ceil(max(0, len(bag) - hidden) * len(deck) / max(1, treasure)))


def _as_onlookers_saw(history: Sequence[events.Event]) -> Iterator[events.Event]:
    for event in history:
        if isinstance(event, events.Stole | events.CriedWolf):
            yield replace(event, token=None)
        elif isinstance(event, events.Looked):
            yield replace(event, screen=None)
        elif not isinstance(event, events.Pocketed | events.Stashed | events.SpellCast) or _is_open_cast(event):
            yield event


def _is_open_cast(event: events.Event) -> bool:
    return isinstance(event, events.SpellCast) and not CARDS[event.spell].is_secret


class Recall:
    def __init__(self, observation: Observation, seat: Seat, traits: Traits, is_public: bool = False) -> None:
        self.seat, self.traits, self.options = seat, traits, observation.view.options
        self.players = len(observation.view.seats)
        self.bag = BAG
        self.hoards: dict[int, Hoard] = {}
        self._is_public = is_public
        self.public = Recall(observation, seat, traits, True) if traits.reads_limits and not is_public else None
        """What an onlooker would recall. All masters agree on it, so they judge fairness by it."""
        self.reputations: Reputations = self.public.reputations if self.public else Reputations(self.players, is_public)
        self.turns = 0
        self.talks: list[events.Event] = []
        """What has been said in the latest negotiation or market."""
        self._history: Sequence[events.Event] = ()
        self._facts: list[events.Event] = []
        self._deck = Counter(self.options.dragons or HOUSE_DRAGONS)
        self._memory = Memory(self.players)
        self._diamond: Seat | None = None
        self._attackers: Sequence[Attacker] = ()
        self._loot = NOTHING
        self._outlook: Outlook | None = None

    def continues_into(self, observation: Observation) -> bool:
        view = observation.view
        is_same_table = (observation.seat, view.options, len(view.seats)) == (self.seat, self.options, self.players)
        return is_same_table and observation.history[: len(self._history)] == self._history

    def catch_up(self, history: Sequence[events.Event]) -> None:
        if self.public:
            self.public.catch_up(history)
        news = history[len(self._history) :]
        for event in _as_onlookers_saw(news) if self._is_public else news:
            if isinstance(event, events.TurnBegan):
                self.turns += 1
            elif isinstance(event, events.Proposed | events.Backed | events.Retracted | events.SaidDone):
                self.talks.append(event)
            elif not isinstance(event, events.Attacked | events.Refreshed):
                event = self._guessed(event)
                self._judge(event)
                self._follow_treasure(event)
                self._follow_diamond(event)
                self._facts.append(event)
                self._outlook = None
        self._history = history

    @property
    def deck(self) -> list[Dragon]:
        return list(self._deck.elements())

    @property
    def outlook(self) -> Outlook:
        if not self._outlook:
            self._outlook = outlook_of(self._beliefs())
        return self._outlook

    @property
    def trust(self) -> list[float]:
        """The chance that each seat lets a loot be shared. Nobody can block it under "I split, you choose"."""
        is_sure = self.options.division == "choose"
        return [1 if is_sure or seat == self.seat else self.reputations.trust(seat) for seat in range(self.players)]

    def loot(self) -> Loot:
        return Loot(self.outlook, self._loot, self._attackers, self.options)

    def _beliefs(self) -> Beliefs:
        memory = self._memory
        memory.catch_up(self._facts)
        hidden = sum(hoard.hidden for hoard in self.hoards.values())
        in_sight = heap(hoard.treasure for hoard in self.hoards.values()) + self._loot
        return Beliefs(
            self.options.scoring,
            tuple(self._remembered(seat, screen) for seat, screen in enumerate(memory.seen)),
            tuple(gained - lost for gained, lost in zip(memory.gained, memory.lost, strict=True)),
            self._diamond,
            still_to_come(in_sight, self.bag, hidden, self.deck),
            len(self.hoards) + bool(self._loot) + dragons_to_come(self.bag, hidden, self.deck),
            self.traits.minds_leader,
            self.traits.gem_sense,
        )

    def _remembered(self, seat: int, screen: Tokens) -> Tokens:
        """A forgetful seat knows how many of a gem have gone to its rivals, but is hazy about who has them."""
        memory = self.traits.memory
        if seat == self.seat or memory == 1:
            return screen
        rivals = heap(self._memory.seen) - self._memory.seen[self.seat]
        hazy = {gem: round(memory * screen[gem] + (1 - memory) * rivals[gem] / (self.players - 1)) for gem in GEMS}
        return Tokens(silver=screen.silver, gold=screen.gold, red=screen.red, black=screen.black, **hazy)

    def _guessed(self, event: events.Event) -> events.Event:
        """A thief who has looked behind the screen can be expected to take what suits them best."""
        if not isinstance(event, events.Stole) or event.token or not isinstance(self._facts[-1], events.Looked):
            return event
        prize = self.outlook.prizes[event.seat, event.victim]
        is_clear = (self.traits.minds_thieves or prize == BLACK) and self.outlook.held[prize, event.victim]
        return events.Stole(event.seat, event.victim, KINDS[prize]) if is_clear else event

    def _judge(self, event: events.Event) -> None:
        match event:
            case events.Slain() | events.MarketOpened():
                self.talks = []
            case events.Offered() | events.Traded():
                self.talks.append(event)
            case events.Agreed(number) if not self.public:
                self.reputations.note_deal(self.loot(), self.talks, number)
            case events.Burnt() if not self.public:
                self.reputations.note_burning(self.loot(), self.talks)

    def _follow_treasure(self, event: events.Event) -> None:
        match event:
            case events.DragonDealt(lair, dragon, treasure):
                self.hoards[lair] = Hoard(f"{dragon} {treasure} {self.bag}", treasure, dragon.hidden)
                self.bag -= treasure
                self._deck[dragon] -= 1
            case events.TreasureAdded(lair, tokens):
                self.hoards[lair].treasure += tokens
                self.bag -= tokens
            case events.SpellCast(spell=SwappingPowder.name, lairs=(one, other)):
                self.hoards[one], self.hoards[other] = self.hoards[other], self.hoards[one]
            case events.Pocketed(_, lair, token):
                self.hoards[lair].treasure -= Tokens.of(token)
            case events.Caught(_, lair, self.seat, token) if not self._is_public:
                self.hoards[lair].treasure += Tokens.of(token)
            case events.CriedWolf(self.seat, lair):
                self.hoards[lair].is_disputed = True
            case events.Slain(lair, _, attackers, hidden, loot):
                del self.hoards[lair]
                self.bag -= hidden
                self._attackers, self._loot = attackers, loot
            case events.WizardTook(_, tokens):
                self._loot -= tokens
            case events.Shared() | events.Burnt():
                self._loot = NOTHING

    def _follow_diamond(self, event: events.Event) -> None:
        match event:
            case events.Shared(shares):
                self._diamond = next((seat for seat, share in shares.items() if share.black), self._diamond)
            case events.Stole(seat, _, Token.BLACK) | events.Stashed(seat, Token.BLACK):
                self._diamond = seat
            case events.CriedWolf(_, _, Token.BLACK):
                self._diamond = None
            case events.Traded(seat, taker, _, give, want) if give.black or want.black:
                self._diamond = taker if give.black else seat
            case events.Showed(seat, screen) | events.Looked(_, seat, screen) if screen is not None:
                if screen.black or self._diamond == seat:
                    self._diamond = seat if screen.black else None
