"""Keeping the digits of small counts.

The fast exact methods subtract: blocked deals from all deals, and a count without flushes from
the true one. That leaves a speck of rounding error in place of 0, and a speck of a heavy combo
can be more than all of a very light one. Such ranges are counted in tiers of like weight.
"""

from collections.abc import Callable
from itertools import product
from math import comb, prod

import numpy as np

from ..errors import LimitError
from ..native.types import Array
from .methods.method import Progress
from .spot import Holdings, Spot

# As parts of the weight of all deals, blocked ones too:
_SPECK = 1e-13  # below this, a count is what subtraction left in place of 0
_SOUND = 1e-7  # above this, a count has digits to spare
_MOSTLY_BLOCKED = 1e-4  # below this, a total is too small to put up with specks
_EVEN = 1e-6  # the least ratio of two deals' weights at which neither is taken for a speck
_MOST_SECONDS, _SETUP_SECONDS = 15, 1e-3  # rough, for all the recounts and for starting each


class TooFaintError(LimitError):
    """A spot whose exact answer would be lost in rounding."""


def count_soundly(
    count: Callable[[Spot, Progress], Array],
    spot: Spot,
    players: list[int],
    progress: Progress = None,
    seconds: float = 0,
) -> Array:
    """What `count` gives in about `seconds`, with true zeros and with no small figure lost.

    Each of its figures must be a sum over deals, weighted by the ranges of `players`.
    """
    figures, ranged = count(spot, progress), [p for p in players if p in spot.ranges]
    if spot.lightest_deal(ranged) >= _EVEN:
        return _without_specks(figures, spot, players)
    if figures.min() >= _SOUND * _all_deals(spot, players):
        return figures
    tiers = [_tiers(spot.ranges[player], _EVEN ** (1 / len(ranged))) for player in ranged]
    if prod(map(len, tiers)) * (seconds + _SETUP_SECONDS) > _MOST_SECONDS:
        if figures.sum() >= _MOSTLY_BLOCKED * _all_deals(spot, players):
            return _without_specks(figures, spot, players)  # still far finer than any sample
        raise TooFaintError("an exact count would lose these tiny weights; sample the spot instead")
    still_at_work: Progress = (lambda done: progress(1.0)) if progress else None
    total = np.zeros_like(figures)
    for chosen in product(*tiers):
        part = spot._replace(ranges=spot.ranges | dict(zip(ranged, chosen, strict=True)))
        total += _without_specks(count(part, still_at_work), part, players)
    return total


def _all_deals(spot: Spot, players: list[int]) -> float:
    weights = (
        float(spot.ranges[p].weights.sum()) if p in spot.ranges else spot.choices(p)
        for p in players
    )
    return comb(spot.spare, spot.to_come) * prod(weights)


def _without_specks(figures: Array, spot: Spot, players: list[int]) -> Array:
    figures[figures < _SPECK * _all_deals(spot, players)] = 0
    return figures


def _tiers(held: Holdings, ratio: float) -> list[Holdings]:
    """A range in parts, in each of which no weight is under `ratio` times another."""
    tiers = np.floor(np.log(held.weights) / np.log(ratio))
    return [Holdings(held.masks[tiers == n], held.weights[tiers == n]) for n in np.unique(tiers)]
