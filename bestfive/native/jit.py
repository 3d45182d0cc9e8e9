"""The one owner of JIT options."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar, cast

from ..loading import LOADING
from . import cache
from .internals import compiler_setup, dispatcher_for, set_cache, wrap_compiler
from .threads import aside

Function = TypeVar("Function", bound=Callable[..., Any])

# Reference counting is off: it made hot loops several times slower, and kernels never allocate.
# Sums may be reordered, which lets them use vector instructions.
_OPTIONS = {
    "_nrt": False,
    "fastmath": {"reassoc"},
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
}


def _compile_aside(job: Callable[[], object]) -> object:
    """Compile on another thread. On the main one, LLVM's callbacks would swallow a Ctrl-C."""

    def job_that_forks_wait_for() -> object:
        with LOADING:
            return job()

    wait = aside(job_that_forks_wait_for)
    return wait()


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It is cached, and runs without the GIL."""

    def key(signature: object) -> str:
        return f"{function.__module__}.{function.__qualname__}{signature}{compiler_setup()}"

    def load(signature: object) -> object:
        code = cache.load("code", key(signature))
        if code is None:
            logging.getLogger("bestfive").info("compiling for this machine; later runs start fast")
        return code

    def save(signature: object, code: bytes) -> None:
        cache.save("code", key(signature), code)

    dispatcher = dispatcher_for(function, nogil=True, **_OPTIONS)
    set_cache(dispatcher, load, save)
    wrap_compiler(dispatcher, _compile_aside)
    return cast(Function, dispatcher)


def subroutine(function: Function) -> Function:
    """A `helper` that is called and not inlined, for long code that would crowd a hot loop."""
    return cast(Function, dispatcher_for(function, no_cpython_wrapper=True, **_OPTIONS))


def helper(function: Function) -> Function:
    """Compile a function that only kernels call. LLVM inlines it: Numba's inlining is slower."""
    dispatcher = dispatcher_for(function, forceinline=True, no_cpython_wrapper=True, **_OPTIONS)
    return cast(Function, dispatcher)
