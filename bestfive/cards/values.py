"""What a user's value is: a whole number, another library's card, or a collection of values.

Python and NumPy take `True` and `1.0` for 1, and phevaluator's cards equal its own numbers, so
neither equality nor conversion can tell.
"""

from collections.abc import Mapping
from math import isnan
from operator import index
from typing import Any, cast

from ..errors import CardError, PokerError
from .spellings import CARD_SPELLINGS

MISSING = "a value is missing"
_ONE_VALUE = (str, bytes, Mapping)  # iterable, but only as letters or keys


def whole_number(value: Any) -> int | None:
    """The value of an integer of any library. None for a bool, a float, a card and all else."""
    if type(value) is int:
        return value
    try:
        number = index(value)
    except TypeError:
        return None
    if hasattr(value, "dtype"):
        return None if getattr(value, "mask", False) else number
    return None if isinstance(value, bool) or printed_card(value) is not None else number


def printed_card(value: object) -> int | None:
    """The id of the card that an object prints as, which is how all libraries' cards agree."""
    return CARD_SPELLINGS.get(str(value), CARD_SPELLINGS.get(repr(value)))


def is_missing(value: object) -> bool:
    """Whether a value is None, NaN or pandas' NA."""
    if isinstance(value, float):
        return isnan(value)
    return value is None or type(value).__name__ == "NAType"


def is_many(value: object) -> bool:
    """Whether a value is a collection of values."""
    return (
        hasattr(value, "__iter__")
        and not isinstance(value, _ONE_VALUE)
        and getattr(value, "ndim", None) != 0
    )


def is_table(value: object) -> bool:
    """Whether a value is a frame or table of pandas, Polars or Arrow."""
    return len(getattr(value, "shape", ())) == 2 and hasattr(value, "columns")


def items_of(many: Any) -> list[Any]:
    """The items of a collection as Python's own values, with None for one that is masked."""
    kind = getattr(getattr(many, "dtype", None), "kind", None)
    if hasattr(many, "tolist") and kind not in ("m", "M", "V"):  # it strips times and records
        return cast(list[Any], many.tolist())
    if is_table(many):  # iterating it would give its columns, or their labels
        raise CardError("give a table by itself, not inside a list")
    return list(many.to_pylist() if hasattr(many, "to_pylist") else many)


def in_row(row: tuple[int, ...], error: PokerError) -> PokerError:
    """The same error, saying which row it is about if there are rows."""
    name = row[0] if len(row) == 1 else row
    return type(error)(f"row {name}: {error}") if row else error
