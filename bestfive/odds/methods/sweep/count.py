"""The kernel: on each board, rank the hands, sweep the ranges, and pay the winners."""

import numpy as np

from ....native.bits import flush_suit, ranks_in
from ....native.intrinsics import count_bits, signed
from ....native.jit import helper, kernel
from ....native.pots import award
from ....native.scoring import shape_of
from ....native.types import Array, Record
from ..pairs import PAIR_FIELDS, better_of, flush_contest, list_pairs, unsuited_contest
from .boards import Boards
from .credit import Credit
from .levels import LEVEL_FIELDS, MOST_RANGES, Ranges, sort_into_levels
from .three_ranges import THREE_RANGE_FIELDS, start_three, sweep_three
from .two_ranges import TWO_RANGE_FIELDS, start_two, sweep_two

# How the best of the ranges fares against the best known hand.
_LOSES, _TIES, _WINS = range(3)

WORK = np.dtype(
    [
        *PAIR_FIELDS,
        *LEVEL_FIELDS,
        *TWO_RANGE_FIELDS,
        *THREE_RANGE_FIELDS,
        # By a set of ranges, a bit for each: the weight of the deals in which they tie for the
        # best of the ranges' hands.
        ("on_top", "f8", 1 << MOST_RANGES),
        ("known_hands", "i8"),  # how many there are
        ("known_winners", "i8"),  # the best of them
        ("first_level", "i8", 4),  # that loses, ties and wins, and then the number of levels
    ],
    align=True,
)


@kernel
def sweep_boards(
    tables: Array,
    holes: Array,
    ranges: Ranges,
    boards: Boards,
    works: Array,
    tallies: Array,
    pots: Array,
) -> None:
    """Add the boards to one tally, or each to its own. The known hands come first in it.

    `pots`, unless empty, gains what each of the first range's combos wins, whatever its weight.
    """
    t, work = tables[0], works[0]
    work.known_hands = len(holes)
    for player in range(len(holes)):
        list_pairs(t, work, player, holes[player])
    for number in range(len(boards.masks)):
        board = boards.masks[number]
        if number == 0 or boards.keys[number] != boards.keys[number - 1]:
            sort_into_levels(t, work, ranges, board)
            _place_known_hands(t, work, holes, board)
        tally = tallies[min(number, len(tallies) - 1)]
        _tally_board(work, board, float(boards.copies[number]), tally, pots)


@helper
def _place_known_hands(t: Record, work: Record, holes: Array, board: int) -> None:
    """Find the best known hands, and where they stand among the levels. With none, all win."""
    suit = flush_suit(board)
    unsuited = unsuited_contest(t, work, len(holes), shape_of(t, board))
    flush = flush_contest(t, holes, suit, ranks_in(board, suit))
    best, work.known_winners = better_of(unsuited, flush)
    level = 0
    while level < work.levels and work.scores[level] < best:
        level += 1
    work.first_level[_LOSES], work.first_level[_TIES] = 0, level
    if len(holes) and level < work.levels and work.scores[level] == best:
        level += 1
    work.first_level[_WINS], work.first_level[_WINS + 1] = level, work.levels


@helper
def _tally_board(work: Record, board: int, copies: float, tally: Array, pots: Array) -> None:
    ranges = len(tally) - work.known_hands
    if ranges == 2:
        start_two(work)
    else:
        start_three(work)
    for outcome in range(_LOSES, _WINS + 1):
        levels = range(work.first_level[outcome], work.first_level[outcome + 1])
        if levels.start == levels.stop:
            continue
        known_ties = count_bits(work.known_winners) if outcome == _TIES else 0
        credit = Credit(pots, 0.0 if outcome == _LOSES else copies, known_ties)
        if ranges == 2:
            sweep_two(work, levels, board, credit)
        else:
            sweep_three(work, levels, board, credit)
        for on_top in range(1, 1 << ranges):
            award(tally, copies * work.on_top[on_top], _winners(work, outcome, on_top))


@helper
def _winners(work: Record, outcome: int, on_top: int) -> int:
    known, ranges = signed(work.known_winners), on_top << signed(work.known_hands)
    if outcome == _LOSES:
        return known
    return known | ranges if outcome == _TIES else ranges
