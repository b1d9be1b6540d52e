"""When a table's bots are asked, and when their moves are made.

The order is `core.schedule`'s. Each pause counts from the last event that everyone saw, so that the timing of a move
tells nothing secret.
"""

from contextlib import suppress
from dataclasses import dataclass

from dragontable.core.errors import IllegalMoveError
from dragontable.core.game import Line
from dragontable.core.schedule import ROUNDS, Schedule, round_at
from dragontable.core.seats import SEATS, Seat
from dragontable.protocol.limits import MAX_LINES
from dragontable.protocol.messages import Level
from dragontable.table import bot_talk, cast, clocks, credentials
from dragontable.table.countdown import Countdown
from dragontable.table.decision import Decision, play
from dragontable.table.state import Answer, Question, Table

PAUSE = 0.9
TIMED_PAUSE = 0.7
BIG_MOVE = 5
"""After this many events at once, the pause before a turn is doubled."""
COVER_LEVEL: Level = "novice"
"""For someone who is away or out of time. A stronger one would make that a way to win."""


@dataclass(slots=True)
class BotAnswered:
    question: Question
    answer: Answer

    def apply(self, table: Table, decision: Decision) -> None:
        if table.bots.question is self.question:
            table.bots.answer = self.answer
            act(table, decision)


def update(table: Table, decision: Decision) -> None:
    """Ask the next bot, or note when to go on."""
    bots, seats, now = table.bots, _bot_seats(table), decision.now.uptime
    bots.wake_at = None
    if bots.answer and not _is_current(table, seats):
        # Such an answer may still be legal, and no longer be what the bot wants.
        bots.question = bots.answer = None
    if not seats:
        bots.schedule = None
        return
    shown = len(table.events(None))
    if shown != bots.events_shown:
        bots.events_shown, bots.shown_at, bots.was_big = shown, now, shown >= bots.events_shown + BIG_MOVE
    talk_due_at = _heed_talk(table, seats, now)
    if bots.answer:
        bots.wake_at = _pause_ends(table, bots.answer)
    elif bots.question is None:
        seat = _next_in_timed_phase(table, seats, now) if table.game.state.is_timed else _next_in_turn(table, seats)
        if seat is not None:
            decision.question = _ask(table, seat)
    if talk_due_at is not None and (bots.wake_at is None or talk_due_at < bots.wake_at):
        bots.wake_at = talk_due_at


def act(table: Table, decision: Decision) -> None:
    """Make a bot's move if its pause is over, or end a timed phase that bots alone have finished with."""
    bots, seats = table.bots, _bot_seats(table)
    if bots.answer and _is_current(table, seats):
        if _pause_ends(table, bots.answer) <= decision.now.uptime:
            assert bots.question
            assert bots.schedule
            question, answer = bots.question, bots.answer
            bots.question = bots.answer = None
            bots.schedule = bots.schedule.answered()
            _play(table, decision, question, answer)
    elif seats and _have_finished(table):
        clocks.expire(table, decision)


def _bot_seats(table: Table) -> list[Seat]:
    """Those that a bot plays now. It covers for a person only in what the game is waiting for."""
    state, countdown = table.game.state, table.countdown
    seats = [SEATS[seat] for seat, occupant in enumerate(table.setup.occupants) if occupant.level]
    if table.overdue_phase == state.phase:
        seats += [seat for seat in state.to_act if seat not in seats]
    elif table.presence.covered:
        seats += [seat for seat in table.presence.covered if seat in state.to_act]
    is_held = table.wait or (state.is_timed and not (countdown and countdown.is_running))
    return [] if not seats or not table.is_in_play or is_held else seats


def _is_current(table: Table, seats: list[Seat]) -> bool:
    """Whether the question was about the present position and talk, and for the bot that still has the seat."""
    question, schedule = table.bots.question, table.bots.schedule
    return bool(
        question
        and schedule
        and question.seat in seats
        and question.level == _level(table, question.seat)
        and table.version(question.seat) == table.bots.asked_at_version
        and table.bot_talk.asked_at_line >= table.bot_talk.round_line
    )


def _level(table: Table, seat: Seat) -> Level:
    return table.setup.occupants[seat].level or COVER_LEVEL


def _tempo(table: Table) -> float:
    pace = table.setup.settings.bot_pace
    return table.policy.tempo if pace == "steady" or (pace == "auto" and table.viewers) else 0


def _pause_ends(table: Table, answer: Answer) -> float:
    if answer.move.is_secret if answer.move else not answer.phrase:
        return 0
    question = table.bots.question
    assert question
    slowness = cast.slowness(table, question.seat)
    if question.time_left is None:
        pause = PAUSE * (slowness + table.bots.was_big)
    else:
        # A slow character mustn't use up the others' time.
        pause = TIMED_PAUSE * min(slowness, 1.5 if question.time_left > 0.5 else 1)
    return table.bots.shown_at + pause * _tempo(table)


def _next_in_turn(table: Table, seats: list[Seat]) -> Seat | None:
    bots, state = table.bots, table.game.state
    if not bots.schedule or bots.schedule.phase != state.phase:
        bots.schedule = Schedule.untimed(state.phase, table.seats, state.to_act[0])
    bots.is_reply = False
    return _next_in_round(table, seats)


def _next_in_round(table: Table, seats: list[Seat]) -> Seat | None:
    bots = table.bots
    assert bots.schedule
    while (seat := bots.schedule.seat) is not None:
        if seat in seats and table.game.state.may_act(seat):
            return seat
        if seat == bots.schedule.awaited:
            break
        bots.schedule = bots.schedule.answered()
    return None


def _heed_talk(table: Table, seats: list[Seat], now: float) -> float | None:
    """Start the round again if a person has spoken, or return when that will be allowed.

    A round that talk began is never cut short, so that no amount of talk keeps a bot from moving.
    """
    bots, schedule = table.bots, table.bots.schedule
    if not schedule or schedule.round is None or schedule.phase != table.game.state.phase:
        return None
    is_under_way = bool(bots.question) or _next_in_round(table, seats) is not None
    if (is_under_way and table.bot_talk.is_answering) or (due_at := bot_talk.answer_due_at(table)) is None:
        return None
    if now < due_at:
        return due_at
    owes_reply = is_under_way and bots.is_reply
    _begin_round(table, seats, schedule.round, now)
    bot_talk.begin_answering(table, now)
    bots.is_reply, bots.shown_at = bots.is_reply or owes_reply, now
    if bots.answer:
        bots.question = bots.answer = None
    return None


def _next_in_timed_phase(table: Table, seats: list[Seat], now: float) -> Seat | None:
    """Rounds follow the clock, and a person's move starts the present one again so that it is answered at once."""
    bots, state, countdown = table.bots, table.game.state, table.countdown
    assert countdown
    if not bots.schedule or bots.schedule.phase != state.phase:
        if _tempo(table) and now < (starts_at := countdown.uptime_at(countdown.left)):
            bots.wake_at = starts_at
            return None
        bots.schedule, bots.commands_heard = Schedule.timed(state.phase, table.seats), len(table.log.outcomes)
        _begin_round(table, seats, 0, now)
    while table.game.line_count < MAX_LINES:
        if (seat := _next_in_round(table, seats)) is not None:
            return seat
        awaits_person = any(seat not in seats for seat in state.to_act)
        number = bots.schedule.round or 0
        if len(table.log.outcomes) != bots.commands_heard or not set(seats) <= set(bots.seats_asked):
            _begin_round(table, seats, number, now)
        elif bots.moved and bots.may_repeat and awaits_person:
            # So that the first to speak can answer the last, without a person having to wait out the round.
            bots.schedule, bots.may_repeat, bots.is_reply = bots.schedule.from_round(number), False, False
            table.bot_talk.is_answering = False
        elif bots.schedule.is_last_round:
            break
        elif now < (next_round := _next_round_at(table, countdown, number, awaits_person)):
            bots.wake_at = next_round
            return None
        else:
            _begin_round(table, seats, number + 1, now)
    bots.wake_at = now if _have_finished(table) else None
    return None


def _begin_round(table: Table, seats: list[Seat], number: int, now: float) -> None:
    bots, countdown = table.bots, table.countdown
    assert bots.schedule
    if countdown and countdown.expires:
        number = max(number, round_at(countdown.stopped(now).left, countdown.seconds))
    bots.schedule, bots.round_began, bots.seats_asked = bots.schedule.from_round(number), now, tuple(seats)
    bots.is_reply, bots.commands_heard = len(table.log.outcomes) != bots.commands_heard, len(table.log.outcomes)
    bots.moved, bots.may_repeat = False, True
    bot_talk.begin_round(table)


def _next_round_at(table: Table, countdown: Countdown, number: int, awaits_person: bool) -> float:
    by_clock = countdown.uptime_at(countdown.seconds * (1 - (number + 1) / ROUNDS))
    hurried = table.bots.round_began + _tempo(table) * clocks.BOTS_ONLY_SECONDS / ROUNDS
    return by_clock if awaits_person else min(by_clock, hurried)


def _have_finished(table: Table) -> bool:
    """Whether a timed phase with no person in it has had its last round, or has no room for more moves."""
    countdown, schedule = table.countdown, table.bots.schedule
    if not countdown or not schedule or schedule.phase != countdown.phase:
        return False
    if countdown.expires and not table.is_among_bots:
        return False
    return table.game.line_count >= MAX_LINES or (schedule.is_last_round and schedule.seat is None)


def _ask(table: Table, seat: Seat) -> Question:
    bots, version = table.bots, table.version(seat)
    assert bots.schedule
    time_left = bots.schedule.time_left
    seed, secret = _seed(table, seat, version, time_left), _seed(table, seat)
    observation = table.game.observe(seat)
    bots.asked_at_version = version
    talk = bot_talk.tell(table, seat, bots.is_reply)
    level = _level(table, seat)
    bots.question = Question(seat, level, seed, secret, observation, time_left, talk, table.is_among_bots)
    return bots.question


def _seed(table: Table, *occasion: object) -> int:
    """One-way, so that a bot's choices tell nothing of the table's chance."""
    return int(credentials.digest(" ".join(f"{part}" for part in (table.setup.chance_seed, *occasion)))[:12], 16)


def _play(table: Table, decision: Decision, question: Question, answer: Answer) -> None:
    seat, state = question.seat, table.game.state
    must_move = not state.is_timed and seat == state.to_act[0]
    phase = state.phase
    if answer.move:
        with suppress(IllegalMoveError):
            play(table, decision, Line(seat, answer.move))
    has_moved = decision.change.entry is not None
    table.bots.moved |= has_moved
    if has_moved == bool(answer.move):
        bot_talk.speak(table, decision, question, answer, phase)
    if must_move and not has_moved:
        decision.failed_bot = question.level
        move = question.observation.random_move(table.policy.rng)
        assert move
        play(table, decision, Line(seat, move))
