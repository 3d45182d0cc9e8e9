"""The sweep of three ranges.

A combo of one range meets pairs of combos from the other two, and no two of the three may share a
card. Inclusion and exclusion counts those pairs without listing them:

    all the pairs that avoid the combo's own cards,
    less, for each other card, the pairs in which both hold it,
    plus the pairs of a combo with itself, which share two cards and so were taken away twice.

Say that 9s 9h has passed Ac Kc and Ac Qc in one range, and Ac Kc and Jd Td in the other. Of those
four pairs, two share the Ac, one shares the Kc, and one is a combo with itself: 4 - 3 + 1 = 2.
"""

import numpy as np

from ....native.jit import helper, subroutine
from ....native.types import Array, Record
from .credit import Credit, share
from .levels import clear, places_in

# The weight of the combos that one range has passed. The ranges are in a ring, 0 after 2.
_PASSED = np.dtype(
    [
        ("total", "f8"),
        ("by_card", "f8", 52),
        ("by_combo", "f8", (52, 52)),  # by its two cards, in either order
        # The first two again, with each combo's weight multiplied by that in the range before.
        ("shared_total", "f8"),
        ("shared_by_card", "f8", 52),
    ]
)
# For a kernel's working record, by range: the levels below the one in hand, and those up to it.
THREE_RANGE_FIELDS = [("below", _PASSED, 3), ("up_to", _PASSED, 3)]


@helper
def start_three(work: Record) -> None:
    for own in range(3):
        _forget(work, work.below[own])
        _forget(work, work.up_to[own])


@helper
def _forget(work: Record, passed: Record) -> None:
    passed.total = passed.shared_total = 0
    clear(passed.by_card)
    clear(passed.shared_by_card)
    for place in range(work.starts[work.levels]):  # no other part of `by_combo` is ever written
        low, high = work.ids[place, 0], work.ids[place, 1]
        passed.by_combo[low, high] = passed.by_combo[high, low] = 0


@subroutine
def sweep_three(work: Record, levels: range, board: int, credit: Credit) -> None:
    """Pass these levels, and set `on_top` for the deals whose best combo is in one of them."""
    clear(work.on_top)
    for level in levels:
        _pass_level(work, work.up_to, level, board)
        for place in places_in(work, level):
            if not work.cards[place] & board:
                _meet(work, place)
                if len(credit.pots) and work.weight[place, 0]:
                    _credit(work, place, credit)
        _pass_level(work, work.below, level, board)
    # So far this has every deal with range 0 on top. The three-way ties are what the rest leave.
    work.on_top[0b111] -= work.on_top[0b001] + work.on_top[0b011] + work.on_top[0b101]


@helper
def _pass_level(work: Record, by_range: Array, level: int, board: int) -> None:
    for place in places_in(work, level):
        if work.cards[place] & board:
            continue
        low, high = work.ids[place, 0], work.ids[place, 1]
        for own in range(3):
            passed, weight = by_range[own], work.weight[place, own]
            shared = weight * work.weight[place, (own + 2) % 3]
            passed.by_combo[low, high] = passed.by_combo[high, low] = weight
            passed.total += weight
            passed.shared_total += shared
            for card in low, high:
                passed.by_card[card] += weight
                passed.shared_by_card[card] += shared


@helper
def _meet(work: Record, place: int) -> None:
    """Count the deals in which this combo is on top, in each range that holds it.

    A tie of two ranges is counted by the one that the other follows in the ring, and so once.
    """
    low, high = work.ids[place, 0], work.ids[place, 1]
    for own in range(3):
        weight = work.weight[place, own]
        if not weight:
            continue
        second, third = (own + 1) % 3, (own + 2) % 3
        beats_both, may_tie_second = _count_pairs(work, second, work.below[third], low, high)
        work.on_top[1 << own] += weight * beats_both
        work.on_top[(1 << own) | (1 << second)] += weight * (may_tie_second - beats_both)
        if own == 0:
            may_tie_both = _count_pairs(work, second, work.up_to[third], low, high)[1]
            work.on_top[0b111] += weight * may_tie_both


@subroutine
def _credit(work: Record, place: int, credit: Credit) -> None:
    """Pay a combo of range 0 for the pairs that it beats, and for those that it ties with."""
    low, high, below, up_to = work.ids[place, 0], work.ids[place, 1], work.below[2], work.up_to[2]
    beats_both, may_tie_second = _count_pairs(work, 1, below, low, high)
    may_tie_third, may_tie_both = _count_pairs(work, 1, up_to, low, high)
    ties_one = may_tie_second + may_tie_third - 2 * beats_both
    ties_both = may_tie_both - ties_one - beats_both
    credit.pots[work.number[place]] += (
        beats_both * share(credit, 1) + ties_one * share(credit, 2) + ties_both * share(credit, 3)
    )


@helper
def _count_pairs(
    work: Record, second: int, third: Record, low: int, high: int
) -> tuple[float, float]:
    """`_disjoint_pairs` with `third`, of the second range `below` the level and `up_to` it.

    One loop for the two saves reading `third` twice.
    """
    below, up_to = work.below[second], work.up_to[second]
    clashes_below = clashes_up_to = 0.0
    for card in range(52):
        clashes_below += _both_hold(below, third, card, low, high)
        clashes_up_to += _both_hold(up_to, third, card, low, high)
    return (
        _disjoint_pairs(below, third, work.below[(second + 1) % 3], clashes_below, low, high),
        _disjoint_pairs(up_to, third, third, clashes_up_to, low, high),
    )


@helper
def _disjoint_pairs(
    one: Record, other: Record, both: Record, clashes: float, low: int, high: int
) -> float:
    """The weight of the pairs of combos that share no card, and hold neither `low` nor `high`.

    `other` is of the range after that of `one`. So is `both`, at the levels that both have passed.
    `clashes` is `_both_hold` summed over all cards.
    """
    in_one, in_other = one.by_combo[low, high], other.by_combo[low, high]
    pairs = _avoiding(one.total, one.by_card, in_one, low, high)
    pairs *= _avoiding(other.total, other.by_card, in_other, low, high)
    # Those two cards were summed only because a loop that skips none runs in vector lanes.
    clashes -= _both_hold(one, other, low, low, high) + _both_hold(one, other, high, low, high)
    same = _avoiding(both.shared_total, both.shared_by_card, in_one * in_other, low, high)
    return pairs - clashes + same


@helper
def _avoiding(total: float, by_card: Array, with_both: float, low: int, high: int) -> float:
    """The weight on the combos that hold neither card."""
    return float(total - by_card[low] - by_card[high] + with_both)


@helper
def _both_hold(one: Record, other: Record, card: int, low: int, high: int) -> float:
    """The weight of the pairs in which both hold `card`, and neither holds `low` or `high`."""
    in_one = one.by_card[card] - one.by_combo[low, card] - one.by_combo[high, card]
    in_other = other.by_card[card] - other.by_combo[low, card] - other.by_combo[high, card]
    return float(in_one * in_other)
