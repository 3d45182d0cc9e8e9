"""The hands in order of strength on a board.

A board leaves few different scores, so each is replaced by its *level*, its place among them:
pairs that score 0, 310, 95 and 310 are on the levels 0, 2, 1 and 2. Level 0 is always that of no
score, which in the low half is no low. A hand is on the highest level of its six pairs, and one
pass of a counting sort then puts the hands in order, by high and then by low.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from ....native.intrinsics import signed, unsigned
from ....native.jit import helper, subroutine
from ....native.shapes import RANK_PAIRS
from ....native.tables import MOST_SCORES
from ....native.types import Array, Record
from ..pairs import score_two_cards
from .hands import PAIRS

HIGH, LOW = 0, 1
MOST_LOWS = 1 + RANK_PAIRS
_MOST_HIGHS = MOST_LOWS + comb(13, 2)  # with the flushes

LEVELS = np.dtype(
    [
        ("count", "i8", 2),  # by half
        ("of_pair", "u2", (2, comb(52, 2))),  # by half and pair
        ("of_score", "u2", MOST_SCORES + 1),
    ],
    align=True,
)


class Order(NamedTuple):
    """One range, sorted. A hand's *cell* is its high level × the number of lows + its low."""

    cells: Array  # by hand
    hands: Array  # by place, from the weakest up
    starts: Array  # by cell: its first place


def room_to_sort(hands: int) -> Order:
    cells = (_MOST_HIGHS + 1) * MOST_LOWS + 2
    return Order(np.empty(hands, np.uint16), np.empty(hands, np.uint32), np.empty(cells, np.uint32))


@subroutine
def find_levels(tables: Array, pairs: Array, board: int, levels: Record) -> None:
    """Pairs that the board blocks go one above the highest level, where no sweep gets to them."""
    levels.count[LOW] = 1
    for half in range(len(tables)):
        score_two_cards(tables[half], pairs, board, levels.of_pair[half])
        levels.count[half] = _scores_to_levels(levels.of_pair[half], len(pairs), levels.of_score)
    for pair in range(len(pairs)):
        if pairs[pair] & board:
            levels.of_pair[HIGH, pair] = levels.count[HIGH]


@helper
def _scores_to_levels(scores: Array, size: int, of_score: Array) -> int:
    """Returns the number of levels."""
    for score in range(len(of_score)):
        of_score[score] = 0
    for pair in range(size):
        of_score[scores[pair]] = 1
    of_score[0], count = 0, 1
    for score in range(1, len(of_score)):
        if of_score[score]:
            of_score[score], count = count, count + 1
    for pair in range(size):
        scores[pair] = of_score[scores[pair]]
    return count


@subroutine
def sort_hands(subsets: Array, levels: Record, order: Order) -> None:
    """Each cell's count is kept two places on, so that filling the cells leaves their starts."""
    lows, starts = levels.count[LOW], order.starts
    size = (levels.count[HIGH] + 1) * lows + 2
    for cell in range(size):
        starts[cell] = 0
    for hand in range(len(subsets)):
        cell = _level_of(subsets, hand, levels.of_pair[HIGH])
        if lows > 1:
            cell = cell * lows + _level_of(subsets, hand, levels.of_pair[LOW])
        order.cells[hand] = cell
        starts[unsigned(cell + 2)] += 1
    for cell in range(1, size):
        starts[cell] += starts[cell - 1]
    for hand in range(len(subsets)):
        following = unsigned(signed(order.cells[hand]) + 1)
        order.hands[starts[following]] = hand
        starts[following] += 1


@helper
def _level_of(subsets: Array, hand: int, of_pair: Array) -> int:
    level = 0
    for pair in range(PAIRS):
        level = max(level, signed(of_pair[subsets[unsigned(hand), pair]]))
    return level


@helper
def places_in(order: Order, cell: int) -> range:
    return range(unsigned(order.starts[unsigned(cell)]), unsigned(order.starts[unsigned(cell + 1)]))
