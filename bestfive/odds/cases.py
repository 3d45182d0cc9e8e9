"""One spot, solved for each case of some cards: the next on the board, or a player's hand."""

from collections.abc import Callable
from math import comb
from typing import NamedTuple

import numpy as np

from ..cards.masks import DECK_MASK
from ..native.types import Array
from .blocking import can_be_dealt
from .isomorphism import canonical_hands, count_swaps, symmetry_of
from .methods import sweep
from .methods.method import Settings
from .plan import QUICK_SECONDS, cheapest_exact_method, solve
from .rounding import CancellationError, count_accurately
from .spot import Spot, pots_won
from .subsets import card_sets


class Cases(NamedTuple):
    """A row for each case, and a column for each player."""

    pots: Array  # a row's sum is in proportion to how likely the case is
    errors: Array | None = None  # of the equities; None if they are exact


def solve_after(spot: Spot, next_cards: Array, exact: bool | None, settings: Settings) -> Cases:
    """The spot after each of these masks, which are equally many live cards for the board."""
    size = int(next_cards[0]).bit_count()
    if exact is not False and _one_sweep_is_quicker(spot, len(next_cards), size):

        def count(tier: Spot, settings: Settings) -> Array:
            return sweep.pots_by_next_cards(tier, size, settings)[rows]

        rows = card_sets(DECK_MASK, size)[0].searchsorted(next_cards)
        try:
            return Cases(count_accurately(count, spot, settings, spot.open_players, sweep.seconds))
        except CancellationError:
            pass  # each case by itself has other methods
    return solve_each(spot, next_cards, spot.after, exact, settings)


def _one_sweep_is_quicker(spot: Spot, cases: int, size: int) -> bool:
    """Whether the cases, one by one, would go through more boards than there are."""
    if not sweep.applies(spot):
        return False
    all_cases = comb(spot.live.bit_count(), size) / count_swaps(symmetry_of(spot))
    return cases * comb(spot.to_come, size) >= all_cases or spot.to_come == size


def solve_each(
    spot: Spot, cases: Array, spot_in: Callable[[int], Spot], exact: bool | None, settings: Settings
) -> Cases:
    """All are exact or all are sampled, so that their weights compare. Isomorphic ones are one."""
    distinct, row_of = np.unique(canonical_hands(cases, symmetry_of(spot)), return_inverse=True)
    if exact is None:
        possible = next(filter(can_be_dealt, map(spot_in, distinct.tolist())))
        exact = cheapest_exact_method(possible, 2 * QUICK_SECONDS / len(distinct)) is not None
    pots, errors = np.zeros((2, len(distinct), len(spot.holes)))
    for row, cards in enumerate(distinct.tolist()):
        if can_be_dealt(case := spot_in(cards)):
            answer = solve(case, exact, settings.for_case(cards).for_part(row, len(distinct)))
            pots[row] = pots_won(answer.tally)
            errors[row] = 0 if answer.errors is None else answer.errors
        if settings.progress:
            settings.progress((row + 1) / len(distinct))
    return Cases(pots[row_of], None if exact else errors[row_of])
