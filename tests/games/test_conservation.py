"""No card or token appears or vanishes, in a game or in a world sampled from an observation."""

from collections import Counter
from random import Random

from dragontable.games.dragonheart.rules import events as heart_events
from dragontable.games.dragonheart.rules.cards import DECK
from dragontable.games.dragons_gold.rules.magic.cards import SPELL_DECK
from dragontable.games.dragons_gold.rules.tokens import BAG, NOTHING, Tokens, heap
from tests.conformance.samples import every_sample, positions, viewers


def check_cards(state):
    cards = Counter(state.dock) + Counter(card for pile in state.spaces.values() for card in pile)
    for side in state.sides:
        cards.update([*side.cards, *side.deck])
    for event in state.journal.face_up():
        cards.update(event.cards if isinstance(event, heart_events.Captured) else ())
    cards["ship"] += 3 * state.sailings
    assert cards == Counter(DECK * 2)


def check_tokens(state):
    table = state.position
    beasts = [lair.beast for lair in table.lairs if lair.beast]
    heaps = [Tokens.of(*table.bag), table.lost, table.kill.loot if table.kill else NOTHING]
    heaps += [*(beast.treasure for beast in beasts), *(player.screen for player in table.players)]
    heaps += [Tokens.of(table.sleeve.token)] if table.sleeve else []
    assert heap(heaps) == BAG
    assert all(tokens.covers(NOTHING) for tokens in heaps)
    spells = [*table.spell_pile, *table.discards, *(spell for player in table.players for spell in player.spells)]
    spells += ["ring" for beast in beasts for _ in beast.rings]
    assert Counter(spells) == Counter(SPELL_DECK * table.has_magic)
    for seat, player in enumerate(table.players):
        out = [one.adventurer for lair in table.lairs for one in lair.attackers if one.seat == seat]
        assert sorted([*out, *player.ready, *player.resting]) == ["knight3", "knight4", "thief", "wizard"]


CONSERVED = {"dragonheart": check_cards, "dragons-gold": check_tokens}


@every_sample
def test_tokens_and_cards_are_conserved(sample):
    check, rng = CONSERVED[sample.game], Random(sample.seed)
    for game in positions(sample):
        check(game.state)
    for game in positions(sample, 25):
        check(game.rules.sample_world(game.observe(rng.choice(viewers(game))), rng))
