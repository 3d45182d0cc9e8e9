"""The sampler for Hold'em ranges on a flop or turn: each deal of hole cards meets many run-outs.

Every combo is scored on every run-out beforehand (`scoreboard.py`), so a round needs no deck, and
only compares its players' rows. The rounds take the scoreboards in turn. A run-out that holds a
player's card is passed over, which is fair because every deal blocks equally many.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from ....games import MOST_PLAYERS
from ....native.intrinsics import high_product, signed, unsigned
from ....native.jit import helper, kernel
from ....native.lanes import LANES
from ....native.pots import COLUMNS
from ....native.types import Array, Record
from ...spot import Spot
from ...subsets import card_sets
from ..method import Settings
from ..scoreboard import award_lanes, rows_for, scoreboards_for
from .deck import RANDOM_FIELDS, random_bits, seeded
from .hole_cards import DRAW_FIELDS, draw_combos, start_walks
from .proposals import make_proposals
from .sampler import FINE_PRECISION, MOST_ROUNDS, Chunk, Sampler
from .trades import end_batch, end_round, trades_for

_MOST_BATCHES, _MOST_ROUNDS_A_CHUNK = 80, 20_000
_GOLDEN = (5**0.5 - 1) / 2
_WORK = np.dtype(
    [("holes", "i8", MOST_PLAYERS), ("rows", "u2", MOST_PLAYERS), *RANDOM_FIELDS, *DRAW_FIELDS],
    align=True,
)


class _Table(NamedTuple):
    proposals: Array  # one for each player whose cards are not all known
    scoreboards: Array
    row_of: Array


def pays(spot: Spot, precision: float) -> bool:
    """Whether this is the quicker sampler."""
    return spot.is_like_holdem and spot.to_come in (1, 2) and precision <= FINE_PRECISION


def sampler_for(spot: Spot, settings: Settings) -> Sampler:
    held = [spot.holdings(player) for player in range(len(spot.holes))]
    rows = rows_for(np.concatenate([masks for masks, _ in held]))
    known_rows = rows.of(np.array([masks[0] for masks, _ in held]))
    run_outs = card_sets(spot.live, spot.to_come)[0]
    mixed = run_outs[np.argsort(np.arange(len(run_outs)) * _GOLDEN % 1)]  # neighbours are unlike
    table = _Table(
        make_proposals(spot._replace(ranges={p: held[p] for p in spot.open_players})),
        scoreboards_for(spot.tables, rows, mixed | spot.board),
        rows.row_of,
    )
    trades = trades_for(spot, settings.precision)
    rounds = int(min(LANES * (FINE_PRECISION / settings.precision) ** 2, MOST_ROUNDS))
    batches = min(_MOST_BATCHES, _MOST_ROUNDS_A_CHUNK // rounds)
    deals_a_round = comb(spot.spare, spot.to_come) / len(table.scoreboards)

    def sample(number: int) -> Chunk:
        works = seeded(np.zeros(1, _WORK), settings.seed, number)
        works["rows"][0, : len(held)] = known_rows
        tallies = np.zeros((batches, len(held), COLUMNS))
        squares = _sample_batches(table, trades.copy(), rounds, works, tallies)
        return Chunk(tallies, squares * deals_a_round**2, int(works["redraws"][0]))

    return Sampler(batches, rounds, deals_a_round * _chance_of_room(spot), sample)


def _chance_of_room(spot: Spot) -> float:
    """That the unknown cards, which are dealt here as if from ranges, clash with no other hand."""
    chance, left = 1.0, spot.spare + sum(spot.unknown)
    for unknown in spot.unknown:
        chance *= comb(left, unknown) / comb(spot.live.bit_count(), unknown)
        left -= unknown
    return chance


@kernel
def _sample_batches(
    table: _Table, trades: Array, rounds: int, works: Array, tallies: Array
) -> float:
    """Fill in a tally for each batch. Returns the sum of the squares of the rounds' weights."""
    work, squares = works[0], 0.0
    for batch in range(len(tallies)):
        tally = tallies[batch]
        pots = trades[0].latest[: len(tally)] if len(trades) else tally
        start_walks(work, table.proposals)
        turn = high_product(random_bits(work), len(table.scoreboards))
        for _ in range(rounds):
            turn = turn + 1 if turn + 1 < len(table.scoreboards) else 0
            weight = _deal(table, work)
            if weight:
                scores = table.scoreboards[unsigned(turn)]
                award_lanes(pots, weight, scores, work.rows)
                end_round(trades, work.holes, weight, tally)
                squares += weight * weight
        end_batch(trades, tally)
    return squares


@helper
def _deal(table: _Table, work: Record) -> float:
    _, weight = draw_combos(work, table.proposals)
    for turn in range(len(table.proposals) if weight else 0):
        player, low, high = table.proposals[turn].player, work.drawn[turn, 0], work.drawn[turn, 1]
        work.holes[player] = (1 << signed(low)) | (1 << signed(high))
        work.rows[player] = table.row_of[low, high]
    return weight
