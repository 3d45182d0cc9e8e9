"""The compile cache. Any file in it may be missing, stale or damaged: it is then made again."""

import hashlib
import os
import pickle
import sys
import uuid
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import llvmlite.binding
import numba
import numpy as np
from numba.core.caching import FunctionCache

Value = TypeVar("Value")


@cache
def _folder() -> Path:
    """Where Numba would cache this file: NUMBA_CACHE_DIR, or else the first writable place."""
    return Path(FunctionCache(_path).cache_path)


@cache
def _stamp() -> bytes:
    """All that a cached thing rests on. Numba's own cache misses changes in other files."""
    package = Path(__file__).parent.parent
    sources = sorted(
        path for part in (".", "kernels", "engine") for path in (package / part).glob("*.py")
    )
    versions = sys.version, numba.__version__, np.__version__
    return hashlib.sha256(
        b"".join(map(Path.read_bytes, sources)) + repr(versions).encode()
    ).digest()


def _path(name: str) -> Path:
    host = llvmlite.binding.get_host_cpu_features().flatten(), llvmlite.binding.get_host_cpu_name()
    options = numba.config.BOUNDSCHECK, numba.config.CPU_NAME, numba.config.CPU_FEATURES
    variant = repr((name, host, options, sys.implementation.cache_tag))
    return _folder() / f"{hashlib.sha256(variant.encode()).hexdigest()[:24]}.bestfive"


def _seal(payload: bytes) -> bytes:
    return hashlib.sha256(_stamp() + payload).digest()


def load(name: str) -> Any:
    """What was saved under this name, or None."""
    with suppress(OSError, RuntimeError):  # RuntimeError: Numba found no writable folder
        data = _path(name).read_bytes()
        if data[:32] == _seal(data[32:]):
            return pickle.loads(data[32:])
    return None


def save(name: str, value: object) -> None:
    """Keep a value if there is room. Other processes see all of the file or none."""
    payload = numba.core.serialize.dumps(value)
    with suppress(OSError, RuntimeError):
        partial = _folder() / f"{uuid.uuid4().hex}.partial"
        try:
            partial.write_bytes(_seal(payload) + payload)
            os.replace(partial, _path(name))
        finally:
            partial.unlink(missing_ok=True)


def remember(name: str, work_out: Callable[[], Value]) -> Value:
    """The cached value of that name, worked out and saved if need be."""
    value: Value | None = load(name)
    if value is None:
        value = work_out()
        save(name, value)
    return value
