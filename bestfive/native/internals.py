"""All that rests on Numba's private parts."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha1
from pathlib import Path
from typing import Any

import numpy.ma  # noqa: F401  A kernel's first call would import it where no fork waits for it.
from numba.core import caching, config, serialize
from numba.core.compiler import CompileResult
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher, cpu_target
from numba.misc.appdirs import user_cache_dir

# Every other setting is taken to shape the code, so that one which Numba adds later is covered.
_BESIDE_THE_CODE = re.compile("CACHE|THREAD|CUDA|GDB|DISABLE_JIT")


def _settings() -> list[tuple[str, object]]:
    names = sorted(name for name in vars(config) if name[0].isupper())
    return [(name, getattr(config, name)) for name in names if not _BESIDE_THE_CODE.search(name)]


_FIRST_SETTINGS = _settings()  # they may change, and parts of the compiler keep the old ones


def compiler_setup() -> str:
    """The processor and the settings that machine code is made for."""
    return repr((cpu_target.target_context.codegen().magic_tuple(), _FIRST_SETTINGS, _settings()))


def cache_folders() -> list[Path]:
    """Where Numba would cache, in order. Its own search passes over any that is read-only."""
    here = Path(__file__).absolute().parent
    this_install = f"{here.name}_{sha1(bytes(here), usedforsecurity=False).hexdigest()}"
    first = Path(config.CACHE_DIR, this_install) if config.CACHE_DIR else here / "__pycache__"
    return [first, Path(user_cache_dir("numba", appauthor=False), this_install)]


def dispatcher_for(function: Callable[..., Any], **options: object) -> Any:
    """`numba.njit`, even under NUMBA_DISABLE_JIT: kernels use instructions that Python lacks."""
    return CPUDispatcher(function, locals={}, targetoptions={"nopython": True, **options})


@contextmanager
def _jit_enabled() -> Iterator[None]:
    """Numba compiles its own `min`, `max` and the like only while the JIT is on."""
    with global_compiler_lock:
        config.reload_config()
        disabled, config.DISABLE_JIT = config.DISABLE_JIT, 0
        try:
            yield
        finally:
            config.DISABLE_JIT = disabled


def wrap_compiler(dispatcher: Any, run: Callable[[Callable[[], object]], object]) -> None:
    """Hand each job of compiling, or of loading from the cache, to `run`."""
    compile_for = _jit_enabled()(dispatcher.compile)
    dispatcher.compile = lambda signature: run(lambda: compile_for(signature))


def set_cache(
    dispatcher: Any, load: Callable[[object], Any], save: Callable[[object, bytes], None]
) -> None:
    """Have machine code pickled for `save`, and taken unpickled from `load`, by its signature."""
    dispatcher._cache = _Cache(load, save)


class _Cache(caching.NullCache):  # type: ignore[misc]
    def __init__(
        self, load: Callable[[object], Any], save: Callable[[object, bytes], None]
    ) -> None:
        self._load, self._save = load, save

    def load_overload(self, signature: object, context: object) -> object:
        # Numba's own cache loads its whole compiler first, which costs a third of the start-up.
        parts = self._load(signature)
        return parts and CompileResult._rebuild(context, *parts)

    def save_overload(self, signature: object, result: Any) -> None:
        self._save(signature, serialize.dumps(result._reduce()))
