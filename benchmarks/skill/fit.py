"""Fit the constants of Dragonheart's skill to the `FITTED` bots, and write them into the package.

python -m benchmarks.skill.fit [--fit-games 16] [--keep FOLDER]
"""

import msgspec
import numpy as np

from benchmarks.skill.heart_games import parser_for, round_robin
from dragontable.games.dragonheart.review.assessor import HEAVY_LOSS, LEAST_SHORTFALL, SHIPPED, Calibration, surplus

# Added to a rating's error when it is weighted, so that no one style decides the line.
USUAL_STYLE = 30
# Below this rating the assessor widens the error by itself.
TAIL = 1000


def fit(seats, ratings):
    """The calibration, and how far the line misses each bot when it is fitted to the others."""
    names = sorted(ratings, key=ratings.get)
    bot = np.array([names.index(seat.name) for seat in seats])
    stakes, loss, given_away, surpluses = np.transpose(
        [(seat.own.stakes, seat.own.loss, seat.own.given_away, surplus(seat.own, seat.other)) for seat in seats]
    )
    terms = np.column_stack([stakes, -loss, -np.maximum(0, loss - HEAVY_LOSS * stakes)])
    means = np.column_stack([np.bincount(bot, term) / np.bincount(bot, stakes) for term in terms.T])
    truth, errors = np.transpose([ratings[name] for name in names])
    weights = 1 / np.hypot(errors, USUAL_STYLE)

    def line(bots):
        return np.linalg.lstsq((means * weights[:, None])[bots], (truth * weights)[bots])[0]

    everyone = np.arange(len(names))
    misses = np.array([means[one] @ line(everyone != one) - truth[one] for one in everyone])
    top, slope, tail_slope = constants = line(everyone)
    usual, ordinary = (means @ constants)[bot], truth[bot] > TAIL
    scatter = (terms @ constants - stakes * usual) ** 2
    surplus_slope = slope * loss[ordinary].sum() / given_away[ordinary].sum()
    fitted = {
        "top": top,
        "slope": slope,
        "tail_slope": tail_slope,
        "style": np.sqrt(np.mean(misses[truth > TAIL] ** 2)),
        "noise": scatter[ordinary].sum() / (stakes * (top - usual + LEAST_SHORTFALL))[ordinary].sum(),
        "surplus_slope": surplus_slope,
        "surplus_noise": surplus_slope**2 * (surpluses**2).sum() / stakes.sum(),
    }
    return Calibration(**{key: round(value) for key, value in fitted.items()}), dict(zip(names, misses, strict=True))


def main():
    asked = parser_for(__doc__).parse_args()
    seats, ratings = round_robin(asked.keep, asked.fit_games)
    calibration, misses = fit(seats, ratings)
    print(f"{len(seats) // 2:,} games\n\nbot                  rating  missed by")
    for name, miss in misses.items():
        print(f"{name:<18}{ratings[name][0]:>5.0f} ±{ratings[name][1]:>3.0f}{miss:>+10.0f}")
    SHIPPED.write_bytes(msgspec.json.format(msgspec.json.encode(calibration)) + b"\n")
    print(f"\n{calibration}\nWritten to {SHIPPED}")


if __name__ == "__main__":
    main()
