"""Keeping the digits of small counts.

The methods for ranges subtract: blocked deals from all deals, and a count without flushes from
the true one. Where the terms cancel, rounding error is left in place of 0, and the error of a
heavy combo can be more than the whole of a very light one. Ranges whose weights lie that far apart
are cut into *tiers* of like weight, which are counted apart and then added.
"""

from collections.abc import Callable
from itertools import product
from math import comb, prod

import numpy as np

from ..errors import LimitError
from ..native.pots import LOW
from ..native.types import Array
from .methods.method import Settings, empty_tally
from .spot import Holdings, Spot

Count = Callable[[Spot, Settings], Array]

# As parts of the weight of all deals, blocked ones too:
_ROUNDING_ERROR = 1e-13  # a figure below this is what cancellation left in place of 0
_ACCURATE = 1e-7  # a figure above this has digits to spare
_MOSTLY_BLOCKED = 1e-4  # a total below this is too small to put up with the rounding error

_TIER_RATIO = 1e-6  # the least ratio of two deals' weights at which neither is lost in rounding
_MOST_SECONDS, _SETUP_SECONDS = 15, 1e-3  # rough, for all the tiers and for starting each


class CancellationError(LimitError):
    """A spot whose exact answer would be lost in rounding error."""


def tally_accurately(
    count: Count, spot: Spot, settings: Settings, seconds: Callable[[Spot], float]
) -> Array:
    """`count_accurately` for a tally, whose empty low column must not pass for lost digits."""

    def without_low(tier: Spot, settings: Settings) -> Array:
        return count(tier, settings)[:, :LOW]

    tally = empty_tally(len(spot.holes))
    tally[:, :LOW] = count_accurately(without_low, spot, settings, spot.open_players, seconds)
    return tally


def count_accurately(
    count: Count,
    spot: Spot,
    settings: Settings,
    players: list[int],
    seconds: Callable[[Spot], float] = lambda spot: 0,
) -> Array:
    """What `count` gives in about `seconds`, with true zeros and with no small figure lost.

    Each of its figures must be a sum over deals, weighted by the ranges of `players`.
    """
    figures, ranged = count(spot, settings), [p for p in players if p in spot.ranges]
    if spot.lightest_deal(ranged) >= _TIER_RATIO:
        return _with_true_zeros(figures, spot, players)
    if figures.min() >= _ACCURATE * _all_deals(spot, players):
        return figures
    tiers = {p: in_tiers(spot.ranges[p], _TIER_RATIO ** (1 / len(ranged))) for p in ranged}
    if prod(map(len, tiers.values())) * (seconds(spot) + _SETUP_SECONDS) <= _MOST_SECONDS:
        return _count_by_tiers(count, spot, settings, players, tiers)
    if figures.sum() >= _MOSTLY_BLOCKED * _all_deals(spot, players):
        return _with_true_zeros(figures, spot, players)  # still far finer than any sample
    raise CancellationError("an exact count would lose these tiny weights; sample the spot instead")


def _count_by_tiers(
    count: Count,
    spot: Spot,
    settings: Settings,
    players: list[int],
    tiers: dict[int, list[Holdings]],
) -> Array:
    if progress := settings.progress:  # it has reached 1, but must still be able to stop the work
        settings = settings._replace(progress=lambda done: progress(1.0))
    figures = []
    for chosen in product(*tiers.values()):
        part = spot._replace(ranges=spot.ranges | dict(zip(tiers, chosen, strict=True)))
        figures.append(_with_true_zeros(count(part, settings), part, players))
    return np.asarray(sum(figures))


def _all_deals(spot: Spot, players: list[int]) -> float:
    weights = (
        float(spot.ranges[p].weights.sum()) if p in spot.ranges else spot.choices(p)
        for p in players
    )
    return comb(spot.spare, spot.to_come) * prod(weights)


def _with_true_zeros(figures: Array, spot: Spot, players: list[int]) -> Array:
    figures[figures < _ROUNDING_ERROR * _all_deals(spot, players)] = 0
    return figures


def in_tiers(held: Holdings, ratio: float) -> list[Holdings]:
    """A range in parts, in each of which no weight is under `ratio` times another."""
    tiers = tier_of(held.weights, ratio)
    return [Holdings(held.masks[tiers == n], held.weights[tiers == n]) for n in np.unique(tiers)]


def tier_of(weights: Array, ratio: float) -> Array:
    return np.asarray(np.floor(np.log(weights) / np.log(ratio)))
