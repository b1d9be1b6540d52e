"""The teller, the judge and the writer in one. It judges no move, and takes the die for all the luck there is."""

import msgspec

from dragontable.gamekit.review.luck import against_others, play_again
from dragontable.gamekit.review.terminal import heading

from .rules import TookTrick


class TricksStory(msgspec.Struct, frozen=True, tag_field="game", tag="tricks"):
    richest: int


FACT_TYPES = ()
STORY_TYPE = TricksStory


def recommend(observation, move):
    return ()


def story(game, moves):
    return TricksStory(max((event.points for event in game.events(None) if isinstance(event, TookTrick)), default=0))


def chances(state):
    if state.result:
        return tuple((seat in state.result.winners) / len(state.result.winners) for seat in range(state.players))
    return tuple((score + 3) / (sum(state.scores) + 3 * state.players) for score in state.scores)


def choices(observation, played, effort):
    return ()


def notes(before, step, after, effort):
    return ()


def opening_luck(game, effort, rng):
    return (0.0,) * game.players


def luck(before, step, after, effort, rng):
    return against_others(chances, after, lambda: play_again(before.copy(), step, rng), 12 * effort)


def sections(review):
    yield heading(f"The richest trick was worth {review.story.richest}")
