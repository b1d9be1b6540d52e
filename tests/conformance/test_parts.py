"""What every game provides beside its rules: options, bots, a review and an environment."""

import inspect
import io
from itertools import islice
from random import Random

import msgspec
import numpy as np
import pytest
from rich.console import Console

from dragontable import IllegalMoveError, OptionError, make_bot, new_game, read_record
from dragontable.cli import contest
from dragontable.core import wire
from dragontable.core.bots import LEVELS
from dragontable.core.rules import Move
from dragontable.envs.episode import Episode
from dragontable.gamekit.review.summary import SeatSummary
from dragontable.games.registry import GAMES, PARTS
from dragontable.review import terminal
from dragontable.review.analysis import Analysis
from dragontable.review.summary import summarise
from tests.conformance.samples import finished, one_sample_of_each_game, positions

pytestmark = one_sample_of_each_game


def test_its_options_survive_json_and_are_free_to_be_flags(sample):
    rules, options = GAMES[sample.game], sample.start().deal.options
    assert wire.decode(wire.encode(options), rules.options_type) == options
    names = {field.name for field in msgspec.structs.fields(rules.options_type)}
    assert not names & {*inspect.signature(contest.hold).parameters, "json", "names"}
    with pytest.raises(OptionError):
        new_game(sample.game, no_such_option="on")


def test_text_that_is_no_move_is_refused(sample):
    for text in ("", "nonsense", "\x00", "9" * 5000):
        with pytest.raises(IllegalMoveError) as caught:
            sample.start().play(0, text)
        assert caught.value.code == "bad_notation"


def test_every_level_and_the_stand_in_make_legal_moves(sample):
    bots = PARTS[sample.game].bots()
    bots.warm_up()
    for game in positions(sample, 2):
        for seat in () if game.is_timed else game.to_act[:1]:
            for bot in (bots.stand_in(0), *(make_bot(sample.game, level, seed=0) for level in LEVELS)):
                move = bot.choose(game.observe(seat), time_left=None)
                game.state.copy().play(seat, game.rules.parse_move(str(move)))


def test_a_review_has_chances_for_every_seat_and_can_be_shown(sample):
    game, teller = finished(sample), PARTS[sample.game].teller()
    analysis = Analysis(game, effort=0.05)
    for move in islice(analysis.advance(), 6):
        assert len(move.chances) == len(move.luck) == game.players
        assert sum(move.chances) == pytest.approx(1, abs=0.001)
    review = analysis.review()
    assert wire.decode(wire.encode(review.story), teller.STORY_TYPE)
    console = Console(file=io.StringIO())
    console.print(*terminal.page(game.rules, review))
    assert game.rules.title in console.file.getvalue()
    seen = sample.start().observe(0)
    assert all(isinstance(fact, teller.FACT_TYPES) for fact in teller.recommend(seen, seen.random_move(Random(0))))


def test_the_levels_are_rated_in_order_and_each_seat_gets_a_summary(sample):
    ratings = [PARTS[sample.game].bot_ratings[level] for level in LEVELS]
    assert ratings == sorted(set(ratings))
    assert ratings[LEVELS.index("adept")] == 1500
    game = finished(sample)
    summaries = summarise(game.record())
    assert len(summaries) == game.players
    assert wire.decode(wire.encode(summaries), tuple[SeatSummary, ...]) == summaries


def test_it_can_be_played_to_the_end_by_numbered_actions(sample):
    game, rng = sample.start(), Random(sample.seed)
    episode, steps = Episode(sample.game, game.state, game), 0
    coding = episode.coding
    while (seat := episode.seat) is not None:
        choices = episode.choices(seat)
        if steps % 7 == 0:
            arrays = episode.arrays(seat)
            assert np.all((arrays["observation"] >= 0) & (arrays["observation"] <= coding.LAYOUT.highs))
            assert list(np.flatnonzero(arrays["action_mask"])) == sorted(choices)
            if episode.draft(seat) is None:
                assert all(
                    move in [one for one in choices.values() if isinstance(one, Move)]
                    for move in game.legal_moves(seat)
                )
        episode.step(rng.choice(sorted(choices)))
        steps += 1
    assert steps <= coding.longest_game(game.players, game.deal.options)
    assert read_record(game.record()).result == game.result is not None
