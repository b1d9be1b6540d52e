from random import Random

import dragontable
from dragontable.envs.episode import Episode

TABLES = [
    ("dragonheart", {}),
    ("dragons-gold", {"players": 3}),
    ("dragons-gold", {"players": 6, "scoring": "advanced", "division": "choose", "magic": "on"}),
]


def wander(name, seed=0, **options):
    """The game and its episode before each random action, and at the end."""
    game, rng = dragontable.new_game(name, seed=seed, **options), Random(seed)
    episode = Episode(name, game.state, game)
    yield game, episode
    while episode.seat is not None:
        episode.step(rng.choice(sorted(episode.choices(episode.seat))))
        yield game, episode
