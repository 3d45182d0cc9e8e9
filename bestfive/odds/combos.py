"""Heads-up equity combo by combo."""

from math import comb

import numpy as np

from ..games import HOLDEM
from ..native.types import Array
from .isomorphism import sort_twins, symmetry_of
from .methods.exact import count_versus, sweep_ranges
from .methods.method import Progress
from .rounding import count_soundly
from .spot import Spot, pots_won

TWO_RANDOM_HANDS = Spot(HOLDEM, (0,), 5, HOLDEM.deck, [0, 0], [2, 2], {})


def combo_equities(
    spot: Spot, player: int, threads: int | None = None, progress: Progress = None
) -> tuple[Array, Array, Array]:
    """The player's holdings that can be dealt, their exact equities, and how likely each is."""
    masks, weights = spot.holdings(player)
    other = spot.holdings(1 - player)

    def pots_by_combo(part: Spot, progress: Progress) -> Array:
        if spot.open_players == [player]:
            return count_versus(part, player, threads, progress, True)[1]
        if spot.open_players == [1 - player]:
            return pots_won(count_versus(part, 1 - player, threads, progress)[0])[[player]]
        twins = symmetry_of(spot)
        shares = sweep_ranges(part, [player, 1 - player], twins, threads, progress, True)[1]
        alike = np.unique(sort_twins(masks, twins), return_inverse=True)[1]
        return np.asarray(np.bincount(alike, shares) / np.bincount(alike))[alike]

    shares = count_soundly(pots_by_combo, spot, [1 - player], progress)
    met = (masks[:, None] & other.masks == 0) @ other.weights
    dealt = met > 0
    equities = shares[dealt] / (met[dealt] * comb(spot.spare, spot.to_come))
    return masks[dealt], equities.clip(0, 1), (weights * met)[dealt]


def against_random(threads: int | None = None) -> tuple[Array, Array]:
    """All 1,326 combos, and the equity of each against a random hand before the flop."""
    return combo_equities(TWO_RANDOM_HANDS, 0, threads)[:2]
