"""Whatever move text is accepted is written as a line that reads back to the same game."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import event, given, settings
from hypothesis import strategies as st

from dragontable import IllegalMoveError, make_bot, read_record
from dragontable.games.dragons_gold.rules.moves import Offer
from dragontable.games.dragons_gold.rules.tokens import KINDS, Tokens
from dragontable.games.start import open_record
from dragontable.protocol.limits import MAX_MOVE_LENGTH
from dragontable.review.analysis import review

SAMPLES = Path(__file__).parents[1] / "samples" / "records"
HUGE_OFFERS = (SAMPLES / "stored" / "huge-offers.txt").read_text()
MARKET = HUGE_OFFERS[: HUGE_OFFERS.index("B offer")]

quick = settings(derandomize=True, database=None, deadline=None, max_examples=150)

counts = st.one_of(
    st.just(""),
    st.integers(0, 12).map(str),
    st.sampled_from(["999", "1000", "007", "9999999", "5000000", "10000000", "9" * 18, "9" * 19, "9" * 4400, "-1"]),
)
terms = st.tuples(counts, st.sampled_from(["", " "]), st.sampled_from(KINDS)).map("".join)
heaps = st.builds(
    lambda parts, times: "+".join(parts * times), st.lists(terms, min_size=1, max_size=4), st.integers(1, 3)
)
SPELLINGS = (str, str.upper, lambda word: "".join(chr(ord(letter) + 0xFEE0) for letter in word), "\u200b{}".format)
GAPS = (" ", "  ", "\t", "\n", "\r\n", "\u3000", "\u2028", "\x1c")


@cache
def positions(game):
    """A few places in the samples for each kind of move."""
    found = {}
    for path in sorted(SAMPLES.glob(f"{game}-*.txt")):
        whole, _ = open_record(path.read_bytes())
        for place, line in enumerate(whole.lines()):
            if line.actor not in ("chance", "clock"):
                words = str(line.move).split()
                found.setdefault((words[0], words[0] == "cast" and words[1], len(words)), []).append((whole, place))
    return [position for kind in found.values() for position in kind[:3]]


def respell(data, word):
    """The same word, another that means the same, or sometimes a wrong one."""
    owner, equals, heap = word.rpartition("=")
    with suppress(IllegalMoveError):
        tokens = data.draw(st.permutations([*Tokens.parse(heap), "0gold"]))
        word = owner + equals + data.draw(st.sampled_from([heap, "+".join(tokens)]))
    if word.isdigit():
        word = word.zfill(data.draw(st.integers(0, 10)))
    if data.draw(st.integers(0, 15)) == 7:
        word = data.draw(heaps | counts | st.text(max_size=5) | st.sampled_from(["all", "take", "troll", "resign"]))
    return data.draw(st.sampled_from(SPELLINGS))(word) if word.isascii() else word


def check_replays(game, seat, text):
    before = game.record()
    try:
        game.play(seat, text)
    except IllegalMoveError:
        event("refused")
        assert game.record() == before
        return
    event("accepted")
    assert len(game.record().removeprefix(before).splitlines()[0]) <= MAX_MOVE_LENGTH
    again = read_record(game.record().encode())
    assert again.record() == game.record()
    assert all(again.observe(viewer) == game.observe(viewer) for viewer in range(game.players))


@pytest.mark.parametrize("name", ["dragonheart", "dragons-gold"])
@quick
@given(data=st.data())
def test_any_spelling_of_a_move_that_is_accepted_replays(name, data):
    whole, place = positions(name)[data.draw(st.integers(0, len(positions(name)) - 1))]
    game = whole.restart(rng=Random(0))
    *earlier, (seat, move) = whole.lines()[: place + 1]
    for line in earlier:
        game.apply(line)
    check_replays(
        game, seat, "".join(respell(data, word) + data.draw(st.sampled_from(GAPS)) for word in str(move).split())
    )


@quick
@given(want=heaps)
def test_any_offer_that_is_accepted_replays(want):
    check_replays(read_record(MARKET), 1, f"offer all give 1silver want {want}")


@pytest.mark.parametrize(
    "move",
    ["offer all give 1silver want 9999999gold+1gold", Offer(None, Tokens(silver=1), Tokens(gold=10**5000))],
    ids=["text", "object"],
)
def test_an_offer_past_the_limit_is_refused_and_the_limit_named(move):
    with pytest.raises(IllegalMoveError, match="9,999,999"):
        read_record(MARKET).play(1, move)


@pytest.mark.parametrize("level", ["novice", "adept", "master:2", "fair", "hardliner", "random"])
def test_huge_offers_that_were_stored_open_and_bots_play_on(level):
    game = read_record(HUGE_OFFERS, seed=0)
    wanted = [str(offer.want) for offer in game.observe(None).view.market.offers]
    assert wanted == ["1000gold", "138861red", "1422576red"]
    for seat in range(game.players):
        if move := make_bot("dragons-gold", level, seed=0).choose(game.observe(seat), 60):
            game.play(seat, move)
    assert read_record(game.record()).record() == game.record()


def test_a_game_with_huge_offers_is_reviewed():
    report = review(open_record(HUGE_OFFERS + "clock expire\n")[0], effort=0.01)
    assert [move.move.split()[-1] for move in report.moves[-4:]] == ["1000gold", "138861red", "1422576red", "expire"]
    assert all(0 <= chance <= 1 for move in report.moves for chance in move.chances)
