"""The compile cache. Any file in it may be missing, stale or damaged: it is then made again.

A file is named `<stamp of the sources>-<hash of its key>.<shelf>.bestfive`, and holds a checksum
and a pickle. Code and tables have a shelf each, so that many games cannot push the code out.
"""

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal, TypeVar

import llvmlite
import numba
import numpy as np

from .internals import cache_folders

Value = TypeVar("Value")
Shelf = Literal["code", "tables"]

SHELF_BYTES = 48 << 20  # room for the tables of every built-in game and rules
_VERSIONS = sys.version, sys.flags.optimize, numba.__version__, llvmlite.__version__, np.__version__


def _sources(folder: str) -> Iterator[bytes]:
    """All that a cached thing may rest on. Numba's own cache misses changes in other files."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(set(folders) - {"cli", "display", "__pycache__"})
        for name in sorted(files):
            if name.endswith(".py") and name[:-3].isidentifier():  # not an editor's lock file
                with open(os.path.join(parent, name), "rb", buffering=0) as source:
                    yield source.read()


def _stamp() -> str | None:
    """None in a frozen or zipped program, which has no sources to tell its versions apart."""
    sources = b"\0".join(_sources(sys.modules["bestfive"].__path__[0]))
    return sha256(sources).hexdigest()[:16] if sources else None


_STAMP = _stamp()
_FOLDERS = cache_folders() if _STAMP else []


def _file_name(shelf: Shelf, key: object) -> str:
    return f"{_STAMP}-{sha256(repr((key, _VERSIONS)).encode()).hexdigest()[:24]}.{shelf}.bestfive"


def _checksum(name: str, pickled: bytes) -> bytes:
    return sha256(name.encode() + pickled).digest()


def _is_trusted(file: os.stat_result) -> bool:
    """Loading a file runs its code, so nobody but this user and root may be able to write it."""
    if sys.platform == "win32":
        return True  # `stat` tells nothing of owners there
    return file.st_uid in (0, os.geteuid()) and not file.st_mode & 0o022


def load(shelf: Shelf, key: str) -> Any:
    """What was saved under this key, or None."""
    name = _file_name(shelf, key)
    for folder in _FOLDERS:
        with suppress(OSError), open(folder / name, "rb") as file:
            if _is_trusted(os.fstat(file.fileno())):
                checksum, pickled = file.read(32), file.read()
                if checksum == _checksum(name, pickled):
                    return pickle.loads(pickled)
    return None


def save(shelf: Shelf, key: str, pickled: bytes) -> None:
    """Keep a pickle in the first folder that will take it, if any will."""
    name = _file_name(shelf, key)
    for folder in _FOLDERS:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            _tidy(folder, shelf, SHELF_BYTES - len(pickled))
            # Named like any other file, so that one left by a killed process is tidied away too.
            draft = folder / _file_name(shelf, os.urandom(16))
            _write(draft, folder / name, _checksum(name, pickled) + pickled)
            return


def _write(draft: Path, path: Path, data: bytes) -> None:
    """Other processes see all of the file or none."""
    try:
        with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, 0o644)) as file:
            file.write(data)
        if not _is_trusted(draft.stat()):
            raise PermissionError("this file system lets anyone write any file")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _tidy(folder: Path, shelf: Shelf, room: int) -> None:
    """Delete the files of other versions, and the shelf's oldest until the rest fit the room."""
    shelved = []
    for path in folder.glob("*.bestfive"):
        with suppress(OSError):  # another process may be tidying too
            if not path.name.startswith(f"{_STAMP}-"):
                path.unlink()
            elif path.name.endswith(f".{shelf}.bestfive"):
                status = path.stat()
                shelved.append((status.st_mtime_ns, status.st_size, path))
    for _, size, path in sorted(shelved, reverse=True):
        room -= size
        if room < 0:
            with suppress(OSError):
                path.unlink()


def remember(key: str, work_out: Callable[[], Value]) -> Value:
    """The cached table of that key, worked out and saved if need be."""
    value: Value | None = load("tables", key)
    if value is None:
        value = work_out()
        save("tables", key, pickle.dumps(value))
    return value
