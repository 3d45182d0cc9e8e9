"""What a caller passes, as the rows of bytes that kernels take."""

from math import prod
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from ..cards.card import card_id
from ..cards.reading import card_ids, card_mask
from ..cards.spellings import split_cards
from ..cards.values import in_row
from ..errors import CardError, DealError, PokerError, quoted
from ..hands.referee import Referee
from ..native import scoring
from ..native.tables import Array
from .columns import integers


def id_array(ids: ArrayLike) -> Array:
    """An array of integers, whose values are still to be checked."""
    if type(ids) is np.ndarray and ids.dtype.kind in "iu":
        return ids
    if isinstance(ids, str):
        return np.array(card_ids(ids), np.uint8)
    return integers(ids, _one_card)


def _one_card(cell: Any) -> int:
    if isinstance(cell, str) and len(split_cards(cell)) > 1:
        raise CardError(f"{quoted(cell)} is not one card; parse_many reads hands from text")
    return card_id(cell)


def rows_of(ids: ArrayLike, boards: ArrayLike | None) -> tuple[tuple[int, ...], Array, Array]:
    """The shape of the answer, and the hands and boards with one row for each of its places."""
    holes = np.atleast_1d(id_array(ids))
    if holes.shape == (0,) and not isinstance(ids, str):  # an empty list has no hands
        holes = holes.reshape(0, 0)
    shape = holes.shape[:-1]
    if boards is None:
        holes = holes.reshape(prod(shape), holes.shape[-1])
        return shape, holes, holes[:, :0]
    shared = np.atleast_1d(id_array(boards))
    try:
        shape = np.broadcast_shapes(shape, shared.shape[:-1])
    except ValueError:
        raise DealError(f"hands {holes.shape} do not pair up with boards {shared.shape}") from None
    holes, shared = (
        np.broadcast_to(part, (*shape, part.shape[-1])).reshape(prod(shape), part.shape[-1])
        for part in (holes, shared)
    )
    return shape, holes, shared


def as_bytes(rows: Array) -> Array:
    """Rows in the one form that kernels take: contiguous, read-only bytes."""
    if rows.dtype.itemsize == 1:
        ids = np.ascontiguousarray(rows).view(np.uint8)  # a negative byte is out of range too
    else:
        ids = np.empty(rows.shape, np.uint8)
        wide = np.require(rows, np.int64, ["C", "A"]).ravel()
        wide.flags.writeable = False
        scoring.narrow(wide, ids.ravel())
    ids.flags.writeable = False
    return ids


def refuse_row(
    row: int, shape: tuple[int, ...], holes: Array, boards: Array, referee: Referee
) -> NoReturn:
    """Raise the error of a row that a kernel found bad."""
    place = tuple(map(int, np.unravel_index(row, shape)))
    try:
        referee.scorers[0].check_deck(card_mask(holes[row].tolist() + boards[row].tolist()))
    except PokerError as error:
        raise in_row(place, error) from None
    raise PokerError(f"row {row} changed while it was being read")
