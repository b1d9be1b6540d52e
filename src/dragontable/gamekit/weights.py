"""Files of weights, each with a game's networks of four layers."""

import os
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast
from zipfile import BadZipFile

import numpy as np
from numpy.lib.npyio import NpzFile

from dragontable.core.errors import BotError
from dragontable.gamekit.descent import Floats, layer_shapes

T = TypeVar("T")

WIDEST = 1024
"""The most units in a layer."""
_UNITS_AT_ONCE = 32  # in the kernels
_CACHE_LINE = 64


def aligned(matrix: Floats) -> Floats:
    """A copy that starts on a cache line, so that no vector load straddles two."""
    space = np.empty(matrix.size + _CACHE_LINE, np.float32)
    start = -space.ctypes.data % _CACHE_LINE // space.itemsize
    copy = space[start : start + matrix.size].reshape(matrix.shape)
    copy[:] = matrix
    return copy


def last_layer(matrix: Floats) -> Floats:
    """With just as many outputs as a kernel works out at once."""
    return aligned(np.pad(matrix, ((0, 0), (0, _UNITS_AT_ONCE)))[:, :_UNITS_AT_ONCE])


def save(path: Path, networks: Mapping[str, Sequence[Floats]], **marks: int) -> None:
    arrays: dict[str, Any] = {
        f"{name}{depth}": layer.astype(np.float16)
        for name, layers in networks.items()
        for depth, layer in enumerate(layers)
    }
    arrays |= marks
    draft = path.with_name(path.name + ".part")
    with draft.open("wb") as file:
        np.savez_compressed(file, **arrays)
    draft.replace(path)


def load(path: Path, newest: int, shapes: Mapping[str, Sequence[int]]) -> tuple[list[list[Floats]], dict[str, int]]:
    """The networks, and the marks that they were saved with. Their inner layers may have other widths than `shapes`."""
    try:
        with path.open("rb") as file, NpzFile(file) as arrays:
            if not all(f"{name}0" in arrays for name in shapes):
                raise BotError(f"{path} has no weights for this game")
            if arrays["format"] not in range(1, newest + 1):
                raise BotError(f"the format of {path} is {arrays['format']}, and this release knows up to {newest}")
            marks = {name: int(array) for name, array in arrays.items() if not array.shape}
            return [_read(arrays, name, shape) for name, shape in shapes.items()], marks
    except OSError as error:
        raise BotError(f"can't read {path}: {error.strerror}") from error
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError) as error:
        raise BotError(f"{path} is not a file of weights: {error}") from error


def _read(arrays: NpzFile, name: str, shape: Sequence[int]) -> list[Floats]:
    layers = [np.atleast_2d(arrays[f"{name}{depth}"]).astype(np.float32) for depth in range(len(shape) - 1)]
    widths = [layer.shape[1] for layer in layers[:-1]]
    # Kernels check no bounds, so any other shape would read stray memory.
    fits = all(width in range(_UNITS_AT_ONCE, WIDEST + 1, _UNITS_AT_ONCE) for width in widths)
    fits &= [layer.shape for layer in layers] == layer_shapes((shape[0], *widths, shape[-1]))
    if not fits or not all(np.isfinite(layer).all() for layer in layers):
        raise BotError(f"its {name} network has the wrong shape, or a weight that is not a number")
    return layers


def opened(read: Callable[[Path], T], variable: str, shipped: Path) -> T:
    """The file that an environment variable names, or else the shipped one. Each is read once."""
    return cast(T, _opened(read, os.environ.get(variable) or shipped))


@cache
def _opened(read: Callable[[Path], object], path: str | Path) -> object:
    return read(Path(path).expanduser())
