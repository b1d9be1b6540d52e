"""A table's machine with a fake clock, and with a store and sockets in memory."""

import json
from copy import deepcopy
from itertools import count
from random import Random

import pytest

from dragontable.core import wire
from dragontable.core.errors import DragontableError
from dragontable.core.random_bot import RandomBot
from dragontable.protocol import messages as m
from dragontable.table import creation, members, playing, seating, state, viewers, views
from dragontable.table.bot_turns import BotAnswered
from dragontable.table.countdown import Time
from dragontable.table.identity import Device, Player
from dragontable.table.machine import Resume, Wake, decide
from tests.server.clients import NAMES

_ids = count()
DEVICES = [Device(f"device-{name}", Player(name.lower(), name, name), f"token-{name}") for name in NAMES]


def random_bot(question):
    return state.Answer(RandomBot(question.seed).choose(question.observation, question.time_left))


def silent_bot(question):
    return state.Answer(None)


def refused(action, *arguments, **more):
    with pytest.raises(DragontableError) as caught:
        action(*arguments, **more)
    return getattr(caught.value, "code", "bad_option")


class Socket:
    def __init__(self, token, host_token):
        self.viewer = state.Viewer(token, host_token)
        self.frames = []
        self.goodbye = None

    def last(self, kind):
        return next(frame for frame in reversed(self.frames) if frame["type"] == kind)


class Simulation:
    """`bot` answers each question at once, unless it is None: then they wait in `unanswered`."""

    def __init__(self, stored, *, bot=random_bot, tempo=0, host=None, seed=0):
        self.stored, self.bot, self.host = deepcopy(stored), bot, host
        self.policy = state.Policy(Random(seed), tempo)
        self.uptime, self.started_at, self.downtime = 1.0, 0.0, 0
        self.room_for_bots = True
        self.questions, self.failed_bots, self.messages, self.created = [], [], [], []
        self.load()

    @classmethod
    def lobby(cls, record, seats=None, *, bot=random_bot, tempo=0, characters=None, **settings):
        seats = seats or ["human"] * record.count("\nseat ")
        asked = m.NewTable(record.split()[1], seats, settings=m.NewSettings(**settings), source=m.Source(record))
        asked.characters = characters
        made = creation.create(asked, record, Random(0), 1_000_000)
        return cls(made.stored, bot=bot, tempo=tempo, host=made.host_token, seed=1)

    @classmethod
    def playing(cls, record, seats=None, **more):
        """The table in play, and each person's token."""
        table = cls.lobby(record, seats, **more)
        return table, *(table.join(name) for name in NAMES[: table.seats("kind").count("open")])

    @classmethod
    def arranged(cls, record, seats=None, *, tournament=None, no_show_seconds=None, bot=random_bot, **settings):
        """A table without a host, put at the record's position, and each person's token."""
        devices = iter(DEVICES)
        kinds = seats or ["human"] * record.count("\nseat ")
        seated = [next(devices).player if kind == "human" else kind for kind in kinds]
        asked = creation.Arrangement(
            record.split()[1], seated, m.NewSettings(**settings), None, tournament, no_show_seconds
        )
        table = cls(creation.arrange(asked, Random(0), 1_000_000)._replace(opening=record), bot=bot, seed=1)
        return table, *(table.run(members.Enter(device)).token for device in DEVICES[: kinds.count("human")])

    @property
    def now(self):
        return Time(self.uptime, 1_000_000 + int(self.uptime) + self.downtime)

    @property
    def progress(self):
        return self.stored.listing.progress

    def load(self):
        """As after leaving memory."""
        self.table = state.load(deepcopy(self.stored), self.policy)
        self.sockets, self.unanswered, self.wake_at = [], [], None
        self.run(Resume(self.started_at))

    def restart(self, downtime=3_600):
        self.started_at, self.downtime = self.uptime, self.downtime + downtime
        self.uptime += 0.001
        self.load()

    def run(self, command):
        decision = self._decide(command)
        while self.stored and self.bot and self.unanswered:
            self.answer(self.bot(self.unanswered[0]))
        if decision.refusal:
            raise decision.refusal
        return decision.answer

    def answer(self, answer):
        self._decide(BotAnswered(self.unanswered.pop(0), answer))

    def wait(self, seconds):
        until = self.uptime + seconds
        for _ in range(100_000):
            if not self.stored or self.wake_at is None or self.wake_at > until:
                self.uptime = until
                return
            self.uptime = max(self.uptime, self.wake_at)
            self.run(Wake())
        raise AssertionError("the table keeps asking to be woken")

    def _decide(self, command):
        decision = decide(self.table, command, self.now, self.room_for_bots)
        assert not (decision.refusal and decision.change.is_essential)
        self._store(deepcopy(decision.change))
        if self.stored:
            self._show(decision)
        self.wake_at = decision.wake_at
        if decision.question:
            self.questions.append(decision.question)
            self.unanswered.append(decision.question)
        self.failed_bots += filter(None, [decision.failed_bot])
        return decision

    def _store(self, change):
        listing, opening, entries, chat = self.stored
        listing = listing._replace(setup=change.setup or listing.setup, progress=change.progress or listing.progress)
        if change.entry:
            listing = listing._replace(progress=listing.progress.after(change.entry))
        entries = (*entries, change.entry) if change.entry else entries
        opening, reseated = change.opening or opening, {entry.line.number: entry for entry in change.reseated_chat}
        chat = [reseated.get(entry.line.number, entry) for entry in chat]
        self.stored = None if change.deleted else type(self.stored)(listing, opening, entries, (*chat, *change.chat))
        self.messages += change.messages
        self.created += filter(None, [change.created])

    def _show(self, decision):
        for socket in self.sockets.copy():
            if socket.viewer.dismissal:
                socket.goodbye = socket.viewer.dismissal
                self.table.viewers.remove(socket.viewer)
                self.sockets.remove(socket)
        for viewer, frame in views.announce(self.table, decision):
            next(socket for socket in self.sockets if socket.viewer is viewer).frames.append(json.loads(frame))

    def join(self, name, **more):
        return self.run(seating.Join(m.Join(name, **more))).token

    def sit(self, device):
        return self.run(seating.Join(m.Join(device.player.name), device)).token

    def connect(self, token=None, host_token=None):
        socket = Socket(token, host_token)
        self.sockets.append(socket)
        try:
            self.run(viewers.Connect(socket.viewer))
        except DragontableError:
            self.sockets.remove(socket)
            raise
        return socket

    def close(self, socket):
        self.sockets.remove(socket)
        self.run(viewers.Disconnect(socket.viewer))

    def play(self, token, move=None, id=None):
        move = move or self.state(token)["legal_moves"][0]
        return self.run(playing.PlayMove(token, m.PlayMove(id or f"move-{next(_ids)}", move)))

    def say(self, token, text, id=None):
        self.run(playing.Say(token, m.Say(text, id=id)))

    def say_phrase(self, token, phrase):
        self.run(playing.Say(token, m.Say(phrase=phrase)))

    def state(self, token=None):
        seat = self.run(viewers.Visit(token))
        return json.loads(wire.encode(views.state(self.table, seat, self.now)))

    def info(self, field):
        return self.state()["table"][field]

    def seats(self, field):
        return [seat[field] for seat in self.info("seats")]

    def clock(self, field="seconds_left"):
        return self.state()["clock"][field]

    def notices(self):
        return [entry.line.notice for entry in self.stored.chat if entry.line.notice]

    def phrases(self, *seats):
        return [entry.line.phrase for entry in self.stored.chat if entry.line.phrase and entry.line.seat in seats]

    def lines(self):
        """The moves that have been stored."""
        return [entry.lines.split("\n")[0] for entry in self.stored.entries]
