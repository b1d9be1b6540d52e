"""What holds in every game, whatever is played."""

import pickle
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

import pytest

from dragontable import IllegalMoveError, make_bot, new_game, read_record
from dragontable.core import wire
from dragontable.core.game import observe
from dragontable.core.schedule import play_out
from dragontable.core.seats import SEATS
from dragontable.games.dragonheart.rules import events as heart_events
from dragontable.games.dragonheart.rules.cards import DECK
from dragontable.games.dragons_gold.rules.magic.cards import SPELL_DECK
from dragontable.games.dragons_gold.rules.tokens import BAG, NOTHING, Tokens, heap
from tests.refusals import everything

SETTINGS = [
    *[("dragonheart", 2, {})] * 4,
    *[
        ("dragons-gold", players, {"magic": magic, "division": division, "scoring": ("basic", "advanced")[players % 2]})
        for players, magic, division in product((3, 4, 5, 6), ("off", "on"), ("negotiate", "choose"))
    ],
]
pytestmark = pytest.mark.parametrize("seed", range(len(SETTINGS)))


@cache
def finished(seed):
    name, players, options = SETTINGS[seed]
    game = new_game(name, players, seed=seed, **options)
    play_out(game, [make_bot(name, "random", seed=seed * 6 + seat) for seat in range(players)])
    return game


def positions(seed, count=None):
    """The game again, stopping wherever it waits for a seat, or at about `count` such places."""
    rng, lines = Random(seed), finished(seed).lines()
    game = finished(seed).restart()
    for line in lines:
        game.apply(line)
        if not game.state.chance_is_due and (count is None or game.result or rng.random() < count / len(lines)):
            yield game


def viewers(game):
    return (None, *SEATS[: game.players])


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


def test_every_game_ends(seed):
    game = finished(seed)
    assert max(game.result.scores) == game.result.scores[game.result.winners[0]]
    assert game.to_act == game.may_act == ()


def test_tokens_and_cards_are_conserved(seed):
    for game in positions(seed):
        CONSERVED[game.rules.name](game.state)


def test_a_record_replays_to_the_same_state_wherever_it_stops(seed):
    for game in positions(seed, 3):
        assert everything(read_record(game.record())) == everything(game)


def test_a_refused_move_changes_nothing_and_was_not_listed(seed):
    rng = Random(seed)
    tried = [line.move for line in finished(seed).lines() if line.actor not in ("chance", "clock")]
    for game in positions(seed, 8):
        before, copy = everything(game), pickle.dumps(game.state)
        state = pickle.loads(copy)
        for move in rng.sample(tried, 25) * (game.result is None):
            seat = rng.choice(SEATS[: game.players])
            listed = str(move) in map(str, game.legal_moves(seat))
            with suppress(IllegalMoveError):
                state.play(seat, move)
                assert listed or str(move).startswith(("propose", "divide", "offer")) or " take " in str(move)
                state = pickle.loads(copy)
                continue
            assert not listed
            assert state.secrets() == game.state.secrets()
            assert [observe(game.rules, state, viewer) for viewer in viewers(game)] == before[2]


def test_every_listed_move_and_every_random_one_can_be_played_from_its_notation(seed):
    rng = Random(seed)
    for game in positions(seed, 10):
        for seat in SEATS[: game.players]:
            seen = game.observe(seat)
            assert (seen.random_move(rng) is not None) == (seat in game.may_act)
            for move in filter(
                None, [*rng.sample(seen.legal_moves, min(3, len(seen.legal_moves))), seen.random_move(rng)]
            ):
                assert game.state.copy().play(seat, game.rules.parse_move(str(move))) == move


def test_a_world_sampled_from_an_observation_gives_that_observation(seed):
    """Every secret is redrawn from the observation alone, so the view can hold nothing that depends on one."""
    rng = Random(seed)
    for game in positions(seed, 25):
        for viewer in viewers(game):
            seen = game.observe(viewer)
            world = game.rules.sample_world(seen, rng)
            assert observe(game.rules, world, viewer) == seen
            CONSERVED[game.rules.name](world)


def test_views_and_events_travel_as_json(seed):
    for game in positions(seed, 4):
        seen, rules = game.observe(0), game.rules
        assert wire.decode(wire.encode(seen.view), rules.view_type) == seen.view
        assert wire.decode(wire.encode(seen.history), tuple[rules.event_type, ...]) == seen.history
        assert b'"seat":0' not in wire.encode(seen.history)


def test_every_event_can_be_told(seed):
    game = finished(seed)
    for events in (game.state.journal.face_up(), game.observe(None).history):
        told = [game.rules.tell(event, game.names) for event in events]
        assert sum(map(bool, told)) > len(told) / 3
        assert not any("None" in sentence for sentence in told if sentence)
    sheet = game.rules.score_sheet(game.observe(None).view)
    assert tuple(map(sum, zip(*(points for _, points in sheet), strict=True))) == game.result.scores
