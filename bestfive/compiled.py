"""The few modules that mypyc compiles where it can, and the names that they need from it.

They are ordinary Python, and run as such wherever they were not compiled. Compiled, they check
their annotations as they run, so an `int` may not be one of NumPy's.
"""

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, NoReturn

# The path of one hand or one showdown. `hatch_build.py` compiles them as a wheel is made.
MODULES = (
    "cards.card",
    "cards.masks",
    "cards.reading",
    "cards.values",
    "hands.boards",
    "hands.game_scorer",
    "hands.score",
    "hands.score_table",
    "hands.scorers",
    "hands.showdown",
    "hands.showdown_result",
)

# For a user's argument: `str | Unchecked` lets a wrong one through to our own check and its
# message, where `str` alone would stop it with a TypeError. mypyc takes a protocol such as
# this one for any object, and checks nothing; with `object`, mypy would drop the other types.
Unchecked = Hashable

if TYPE_CHECKING:
    from mypy_extensions import i64 as i64
    from mypy_extensions import mypyc_attr as mypyc_attr
else:  # a bare clone has no mypy_extensions
    i64 = int  # a machine word, which is never boxed

    def mypyc_attr(**options):
        return lambda cls: cls


def is_compiled(function: object) -> bool:
    """Whether a function of those modules is machine code. They all are, or none."""
    return not hasattr(function, "__code__")


def freeze(cls: Any, why: str) -> None:
    """Refuse changes to a class's objects. mypyc takes no `__setattr__` in one with subclasses."""

    def refuse(*change: object) -> NoReturn:
        raise AttributeError(why)

    cls.__setattr__ = cls.__delattr__ = refuse
