"""Columns out of, and into, a frame of pandas, Polars or Arrow."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

import narwhals as nw
import numpy as np

from ..errors import PokerError, quoted
from ..native.types import Array
from .items import Items

Frame = nw.DataFrame[Any]
# Narwhals would choose types of pandas that cannot hold a null.
_PANDAS_TYPES = {str: "string", int: "Int32", float: "float64"}
_TYPES = {str: nw.String(), int: nw.Int32(), float: nw.Float64()}


class Coded(NamedTuple):
    """A column, as its values and each row's place among them. Place 0 is a null."""

    kind: type
    values: Sequence[Any]  # from place 1
    places: Array


def open_frame(given: Any) -> Frame:
    try:
        frame = nw.from_native(given, pass_through=True)
    except nw.exceptions.DuplicateError:
        raise PokerError("two columns of the frame have the same name; rename one") from None
    if isinstance(frame, nw.LazyFrame):
        raise PokerError("a lazy frame has no rows yet; collect it first, or annotate each batch")
    if not isinstance(frame, nw.DataFrame):
        kind = type(given).__name__
        raise PokerError(f"give a pandas or Polars DataFrame or an Arrow Table, not a {kind}")
    return frame


def cells_of(
    frame: Frame, names: Sequence[Any], hint: str = ""
) -> dict[Hashable, list[Any] | Items]:
    for name in names:
        if name not in frame.columns:
            found = ", ".join(map(quoted, frame.columns[:12])) or "none"
            raise PokerError(f"no column is named {quoted(name)}; the frame has {found}{hint}")
    return {name: _cells(frame.get_column(name)) for name in names}


def _cells(column: nw.Series[Any]) -> list[Any] | Items:
    if column.implementation.is_pandas_like():
        if column.to_native().dtype == object:  # its cells may be anything, whatever Narwhals says
            return column.to_list()
    elif column.dtype in (nw.List, nw.Array):
        return _spread(column.to_native())
    elif column.dtype in (nw.Categorical, nw.Enum, nw.String):  # Arrow cannot fill a string view
        column = column.cast(nw.String)
    if column.dtype == nw.String:
        column = column.fill_null("")  # a column of nothing but text is read sooner
    return column.to_list()


def _spread(lists: Any) -> Items:
    """A column of lists of Polars or Arrow. To make a Python list of each takes far longer."""
    if hasattr(lists, "explode"):
        lengths = (lists.arr if hasattr(lists.dtype, "size") else lists.list).len().fill_null(0)
        items = lists.filter(lengths > 0).explode().to_list()
    else:
        whole = lists.combine_chunks()
        lengths, items = whole.value_lengths().fill_null(0), whole.flatten().to_pylist()
    return Items(items, np.cumsum(lengths.to_numpy(), dtype=np.intp))


def with_columns(frame: Frame, columns: Mapping[str, Coded]) -> Any:
    """A new frame of the same library."""
    library = frame.implementation
    if library.is_pandas_like():
        array = library.to_native_namespace().array  # which has no index to align
        return frame.to_native().assign(
            **{
                name: array([None, *values], _PANDAS_TYPES[kind]).take(places)
                for name, (kind, values, places) in columns.items()
            }
        )
    return frame.with_columns(
        nw.new_series(name, [None, *values], _TYPES[kind], backend=library)[places]
        for name, (kind, values, places) in columns.items()
    ).to_native()
