"""All the combos on one river, in linear time.

The combos are passed from the weakest up, keeping the weight passed so far, in all and by card. A
combo beats what has been passed, less what holds either of its cards. Its *points* are two for
each weight that it beats, and one for each that it ties.

With 9 passed, of which 2 hold the As and 1 the Ks, As Ks beats 9 - 2 - 1 = 6.
"""

from __future__ import annotations

from functools import lru_cache
from sys import float_info

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..cards.card import Cards, card_text, cards_in
from ..cards.reading import card_mask
from ..errors import DealError
from ..games import HOLDEM
from ..native.intrinsics import unsigned
from ..native.jit import helper, kernel
from ..native.tables import tables_for
from ..native.types import Array, Record
from ..odds.methods.sweep.boards import board_key
from ..odds.methods.sweep.levels import (
    COMBO_COUNT,
    LEVEL_FIELDS,
    MOST_RANGES,
    Ranges,
    clear,
    places_in,
    sort_into_levels,
)
from ..ranges.range import Range
from ..ranges.vectors import MASKS, as_floats, bad_weight

ALL_COMBOS = Ranges(MASKS, np.zeros((COMBO_COUNT, MOST_RANGES)))
IN_ALL = 52  # the place in `passed` of the whole weight, after that of each card
# For a kernel's working record: the levels, and then the same less the combos that are blocked.
RIVER_FIELDS = [
    *LEVEL_FIELDS,
    ("key", "i8"),
    ("live_number", "u2", COMBO_COUNT),
    ("live_ids", "u1", (COMBO_COUNT, 2)),
    ("live_starts", "u2", COMBO_COUNT + 1),
]
_LEVELS = np.dtype(RIVER_FIELDS, align=True)
_VECTORS_A_CHUNK = 1024
_LARGEST = float_info.max


class PreparedBoard:
    """A river with its combos in order, for many calls of `values`. Threads may share it."""

    def __init__(self, board: Cards) -> None:
        mask = card_mask(board)
        if mask.bit_count() != 5:
            raise DealError(f"showdown values need a board of 5 cards, not {mask.bit_count()}")
        self._mask, self._levels = mask, np.zeros(1, _LEVELS)
        _prepare(tables_for(HOLDEM), self._levels, ALL_COMBOS, mask)

    def values(self, weights: ArrayLike | Range | str) -> NDArray[np.float64]:
        """`showdown_values` on this board."""
        if isinstance(weights, Range | str):
            weights = Range(weights, HOLDEM).to_array()
        checked = as_floats(weights)
        vectors, found = checked.reshape(-1, COMBO_COUNT), np.zeros(checked.shape)
        vectors.flags.writeable = False  # one signature for all
        rows, passed = found.reshape(-1, COMBO_COUNT), np.empty(IN_ALL + 1)
        for start in range(0, len(vectors), _VECTORS_A_CHUNK):
            part = slice(start, start + _VECTORS_A_CHUNK)
            if not _fill_values(self._levels, vectors[part], passed, rows[part]):
                raise bad_weight(checked, _LARGEST)
        return found

    def __repr__(self) -> str:
        return f"<PreparedBoard {card_text(cards_in(self._mask))}>"

    def __reduce__(self) -> tuple[object, tuple[int]]:
        return _prepared, (self._mask,)


@lru_cache(64)
def _prepared(mask: int) -> PreparedBoard:
    return PreparedBoard(cards_in(mask))


def prepare_board(board: Cards) -> PreparedBoard:
    """Sort the combos on a river once."""
    return _prepared(card_mask(board))


def showdown_values(
    board: Cards | PreparedBoard, weights: ArrayLike | Range | str
) -> NDArray[np.float64]:
    """For each combo on a river, the opposing weight that it beats less that which it loses to.

    `weights` has the shape (..., 1326), and so has the result. A combo that the board blocks has 0.
    """
    return (board if isinstance(board, PreparedBoard) else prepare_board(board)).values(weights)


@kernel
def _prepare(tables: Array, levels: Array, combos: Ranges, board: int) -> None:
    prepare(tables[0], levels[0], combos, board)


@helper
def prepare(t: Record, work: Record, combos: Ranges, board: int) -> None:
    """List the live combos by level. A board that ranks them as the last did needs no new sort."""
    key = board_key(t, board) + 1  # a new record has 0
    if key != work.key:
        sort_into_levels(t, work, combos, board)
        work.key = key
    kept = 0
    for level in range(work.levels):
        work.live_starts[level] = kept
        for place in places_in(work, level):
            at = unsigned(kept)
            work.live_number[at] = work.number[place]
            work.live_ids[at, 0], work.live_ids[at, 1] = work.ids[place, 0], work.ids[place, 1]
            kept += not work.cards[place] & board  # a branch would often be guessed wrong
    work.live_starts[work.levels] = kept


@helper
def find_points(work: Record, weights: Array, passed: Array, points: Array) -> None:
    """Set each live combo's points. `passed` ends with the live weight by card, and then in all."""
    clear(passed)
    total = 0.0
    for level in range(work.levels):
        places = range(unsigned(work.live_starts[level]), unsigned(work.live_starts[level + 1]))
        for place in places:
            points[work.live_number[place]] = _unblocked(work, place, total, passed)
        for place in places:
            weight = weights[work.live_number[place]]
            passed[work.live_ids[place, 0]] += weight
            passed[work.live_ids[place, 1]] += weight
            total += weight
        for place in places:  # the combo itself is now taken off twice, and so is put back once
            number = work.live_number[place]
            points[number] += _unblocked(work, place, total, passed) + weights[number]
    passed[IN_ALL] = total


@helper
def _unblocked(work: Record, place: int, total: float, passed: Array) -> float:
    return float(total - passed[work.live_ids[place, 0]] - passed[work.live_ids[place, 1]])


@kernel
def _fill_values(levels: Array, vectors: Array, passed: Array, values: Array) -> bool:
    """Returns whether all the weights are sound."""
    work = levels[0]
    for row in range(len(vectors)):
        weights, own, sound = vectors[row], values[row], 0
        for number in range(COMBO_COUNT):
            sound += (weights[number] >= 0) & (
                weights[number] <= _LARGEST
            )  # with no branch, in lanes
        if sound < COMBO_COUNT:
            return False
        find_points(work, weights, passed, own)
        for place in range(work.live_starts[work.levels]):
            number = work.live_number[place]
            own[number] -= _unblocked(work, place, passed[IN_ALL], passed) + weights[number]
    return True
