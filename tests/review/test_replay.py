import pytest

from dragontable import DragontableError
from dragontable.core import wire
from dragontable.gamekit.review import steps
from dragontable.review.replay import replay
from tests.dragonheart_positions import A, B
from tests.review.records import blunder, opened, sample


@pytest.mark.parametrize("name", ["dragonheart-01", "dragons-gold-06"])
def test_each_frame_is_what_the_seat_saw_after_that_many_lines(name):
    game = opened(sample(name))
    again, history = game.restart(), []
    for frame in replay(game, B, face_up=False).frames:
        for line in game.lines()[again.line_count : frame.lines]:
            again.apply(line)
        history += frame.events
        seen = again.observe(B)
        assert (frame.view, tuple(history), frame.secrets) == (seen.view, seen.history, None)
    assert again.result == game.result


def test_a_seat_s_replay_holds_nothing_of_the_other_hand_until_it_is_turned_face_up():
    one, other = (opened(blunder(hand_b=f"chest4 chest3 {card} ship ship")) for card in ("fire4", "troll1"))
    assert wire.encode(replay(one, A, False)) == wire.encode(replay(other, A, False))
    assert "fire4" in replay(one, A, True).frames[-1].secrets.hands[B]


def test_a_move_whose_chance_is_undrawn_is_left_out():
    text = sample("dragons-gold-06")
    game = opened(text[: text.index("chance take")])
    assert replay(game, None, True).frames[-1].lines == game.line_count - 1


def test_a_game_of_too_many_moves_is_refused(monkeypatch):
    monkeypatch.setattr(steps, "MAX_MOVES", 2)
    with pytest.raises(DragontableError, match="has 3 moves, and a review takes at most 2"):
        replay(opened(blunder()), None, True)


def test_a_full_replay_past_its_limit_is_refused_and_a_compact_one_is_not(monkeypatch):
    game = opened(sample("dragons-gold-06"))
    size = len(wire.encode(replay(game, A, True)))
    monkeypatch.setattr("dragontable.review.replay.MAX_FULL_SIZE", 10_000)
    with pytest.raises(DragontableError, match="at most 10,000 bytes: ask with compact=true"):
        replay(game, A, True)
    assert len(wire.encode(replay(game, A, True, compact=True))) < size / 3
