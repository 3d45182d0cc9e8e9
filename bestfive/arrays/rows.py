"""What a caller passes, as the rows of bytes that kernels take."""

from collections.abc import Callable
from math import prod
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from ..cards.card import card_id
from ..cards.reading import card_ids, card_mask
from ..cards.spellings import split_cards
from ..cards.values import in_row
from ..errors import CardError, DealError, PokerError, listed, quoted
from ..games import Game
from ..hands.boards import read_boards
from ..hands.game_scorer import GameScorer
from ..native.intrinsics import count_bits, signed
from ..native.jit import helper, kernel
from ..native.types import Array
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


def rows_of(ids: ArrayLike, *boards: ArrayLike | None) -> tuple[tuple[int, ...], list[Array]]:
    """The shape of the answer, and the hands and each board with a row for each of its places."""
    holes = np.atleast_1d(id_array(ids))
    if holes.shape == (0,) and not isinstance(ids, str):  # an empty list has no hands
        holes = holes.reshape(0, 0)
    if boards[0] is None:
        shape = holes.shape[:-1]
        holes = holes.reshape(prod(shape), holes.shape[-1])
        return shape, [holes, holes[:, :0]]
    parts = [holes, *(np.atleast_1d(id_array(board)) for board in boards if board is not None)]
    try:
        shape = np.broadcast_shapes(*(part.shape[:-1] for part in parts))
    except ValueError:
        theirs = listed(part.shape for part in parts[1:])
        raise DealError(f"hands {holes.shape} do not pair up with boards {theirs}") from None
    return shape, [
        np.broadcast_to(part, (*shape, part.shape[-1])).reshape(prod(shape), part.shape[-1])
        for part in parts
    ]


def as_bytes(rows: Array) -> Array:
    """Rows in the one form that kernels take: contiguous, read-only bytes."""
    if rows.dtype.itemsize == 1:
        ids = np.ascontiguousarray(rows).view(np.uint8)  # a negative byte is out of range too
    else:
        ids = np.empty(rows.shape, np.uint8)
        wide = np.require(rows, np.int64, ["C", "A"]).ravel()
        wide.flags.writeable = False
        _narrow(wide, ids.ravel())
    ids.flags.writeable = False
    return ids


@kernel
def _narrow(wide: Array, ids: Array) -> None:
    """Copy integers to bytes. One that does not fit stays out of range instead of wrapping."""
    for place in range(len(wide)):
        ids[place] = wide[place] if 0 <= wide[place] < 255 else 255


def refuse_row(
    row: int, shape: tuple[int, ...], holes: Array, boards: Array, game: GameScorer
) -> NoReturn:
    """Raise the error of a row that a kernel found bad."""
    raise_for(
        row, shape, lambda: game.check_deck(card_mask(holes[row].tolist() + boards[row].tolist()))
    )


def check_two_boards(shape: tuple[int, ...], first: Array, second: Array, game: Game) -> None:
    """Refuse a row whose boards share any card but those that both begin with."""
    if (row := _first_clash(as_bytes(first), as_bytes(second))) >= 0:
        raise_for(row, shape, lambda: read_boards(first[row], second[row], game))


@kernel
def _first_clash(first: Array, second: Array) -> int:
    for row in range(len(first)):
        shared = _mask(first, row, first.shape[1]) & _mask(second, row, second.shape[1])
        size = count_bits(shared)
        if _mask(first, row, size) != shared or _mask(second, row, size) != shared:
            return row
    return -1


@helper
def _mask(ids: Array, row: int, size: int) -> int:
    cards = 0
    for column in range(size):
        cards |= 1 << signed(ids[row, column])
    return cards


def raise_for(row: int, shape: tuple[int, ...], read: Callable[[], object]) -> NoReturn:
    try:
        read()
    except PokerError as error:
        raise in_row(tuple(map(int, np.unravel_index(row, shape))), error) from None
    raise PokerError(f"row {row} changed while it was being read")
