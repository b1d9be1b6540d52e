"""The environments' speed beside RLCard's Uno, the arena's speed-up on two cores, and its memory.

pip install -e '.[envs,cluster,bench]'; python benchmarks/environments.py [steps] [cores] [memory]
"""

import random
import subprocess
import sys
import time
from statistics import median

TRIES = 5
STEPS = 20_000


def our_steps(game, count):
    from dragontable.envs.pettingzoo import env

    table, rng, steps = env(game), random.Random(0), 0
    table.reset(seed=0)
    started = time.process_time()
    while steps < count:
        table.reset()
        for _ in table.agent_iter():
            observation, _, is_over, _, _ = table.last()
            if is_over:
                table.step(None)
            else:
                table.step(rng.choice(observation["action_mask"].nonzero()[0].tolist()))
                steps += 1
    return steps / (time.process_time() - started)


def uno_steps(count):
    import rlcard

    table, rng, steps = rlcard.make("uno", config={"seed": 0}), random.Random(0), 0
    started = time.process_time()
    while steps < count:
        state, _ = table.reset()
        while not table.is_over():
            state, _ = table.step(rng.choice(list(state["legal_actions"])))
            steps += 1
    return steps / (time.process_time() - started)


def steps():
    """Random legal actions, with an observation at each. The tries alternate, so that both meet the same machine."""
    tries = [(our_steps("dragonheart", STEPS), uno_steps(STEPS), our_steps("dragons-gold", 2000)) for _ in range(TRIES)]
    heart, uno, gold = map(median, zip(*tries, strict=True))
    print(f"Dragonheart environment    {heart:8,.0f} steps/s, {heart / uno:.2f} times Uno's (target: 1)")
    print(f"RLCard's Uno               {uno:8,.0f} steps/s")
    print(f"Dragon's Gold environment  {gold:8,.0f} steps/s")


def arena(bots, games, jobs):
    command = ["arena", "dragonheart", *bots, f"--games={games}", f"--jobs={jobs}", "--seed=1"]
    return [sys.executable, "-m", "dragontable", *command]


def cores():
    """The whole command by the wall clock, starting up included."""
    seconds = []
    for games, jobs in ((2, 1), (200, 1), (200, 2)):  # The first fills Numba's cache.
        started = time.perf_counter()
        subprocess.run(arena(["ismcts:1000", "greedy"], games, jobs), check=True, capture_output=True)
        seconds.append(time.perf_counter() - started)
    _, one, two = seconds
    print(f"Arena: {one:.1f} s on one core, {two:.1f} s on two, {one / two:.2f} times as fast (target: 1.7)")


def memory():
    import psutil

    for games in (2_000, 20_000):
        process = psutil.Popen(arena(["random"] * 2, games, 2), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        peak = 0
        while process.poll() is None:
            try:
                peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children()]))
            except psutil.Error:
                continue
            time.sleep(0.05)
        print(f"Arena: {peak / 1e6:.0f} MB at most for {games:,} games, all processes together")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (steps, cores, memory)}
    for name in sys.argv[1:] or ["steps", "cores"]:
        parts[name]()
