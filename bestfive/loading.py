"""Loading the heavy parts on first use, safely beside a fork and with a clear error if it fails."""

import os
import sys
from _thread import RLock  # importing `threading` would slow every small job
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

# Held for an import on first use, and for compiling. A fork waits for it: the child has only the
# thread that forked, so it would wait for ever on work that another thread had left half done.
# A module's top level must not take it, since its holder may be waiting to import that module.
LOADING = RLock()


def require(package: str) -> None:
    """Import a dependency. A missing one is a ModuleNotFoundError, a broken one an ImportError."""
    try:
        import_module(package)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == package:
            advice = "in bestfive's folder, run: pip install ."
            message = f"this needs {package}, which is not installed; {advice}"
            raise ModuleNotFoundError(message, name=package) from None
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        advice = f"try: pip install --upgrade --force-reinstall {package}"
        message = f"{package} is installed but fails to import ({cause}); {advice}"
        raise ImportError(message, name=package) from error


@contextmanager
def loading(*packages: str) -> Iterator[None]:
    """Goes round an import inside a function, with the dependencies that it needs."""
    with LOADING:
        for package in packages:
            require(package)
        yield


def _wait_for_loading() -> None:
    """Take the lock before a fork.

    `logging` takes a lock of its own then, which Numba needs in order to finish. Later hooks run
    first, so if `logging` came after bestfive, its lock is put back in second place.
    """
    if (lock := _lock_of_later_logging()) and lock._is_owned():  # type: ignore[attr-defined]
        lock.release()
    LOADING.acquire()
    if lock := _lock_of_later_logging():  # it may have been imported during the wait
        lock.acquire()


def _lock_of_later_logging() -> RLock | None:
    return None if _LOGGING_CAME_FIRST else getattr(sys.modules.get("logging"), "_lock", None)


_LOGGING_CAME_FIRST = "logging" in sys.modules
if sys.platform != "win32":
    os.register_at_fork(
        before=_wait_for_loading, after_in_parent=LOADING.release, after_in_child=LOADING.release
    )
