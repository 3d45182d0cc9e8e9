"""The sweep of two ranges, A and B.

Of the weight that has been passed, a combo blocks what holds either of its cards. Only the combo
itself holds both, so until it is passed too, nothing is subtracted twice.
"""

from ....native.jit import helper, subroutine
from ....native.types import Array, Record
from .credit import Credit, share
from .levels import places_in

_A, _B = 0, 1
# For a kernel's working record: each range's weight passed so far, in all and by card.
TWO_RANGE_FIELDS = [("passed", "f8", 2), ("passed_with", "f8", (52, 2))]


@helper
def start_two(work: Record) -> None:
    work.passed[_A] = work.passed[_B] = 0
    for card in range(52):
        work.passed_with[card, _A] = work.passed_with[card, _B] = 0


@subroutine
def sweep_two(work: Record, levels: range, board: int, credit: Credit) -> None:
    """Pass these levels, and set `on_top` for the deals whose better combo is in one of them.

    A combo is credited a tie's share for all that it beats or ties, and the rest for a win.
    """
    pots, for_a_tie = credit.pots, share(credit, 2)
    more_for_a_win = share(credit, 1) - for_a_tie
    all_a, all_b = work.passed[_A], work.passed[_B]  # in registers while the loop runs
    a_wins = b_wins = deals = 0.0
    for level in levels:
        # Only weaker combos have been passed, so these are the wins.
        for place in places_in(work, level):
            a, b = _live_weights(work, place, board)
            beaten = _unblocked(work, place, _B, all_b)
            a_wins += a * beaten
            b_wins += b * _unblocked(work, place, _A, all_a)
            if len(pots):
                _credit(work, place, board, more_for_a_win * beaten, pots)

        # Each combo now meets all that were passed before it, which counts each tie once too.
        for place in places_in(work, level):
            a, b = _live_weights(work, place, board)
            deals += a * _unblocked(work, place, _B, all_b) + b * _unblocked(work, place, _A, all_a)
            _pass(work, place, a, b)
            all_a, all_b = all_a + a, all_b + b
        if len(pots):
            for place in places_in(work, level):
                subtracted_twice = work.weight[place, _B]
                beaten_or_tied = _unblocked(work, place, _B, all_b) + subtracted_twice
                _credit(work, place, board, for_a_tie * beaten_or_tied, pots)

    work.passed[_A], work.passed[_B] = all_a, all_b
    work.on_top[0b01], work.on_top[0b10] = a_wins, b_wins
    work.on_top[0b11] = deals - a_wins - b_wins


@helper
def _live_weights(work: Record, place: int, board: int) -> tuple[float, float]:
    """0 for a combo that the board blocks. A product saves a branch that is hard to guess."""
    live = not work.cards[place] & board
    return work.weight[place, _A] * live, work.weight[place, _B] * live


@helper
def _unblocked(work: Record, place: int, side: int, passed: float) -> float:
    """The part of a range's `passed` weight that shares no card with a combo not yet passed."""
    low, high = work.ids[place, 0], work.ids[place, 1]
    return float(passed - work.passed_with[low, side] - work.passed_with[high, side])


@helper
def _pass(work: Record, place: int, a: float, b: float) -> None:
    """All four sums are read before any is written, so that LLVM reuses `_unblocked`'s reads."""
    low, high, by_card = work.ids[place, 0], work.ids[place, 1], work.passed_with
    with_low = by_card[low, _A] + a, by_card[low, _B] + b
    with_high = by_card[high, _A] + a, by_card[high, _B] + b
    by_card[low, _A], by_card[low, _B] = with_low
    by_card[high, _A], by_card[high, _B] = with_high


@helper
def _credit(work: Record, place: int, board: int, won: float, pots: Array) -> None:
    live = not work.cards[place] & board
    pots[work.number[place]] += live * won
