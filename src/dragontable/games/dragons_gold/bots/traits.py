"""What sets the three levels apart. The weaker ones have a person's failings, and never move at random."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Traits:
    memory: float
    """From 0, no idea which rival took which gems, to 1, a perfect count."""
    gem_sense: float | None
    """From 0, a gem is a gem, to 1, a gem is worth only its odds on a majority. None for the learned worth."""
    minds_leader: bool
    """Whether a point for the leader hurts more than a point for a straggler."""
    minds_hidden: bool
    """Whether it counts a dragon's hidden treasure, and not only the shown."""
    minds_thieves: bool
    """Whether it thinks of thefts when it attacks, and works out what a thief with a wizard must have taken."""
    reads_limits: bool
    """Whether it bargains by what each slayer has taken and turned down, and not by the clock."""
    softness: float
    """How far it gives way in a negotiation, where the master's is 1."""
    is_hasty: bool
    """Whether it moves as soon as every slayer has had a say, where the others wait for half of the time to pass."""
    suspicion: float
    """The points that it adds to the price of a gem that is asked for, since it can't tell what the asker can."""
    thrift: float
    """How well it waits for the right moment to cast a card, from 0 to 1."""
    attention: float
    """The chance that it notices an ordinary token gone from an ordinary hoard."""
    market_offers: int


NOVICE = Traits(
    memory=0,
    gem_sense=0.4,
    minds_leader=False,
    minds_hidden=False,
    minds_thieves=False,
    reads_limits=False,
    softness=1.9,
    is_hasty=True,
    suspicion=0.7,
    thrift=0.2,
    attention=0.06,
    market_offers=1,
)
ADEPT = Traits(
    memory=0.5,
    gem_sense=0.85,
    minds_leader=False,
    minds_hidden=True,
    minds_thieves=False,
    reads_limits=False,
    softness=1.5,
    is_hasty=False,
    suspicion=0,
    thrift=0.7,
    attention=0.13,
    market_offers=2,
)
MASTER = Traits(
    memory=1,
    gem_sense=None,
    minds_leader=True,
    minds_hidden=True,
    minds_thieves=True,
    reads_limits=True,
    softness=1,
    is_hasty=False,
    suspicion=0,
    thrift=1,
    attention=0.22,
    market_offers=4,
)
