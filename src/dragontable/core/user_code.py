"""Finding a user's class by a module's name or a file's path, even where another module has the file's name."""

import os
import sys
import warnings
from hashlib import blake2b
from importlib import import_module, invalidate_caches
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any


def load_class(source: str, name: str) -> Any:
    """Raises `ImportError`, `AttributeError`, or whatever running the user's file raises."""
    # A console script doesn't search the current folder.
    _search(Path.cwd())
    path = Path(source).expanduser()
    # `package.py` may also be the module `py` of a package.
    if path.suffix == ".py" and not (source == path.name and not path.is_file() and _is_package(path.stem)):
        if not path.is_file():
            raise ImportError(f"there is no file {path.absolute()}")
        return getattr(_import_file(path.resolve()), name)
    if os.sep in source or "/" in source:
        raise ImportError("a path ends in .py, and a module's name has dots, as in folder.module")
    return getattr(_import_module(source, name), name)


def is_here(module: str) -> bool:
    """Whether the current folder has a file or a package of that name."""
    return _file_here(module) is not None


def _import_module(source: str, name: str) -> ModuleType:
    top, dot, rest = source.partition(".")
    file = _file_here(top)
    if file is None or _is_found_as(top, file):
        try:
            return import_module(source)
        except ModuleNotFoundError as error:
            if rest and Path(top).is_dir() and (other := _origin(top)) and not file:
                raise ImportError(f"the folder {top} is shadowed by {other}: give the file's path") from error
            raise
    # Python would import another module of that name. That one is meant only if it has the class.
    try:
        other_module = import_module(source)
    except ImportError:
        other_module = None
    if other_module and hasattr(getattr(other_module, name, None), "choose"):
        warnings.warn(f"{_origin(top)} shadows {file}: to use the second, give its path", stacklevel=5)
        return other_module
    return import_module(_import_file(file).__name__ + dot + rest)


def _import_file(file: Path) -> ModuleType:
    """Under its usual name if that is free, so that it is the module that `import` gives."""
    home = file.parent if file.name == "__init__.py" else file.with_suffix("")
    _search(home.parent)
    if "." not in home.name and _is_found_as(home.name, file):
        return import_module(home.name)
    alias = f"{home.name.replace('.', '_')}_{blake2b(bytes(file), digest_size=4).hexdigest()}"
    if alias not in sys.modules:
        spec = spec_from_file_location(alias, file)
        assert spec
        assert spec.loader
        sys.modules[alias] = module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[alias])
        except BaseException:
            del sys.modules[alias]
            raise
    return sys.modules[alias]


def _search(folder: Path) -> None:
    """Last, so that the user's files can import each other but never replace a library."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
        invalidate_caches()


def _file_here(module: str) -> Path | None:
    return next(
        (file.resolve() for file in (Path(module, "__init__.py"), Path(f"{module}.py")) if file.is_file()), None
    )


def _origin(module: str) -> str | None:
    """Where Python finds a top-level module: a path, or a word such as `built-in`."""
    try:
        spec = find_spec(module)
    except ValueError:
        return None
    return spec.origin if spec else None


def _is_found_as(module: str, file: Path) -> bool:
    origin = _origin(module)
    return origin is not None and Path(origin).resolve() == file


def _is_package(module: str) -> bool:
    return (_origin(module.partition(".")[0]) or "").endswith("__init__.py")
