"""Cells that are cards or ids, or lists of them, read a column at a time."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from ..cards.card import card_id
from ..cards.values import MISSING, is_many, is_missing, is_table, items_of
from ..errors import CardError, PokerError
from ..native.types import Array

_NO_CARD = 52


class Items(NamedTuple):
    """What a column's cells hold, end to end."""

    items: list[Any]
    ends: Array  # of each cell's

    def of_row(self, row: int) -> list[Any]:
        return self.items[self.ends[row - 1] if row else 0 : self.ends[row]]


def items_in(cells: list[Any]) -> Items:
    """A null is an empty cell."""
    kinds = set(map(type, cells))
    if kinds <= {int}:
        return Items(cells, np.arange(1, len(cells) + 1))
    lists = cells if kinds == {list} else list(map(_as_list, cells))
    return Items(list(chain.from_iterable(lists)), np.fromiter(map(len, lists), np.intp).cumsum())


def _as_list(cell: Any) -> Sequence[Any]:
    if type(cell) is list:
        return cell
    if cell is None or is_missing(cell):
        return ()  # a new list for each would keep the garbage collector busy
    is_list = type(cell) is not float and is_many(cell) and not is_table(cell)
    return items_of(cell) if is_list else [cell]


def masks_of(column: Items) -> tuple[Array, Array]:
    """Each cell's mask, and the rows in which an item is no card or a repeat."""
    try:
        ids = np.fromiter(map(_known_id, column.items), np.uint8)
    except TypeError:  # one cannot be hashed
        ids = np.fromiter(map(_id_or_no_card, column.items), np.uint8)
    bits = np.where(ids == _NO_CARD, 0, np.int64(1) << ids)
    # A difference of running sums is right even if they overflow.
    masks = np.diff(np.append(0, bits).cumsum()[np.append(0, column.ends)])
    return masks, np.flatnonzero(np.bitwise_count(masks) != np.diff(column.ends, prepend=0))


def id_of(item: Any) -> int:
    if is_missing(item):
        raise CardError(MISSING)
    if isinstance(item, float) and item.is_integer():  # a null makes pandas' integers floats
        item = int(item)
    return card_id(item)


def _id_or_no_card(item: Any) -> int:
    try:
        return id_of(item)
    except PokerError:
        return _NO_CARD


_known_id = lru_cache(1024, typed=True)(_id_or_no_card)  # typed, since True == 1
