"""Rows of Hold'em hole cards and boards, as `equity_many` and the features take them.

A row's *key* is one number, which sorts fast: the mask of its board above the place of its combo.
Rows with equal keys have equal figures, and sorted keys bring each board's rows together.
"""

from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from ..arrays.rows import as_bytes, refuse_row, rows_of
from ..cards.values import is_many
from ..errors import DealError
from ..games import HOLDEM
from ..hands.game_scorer import game_scorer
from ..native.intrinsics import count_bits, signed
from ..native.jit import kernel
from ..native.scoring import mask_of
from ..native.tables import tables_for
from ..native.types import Array
from ..ranges.range import Range
from ..ranges.vectors import MASKS
from .isomorphism import Symmetry, canonical, symmetry_of
from .spot import Holdings, Spot
from .subsets import place_of

PLACE_BITS = 11
PLACE_MASK = (1 << PLACE_BITS) - 1


class Rows(NamedTuple):
    shape: tuple[int, ...]  # of an answer
    holes: Array
    boards: Array

    @property
    def board_size(self) -> int:
        return int(self.boards.shape[1])

    def ids(self, part: slice) -> tuple[Array, Array]:
        return as_bytes(self.holes[part]), as_bytes(self.boards[part])

    def refuse(self, row: int) -> NoReturn:
        refuse_row(row, self.shape, self.holes, self.boards, game_scorer(HOLDEM))

    def keys(self, symmetry: Symmetry, part: slice = slice(0, None)) -> Array:
        """Those of the rows' canonical forms."""
        holes, boards = self.ids(part)
        keys = np.empty(len(holes), np.int64)
        if (bad := _fill_keys(tables_for(HOLDEM), holes, boards, symmetry, keys)) >= 0:
            self.refuse(part.start + bad)
        return keys


def read_rows(holes: ArrayLike, boards: ArrayLike | None) -> Rows:
    shape, (own, shared) = rows_of(holes, boards)
    if own.shape[1] != 2 and own.shape != (0, 0):
        raise HOLDEM.wrong_hole_cards(own.shape[1])
    HOLDEM.check_board(shared.shape[1])
    return Rows(shape, own, shared)


def cards_of(keys: Array) -> tuple[Array, Array]:
    """The masks of the holes and of the boards."""
    return MASKS[keys & PLACE_MASK], keys >> PLACE_BITS


def is_several_ranges(against: Any) -> bool:
    """Whether this is ranges, or rows of weights. Rows of two are the combos of one range."""
    if isinstance(against, list | tuple) and against:
        is_vector = is_many(against[0]) and len(against[0]) > 2
        return is_vector or any(isinstance(item, Range) for item in against)
    shape: tuple[int, ...] = getattr(against, "shape", ())
    return len(shape) > 1 and shape[-1] > 2


def read_opponent(against: Any) -> tuple[Array, Symmetry]:
    """The weights of a range, or of a random hand for None, and the suits that it treats alike."""
    if is_several_ranges(against):
        raise DealError("against is one range here; only equity_many takes a range for each row")
    weights = np.ones(len(MASKS)) if against is None else Range(against, HOLDEM).to_array()
    if not weights.any():
        raise DealError("the opposing range is empty")
    held = Holdings(MASKS, weights)
    return weights, symmetry_of(Spot(HOLDEM, (0,), 5, HOLDEM.deck, [0], [0], {0: held}))


@kernel
def _fill_keys(tables: Array, holes: Array, boards: Array, symmetry: Symmetry, keys: Array) -> int:
    """Returns the first bad row, or -1."""
    for row in range(len(keys)):
        hole, board = mask_of(tables[0], holes, row), mask_of(tables[0], boards, row)
        if count_bits(hole | board) != 2 + boards.shape[1]:
            return row
        board, hole = canonical(board, hole, symmetry)
        keys[row] = (board << PLACE_BITS) | signed(place_of(hole))
    return -1
