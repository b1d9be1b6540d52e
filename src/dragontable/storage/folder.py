"""The data folder, which one server has to itself."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

from dragontable.core.errors import DragontableError
from dragontable.storage.faults import explained

DATABASE = "dragontable.sqlite3"
_LOCK = "dragontable.lock"


@contextmanager
def locked(folder: Path) -> Iterator[Path]:
    """Make the folder if need be, hold it, and give the database's path. The lock goes with the process."""
    lock = filelock.FileLock(folder / _LOCK, timeout=0)
    with explained(f"use the data folder {folder}"):
        # It holds the deals of games in progress.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except filelock.Timeout:
            raise DragontableError(
                f"another Dragontable server is using {folder}: stop it, or choose another folder with --data"
            ) from None
    try:
        yield folder / DATABASE
    finally:
        lock.release()


@contextmanager
def kept_for_its_owner(folder: Path) -> Iterator[None]:
    """Give whatever root makes in the folder to the folder's owner, whose server has to read it."""
    with explained(f"use the data folder {folder}"):
        new_folders = [path for path in (folder, *folder.resolve().parents) if not path.exists()]
        owner = (new_folders[-1].parent if new_folders else folder).stat()
        before = set(folder.glob("*")) - {folder / DATABASE}
    try:
        yield
    finally:
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            for path in {*new_folders, *folder.glob("*")} - before:
                with suppress(FileNotFoundError):
                    os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def unused_name(folder: Path, stem: str) -> Path:
    """For a database that is set aside."""
    number = 1
    while (path := folder / f"{stem}-{number}.sqlite3").exists():
        number += 1
    return path
