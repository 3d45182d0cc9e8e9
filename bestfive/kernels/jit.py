"""The one owner of JIT options."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult

from . import cache

Function = TypeVar("Function", bound=Callable[..., Any])

# Reference counting is off: it made hot loops several times slower, and kernels never allocate.
# Sums may be reordered, which lets them use vector instructions.
_OPTIONS = {
    "_nrt": False,
    "fastmath": {"reassoc"},
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
}


class _KernelCache(NullCache):  # type: ignore[misc]
    """Keeps machine code in `cache`, in a file for each signature."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._name = f"{function.__module__}.{function.__qualname__}"

    def load_overload(self, signature: object, context: object) -> object:
        # Numba's own cache loads its whole compiler first, which costs a third of the start-up.
        payload = cache.load(f"{self._name}{signature}")
        if payload is None:
            logging.getLogger("bestfive").info("compiling for this machine; later runs start fast")
            return None
        return CompileResult._rebuild(context, *payload)

    def save_overload(self, signature: object, result: Any) -> None:
        cache.save(f"{self._name}{signature}", result._reduce())


def _aside(compile_for: Callable[[object], object], signature: object) -> object:
    """Compile on another thread. On the main one, LLVM's callbacks would swallow a Ctrl-C."""
    pool = ThreadPoolExecutor(1)
    compiled = pool.submit(compile_for, signature)
    try:
        return compiled.result()
    finally:
        pool.shutdown(wait=compiled.done())


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It is cached, and runs without the GIL."""
    dispatcher = numba.njit(nogil=True, **_OPTIONS)(function)
    dispatcher._cache = _KernelCache(function)
    dispatcher.compile = partial(_aside, dispatcher.compile)
    return cast(Function, dispatcher)


def helper(function: Function) -> Function:
    """Compile a function that only kernels call. LLVM inlines it: Numba's inlining is slower."""
    return cast(
        Function, numba.njit(forceinline=True, no_cpython_wrapper=True, **_OPTIONS)(function)
    )
