"""Finding out early that a folder can't be written."""

from pathlib import Path
from uuid import uuid4


def check_writable(folder: Path) -> None:
    """Raises `OSError`. On Windows `os.access` ignores permissions, and `tempfile` meets a refusal by trying again."""
    probe = folder / f".{uuid4().hex}"
    probe.touch()
    probe.unlink()
