"""What a searching bot relies on in every game: `sample_game` and `copy`."""

import pickle
from copy import copy, deepcopy
from random import Random

import msgspec
import pytest

from dragontable import DragontableError, make_bot
from dragontable.core import wire
from dragontable.core.game import Line, Resign
from dragontable.core.journal import Journal
from dragontable.core.seats import SEATS
from tests.conformance.samples import SAMPLES, every_sample, one_sample_of_each_game, positions, viewers

duels = [next((one for one in samples if one.players == 2), None) for samples in SAMPLES.values()]


def seen_by_all(game):
    return game.to_act, game.result, [game.observe(viewer) for viewer in viewers(game)]


def played_on(game, seed, moves=10_000):
    rng = Random(seed)
    for _ in range(moves):
        if game.result:
            break
        if game.is_timed and rng.random() < 0.3:
            game.expire()
        else:
            seat = rng.choice(game.may_act if rng.random() < 0.2 else game.to_act)
            game.play(seat, game.observe(seat).random_move(rng))
    return game


def parts(thing, found):
    """The state as nested lists, in which a changeable part is numbered when first met. `found` collects those."""
    if isinstance(thing, Journal):
        return thing.face_up()
    if isinstance(thing, msgspec.Struct | tuple | str | int | None) or copy(thing) is thing:
        return thing
    if id(thing) in found:
        return "again", found[id(thing)]
    found[id(thing)] = len(found)
    if isinstance(thing, set):
        return thing
    if isinstance(thing, list):
        return [parts(item, found) for item in thing]
    if not isinstance(thing, dict):
        thing = {name: getattr(thing, name) for name in getattr(thing, "__slots__", None) or vars(thing)}
    return [(key, parts(thing[key], found)) for key in sorted(thing, key=str)]


@every_sample
def test_a_sampled_game_gives_the_same_observation_and_shows_a_spectator_no_secret(sample):
    """Every secret is redrawn from the observation alone, so the view can hold nothing that depends on one."""
    rng = Random(sample.seed)
    for game in positions(sample, 12):
        public = game.observe(None)
        for viewer in viewers(game):
            seen = game.observe(viewer)
            world = seen.sample_game(rng)
            assert (world.observe(viewer), world.observe(None)) == (seen, public)
            assert (world.to_act, world.is_timed, world.result) == (game.to_act, game.is_timed, game.result)


@every_sample
def test_a_sampled_game_can_be_played_to_its_end_and_sampled_again_by_any_seat(sample):
    rng = Random(sample.seed)
    for game in positions(sample, 2):
        world = played_on(game.observe(rng.choice(viewers(game))).sample_game(rng), sample.seed, 10)
        for viewer in viewers(world):
            seen = world.observe(viewer)
            assert seen.sample_game(rng).observe(viewer) == seen
    assert played_on(next(positions(sample)).observe(0).sample_game(rng), sample.seed).result


@one_sample_of_each_game
def test_a_bot_can_play_any_seat_of_a_sampled_game(sample):
    rng = Random(sample.seed)
    for game in positions(sample, 10):
        world = game.observe(None).sample_game(rng)
        for seat in world.to_act:
            move = make_bot(sample.game, "novice", seed=0).choose(world.observe(seat), 0.0 if world.is_timed else None)
            if move or not world.is_timed:
                world.copy().play(seat, move)


@one_sample_of_each_game
def test_a_sampled_game_depends_only_on_the_observation_and_the_generator(sample):
    game = next(game for number, game in enumerate(positions(sample)) if number == 1)
    seen, rules = game.observe(0), game.rules
    from_json = rules.observation(
        seen.seat,
        wire.decode(wire.encode(seen.view), rules.view_type),
        tuple(rules.parse_move(str(move)) for move in seen.legal_moves),
        wire.decode(wire.encode(seen.history), tuple[rules.event_type, ...]),
    )
    rng = Random(1)
    world = seen.sample_game(rng)
    rng.seed(2)
    end = seen_by_all(played_on(world, 0))
    for same in (from_json, pickle.loads(pickle.dumps(seen)), seen.sample_game(rng).observe(0)):
        assert seen_by_all(played_on(same.sample_game(Random(1)), 0)) == end
    assert seen_by_all(played_on(seen.sample_game(Random(3)), 0)) != end
    assert seen == game.observe(0)


@pytest.mark.parametrize("sample", [duel for duel in duels if duel], ids=str)
def test_a_resignation_is_known_only_to_a_seat_that_it_left_without_its_moves(sample):
    game = next(positions(sample))
    (mover,) = game.to_act
    game.apply(Line(SEATS[0], Resign()))
    for viewer in viewers(game):
        seen = game.observe(viewer)
        world = seen.sample_game(Random(0)).copy()
        assert world.observe(viewer) == seen
        assert (world.result is not None) == (viewer == mover)
    assert {game.observe(mover).sample_game(Random(seed)).result.winners for seed in range(20)} == {(0,), (1,)}


@one_sample_of_each_game
def test_a_sampled_game_has_no_record(sample):
    world = sample.start().observe(0).sample_game(Random(0))
    for game in (world, world.copy(), deepcopy(world)):
        with pytest.raises(DragontableError, match="a sampled game has no record"):
            game.record()


@every_sample
def test_a_copy_has_every_part_of_the_state_and_shares_none_that_can_change(sample):
    for game in positions(sample, 20):
        game.observe(0)
        own, twins = {}, {}
        twin = game.copy()
        assert parts(twin.state, twins) == parts(game.state, own)
        assert not own.keys() & twins.keys()


@one_sample_of_each_game
def test_a_copy_goes_its_own_way_with_the_same_chance_to_come(sample):
    game = played_on(sample.start(), 0, 3)
    before = seen_by_all(game), game.record()
    ends = {played_on(clone(game), 1).record() for clone in (type(game).copy, copy, deepcopy)}
    assert (seen_by_all(game), game.record()) == before
    late = game.copy()
    assert ends == {played_on(game, 1).record()}
    assert (seen_by_all(late), late.record()) == before
    assert ends == {played_on(late, 1).record()}
