"""Joins, moves, drops, the host's acts, time and restarts in any order."""

from contextlib import suppress
from copy import deepcopy
from random import Random

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from dragontable.core import wire
from dragontable.core.errors import DragontableError
from dragontable.core.seats import SEATS
from dragontable.protocol import messages as m
from dragontable.table import creation, credentials, hosting, lobby, outcome, playing, rematch, seating, state, views
from tests.server.deals import NEGOTIATION, gold, heart, nearly_over
from tests.table.harness import DEVICES, Simulation, random_bot

RECORDS = [heart(), nearly_over(), NEGOTIATION, gold(dragon="3/2/1", dragons=6, spells="hand ring ball")]
SETTINGS = [{}, {"turn_seconds": 30}, {"draw_lots": True}]
SETTINGS += [{"pace": "slow", "timer_seconds": 300}, {"pace": "slow", "deadline_seconds": 900}]
any_one = st.integers(0, 11)
seats = st.sampled_from(SEATS[:3])


def pick(items, number):
    return items[number % len(items)]


class AnyOrder(RuleBasedStateMachine):
    @initialize(
        record=st.sampled_from([*RECORDS, None]),
        bots=st.sets(st.integers(1, 2)),
        joiners=st.sampled_from([3, 3, 3, 1]),
        tempo=st.sampled_from([0, 1]),
        chosen=st.sampled_from(SETTINGS),
    )
    def make(self, record, bots, joiners, tempo, chosen):
        """Without a record, the number of seats can change."""
        kinds = ["novice" if seat in bots else "human" for seat in range(record.count("\nseat ") if record else 6)]
        if record:
            self.table = Simulation.lobby(record, kinds, bot=None, tempo=tempo, **chosen)
        else:
            asked = m.NewTable("dragons-gold", kinds, {"dragons": "5,1,1\n" * 4}, m.NewSettings(**chosen))
            made = creation.create(asked, None, Random(0), 1_000_000)
            self.table = Simulation(made.stored, bot=None, tempo=tempo, host=made.host_token, seed=1)
        self.tokens, self.acknowledged = [], []
        for _ in range(joiners):
            self.join()

    def attempt(self, command):
        with suppress(DragontableError):
            return self.table.run(command)

    def anyone(self, number):
        """Mostly the host, sometimes a player."""
        return pick([self.table.host] * 3 + self.tokens, number)

    @rule()
    def join(self):
        if joined := self.attempt(seating.Join(m.Join("Ann"))):
            self.tokens.append(joined.token)

    @rule(who=any_one, seed=any_one, moves=st.integers(1, 6))
    def move(self, who, seed, moves):
        for turn in range(moves):
            token, game = pick(self.tokens, who + turn), self.table.table.game
            with suppress(DragontableError):
                seat = credentials.find_seat(self.table.table.setup, token)
                if move := game.observe(seat).random_move(Random(seed)):
                    asked = m.PlayMove(len(self.acknowledged), str(move))
                    self.acknowledged.append((token, asked, self.table.run(playing.PlayMove(token, asked))))

    @precondition(lambda self: self.acknowledged)
    @rule(which=any_one)
    def repeat_a_move(self, which):
        token, asked, version = pick(self.acknowledged, which)
        before = self.table.lines()
        assert self.attempt(playing.PlayMove(token, asked)) in (version, None)
        assert self.table.lines() == before

    @precondition(lambda self: self.table.unanswered)
    @rule(answers=st.integers(1, 8))
    def bots_answer(self, answers):
        for _ in range(answers):
            if self.table.unanswered:
                self.table.answer(random_bot(self.table.unanswered[0]))

    @rule(who=any_one, is_host=st.booleans())
    def connect(self, who, is_host):
        with suppress(DragontableError):
            self.table.connect(pick([*self.tokens, None], who), self.table.host if is_host else None)

    @precondition(lambda self: self.table.sockets)
    @rule(which=any_one)
    def drop(self, which):
        self.table.close(pick(self.table.sockets, which))

    @rule(
        who=any_one,
        act=st.sampled_from([playing.HurryUp] * 3 + [playing.ComeBack] * 2 + [seating.Leave, rematch.Rematch]),
    )
    def a_player_acts(self, who, act):
        self.attempt(act(pick(self.tokens, who)))

    @rule(who=any_one, paused=st.sampled_from([False, False, True]))
    def pause(self, who, paused):
        self.attempt(hosting.Pause(self.anyone(who), paused))

    @rule(who=any_one, seat=seats, act=st.sampled_from(["bot", "open", "reissue", "clock", "no clock"]))
    def the_host_acts(self, who, seat, act):
        token = self.anyone(who)
        if act == "reissue":
            if link := self.attempt(hosting.Reissue(token, seat)):
                self.tokens.append(self.table.run(seating.Claim(m.Claim(link.key))).token)
        elif "clock" in act:
            self.attempt(hosting.SetClocks(token, m.SetClocks(turn_seconds=20 if act == "clock" else None)))
        else:
            self.attempt(hosting.SeatBot(token, seat, "random") if act == "bot" else hosting.ReopenSeat(token, seat))

    @precondition(lambda self: not self.table.table.setup.started)
    @rule(who=any_one, count=st.sampled_from([3, 4, 6, None]))
    def change_the_seats_or_start(self, who, count):
        self.attempt(playing.Say(pick(self.tokens, who), m.Say("hello")))
        self.attempt(lobby.SetSeats(self.anyone(who), count) if count else lobby.Start(self.anyone(who)))

    @rule(seconds=st.sampled_from([0.5, 3, 21, 46, 100, 1_000]))
    def wait(self, seconds):
        self.table.wait(seconds)

    @rule()
    def restart(self):
        table = self.table
        lines, clock = table.lines(), table.state()["clock"]
        table.restart()
        assert table.lines() == lines
        if clock and clock["kind"] == "timer" and table.table.countdown.expires:
            assert table.clock() >= clock["seconds_left"] - 0.01

    @invariant()
    def what_is_stored_is_the_table(self):
        live = self.table.table
        loaded = state.load(deepcopy(self.table.stored), live.policy)
        assert (loaded.game.record(), loaded.setup, loaded.chat) == (live.game.record(), live.setup, live.chat)
        progress = self.table.progress
        result = outcome.official(live.setup, live.game.result)
        assert (progress.status, progress.result, progress.countdown) == (live.status, result, live.countdown)
        assert progress.to_act == (live.game.to_act if live.setup.started else ())

    @invariant()
    def each_taken_seat_has_a_face_of_its_own(self):
        taken = [occupant for occupant in self.table.table.setup.occupants if occupant.name]
        colours, portraits = {occupant.colour for occupant in taken}, {occupant.portrait for occupant in taken}
        assert len(colours - {None}) == len(portraits - {None}) == len(taken)

    @invariant()
    def each_acknowledged_move_is_stored_once(self):
        stored = [entry.asked for entry in self.table.stored.entries if entry.command]
        assert stored == [asked.move for _, asked, _ in self.acknowledged]

    @invariant()
    def each_socket_has_been_shown_its_seats_game_and_nothing_else(self):
        live = self.table.table
        for socket in self.table.sockets:
            seat, events, info = credentials.find_seat(live.setup, socket.viewer.token), [], None
            for frame in socket.frames:
                if frame["type"] in ("welcome", "update"):
                    assert frame.get("events_from", len(events)) == len(events)
                    events = frame["events"] if frame["type"] == "welcome" else events + frame["events"]
                    shown = frame.get("state", frame)
                info = frame.get("state", frame).get("table", info)
            wanted = wire.decode(wire.encode(views.state(live, seat, self.table.now)), dict)
            assert events == wire.decode(wire.encode(live.events(seat)), list)
            for field in ("version", "view", "legal_moves", "result"):
                assert shown[field] == wanted[field]
            assert socket.last("welcome")["state"]["seat"] == wanted["seat"]
            assert without_seconds(info) == without_seconds(wanted["table"])

    @invariant()
    def the_table_will_be_woken_for_whatever_no_person_has_to_do(self):
        live, progress = self.table.table, self.table.progress
        if not live.is_in_play:
            return
        if live.game.is_timed:
            is_waiting_for_a_return = live.is_live and not live.presence.anyone_came and not live.is_among_bots
            assert progress.wake_at is not None or is_waiting_for_a_return
        elif not live.is_person(progress.to_act[0]) or live.setup.settings.deadline_seconds:
            assert progress.wake_at is not None
        if progress.wake_at is not None:
            assert self.table.unanswered or self.table.wake_at is not None

    def teardown(self):
        """Wherever a live game has got to, one player who stays can bring it to its end."""
        table = getattr(self, "table", None)
        if not table or table.table.status != "playing" or not table.table.is_live:
            return
        table.bot = random_bot
        people = [seat for seat in table.table.seats if table.table.is_person(seat)]
        if not people:
            table.run(hosting.Pause(table.host, False))
            table.wait(100_000)
        digests = table.table.setup.occupants[people[-1]].tokens if people else ()
        token = next((token for token in self.tokens if credentials.digest(token) in digests), None)
        for number in range(1_000):
            if table.progress.result:
                return
            for command in (playing.ComeBack(token), playing.HurryUp(token), hosting.Pause(token, False)):
                self.attempt(command)
            if not table.table.game.is_timed and people[-1] in table.progress.to_act:
                move = table.table.game.observe(people[-1]).random_move(Random(number))
                self.attempt(playing.PlayMove(token, m.PlayMove(f"last {number}", str(move))))
            table.wait(60)
        raise AssertionError("the game is frozen")


class AnyOrderWhenStrict(AnyOrder):
    """The same at rated tables, and at those that a tournament has arranged."""

    @initialize(
        record=st.sampled_from(RECORDS),
        bots=st.sets(st.integers(1, 2)),
        kind=st.sampled_from(["rated", "rated", "tournament", "no-show"]),
        tempo=st.sampled_from([0, 1]),
        chosen=st.sampled_from([{}, {"turn_seconds": 300}, {"pace": "slow", "deadline_seconds": 3_600}]),
    )
    def make(self, record, bots, kind, tempo, chosen):
        kinds = ["novice" if seat in bots else "human" for seat in range(record.count("\nseat "))]
        self.acknowledged, self.before = [], None
        if kind == "rated":
            asked = m.NewTable(record.split()[1], kinds, settings=m.NewSettings(rated=True, **chosen))
            made = creation.create(asked, None, Random(0), 1_000_000, host=DEVICES[0])
            self.table = Simulation(made.stored._replace(opening=record), bot=None, tempo=tempo, host=made.host_token)
            self.tokens = [self.table.sit(device) for device in DEVICES[: kinds.count("human")]]
        else:
            wait = 120 if kind == "no-show" else None
            self.table, *self.tokens = Simulation.arranged(
                record, kinds, tournament="cup", no_show_seconds=wait, bot=None, **chosen
            )

    @rule(seconds=st.sampled_from([62, 302, 3_602]))
    def wait_long(self, seconds):
        self.table.wait(seconds)

    @rule(downtime=st.sampled_from([1, 3_600]))
    def restart(self, downtime):
        table = self.table
        before = table.lines(), table.table.setup.left, table.table.setup.timeouts
        table.restart(downtime)
        if not table.table.game.is_timed or table.table.countdown.expires:
            table.wait(19)
        assert (table.lines(), table.table.setup.left, table.table.setup.timeouts) == before

    @invariant()
    def nobody_changes_the_terms_or_a_seat_and_nobody_who_left_comes_back(self):
        setup = self.table.table.setup
        if before := self.before:
            assert (setup.settings, setup.paused) == (before.settings, False)
            assert setup.left[: len(before.left)] == before.left
            for seat, (old, new) in enumerate(zip(before.occupants, setup.occupants, strict=True)):
                assert (new.player, new.key) == (old.player, None)
                assert (new.level, new.tokens) == (old.level, old.tokens) or seat in setup.left
        self.before = deepcopy(setup)

    @invariant()
    def time_is_always_running_out_and_no_leaver_wins(self):
        live, progress = self.table.table, self.table.progress
        if progress.result:
            assert not set(progress.result.winners) & set(live.setup.left)
        else:
            assert progress.wake_at is not None
            assert live.setup.people
            assert all(seat["timeouts"] < 3 or seat["kind"] == "bot" for seat in self.table.info("seats"))

    def teardown(self):
        """Wherever the game has got to, it ends with nobody there."""
        if table := getattr(self, "table", None):
            table.bot = random_bot
            table.load()
            table.wait(3_600 if table.table.is_live else 40 * 3_600)
            assert table.progress.result


def without_seconds(info):
    seats = [seat | {"cover_in": seat["cover_in"] is None} for seat in info["seats"]]
    wait = info["wait"] and info["wait"]["seats"]
    return info | {"wait": wait, "seats": seats, "host_gone_in": info["host_gone_in"] is None}


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(
    max_examples=60,
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
TestAnyOrderWhenStrict = AnyOrderWhenStrict.TestCase
TestAnyOrderWhenStrict.settings = settings(TestAnyOrder.settings, max_examples=25)
