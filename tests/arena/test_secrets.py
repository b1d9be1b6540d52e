"""What a bot's process is really given: the same bytes in two games that differ only in what its seat may not know."""

import pickle
from contextlib import closing

import pytest

from dragontable import read_record
from dragontable.arena.play import play
from dragontable.workers.selection import open_executor
from tests.arena.written_plan import WrittenPlan
from tests.written_deals import gold_record, heart_record

HEART = [
    heart_record("ship ship ship fire2 dwarf1 chest4 troll1", "ship ship knight1 dwarf1 dwarf2"),
    heart_record("ship ship ship fire2 dwarf1 chest4 troll1 huntress1", "troll1 ship chest3 ship fire2 chest4"),
    heart_record("ship ship ship fire2 dwarf1 chest4 knight1", "ship ship knight1 dwarf1 dwarf2"),
]
GOLD = [
    gold_record("30/1/1 " * 4 + "5/1/1 6/1/1", "gold silver red blue black", "boots fear scale"),
    gold_record("30/1/1 " * 4 + "6/1/1 5/1/1", "gold silver red blue white", "boots hand blade"),
    gold_record("30/1/1 " * 4 + "5/1/1 6/1/1", "gold silver red blue black", "blade fear scale"),
]


def given(folder, record):
    game = read_record(record)
    bots = ("entrants:Spy", *["entrants:Plodder"] * (game.players - 1))
    plan = WrittenPlan(
        game=game.rules.name, options={}, bots=bots, players=game.players, seed=1, games=1, record=record
    )
    with open_executor(1) as executor, closing(play(plan, executor)) as outcomes:
        (outcome,) = outcomes
    assert "enough" in outcome.forfeit.cause
    return (folder / "given").read_bytes(), read_record(outcome.record)


@pytest.mark.parametrize("records", [HEART, GOLD], ids=["dragonheart", "dragons-gold"])
def test_a_bot_is_given_its_own_secrets_and_no_others(folder, records):
    (first, game), (other_secrets, twin), (own_secrets, _) = (given(folder, record) for record in records)
    assert game.state.secrets() != twin.state.secrets()
    assert first == other_secrets != own_secrets
    assert pickle.loads(first)[-1][:2] == ((game.observe(0),), {"time_left": None})
