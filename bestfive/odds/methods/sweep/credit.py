"""Where the pots went: to which of the first range's combos, or after which next cards.

A board has the same winners whatever the order of its cards. So the pots won on Kh 8h 3c 2d 2s
count toward each of its ten flops, and one sweep of all the boards serves every flop.
"""

from typing import NamedTuple

from ....native.intrinsics import count_bits
from ....native.jit import helper, kernel
from ....native.pots import PART, WHOLE
from ....native.types import Array
from ...subsets import first_set, next_set, place_of


class Credit(NamedTuple):
    """What a combo of the first range gets when no other range beats it."""

    pots: Array  # by combo; empty unless it is wanted
    copies: float  # of the board; 0 where a known hand is better
    known_ties: int  # how many known hands are as good


@helper
def share(credit: Credit, ranges: int) -> float:
    """Each one's part of the pots, when so many ranges tie."""
    return credit.copies / (ranges + credit.known_ties)


@kernel
def credit_next_cards(run_outs: Array, tallies: Array, size: int, pots: Array) -> None:
    """Add what was won on each run-out to the row of each `size` of its cards, by `place_of`."""
    for number, run_out in enumerate(run_outs):
        cards = first_set(run_out, size)
        last = run_out ^ first_set(run_out, count_bits(run_out) - size)
        while True:
            row = place_of(cards)
            for player in range(pots.shape[1]):
                pots[row, player] += tallies[number, player, WHOLE] + tallies[number, player, PART]
            if cards == last:
                break
            cards = next_set(cards, run_out)
