"""Standard errors, from the spread among batches. Only batches are independent of each other.

With w for a batch's weight and x for what a player won of it, the player's equity is estimated
as r = sum(x) / sum(w). The variance of that ratio estimator is sum((x - r w)^2) / sum(w)^2.
"""

from __future__ import annotations

from operator import add
from typing import NamedTuple

import numpy as np

from ....native.pots import SHARED
from ....native.types import Array
from ...spot import Spot, pots_won


class Pools(NamedTuple):
    """Players who are dealt alike pool their results, which makes them equal and more precise.

    If all are alike, their equities are known beforehand. The ties are then what is measured,
    since those are the least certain of the figures that remain.
    """

    parts: Array  # a row for each player, which averages the results of those who are alike
    all_alike: bool


class Sums(NamedTuple):
    """Sums over batches. Those with an x have a figure for each player."""

    tally: Array
    x: Array
    xx: Array
    xw: Array
    w: float
    ww: float
    round_squares: float  # like `ww`, but of each round's weight
    spent: float  # the work done, in rounds

    def plus(self, other: Sums) -> Sums:
        return Sums(*map(add, self, other))


class Estimate(NamedTuple):
    errors: Array  # of each player's equity
    worst_error: float  # of the figures that are measured
    # Effective sample sizes: so many of equal weight would tell as much.
    batches: float
    rounds: float


def pools_of(spot: Spot) -> Pools:
    firsts = np.array([spot.first_alike(player) for player in range(len(spot.holes))])
    alike = firsts[:, None] == firsts
    return Pools(alike / alike.sum(axis=1), not firsts.any())


def sum_batches(tallies: Array, pools: Pools, round_squares: float, spent: float) -> Sums:
    """The sums for a tally of each batch. `einsum` stays on this thread, where `@` may not."""
    won = pots_won(tallies)
    measured = tallies[..., SHARED] if pools.all_alike else won
    x = np.einsum("pq,qb->pb", pools.parts, np.ascontiguousarray(measured.T))
    w = np.einsum("bp->b", won)
    return Sums(
        tally=np.einsum("pq,qc->pc", pools.parts, np.einsum("bpc->pc", tallies)),
        x=x.sum(axis=1),
        xx=np.einsum("pb,pb->p", x, x),
        xw=np.einsum("pb,b->p", x, w),
        w=float(w.sum()),
        ww=float(np.einsum("b,b", w, w)),
        round_squares=round_squares,
        spent=spent,
    )


def variance_of(ratio: Array, xx: Array, xw: Array, w: Array | float, ww: Array | float) -> Array:
    return np.asarray(np.maximum(xx - 2 * ratio * xw + ratio**2 * ww, 0) / w**2)


def estimate(sums: Sums, pools: Pools) -> Estimate:
    if not sums.round_squares:
        return Estimate(np.ones(len(sums.x)), 1.0, 0.0, 0.0)
    ratio, rounds = sums.x / sums.w, sums.w**2 / sums.round_squares
    variance = variance_of(ratio, sums.xx, sums.xw, sums.w, sums.ww)
    unseen = 1 / rounds  # an outcome that was never seen may yet come once in so many rounds
    measured = np.sqrt(variance + unseen**2)
    errors = np.full_like(measured, unseen) if pools.all_alike else measured
    return Estimate(errors, float(measured.max()), sums.w**2 / sums.ww, rounds)
