"""Equity from random deals, for any game and any mix of hands and ranges.

Take AhKh against "QQ+" and a random hand. The range is dealt first, say KsKd, and the deal gets a
weight that undoes any bias in that choice (`hole_cards`, `proposals`). The other 48 cards are
shuffled (`deck`): two go to the random hand, and 40 make 16 boards, each of which is settled
(`boards`). Such rounds come in batches, and the spread among batches gives the standard errors
(`errors`). Sampling stops once those are small enough, or too much work has been wasted.

Omaha ranges are too big to be dealt in that way, and have their own (`omaha_hands`, `strata`).
"""

from contextlib import closing
from math import prod

import numpy as np

from ....errors import LimitError
from ....native.jit import kernel
from ....native.pots import COLUMNS
from ....native.threads import in_order
from ....native.types import Array
from ...spot import Spot
from ..method import USUAL_PRECISION, Answer, Settings
from .boards import Layout, lay_out, settle_boards
from .errors import Sums, estimate, pools_of, sum_batches
from .hole_cards import Players
from .rounds import LONGEST_CHUNK, deal_round, new_work, players_of, set_table, start_batch
from .strata import BLOCK, Strata, make_strata

_FEWEST_BATCHES = 150  # before an error bar is believed
_MOST_BATCHES = 300  # in a chunk; more would only take longer to add up
_ROUNDS_A_HAND = 2  # of an Omaha pool; with more, the luck of the pool would outweigh the saving
# Work is counted in rounds and never by the clock, so that a seed repeats.
_MOST_WASTED_ROUNDS = 1.5e7
_REDRAWS_A_ROUND = 100  # take about as long
_HOPELESS = 20  # rounds wasted for each that counts


def applies(spot: Spot) -> bool:
    return True


def seconds(spot: Spot) -> float:
    """At the usual precision, for an even contest, in which a deal's variance is a quarter."""
    return 0.25 / USUAL_PRECISION**2 * len(spot.holes) * spot.seconds_to_score


def run(spot: Spot, settings: Settings) -> Answer:
    threads, progress, precision, seed = settings
    tables, layout, pools = spot.tables, lay_out(spot), pools_of(spot)
    players = players_of(spot, layout)
    strata = make_strata(spot) if spot.omaha_ranges else None
    batches, rounds = _size_of_chunk(spot, layout, strata, precision)

    def sample_chunk(number: int) -> Sums:
        works = new_work(seed, number, with_pools=strata is not None)
        tallies = np.zeros((batches, len(spot.holes), COLUMNS))
        squares = _sample_batches(tables, players, strata, layout, rounds, works, tallies)
        spent = batches * rounds + int(works["redraws"][0]) / _REDRAWS_A_ROUND
        return sum_batches(tallies, pools, squares, spent)

    sums, done, deals = None, 0.0, 0
    with closing(in_order(sample_chunk, range(1 << 40), threads)) as chunks:
        for chunk in chunks:
            sums = sums.plus(chunk) if sums else chunk
            deals += batches * rounds * layout.run_outs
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


def _size_of_chunk(
    spot: Spot, layout: Layout, strata: Strata | None, precision: float
) -> tuple[int, int]:
    """How many batches a chunk has, and how many rounds a batch. Both grow with the whole job."""
    most_hands = min(500_000, LONGEST_CHUNK / spot.seconds_to_score)
    deals = min(max(0.03 / precision**2, 20_000), most_hands / len(spot.holes))
    rounds = deals / layout.run_outs
    # Longer batches even out the ranges better, but there must be enough to measure their spread.
    a_batch = int(min(max(1e-5 / precision**2, rounds / _MOST_BATCHES, 4), 1000))
    if strata is not None:
        a_batch = BLOCK * int(strata.turns["blocks"].mean()) * _ROUNDS_A_HAND
    return max(1, int(rounds / a_batch)), a_batch


def _patience_used(spent: float, useful: float, precision: float) -> float:
    """The share of its allowance that a run has wasted on ranges that block each other.

    A finer precision than usual has a greater allowance, unless nearly all the work is wasted.
    """
    wasted, allowed = spent - useful, _MOST_WASTED_ROUNDS
    if precision < USUAL_PRECISION and wasted < _HOPELESS * useful:
        allowed *= (USUAL_PRECISION / precision) ** 2
    return wasted / allowed


@kernel
def _sample_batches(
    tables: Array,
    players: Players,
    strata: Strata | None,
    layout: Layout,
    rounds: int,
    works: Array,
    tallies: Array,
) -> float:
    """Fill in a tally for each batch. Returns the sum of the squares of the rounds' weights."""
    t, work = tables[0], works[0]
    set_table(t, work, players, layout)
    squares = 0.0
    for batch in range(len(tallies)):
        tally = tallies[batch]
        start_batch(work, players, strata)
        for _ in range(rounds):
            weight = deal_round(t, work, players, layout, strata)
            if weight:
                settle_boards(tables, work, layout, len(players.known), weight, tally)
                squares += weight * weight
    return squares * layout.run_outs**2
