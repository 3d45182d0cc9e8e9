"""Values that are worked out when they are first asked for."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

KEPT = 16  # how many rules, and how many games, keep their tables in memory


class Memo(dict[Key, Value]):
    """A dict that works out what it lacks. Faster to read than `functools.cache`."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._work_out(key)
        return value


class Lazy(Generic[Value]):
    """`cached_property` without its lock in Python 3.11, which a forked child may find held."""

    def __init__(self, work_out: Callable[[Any], Value]) -> None:
        self._work_out = work_out

    def __get__(self, instance: object, owner: type) -> Value:
        value = self._work_out(instance)
        setattr(instance, self._work_out.__name__, value)
        return value
