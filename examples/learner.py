"""Learn Dragonheart by self-play in the PettingZoo environment, with scikit-learn. It takes a few seconds.

Each action gets a linear model of how much the player's lead grows between this turn and their next.

    pip install '.[envs]' scikit-learn
    python learner.py
    dragontable arena dragonheart learner:Learner greedy
"""

from collections import defaultdict

import numpy as np
from sklearn.linear_model import Ridge

import dragontable
from dragontable.envs.pettingzoo import env
from dragontable.envs.policy import PolicyBot

WEIGHTS = "learner.npy"
ROUNDS, GAMES_A_ROUND, TEST_GAMES = 2, 200, 100


def best_action(weights, observation):
    legal = np.flatnonzero(observation["action_mask"])
    return legal[np.argmax(weights[legal] @ np.append(observation["observation"], 1))]


def self_play(table, weights, lessons, rng, exploration):
    table.reset()
    earlier = {}
    for agent in table.agent_iter():
        observation, _, is_over, _, _ = table.last()
        own, other = table.split(observation["observation"])["score"]
        if agent in earlier:
            array, action, lead = earlier[agent]
            lessons[action].append((array, own - other - lead))
        if is_over:
            action = None
        elif rng.random() < exploration:
            action = rng.choice(np.flatnonzero(observation["action_mask"]))
        else:
            action = best_action(weights, observation)
        earlier[agent] = observation["observation"], action, own - other
        table.step(action)


def fit(weights, lessons):
    for action, examples in lessons.items():
        arrays, gains = zip(*examples, strict=True)
        model = Ridge(alpha=100).fit(np.array(arrays), gains)
        weights[action] = np.append(model.coef_, model.intercept_)


def win_rate(table, weights):
    opponent, wins = dragontable.make_bot("dragonheart", "random", seed=0), 0
    for game in range(TEST_GAMES):
        table.reset()
        for agent in table.agent_iter():
            observation, reward, is_over, _, _ = table.last()
            if agent != table.possible_agents[game % 2]:
                table.step_with(opponent)
            else:
                wins += reward > 0
                table.step(None if is_over else best_action(weights, observation))
    return wins / TEST_GAMES


def train():
    table, rng, lessons = env("dragonheart", version=0), np.random.default_rng(0), defaultdict(list)
    table.reset(seed=0)
    weights = np.zeros((len(table.action_names), len(table.last()[0]["observation"]) + 1))
    print(f"Untrained: wins {win_rate(table, weights):.0%} against random")
    for number in range(1, ROUNDS + 1):
        for _ in range(GAMES_A_ROUND):
            self_play(table, weights, lessons, rng, exploration=1 / number)
        fit(weights, lessons)
        print(f"Round {number}: wins {win_rate(table, weights):.0%} against random")
    np.save(WEIGHTS, weights)


class Learner(PolicyBot):
    def __init__(self):
        self.weights = np.load(WEIGHTS)

    def act(self, observation):
        return best_action(self.weights, observation)


if __name__ == "__main__":
    train()
