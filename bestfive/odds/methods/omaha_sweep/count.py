"""The kernel: on each board, sweep the hands by their highs, and pay the winners.

A hand asks three times: before its own level is passed, after it, and at the end. It meets, say,
5, 7 and 10 hands, so its high beats 5, ties 2 and loses to 3.

For the low half, the sums have a row for each level of low, with the hands whose low is at least
that good. Four rows then part the hands that are met into those with no low, a worse one, the
same and a better.
"""

from typing import NamedTuple

import numpy as np

from ....native.intrinsics import signed, unsigned
from ....native.jit import helper, kernel, subroutine
from ....native.pots import award, note_lows
from ....native.types import Array
from .hands import ADDED, SUBSETS, Match
from .levels import (
    HIGH,
    LEVELS,
    LOW,
    MOST_LOWS,
    Order,
    find_levels,
    places_in,
    room_to_sort,
    sort_hands,
)

_ASKING, _PASSED, _BOTH = 0b01, 0b10, 0b11  # as winners
# How the passed hand compares with the one that asks.
_WORSE, _SAME, _BETTER, _NO_LOW = range(4)
_WINNERS = _ASKING, _BOTH, _PASSED


class Room(NamedTuple):
    levels: Array
    asking: Order
    passed: Order
    sums: Array  # by the least level of low, and subset: the units passed so far
    # The weight of the deals in which the passed hand's high is worse, no better, and anything;
    # by whether the asking hand has a low; and by how the passed hand's low compares.
    met: Array


def room_for(match: Match, halves: int) -> Room:
    sums = np.empty((1 if halves == 1 else MOST_LOWS + 1, match.subsets), np.int64)
    asking, passed = room_to_sort(len(match.asking)), room_to_sort(len(match.passed))
    return Room(np.zeros(1, LEVELS), asking, passed, sums, np.empty((3, 2, 4)))


@kernel
def sweep_boards(
    tables: Array, match: Match, boards: Array, copies: Array, room: Room, tally: Array
) -> None:
    """Add the boards to a tally whose first player is the one who asks."""
    levels = room.levels[0]
    for number, board in enumerate(boards):
        find_levels(tables, match.pairs, board, levels)
        sort_hands(match.asking, levels, room.asking)
        sort_hands(match.passed, levels, room.passed)
        _sweep(match, room, levels.count[HIGH], levels.count[LOW])
        _pay(room.met, float(copies[number]), tally)


@helper
def _sweep(match: Match, room: Room, highs: int, lows: int) -> None:
    for row in range(1 if lows == 1 else lows + 1):
        for subset in range(match.subsets):
            room.sums[row, subset] = 0
    for place in range(room.met.size):
        room.met.flat[place] = 0
    for high in range(highs):
        _ask(match, room, high, lows, signed(_WORSE))
        _pass(match, room, high, lows)
        _ask(match, room, high, lows, signed(_SAME))
    for high in range(highs):
        _ask(match, room, high, lows, signed(_BETTER))


@subroutine
def _pass(match: Match, room: Room, high: int, lows: int) -> None:
    for low in range(lows):
        for row in range(low + 1):
            _add_cell(match, room.passed, high * lows + low, room.sums[row])


@helper
def _add_cell(match: Match, order: Order, cell: int, sums: Array) -> None:
    for place in places_in(order, cell):
        hand = order.hands[place]
        units = match.units[hand]
        for subset in range(SUBSETS):
            sums[match.passed[hand, subset]] += units


@subroutine
def _ask(match: Match, room: Room, high: int, lows: int, up_to: int) -> None:
    """Add what the hands of a level meet, once all the highs that compare `up_to` are passed."""
    sums = room.sums
    for low in range(lows):
        none = worse = same = better = 0.0
        for place in places_in(room.asking, high * lows + low):
            hand = room.asking.hands[place]
            subsets, weight = match.asking[hand], match.weights[hand]
            # The last term of the inclusion and exclusion is the hand itself, which is a tie.
            twin = 0 if up_to == _WORSE else match.twins[hand]
            met, with_low = _unblocked(sums[0], subsets) + twin, 0
            if low:
                with_low = _unblocked(sums[1], subsets) + twin
                as_good = _unblocked(sums[unsigned(low)], subsets) + twin
                above = _unblocked(sums[unsigned(low + 1)], subsets)
                worse += weight * (with_low - as_good)
                same += weight * (as_good - above)
                better += weight * above
            elif lows > 1:
                with_low = _unblocked(sums[1], subsets)
                better += weight * with_low
            none += weight * (met - with_low)
        totals = room.met[up_to, min(low, 1)]
        totals[_NO_LOW] += none
        totals[_WORSE] += worse
        totals[_SAME] += same
        totals[_BETTER] += better


@helper
def _unblocked(sums: Array, subsets: Array) -> int:
    units = 0
    for subset in range(ADDED):
        units += sums[subsets[subset]]
    for subset in range(ADDED, SUBSETS):
        units -= sums[subsets[subset]]
    return units


@helper
def _pay(met: Array, copies: float, tally: Array) -> None:
    """Each of the three sums is made in the same order, so equal ones leave a true 0."""
    for high in range(3):
        for has_low in range(2):
            for low in range(4):
                earlier = met[high - 1, has_low, low] if high else 0.0
                weight = copies * (met[high, has_low, low] - earlier)
                with_low = _ASKING if has_low else 0
                if low == _NO_LOW:
                    award(tally, weight, _WINNERS[high], with_low)
                    note_lows(tally, weight, with_low)
                else:
                    award(tally, weight, _WINNERS[high], _WINNERS[low])
                    note_lows(tally, weight, with_low | _PASSED)
