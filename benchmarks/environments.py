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


def our_steps(game, count, by_space=False):
    """The action is picked as for Uno, with `random.choice`, or else by the action space's own `sample`."""
    from dragontable.envs.pettingzoo import env

    table, rng, steps = env(game), random.Random(0), 0
    table.reset(seed=0)
    started = time.process_time()
    while steps < count:
        table.reset()
        for agent in table.agent_iter():
            observation, _, is_over, _, _ = table.last()
            mask = observation["action_mask"]
            if is_over:
                table.step(None)
            elif by_space:
                table.step(table.action_space(agent).sample(mask))
            else:
                table.step(rng.choice(mask.nonzero()[0].tolist()))
            steps += not is_over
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
    runs = {
        "RLCard's Uno": lambda: uno_steps(STEPS),
        "Dragonheart (target: 1)": lambda: our_steps("dragonheart", STEPS),
        "Dragonheart, with sample(mask)": lambda: our_steps("dragonheart", STEPS, by_space=True),
        "Dragon's Gold": lambda: our_steps("dragons-gold", STEPS // 10),
    }
    tries = [[run() for run in runs.values()] for _ in range(TRIES)]
    rates = list(map(median, zip(*tries, strict=True)))
    for name, rate in zip(runs, rates, strict=True):
        print(f"{name:32}{rate:8,.0f} steps/s, {rate / rates[0]:.2f} times Uno's")


def arena(bots, games, jobs):
    command = ["arena", "dragonheart", *bots, f"--games={games}", f"--jobs={jobs}", "--seed=1"]
    return [sys.executable, "-m", "dragontable", *command]


def cores():
    """The whole command by the wall clock, starting up included. It needs two idle cores."""
    seconds = []
    for games, jobs in ((2, 1), (400, 1), (400, 2)):  # The first fills Numba's cache.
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
