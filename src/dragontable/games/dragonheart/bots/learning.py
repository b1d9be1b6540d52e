"""What each network learns from a batch of samples."""

import numpy as np

from dragontable.gamekit.descent import Descent
from dragontable.gamekit.odds import sigmoid

from .kernels.tables import Floats
from .network import Network, squash

BATCH = 4096
SURPRISE_WEIGHT = 1.2


class Learner:
    """A network in training. It takes batches of BATCH lines."""

    def __init__(self, network: Network) -> None:
        self.descent = Descent(network.weights, BATCH, network.is_squared)
        self.error = 0.0

    def network(self) -> Network:
        return Network(self.descent.copy(), self.descent.is_squared)

    def learn_traits(self, inputs: Floats, found: Floats, rate: float) -> None:
        self.descent.backward(squash(self.descent.forward(inputs)) - found, rate)

    def learn_chances(self, inputs: Floats, chances: Floats, surprises: Floats, rate: float) -> None:
        """The first output is the log-odds. The others say what each surprise is worth, and soak up its noise."""
        outputs = self.descent.forward(inputs)
        chance = sigmoid(outputs[:, 0])
        miss = chance + chance * (1 - chance) * np.einsum("ij,ij->i", outputs[:, 1:], surprises) - chances
        self.error += 0.03 * (float(np.mean(miss * miss)) - self.error)
        self.descent.backward(np.column_stack([miss, SURPRISE_WEIGHT * miss[:, None] * surprises]), rate)
