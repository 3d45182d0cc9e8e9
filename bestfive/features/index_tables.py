"""The order of the hand index, and the tables that give it. The order must never change.

1. A suit's *ordinal* is the place of its ranks on the board among all sets of ranks, by their
   number and then by their mask. The suits are renamed so that the ordinals fall from spades to
   clubs.
2. Boards go by the ordinal of their spades, then hearts, diamonds and clubs.
3. On a board, combos go by rising mask. Where suits with equal ordinals can be swapped, the
   greatest mask stands for them all.

Step 3 depends only on a board's *shape*: how many cards each suit has, and which suits are equal.
So there is one table for each shape. It takes cards that are *squeezed*: each is moved down a rank
for every lower card that the board has in its suit.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from ..cards.masks import DECK_MASK, SUIT_MASK
from ..native.cache import remember
from ..native.types import Array
from ..odds.isomorphism import FULL_SYMMETRY
from ..odds.subsets import card_sets
from ..ranges.vectors import COMBOS, MASKS

SHAPE_BITS = 5
_SHIFTS = 13 * np.arange(4)[::-1]  # spades first


class IndexTables(NamedTuple):
    ordinals: Array  # by the ranks in a suit
    sizes: Array  # by ordinal
    before: Array  # by suit, the cards left for it and those after it, and its ordinal
    starts: Array  # by board: its first index, above the number of its shape
    hole_numbers: Array  # by shape and two squeezed ids, the lower first
    boards: Array  # the mask of each
    holes: Array  # by shape and number: the squeezed mask
    classes: int


@cache
def index_tables(board_size: int) -> IndexTables:
    return remember(f"index {board_size}", lambda: _make(board_size))


def _make(board_size: int) -> IndexTables:
    sets = np.array(sorted(range(1 << 13), key=int.bit_count))
    ordinals, sizes = sets.argsort(), np.bitwise_count(sets).astype(np.int64)
    some_boards = card_sets(DECK_MASK, board_size, FULL_SYMMETRY)[0]
    suits = -np.sort(-ordinals[(some_boards[:, None] >> _SHIFTS) & SUIT_MASK], axis=1)
    suits = suits[np.lexsort(suits.T[::-1])]
    described = np.hstack([sizes[suits], suits[:, 1:] == suits[:, :-1]])
    shapes, shape_of = np.unique(described, axis=0, return_inverse=True)
    hole_numbers, holes = (
        np.zeros((len(shapes), 52, 52), np.uint16),
        np.zeros((len(shapes), 1326), int),
    )
    counts = np.array(
        [_number_holes(*own) for own in zip(shapes, hole_numbers, holes, strict=True)]
    )
    starts = np.r_[0, counts[shape_of.ravel()].cumsum()]
    return IndexTables(
        ordinals.astype(np.uint16),
        sizes.astype(np.uint8),
        _boards_before(sizes[sizes <= board_size], board_size),
        ((starts[:-1] << SHAPE_BITS) | shape_of.ravel()).astype(np.uint32),
        hole_numbers,
        (sets[suits] << _SHIFTS).sum(axis=1),
        holes,
        int(starts[-1]),
    )


def _boards_before(sizes: Array, board_size: int) -> Array:
    """How many ways there are to fill this suit and the later ones, with a lower ordinal here.

    A board's number is the sum of those over its four suits.
    """
    before = np.zeros((4, board_size + 1, len(sizes)), np.uint32)
    # The ways to fill the later suits with so many cards, and with no ordinal above this one.
    later = np.zeros((board_size + 1, len(sizes)), np.int64)
    later[0] = 1
    for suit in reversed(range(4)):
        left = np.arange(board_size + 1)[:, None] - sizes
        ways = np.where(left >= 0, later[left.clip(0), np.arange(len(sizes))], 0)
        later = ways.cumsum(axis=1)
        before[suit] = later - ways
    return before


def _number_holes(shape: Array, numbers: Array, holes: Array) -> int:
    """Fill in one shape's tables, and return how many classes of combos it has."""
    sizes, groups = shape[:4], np.r_[0, (1 - shape[4:]).cumsum()]
    free = (((1 << (13 - sizes)) - 1) << _SHIFTS).sum()
    is_free = MASKS & ~free == 0
    swaps = [order for order in permutations(range(4)) if (groups[[*order]] == groups).all()]
    suits = (MASKS[is_free, None] >> _SHIFTS) & SUIT_MASK
    greatest = (suits[:, swaps] << _SHIFTS).sum(axis=2).max(axis=1)
    classes, number_of = np.unique(greatest, return_inverse=True)
    low, high = COMBOS[is_free].T
    numbers[low, high], holes[: len(classes)] = number_of, classes
    return len(classes)
