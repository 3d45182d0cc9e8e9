"""The grid, in which every hand has one bit.

A hand's cards are put in *places*, by rising rank and then by rising suit. Its ranks pick a row,
and its suits pick a column, as the digits of a number in base 4 with the first place lowest.
2d 7c 7s Kh is in the row 2 7 7 K, and in column 1 + 0 × 4 + 3 × 16 + 2 × 64 = 177. The column
with 7s before 7c is never set.

Range text speaks of ranks and suits, so it becomes rows crossed with columns, and no hand is
looked at by itself. Six cards make 20 million hands, but only 18,564 rows of 64 words.
"""

from functools import cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from ...native.types import Array

WORD = 64  # bits


class Grid(NamedTuple):
    ranks: Array  # by row and place
    rank_masks: Array  # by row: a bit for each rank that it has
    suits: Array  # by column and place
    hands: Array  # by row and word: the bits that stand for a hand
    row_steps: Array  # by place and rank: a row's number is the sum of its cards' steps


@cache
def grid_for(size: int) -> Grid:
    rising = sorted(combinations_with_replacement(range(13), size), key=lambda row: row[::-1])
    ranks = np.array(rising, np.uint8)
    suits = (np.arange(4**size)[:, None] // 4 ** np.arange(size) % 4).astype(np.uint8)
    hands = np.full((len(ranks), 4**size // WORD), -1, np.int64)
    for place in range(1, size):
        hands[ranks[:, place - 1] == ranks[:, place]] &= packed(
            suits[:, place - 1] < suits[:, place]
        )
    steps = [[comb(rank + place, place + 1) for rank in range(13)] for place in range(size)]
    rank_masks = np.bitwise_or.reduce(1 << ranks.astype(np.int64), axis=1)
    return Grid(ranks, rank_masks, suits, hands, np.array(steps))


def packed(columns: Array) -> Array:
    """Words with a bit for each column that is true, along the last axis."""
    octets = np.packbits(np.ascontiguousarray(columns), axis=-1, bitorder="little")
    return octets.view("<i8").astype(np.int64)


def count_bits_in(words: Array) -> Array:
    """The number of hands in each word."""
    return np.asarray(np.bitwise_count(words.view(np.uint64)))
