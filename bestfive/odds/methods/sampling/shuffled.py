"""The sampler for any game: each round shuffles the deck, and scores the hands on a few boards."""

import numpy as np

from ....native.jit import kernel
from ....native.pots import COLUMNS
from ....native.types import Array
from ...spot import Spot
from ..method import Settings
from .boards import Layout, lay_out, settle_boards
from .hole_cards import Players
from .rounds import LONGEST_CHUNK, deal_round, new_work, players_of, set_table, start_batch
from .sampler import MOST_ROUNDS, Chunk, Sampler
from .strata import BLOCK, Strata, make_strata
from .trades import end_batch, end_round, trades_for

_MOST_BATCHES = 300  # in a chunk; more would only take longer to add up
_ROUNDS_A_HAND = 2  # of an Omaha pool; with more, the luck of the pool would outweigh the saving


def sampler_for(spot: Spot, settings: Settings) -> Sampler:
    tables, layout = spot.tables, lay_out(spot)
    players = players_of(spot, layout)
    strata = make_strata(spot) if spot.omaha_ranges else None
    trades = trades_for(spot, settings.precision)
    batches, rounds = _size_of_chunk(spot, layout, strata, settings.precision)

    def sample(number: int) -> Chunk:
        works = new_work(settings.seed, number, with_pools=strata is not None)
        tallies = np.zeros((batches, len(spot.holes), COLUMNS))
        squares = _sample_batches(
            tables, players, strata, trades.copy(), layout, rounds, works, tallies
        )
        return Chunk(tallies, squares * layout.run_outs**2, int(works["redraws"][0]))

    return Sampler(batches, rounds, layout.run_outs, sample)


def _size_of_chunk(
    spot: Spot, layout: Layout, strata: Strata | None, precision: float
) -> tuple[int, int]:
    """How many batches a chunk has, and how many rounds a batch. Both grow with the whole job."""
    most_hands = min(500_000, LONGEST_CHUNK / spot.seconds_to_score)
    deals = min(max(0.03 / precision**2, 20_000), most_hands / len(spot.holes))
    rounds = deals / layout.run_outs
    # Longer batches even out the ranges better, but there must be enough to measure their spread.
    a_batch = int(min(max(1e-5 / precision**2, rounds / _MOST_BATCHES, 4), MOST_ROUNDS))
    if strata is not None:
        a_batch = BLOCK * int(strata.turns["blocks"].mean()) * _ROUNDS_A_HAND
    return max(1, int(rounds / a_batch)), a_batch


@kernel
def _sample_batches(
    tables: Array,
    players: Players,
    strata: Strata | None,
    trades: Array,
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
        pots = trades[0].latest[: len(tally)] if len(trades) else tally
        start_batch(work, players, strata)
        for _ in range(rounds):
            weight = deal_round(t, work, players, layout, strata)
            if weight:
                settle_boards(tables, work, layout, len(players.known), weight, pots)
                end_round(trades, work.holes, weight, tally)
                squares += weight * weight
        end_batch(trades, tally)
    return squares
