"""What holds in every game, whatever is played."""

import pickle
from contextlib import suppress
from random import Random

from dragontable import IllegalMoveError, read_record
from dragontable.core import wire
from dragontable.core.game import observe
from dragontable.core.seats import SEATS
from tests.conformance.samples import every_sample, finished, positions, viewers
from tests.refusals import everything

pytestmark = every_sample


def test_every_game_ends(sample):
    game = finished(sample)
    assert max(game.result.scores) == game.result.scores[game.result.winners[0]]
    assert game.to_act == game.may_act == ()


def test_a_record_replays_to_the_same_state_wherever_it_stops(sample):
    for game in positions(sample, 3):
        assert everything(read_record(game.record())) == everything(game)


def test_a_refused_move_changes_nothing_and_was_not_listed(sample):
    rng = Random(sample.seed)
    tried = [line.move for line in finished(sample).lines() if line.actor not in ("chance", "clock")]
    # Open-ended moves are never listed.
    listed_kinds = {
        type(move) for game in positions(sample, 30) for seat in game.may_act for move in game.legal_moves(seat)
    }
    for game in positions(sample, 8):
        before, copy = everything(game), pickle.dumps(game.state)
        state = pickle.loads(copy)
        for move in rng.choices(tried, k=25) * (game.result is None):
            seat = rng.choice(SEATS[: game.players])
            listed = str(move) in map(str, game.legal_moves(seat))
            with suppress(IllegalMoveError):
                assert state.play(seat, move) in game.legal_moves(seat) or type(move) not in listed_kinds
                state = pickle.loads(copy)
                continue
            assert not listed
            assert state.secrets() == game.state.secrets()
            assert [observe(game.rules, state, viewer) for viewer in viewers(game)] == before[2]


def test_every_listed_move_and_every_random_one_can_be_played_from_its_notation(sample):
    rng = Random(sample.seed)
    for game in positions(sample, 10):
        for seat in SEATS[: game.players]:
            seen = game.observe(seat)
            assert (seen.random_move(rng) is not None) == (seat in game.may_act)
            for move in filter(
                None, [*rng.sample(seen.legal_moves, min(3, len(seen.legal_moves))), seen.random_move(rng)]
            ):
                assert game.state.copy().play(seat, game.rules.parse_move(str(move))) == move


def test_views_and_events_travel_as_json(sample):
    for game in positions(sample, 4):
        seen, rules = game.observe(0), game.rules
        assert wire.decode(wire.encode(seen.view), rules.view_type) == seen.view
        assert wire.decode(wire.encode(seen.history), tuple[rules.event_type, ...]) == seen.history
        assert b'"seat":0' not in wire.encode(seen.history)


def test_every_event_can_be_told(sample):
    game = finished(sample)
    for events in (game.state.journal.face_up(), game.observe(None).history):
        told = [game.rules.tell(event, game.names) for event in events]
        assert sum(map(bool, told)) > len(told) / 3
        assert not any("None" in sentence for sentence in told if sentence)
    sheet = game.rules.score_sheet(game.observe(None).view)
    assert tuple(map(sum, zip(*(points for _, points in sheet), strict=True))) == game.result.scores
