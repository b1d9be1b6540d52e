"""The numbers that both adapters share. They need no extra."""

import subprocess
import sys
from collections import Counter
from itertools import chain, islice
from random import Random
from zlib import crc32

import numpy as np
import pytest

import dragontable
from dragontable.core.rules import Move, Result
from dragontable.core.schedule import answer, play_out, turns
from dragontable.core.seats import SEATS
from dragontable.envs.coding import coding_of, payoffs
from dragontable.envs.episode import Episode
from dragontable.envs.policy import PolicyBot
from dragontable.games.dragonheart.rules.cards import Card, Kind
from dragontable.games.dragonheart.rules.events import Played
from tests.envs.episodes import TABLES, wander
from tests.gold_positions import play, position
from tests.written_deals import with_a_card_given_back


@pytest.mark.parametrize(("game", "fingerprint"), [("dragonheart", 3638469176), ("dragons-gold", 2561129629)])
def test_version_0_keeps_its_actions_and_its_layout(game, fingerprint):
    coding = coding_of(game)
    assert (coding.VERSION, crc32(repr((coding.ACTIONS, coding.LAYOUT.shapes)).encode())) == (0, fingerprint)


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_every_legal_move_has_an_action_of_its_own(name, options):
    for game, episode in wander(name, **options):
        if episode.seat is not None and episode.draft(episode.seat) is None:
            whole = [choice for choice in episode.choices(episode.seat).values() if isinstance(choice, Move)]
            assert Counter(move for move in whole if not str(move).startswith("divide")) == Counter(
                game.legal_moves(episode.seat)
            )
    assert dragontable.read_record(game.record()).result == game.result


@pytest.mark.parametrize(("name", "options"), TABLES)
def test_the_arrays_are_the_same_in_any_world_that_the_seat_cannot_tell_apart(name, options):
    rng = Random(1)
    for game, episode in islice(wander(name, **options), 0, None, 1 if name == "dragonheart" else 23):
        for seat in (episode.seat or SEATS[0], rng.choice(SEATS[: game.players])):
            twin = episode.moved_to(game.rules.sample_world(game.observe(seat), rng), seat)
            here, there = episode.arrays(seat), twin.arrays(seat)
            assert all(np.array_equal(here[part], there[part]) for part in here)
            assert np.all(here["observation"] <= episode.coding.LAYOUT.highs)


def test_dragonhearts_array_says_what_the_view_does():
    def counts(cards):
        return [list(cards).count(card) for card in Card]

    def points(cards):
        return sum(card.points for card in cards)

    for game, episode in chain([at(with_a_card_given_back())], wander("dragonheart")):
        for me in SEATS[:2]:
            seen, order = game.observe(me), (me, 1 - me)
            view, plays = seen.view, [event for event in seen.history if isinstance(event, Played)]
            parts = episode.coding.LAYOUT.split(episode.arrays(me)["observation"])
            assert {name: part.tolist() for name, part in parts.items()} == {
                "hand": counts(view.hand),
                "top_card": counts([view.top_card]),
                "spaces": counts(sum(view.spaces.values(), ())),
                "dock": counts(view.dock),
                "played": [counts(sum((play.cards for play in plays if play.seat == seat), ())) for seat in order],
                "space_cards": [len(view.spaces[kind]) for kind in Kind],
                "space_points": [points(view.spaces[kind]) for kind in Kind],
                "dock_points": [points(view.dock)],
                "sailings": [view.sailings],
                "last_turn": [view.last_turn],
                "to_act": [me in view.to_act],
                "great_dragon": [view.great_dragon == seat for seat in order],
                "hand_size": [view.seats[seat].hand_size for seat in order],
                "deck_size": [view.seats[seat].deck_size for seat in order],
                "score": [view.seats[seat].score for seat in order],
            }


def at(game):
    return game, Episode(game.rules.name, game.state, game)


def act(episode, *names):
    for name in names:
        episode.step(episode.coding.ACTIONS.index(name))


def parts_for(episode, seat):
    return episode.coding.LAYOUT.split(episode.arrays(seat)["observation"])


def test_a_split_is_built_token_by_token_and_nobody_sees_it_until_it_is_whole():
    game, episode = at(play(position("7/3/0 2gold+blue B:knight3"), "A attack 1 knight4"))
    author, loot = episode.seat, game.observe(None).view.kill.loot
    other = next(seat for seat in game.to_act if seat != author)
    there, back = (other - author) % 3, (author - other) % 3
    before = episode.arrays(other)["observation"]
    act(episode, "propose", *["token to +0"] * (len(loot) - 1))
    assert parts_for(episode, author)["draft_split"][0].sum() == len(loot) - 1
    assert np.array_equal(episode.arrays(other)["observation"], before)
    act(episode, f"token to +{there}")
    (proposal,) = game.observe(None).view.kill.proposals
    assert list(proposal.shares[other]) == list(loot)[-1:]
    assert tuple(parts_for(episode, other)["proposals"][back, 0]) == proposal.shares[other].counts


def test_an_offer_is_built_token_by_token():
    screens = dict.fromkeys(SEATS[:3], "2gold")
    game, episode = at(play(position("4/1/0 silver", screens=screens, dealt=6), "A attack 1 knight4"))
    seat = episode.seat
    token = game.observe(seat).view.own.screen.kinds()[0]
    act(episode, "offer to +1", f"offer give {token}", "offer want white", "offer want white", "offer post")
    assert str(game.lines(-1)[0]) == f"{seat.letter} offer {'BCA'[seat]} give 1{token} want 2white"


def test_seats_are_asked_as_in_the_arena_but_for_those_with_nothing_to_do():
    games = [dragontable.new_game("dragons-gold", magic="on", seed=2) for _ in range(2)]
    episode, bot = (
        Episode("dragons-gold", games[1].state, games[1]),
        dragontable.make_bot("dragons-gold", "random", seed=2),
    )
    for seat, time_left in turns(games[0]):
        while not games[1].state.may_act(episode.seat):
            assert list(episode.choices(episode.seat).values()) == [None]
            act(episode, "wait")
        assert (episode.seat, episode.time_left) == (seat, time_left)
        move = bot.choose(games[0].observe(seat))
        answer(games[0], seat, move)
        episode.answer(move)
    assert games[0].record() == games[1].record()


@pytest.mark.parametrize(("name", "options"), TABLES[:2])
def test_a_policy_plays_as_a_bot(name, options):
    class Chancer(PolicyBot):
        rng = Random(1)

        def act(self, observation):
            return self.rng.choice(np.flatnonzero(observation["action_mask"]))

    game = dragontable.new_game(name, seed=1, **options)
    play_out(game, [Chancer(), *(dragontable.make_bot(name, "random", seed=1) for _ in range(game.players - 1))])
    assert game.result


def test_payoffs_sum_to_nothing():
    assert payoffs(Result((9, 1), SEATS[:1])) == [1, -1]
    assert payoffs(Result((9, 9), SEATS[:2])) == [0, 0]
    assert payoffs(Result((9, 9, 1, 1), SEATS[:2])) == pytest.approx([1 / 3, 1 / 3, -1 / 3, -1 / 3])


@pytest.mark.parametrize(
    ("module", "missing", "extra"),
    [
        ("envs.pettingzoo", "gymnasium", "envs"),
        ("envs.openspiel", "pyspiel", "envs"),
        ("workers.cluster", "distributed", "cluster"),
    ],
)
def test_a_missing_extra_is_named(module, missing, extra):
    code = f"import sys; sys.modules['{missing}'] = None; import dragontable.{module}"
    assert (
        f'pip install ".[{extra}]"'
        in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    )
