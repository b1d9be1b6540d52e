"""Storing before showing, and what happens when that fails."""

import asyncio
import gc
import weakref
from contextlib import contextmanager

import pytest

from dragontable.protocol import messages as m
from dragontable.protocol.errors import TableError
from dragontable.table.playing import PlayMove
from dragontable.workers.worker import Worker
from tests.server.deals import NEGOTIATION, SPLIT, gold, heart
from tests.table.harness import refused


@contextmanager
def failing_writes(rig):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rig.store.writer, "_commit", lambda batch: "the disk is full")
        yield


def test_a_move_is_stored_then_acknowledged_then_shown(rig):
    table, ann, bo = rig.table(heart(a="ship"))
    outlet, seen = rig.connect(table, bo), []

    def acknowledge(version):
        seen.append((version, rig.sql("SELECT lines FROM entries"), len(outlet.frames)))

    rig.call(rig.runner(table).run, PlayMove(ann, m.PlayMove(1, "play ship")), acknowledge)
    assert seen == [(2, [("A play ship",)], 1)]
    assert outlet.frames[1]["version"] == 2


def test_a_move_that_cannot_be_stored_is_refused_shown_to_nobody_and_can_be_sent_again(rig):
    table, ann, bo = rig.table(heart(a="ship"))
    outlet = rig.connect(table, bo)
    with failing_writes(rig):
        assert refused(rig.play, table, ann, "play ship") == "not_stored"
        assert (rig.state(table, ann)["version"], len(outlet.frames), outlet.goodbye) == (1, 1, None)
    assert rig.play(table, ann, "play ship") == outlet.frames[-1]["version"] == 2


def test_no_timer_runs_out_while_nothing_can_be_stored(rig):
    table, ann, bo, _ = rig.table(NEGOTIATION + f"A {SPLIT}\n")
    rig.connect(table, bo)
    rig.connect(table, ann)
    with failing_writes(rig):
        for _ in range(5):
            rig.wait(100)
        assert rig.state(table, ann)["clock"]["seconds_left"] == 20
    rig.wait(19)
    rig.play(table, bo, "accept 1")
    assert rig.lines(table) == ["B accept 1"]


def test_a_bot_whose_move_could_not_be_stored_tries_again_after_a_while(rig):
    rig.context.policy = rig.context.policy._replace(tempo=1)
    table, _ = rig.table(heart(), ["random", "human"], bot_pace="steady")
    with failing_writes(rig):
        rig.wait(2)
    assert rig.lines(table) == []
    rig.wait(2)
    assert len(rig.lines(table)) == 1


def test_a_bug_in_a_move_leaves_nothing_of_it(rig, monkeypatch):
    table, ann, _ = rig.table(heart(a="ship"))
    with monkeypatch.context() as patch:
        patch.setattr("dragontable.table.game_log.Entry", None)
        with pytest.raises(TypeError):
            rig.play(table, ann, "play ship")
    assert rig.state(table, ann)["version"] == 1


def test_a_table_that_leaves_memory_is_freed_without_the_collector(rig):
    class Marker:
        pass

    table, ann, *_ = rig.table(NEGOTIATION)
    rig.play(table, ann, SPLIT)
    marker = rig.runner(table).table.rates["marker"] = Marker()
    marker = weakref.ref(marker)
    gc.disable()
    try:
        rig.registry.drop_idle(-1)
        assert marker() is None
    finally:
        gc.enable()


def test_everyone_who_asks_at_once_gets_the_same_copy_of_a_table(rig):
    table, *_ = rig.table(heart())
    rig.registry.drop_idle(-1)

    async def twice():
        return await asyncio.gather(rig.registry.find(table), rig.registry.find(table))

    first, second = rig.call(twice)
    assert first is second


def test_the_limit_on_games_among_bots_counts_those_in_play(rig, monkeypatch):
    for module in ("registry", "runner"):
        monkeypatch.setattr(f"dragontable.runtime.{module}.MAX_BOT_GAMES", 1)
    rig.lobby(heart(), ["random"] * 2)
    rig.context.policy = rig.context.policy._replace(tempo=1)
    rig.lobby(heart(), ["random"] * 2, bot_pace="steady")
    with pytest.raises(TableError, match="games among themselves at once"):
        rig.lobby(heart(), ["random"] * 2)


@pytest.mark.parametrize(
    ("seats", "first", "second"),
    [
        (
            ["novice", "human"],
            *(heart(a="chest1 " * 2, b=b) for b in ("ship " * 5, "fire2 fire3 troll1 dwarf1 knight1")),
        ),
        (
            ["novice", "human", "human"],
            *(
                gold(bag="silver " * 8 + bag, spells=f"blade {spell}")
                for bag, spell in (("black", "ring"), ("white", "boots"))
            ),
        ),
    ],
    ids=["dragonheart", "dragons-gold"],
)
def test_a_bots_process_is_sent_the_same_bytes_whatever_the_secrets(rig, monkeypatch, seats, first, second):
    sent, real_submit = [], Worker.submit

    def submit(worker, *jobs):
        sent.extend(jobs)
        return real_submit(worker, *jobs)

    def jobs(record):
        sent.clear()
        table, person, *_ = rig.table(record, seats, seed=5)
        return sent.copy(), rig.state(table, person)["view"]

    monkeypatch.setattr(Worker, "submit", submit)
    (first_jobs, first_view), (second_jobs, second_view) = jobs(first), jobs(second)
    assert first_view != second_view
    assert first_jobs
    assert first_jobs == second_jobs


def test_a_timer_has_time_left_when_the_disk_has_room_again_just_before_its_end(rig):
    table, ann, *_ = rig.table(NEGOTIATION)
    with failing_writes(rig):
        for _ in range(60):
            rig.wait(1)
    rig.wait(2)
    assert (rig.lines(table), rig.state(table, ann)["clock"]["seconds_left"]) == ([], 18)
