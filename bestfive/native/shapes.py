"""Shapes: the ranks of up to five cards, whatever their suits and order.

Kh Kd 7c and 7s Ks Kc have one shape, KK7. Without flushes, a board's shape is all that matters
of it. Shapes are numbered by size, so those of n cards run from `SHAPES_OF[n]` to
`SHAPES_OF[n + 1]`. The 91 of two cards also number the *rank pairs*, from 0.
"""

from itertools import accumulate, combinations_with_replacement
from math import comb

import numpy as np

from .types import Record

SHAPES_OF = tuple(accumulate((comb(12 + size, size) for size in range(6)), initial=0))
SHAPES = SHAPES_OF[6]
RANK_PAIRS = 91
# The shapes with no pair, which are what one suit can hold, have a numbering of their own.
UNPAIRED_OF = tuple(accumulate((comb(13, size) for size in range(6)), initial=0))
UNPAIRED = UNPAIRED_OF[6]
NO_RANK = 13

SHAPE_FIELDS = [
    ("grown", "u2", (SHAPES, 14)),  # by shape and rank: the shape with one more of it
    ("held", "u1", (SHAPES, 13)),  # by shape and rank: how many it has
    ("top", "u1", SHAPES),  # its highest rank
    ("less_one_top", "u2", SHAPES),  # the shape with one card of that rank taken out
    ("less_all_top", "u2", SHAPES),  # and with all of them
    ("unpaired_shape", "u2", UNPAIRED),
    ("unpaired_ranks", "u2", UNPAIRED),  # a bit for each rank
    ("unpaired_place", "u2", 1 << 13),  # the reverse of the last
    ("pair", "u1", (52, 52)),  # by two ids, or two ranks: their rank pair
]


def shapes_of(size: int) -> list[tuple[int, ...]]:
    return list(combinations_with_replacement(range(13), size))


def fill_shapes(tables: Record) -> None:
    shapes = [shape for size in range(6) for shape in shapes_of(size)]
    number = {shape: place for place, shape in enumerate(shapes)}
    tables["grown"] = np.arange(SHAPES)[:, None]  # NO_RANK leaves a shape as it is
    tables["grown"][: SHAPES_OF[5], :13] = [
        [number[tuple(sorted((*shape, rank)))] for rank in range(13)]
        for shape in shapes[: SHAPES_OF[5]]
    ]
    tables["held"] = [list(map(shape.count, range(13))) for shape in shapes]
    tables["top"] = [NO_RANK, *(shape[-1] for shape in shapes[1:])]
    tables["less_one_top"] = [number[shape[:-1]] for shape in shapes]
    tables["less_all_top"][1:] = [number[shape[: shape.index(shape[-1])]] for shape in shapes[1:]]
    tables["unpaired_shape"] = unpaired = np.flatnonzero(tables["held"].max(axis=1) < 2)
    tables["unpaired_ranks"] = tables["held"][unpaired] @ (1 << np.arange(13))
    tables["unpaired_place"][tables["unpaired_ranks"]] = range(UNPAIRED)
    tables["pair"] = np.tile(tables["grown"][1:14, :13] - SHAPES_OF[2], (4, 4))
