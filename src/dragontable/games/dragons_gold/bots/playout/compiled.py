"""The model as machine code. Importing this loads Numba."""

import inspect

from dragontable.core.kernels import helper, kernel
from dragontable.games.dragons_gold.bots.playout import model

for _, function in inspect.getmembers(model, inspect.isfunction):
    if function.__module__ == model.__name__:
        helper(function)

play_out = kernel(model.play_out)
