"""Between chances and log-odds."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def sigmoid(odds: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * odds))


def log_odds(chances: NDArray[Any]) -> NDArray[Any]:
    return np.asarray(np.log((chances + 1e-12) / (1 + 1e-12 - chances)))
