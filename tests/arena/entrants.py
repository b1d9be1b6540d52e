"""Bots for the arena's tests. Those that go wrong do so at their third move."""

import ctypes
import os
import pickle
import random
import signal
import sys
import time
from pathlib import Path


class Steady:
    """Takes no seed, and uses the global generator and a set's order."""

    def choose(self, observation, time_left):
        return random.choice(list({str(move) for move in observation.legal_moves}))


class _Faulty:
    moves = 0

    def choose(self, observation, time_left):
        self.moves += 1
        return self.go_wrong() if self.moves == 3 else observation.random_move(random)


class Raises(_Faulty):
    def go_wrong(self):
        raise KeyError("[bold]oops\x1b[2J")


class Exits(_Faulty):
    def go_wrong(self):
        sys.exit(3)


class Dies(_Faulty):
    def go_wrong(self):
        os._exit(7)


class Killed(_Faulty):
    def go_wrong(self):
        os.kill(os.getpid(), signal.SIGKILL)


class Cheats(_Faulty):
    def go_wrong(self):
        return "play ship ship ship ship"


class Babbles(_Faulty):
    def go_wrong(self):
        return 42


class Passes(_Faulty):
    def go_wrong(self):
        return None


class Hangs(_Faulty):
    def go_wrong(self):
        Path("hanging").write_text(str(os.getpid()))
        if not os.environ.get("LET_GO_OF_THE_GIL"):
            ctypes.PyDLL(None).sleep(600)
        time.sleep(600)


class Chatty(Steady):
    def choose(self, observation, time_left):
        print("thinking")
        return super().choose(observation, time_left)


class Gated(Steady):
    """Stops at the start of a game once `gate` holds 0, until that file is removed. Each game counts it down."""

    def __init__(self):
        gate = Path("gate")
        if gate.exists() and (left := int(gate.read_text())):
            gate.write_text(str(left - 1))
            return
        Path("waiting").touch()
        while gate.exists():
            time.sleep(0.01)


class Assassin(Steady):
    """Kills the Dask worker whose id is in `victim`, once, in the middle of one of that worker's games."""

    def choose(self, observation, time_left):
        victim = Path("victim")
        if observation.view.phase > 10 and victim.exists() and victim.read_text() == str(os.getppid()):
            victim.write_text("done")
            os.kill(os.getppid(), signal.SIGKILL)
        return super().choose(observation, time_left)


class Plodder:
    """Makes the same moves whatever its secrets are."""

    def choose(self, observation, time_left):
        wanted = ("play ship", "attack 1 knight4", "attack 1 knight3", "attack 1 thief")
        return next((move for move in wanted if move in map(str, observation.legal_moves)), None)


class Spy(Plodder):
    """Writes down all that it is given, with everything that can be reached from it, and stops at its third turn."""

    def __init__(self, seed):
        self.given, self.turns = [seed], 0

    def choose(self, *arguments, **keywords):
        self.given.append((arguments, keywords, random.random()))
        Path("given").write_bytes(pickle.dumps(self.given))
        move = super().choose(*arguments, **keywords)
        self.turns += move is not None
        return "enough" if self.turns == 3 else move
