"""Sets of hands, as bits on the grid."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...cards.masks import ids_in
from ...hands.memo import Lazy
from ...native.bits import only_lowest, ranks_in, without_lowest
from ...native.intrinsics import lowest_bit, signed, unsigned
from ...native.jit import helper, kernel
from ...native.threads import CHECKPOINT
from ...native.types import Array
from .grid import WORD, Grid, count_bits_in, grid_for, packed

_ROWS_A_BLOCK = 256


class HandSet:
    """Hands of one size. Its `bits` are never changed."""

    def __init__(self, size: int, bits: Array) -> None:
        self.size, self.bits = size, bits

    @classmethod
    def every(cls, size: int) -> HandSet:
        return cls(size, grid_for(size).hands)

    @classmethod
    def none(cls, size: int) -> HandSet:
        return cls(size, np.zeros_like(grid_for(size).hands))

    @classmethod
    def of(cls, size: int, masks: Array) -> HandSet:
        """From masks that each have `size` cards."""
        made = cls.none(size)
        _add_hands(grid_for(size), masks, made.bits)
        return made

    @property
    def grid(self) -> Grid:
        return grid_for(self.size)

    @Lazy
    def row_counts(self) -> Array:
        return np.asarray(count_bits_in(self.bits).sum(axis=1, dtype=np.int64))

    def __len__(self) -> int:
        return int(self.row_counts.sum())

    def __or__(self, other: HandSet) -> HandSet:
        return HandSet(self.size, self.bits | other.bits)

    def __and__(self, other: HandSet) -> HandSet:
        return HandSet(self.size, self.bits & other.bits)

    def __sub__(self, other: HandSet) -> HandSet:
        return HandSet(self.size, self.bits & ~other.bits)

    def __le__(self, other: HandSet) -> bool:
        return not (self.bits & ~other.bits).any()

    def meets(self, other: HandSet) -> bool:
        """Whether some hand is in both."""
        return bool((self.bits & other.bits).any())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HandSet) and np.array_equal(self.bits, other.bits)

    def __hash__(self) -> int:
        return hash(self.row_counts.tobytes())

    def __contains__(self, mask: int) -> bool:
        row, column = _find(self.grid, mask)
        return bool((int(self.bits[row, column // WORD]) >> (column % WORD)) & 1)

    def without(self, cards: int) -> HandSet:
        """The hands that hold none of the cards of a mask."""
        if not cards:
            return self
        grid, bits = self.grid, self.bits.copy()
        for rank, suit in ((card % 13, card // 13) for card in ids_in(cards)):
            for place in range(self.size):
                bits[grid.ranks[:, place] == rank] &= packed(grid.suits[:, place] != suit)
        return HandSet(self.size, bits)

    def masks(self, rows: Array | None = None) -> Array:
        """The hands of some rows or of all, row by row."""
        rows = np.flatnonzero(self.row_counts) if rows is None else rows
        found = np.empty(self.row_counts[rows].sum(), np.int64)
        _list_hands(self.grid, self.bits, rows, found)
        return found

    def blocks(self) -> Iterator[Array]:
        """All the masks, a few rows at a time, from the lowest ranks up."""
        rows = np.flatnonzero(self.row_counts)
        for start in range(0, len(rows), _ROWS_A_BLOCK):
            CHECKPOINT.get()()
            yield self.masks(rows[start : start + _ROWS_A_BLOCK])

    def nth(self, number: int) -> int:
        """What `masks()[number]` would be."""
        ends = self.row_counts.cumsum()
        row = ends.searchsorted(number, "right")
        return int(self.masks(np.array([row]))[number - ends[row]])

    def __getstate__(self) -> dict[str, object]:
        return {"size": self.size, "bits": self.bits}


@helper
def hand_at(grid: Grid, row: int, column: int) -> int:
    """The mask of the hand that a bit stands for."""
    cards = 0
    for place in range(grid.ranks.shape[1]):
        suit = (column >> (2 * place)) & 3
        cards |= 1 << (13 * suit + signed(grid.ranks[unsigned(row), place]))
    return cards


@helper
def bit_of_hand(grid: Grid, cards: int) -> tuple[int, int]:
    """The row and the column of a hand."""
    row = column = place = 0
    ranks = ranks_in(cards, 0) | ranks_in(cards, 1) | ranks_in(cards, 2) | ranks_in(cards, 3)
    while ranks:
        for suit in range(4):
            if ranks_in(cards, suit) & only_lowest(ranks):
                row += grid.row_steps[place, lowest_bit(ranks)]
                column |= suit << (2 * place)
                place += 1
        ranks = without_lowest(ranks)
    return row, column


@kernel
def _find(grid: Grid, cards: int) -> tuple[int, int]:
    return bit_of_hand(grid, cards)


@kernel
def _add_hands(grid: Grid, masks: Array, bits: Array) -> None:
    for cards in masks:
        row, column = bit_of_hand(grid, cards)
        bits[row, column // WORD] |= 1 << (column % WORD)


@kernel
def _list_hands(grid: Grid, bits: Array, rows: Array, found: Array) -> None:
    listed = 0
    for row in rows:
        for word in range(bits.shape[1]):
            columns = bits[row, word]
            while columns:
                found[listed] = hand_at(grid, row, WORD * word + lowest_bit(columns))
                columns, listed = without_lowest(columns), listed + 1
