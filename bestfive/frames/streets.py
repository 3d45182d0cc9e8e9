"""Rows of masks at mixed streets, as the even arrays of ids that the array functions take."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..arrays.holdings import holding_many
from ..arrays.scores import score_many
from ..games import Game
from ..loading import loading
from ..native.bits import without_lowest
from ..native.intrinsics import lowest_bit
from ..native.jit import kernel
from ..native.types import Array
from .words import holding_fields

SIZES = 64  # above the number of cards in any mask


def sizes_of(holes: Array, boards: Array) -> Array:
    """A number for each row, whose `divmod` by `SIZES` is its numbers of hole and board cards."""
    return np.asarray(np.bitwise_count(holes).astype(np.int16) * SIZES + np.bitwise_count(boards))


class Streets:
    """The `chosen` rows, which must be valid, grouped by their numbers of cards.

    Each answer has a place for every row, with 0 in those that were not chosen.
    """

    def __init__(self, holes: Array, boards: Array, chosen: Array) -> None:
        self._rows = len(holes)
        self._groups = list(_groups(holes, boards, chosen))

    def scores(self, game: Game) -> Array:
        found = np.zeros(self._rows, np.uint16)
        for rows, holes, boards in self._groups:
            found[rows] = score_many(holes, boards, game=game)
        return found

    def holdings(self, game: Game) -> dict[str, Array]:
        """By field; there are none in a game that `holding` does not serve."""
        found = {field: np.zeros(self._rows, np.uint16) for field in holding_fields(game)}
        for rows, holes, boards in self._groups if found else ():
            for field, values in holding_many(holes, boards, game=game)._asdict().items():
                found[field][rows] = values
        return found

    def equities(self) -> Array:
        with loading():
            from ..odds.batch import equity_many

        found = np.zeros(self._rows)
        for rows, holes, boards in self._groups:
            found[rows] = equity_many(holes, boards)
        return found


def _groups(holes: Array, boards: Array, chosen: Array) -> Iterator[tuple[Array, Array, Array]]:
    sizes = sizes_of(holes, boards) * chosen
    for both in np.flatnonzero(np.bincount(sizes)[1:]) + 1:
        rows = np.flatnonzero(sizes == both)
        own, shared = (np.empty((len(rows), size), np.uint8) for size in divmod(both, SIZES))
        _fill_ids(holes[rows], own)
        _fill_ids(boards[rows], shared)
        yield rows, own, shared


@kernel
def _fill_ids(masks: Array, ids: Array) -> None:
    for row in range(len(ids)):
        cards = masks[row]
        for place in range(ids.shape[1]):
            ids[row, place] = lowest_bit(cards)
            cards = without_lowest(cards)
