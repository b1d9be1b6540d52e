"""Compiling functions with Numba, and keeping the machine code between runs.

Numba's own cache notices a change only in the file of the function that it holds, and would go on running an old helper
from another file. So each folder of kernels gets a cache folder named after a hash of its sources and of this
folder's.
"""

import hashlib
import inspect
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numba.extending import register_jitable

from dragontable.core.folders import check_writable

Function = TypeVar("Function", bound=Callable[..., Any])

# Without Numba's runtime (`_nrt`) a kernel can't allocate, and in return counts no references to its arrays.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "no_cfunc_wrapper": True,
    "error_model": "numpy",
    "fastmath": {"reassoc", "contract", "nsz", "arcp"},
}
_config: Any = numba.config

integer = cast(Callable[[int], int], np.int64)
"""For an argument that is or starts as a constant. Numba would compile the callee once more for that very number."""


def kernel(function: Function, **options: Any) -> Function:
    """Compile a function on its first call. It releases the GIL, and its caller supplies every array."""
    compiled = numba.njit(nogil=True, **_OPTIONS, **options)(function)
    folder = cache_folder(Path(inspect.getfile(function)).parent)
    if folder is not None and not _config.DISABLE_JIT:
        usual, _config.CACHE_DIR = _config.CACHE_DIR, str(folder)
        try:
            compiled.enable_caching()
        finally:
            _config.CACHE_DIR = usual
    return cast(Function, compiled)


def helper(function: Function, **options: Any) -> Function:
    """Let kernels call a function, which stays plain Python for other callers."""
    register_jitable(forceinline=True, **_OPTIONS, **options)(function)
    return function


def share(module: ModuleType, register: Callable[[Any], object] = helper) -> None:
    """Let kernels call every function of a module that itself imports no Numba."""
    for _, function in inspect.getmembers(module, inspect.isfunction):
        if function.__module__ == module.__name__:
            register(function)


@cache
def cache_folder(sources: Path) -> Path | None:
    """Where to keep the machine code of the kernels in a folder, or None if that place can't be written."""
    digest = hashlib.sha256()
    for path in [*sorted(Path(__file__).parent.glob("*.py")), *sorted(sources.glob("*.py"))]:
        digest.update(path.read_bytes())
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("dragontable", appauthor=False)
    folder = Path(root, "kernels", digest.hexdigest()[:16])
    try:
        folder.mkdir(parents=True, exist_ok=True)
        check_writable(folder)
    except OSError:
        return None
    return folder
