"""Equity from random deals, for any game and any mix of hands and ranges.

Take AhKh against "QQ+" and a random hand. The range is dealt first, say KsKd, and the deal gets a
weight that undoes any bias in that choice (`hole_cards`, `proposals`). The other 48 cards are
shuffled (`deck`): two go to the random hand, and 40 make 16 boards, each of which is settled
(`boards`). Such rounds come in batches, and the spread among batches gives the standard errors
(`errors`). Sampling stops once those are small enough, or too much work has been wasted.

That is `shuffled`. Where several ranges are dealt, `side_by_side` settles many more boards a round.
Omaha ranges are too big to be dealt in that way, and have their own (`omaha_hands`, `strata`).
"""

from contextlib import closing
from math import prod

from ....errors import LimitError
from ....native.threads import in_order
from ...spot import Spot
from ..method import USUAL_PRECISION, Answer, Settings
from . import shuffled, side_by_side
from .errors import Sums, estimate, pools_of, sum_batches

_FEWEST_BATCHES = 150  # before an error bar is believed
# Work is counted in rounds and never by the clock, so that a seed repeats.
_MOST_WASTED_ROUNDS = 1.5e7
_REDRAWS_A_ROUND = 50  # take about as long
_HOPELESS = 20  # rounds wasted for each that counts


def applies(spot: Spot) -> bool:
    return True


def seconds(spot: Spot) -> float:
    """At the usual precision, for an even contest, in which a deal's variance is a quarter."""
    return 0.25 / USUAL_PRECISION**2 * len(spot.holes) * spot.seconds_to_score


def run(spot: Spot, settings: Settings) -> Answer:
    threads, progress, precision, _ = settings
    way = side_by_side if side_by_side.pays(spot, precision) else shuffled
    sampler, pools = way.sampler_for(spot, settings), pools_of(spot)
    rounds = sampler.batches * sampler.rounds  # in a chunk

    def sample_chunk(number: int) -> Sums:
        tallies, squares, redraws = sampler.sample(number)
        return sum_batches(tallies, pools, squares, rounds + redraws / _REDRAWS_A_ROUND)

    sums, done, deals = None, 0.0, 0.0
    with closing(in_order(sample_chunk, range(1 << 40), threads)) as chunks:
        for chunk in chunks:
            sums = sums.plus(chunk) if sums else chunk
            deals += rounds * sampler.deals_a_round
            found = estimate(sums, pools)
            ready = min((precision / found.worst_error) ** 2, found.batches / _FEWEST_BATCHES)
            done = max(done, ready, _patience_used(sums.spent, found.rounds, precision))
            if done > 1:
                break
            if progress:
                progress(done)
    if not sums or found.batches < _FEWEST_BATCHES:
        raise LimitError(
            "the ranges block each other in too many deals to be sampled; "
            "widen them, or leave a player out"
        )
    if progress:
        progress(1.0)
    # Scaled so that its total estimates the weight of all the ways to deal the ranges.
    scale = prod(float(held.weights.sum()) for held in spot.ranges.values()) / deals
    scale *= prod(held.total for held in spot.omaha_ranges.values())
    return Answer(sums.tally * scale, found.errors)


def _patience_used(spent: float, useful: float, precision: float) -> float:
    """The share of its allowance that a run has wasted on ranges that block each other.

    A finer precision than usual has a greater allowance, unless nearly all the work is wasted.
    """
    wasted, allowed = spent - useful, _MOST_WASTED_ROUNDS
    if precision < USUAL_PRECISION and wasted < _HOPELESS * useful:
        allowed *= (USUAL_PRECISION / precision) ** 2
    return wasted / allowed
