from itertools import combinations
from random import Random

import pytest

from dragontable.lobby import pairing, seeks
from dragontable.table.identity import Player

NOW = 1_800_000_000


def seek(name, size=2, waited=0, bots_in=None):
    made = seeks.new_seek(name, Player(name, name, name), None, seeks.Terms("any", size, "live", True), NOW - waited)
    return made._replace(heard=NOW, bots_at=None if bots_in is None else NOW + bots_in)


def tables(pool, ratings=None, blocked=()):
    blocks = {}
    for first, second in blocked:
        blocks.setdefault(first, set()).add(second)
        blocks.setdefault(second, set()).add(first)
    found = pairing.pair(pool, ratings or {each.player.id: 1500 for each in pool}, blocks, NOW)
    return sorted("".join(sorted(each.id for each in table)) for table in found)


def test_two_alone_are_paired_however_far_apart():
    assert tables([seek("a"), seek("b")], {"a": 600, "b": 2400}) == ["ab"]


def test_of_three_the_nearest_two_are_paired():
    assert tables([seek("a"), seek("b"), seek("c")], {"a": 1000, "b": 1900, "c": 1910}) == ["bc"]


def test_whoever_has_been_passed_over_goes_first():
    assert tables([seek("a", waited=10), seek("b"), seek("c")], {"a": 1000, "b": 1900, "c": 1910}) == ["ab"]


def test_the_extremes_are_not_left_to_each_other():
    assert tables(list(map(seek, "abcd")), {"a": 1000, "b": 1400, "c": 1450, "d": 1850}) == ["ab", "cd"]


def test_a_block_parts_even_the_nearest():
    ratings = {"a": 1000, "b": 1010, "c": 1900, "d": 1950}
    assert tables(list(map(seek, "abc")), ratings, ["ab"]) == ["bc"]
    assert tables(list(map(seek, "ab")), ratings, ["ab"]) == []


def test_nobody_plays_themselves():
    assert tables([seek("a"), seek("a")._replace(id="again")]) == []


@pytest.mark.parametrize(
    ("bots_in", "expected"),
    [((None, None), []), ((5, None), []), ((0, None), ["a"]), ((5, 9), ["ab"]), ((0, 9, None), ["ab"])],
)
def test_bots_come_once_all_have_agreed_or_had_their_time_and_only_for_those_who_did(bots_in, expected):
    assert tables([seek(name, 4, bots_in=each) for name, each in zip("abc", bots_in, strict=False)]) == expected


def test_people_come_before_bots():
    assert tables([seek("a", bots_in=0), seek("b")]) == ["ab"]


def test_any_pool_is_seated_as_fully_as_its_blocks_allow():
    rng = Random(1)
    for _ in range(300):
        size, names = rng.randint(2, 6), [chr(97 + index) for index in range(rng.randint(1, 20))]
        pool = [seek(name, size, rng.choice([0, 3, 60])) for name in names]
        blocked = [pair for pair in combinations(names, 2) if rng.random() < 0.15] if rng.random() < 0.5 else []

        found = tables(pool, {name: rng.choice([1500, rng.gauss(1500, 300)]) for name in names}, blocked)

        seated = "".join(found)
        left = [name for name in names if name not in seated]
        assert {len(table) for table in found} <= {size}
        assert len(set(seated)) == len(seated)
        assert not any(first in table and second in table for table in found for first, second in blocked)
        if not blocked:
            assert len(left) < size
        elif size == 2:
            assert set(combinations(left, 2)) <= set(blocked)
