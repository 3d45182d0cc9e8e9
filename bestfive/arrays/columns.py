"""Lists, arrays, columns and tables as NumPy arrays, with no value changed on the way.

`np.asarray` alone would turn `True` among integers into 1, drop a mask, and fill a null in an
Arrow dictionary with another row's value. pandas, Polars and Arrow are known by their methods,
and never imported.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from math import prod
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..cards.values import MISSING, in_row, is_many, is_missing, is_table, items_of
from ..errors import CardError, DealError, PokerError, quoted

Array = NDArray[Any]
Shape = tuple[int, ...]
Reader = Callable[[Any], Any]  # gives the value of one cell, or raises a PokerError


def as_array(given: Any) -> Array:
    """An array of integers, text or objects. A null among objects is left to `read_cells`."""
    array = _read(given)
    if isinstance(given, np.ma.MaskedArray):
        refuse_first(np.ma.getmaskarray(given), array, _refuse_missing)
    if array.dtype.kind == "f" and array.size:
        refuse_first(np.isnan(array), array, _refuse_missing)  # a null makes integers floats
        raise _wrong_type(array)
    return array


def integers(given: Any, read: Reader) -> Array:
    """An array of integers: those given, still to be checked, or else `read` of each cell."""
    array = as_array(given)
    return array if array.dtype.kind in "iu" else read_cells(array, read, np.int64)


def integers_within(given: Any, read: Reader, least: int, most: int) -> Array:
    """`integers`, checked against the bounds outside which `read` refuses."""
    array = integers(given, read)
    if array.size and not least <= array.min() <= array.max() <= most:
        refuse_first((array < least) | (array > most), array, read)
    return array


def read_cells(array: Array, read: Reader, dtype: DTypeLike) -> Array:
    """`read` of every cell. An error names the first row with a null, or else with a fault."""
    cells = array.ravel().tolist()
    with suppress(PokerError, TypeError):  # a cell that is wrong, or cannot be hashed
        read_once = lru_cache(maxsize=None, typed=True)(read)  # typed, since True == 1
        return np.fromiter(map(read_once, cells), dtype, len(cells)).reshape(array.shape)
    missing = np.fromiter(map(is_missing, cells), bool, len(cells))
    refuse_first(missing.reshape(array.shape), array, _refuse_missing)
    found = np.empty(len(cells), dtype)
    for place, cell in enumerate(cells):
        try:
            found[place] = read(cell)
        except PokerError as error:
            raise in_row(_row_of(_index(place, array.shape)), error) from None
    return found.reshape(array.shape)


def refuse_first(wrong: Array | np.bool, array: Array, read: Reader) -> None:
    """Have `read` refuse the first cell that is marked as wrong, if any is, and name its row."""
    if wrong.any():
        index = _index(int(wrong.argmax()), wrong.shape)
        try:
            read(np.asarray(array[index]).tolist())
        except PokerError as error:
            raise in_row(_row_of(index), error) from None


def _refuse_missing(_: object) -> None:
    raise CardError(MISSING)


def _wrong_type(array: Array) -> CardError:
    return CardError(f"give integers or text, not {array.dtype}")


def _index(place: int, shape: Shape) -> Shape:
    return tuple(map(int, np.unravel_index(place, shape)))


def _row_of(index: Shape) -> Shape:
    """A cell's row: the last axis runs along it, unless that is the only axis."""
    return index[:-1] or index


def _read(given: Any) -> Array:
    if is_table(given):
        return _from_table(given)
    if hasattr(given, "to_pylist"):
        array = _from_arrow(given)
    elif hasattr(getattr(given, "dtype", None), "pyarrow_dtype"):  # pandas, backed by Arrow
        array = _from_arrow(getattr(given, "array", given).__arrow_array__())
    elif hasattr(given, "to_arrow") and hasattr(given, "dtype"):
        array = _from_polars(given)
    elif hasattr(given, "__array__") or not is_many(given):
        array = np.asarray(given)
    else:
        return _from_items(items_of(given))
    if array.dtype.kind not in "iufOUT":
        if array.size:
            raise _wrong_type(array)
        return np.empty(array.shape, np.uint8)
    if array.dtype == object and array.size and is_many(array.flat[0]):
        return _from_cells(array.ravel().tolist(), array.shape)
    return array


def _from_items(items: list[Any]) -> Array:
    return _from_cells(items, (len(items),))


def _from_cells(cells: list[Any], shape: Shape) -> Array:
    """The array of that shape, with more axes if the cells are themselves rows."""
    if _are_like_arrays(cells):
        return _read(np.array(cells).reshape(*shape, *cells[0].shape))
    if cells and is_many(cells[0]):
        rows = _even_rows(cells, shape)
        return _from_cells(list(chain.from_iterable(rows)), (*shape, len(rows[0])))
    if cells and type(cells[0]) is int and set(map(type, cells)) == {int}:
        with suppress(OverflowError):
            return np.fromiter(cells, np.int64, len(cells)).reshape(shape)
    return np.fromiter(cells, object, len(cells)).reshape(shape)


def _are_like_arrays(cells: list[Any]) -> bool:
    """Whether the cells are plain arrays of one type and shape, which stack with no change."""
    return (
        all(type(cell) is np.ndarray for cell in cells)
        and len({(cell.dtype, cell.shape) for cell in cells}) == 1
    )


def _even_rows(given: list[Any], shape: Shape) -> list[Any]:
    """Rows as lists or tuples of one length."""
    if set(map(type, given)) <= {list, tuple} and len(set(map(len, given))) == 1:
        return given
    rows: list[Any] = []
    for place, row in enumerate(given):
        if not is_many(row):
            fault = MISSING if is_missing(row) else f"{quoted(row)} is not a list like the others"
            raise in_row(_index(place, shape), CardError(fault))
        rows.append(items_of(row))
        if len(rows[-1]) != len(rows[0]):
            fault = f"its length is {len(rows[-1])}, and the first row's is {len(rows[0])}"
            raise in_row(_index(place, shape), DealError(fault))
    return rows


def _from_table(table: Any) -> Array:
    """Columns side by side, each read alone so that none takes on the type of another."""
    if hasattr(table, "get_columns"):  # Polars
        columns = table.get_columns()
    elif hasattr(table, "items"):  # pandas
        columns = [column for _, column in table.items()]
    else:
        columns = table.columns
    parts = [part.reshape(len(part), prod(part.shape[1:])) for part in map(_read, columns)]
    if not parts:
        return np.empty(table.shape, np.uint8)
    if len({part.dtype for part in parts}) == 1:
        return np.hstack(parts)
    all_integers = all(part.dtype.kind in "iu" for part in parts)
    return np.hstack(parts, dtype=np.int64 if all_integers else object, casting="unsafe")


def _from_arrow(column: Any) -> Array:
    cells = column.combine_chunks() if hasattr(column, "chunks") else column
    shape = [len(cells)]
    while hasattr(cells, "value_lengths"):
        lengths = cells.value_lengths().unique().to_pylist()
        if len(lengths) > 1 or None in lengths:
            return _from_items(column.to_pylist())  # which names the row
        shape.append(lengths[0] if lengths else 0)
        cells = cells.flatten()
    if hasattr(cells, "dictionary_decode"):
        cells = cells.dictionary_decode()
    return np.asarray(cells).reshape(shape)


def _from_polars(column: Any) -> Array:
    kind = type(column.dtype).__name__
    if kind == "Struct":
        return _from_table(column.struct.unnest())
    if kind == "List":
        lengths = column.list.len().unique().to_list()
        if len(lengths) > 1 or None in lengths:
            return _from_items(column.to_list())  # which names the row
        if not any(lengths):
            return np.empty((len(column), 0), np.uint8)
        column = column.list.to_array(lengths[0])
    return np.asarray(column)
