"""Sampling until every player's standard error is small enough, or too much work is wasted."""

import os
from contextlib import closing
from hashlib import blake2b

import numpy as np

from ...errors import LimitError
from ...native.threads import in_order
from ...native.types import Array
from ..spot import Spot, pots_won
from . import sample
from .drums import fill_drums
from .method import USUAL_PRECISION, Answer, Settings

_FEWEST_BATCHES = 150  # before an error bar is believed
# Work is counted in deals and never by the clock, so that a seed repeats.
_MOST_WASTED_DEALS = 1.5e7
_REDRAWS_A_DEAL = 100  # take about as long
_HOPELESS = 20  # deals wasted for each that counts


def _picks(spot: Spot) -> Array:
    """Where in the shuffled deck each board of a deal takes its cards.

    The cards lie in a row for each card to come. Boards read down the columns, and before the flop
    down the diagonals too, so all cards are used equally and no two boards share more than one.
    """
    if not spot.game.board_cards:
        return np.zeros((0, 5), np.uint8)
    # The more is still to come, the less the hole cards decide, and the more boards pay off.
    width = min(spot.spare // spot.to_come, 8 if spot.to_come == 5 else 6) if spot.to_come else 1
    slopes = 2 if spot.to_come == 5 and width >= 5 else 1
    slope, column, row = np.ogrid[:slopes, :width, :5]
    places = np.where(
        row < spot.to_come, row * width + (column + slope * row) % width, sample.SHOWN + 4 - row
    )
    return np.asarray(places.reshape(-1, 5), np.uint8)


def run(spot: Spot, settings: Settings) -> Answer:
    threads, progress, precision, seed = settings
    seed = os.urandom(16) if seed is None else seed
    drums = fill_drums(spot)
    holes, unknown, picks = np.array(spot.holes), np.array(spot.unknown), _picks(spot)
    # Players who are dealt alike pool their results, which makes them equal and more precise.
    firsts = np.array([spot.first_alike(player) for player in range(len(holes))])
    pools = (firsts[:, None] == firsts) / np.bincount(firsts)[firsts]
    for_boards = len(np.unique(picks[picks < sample.SHOWN]))
    # Longer batches even out the ranges better, but there must be enough to measure their spread.
    batch = int(min(max(1e-5 / precision**2, 4), 1000))
    showdowns = min(max(0.03 / precision**2, 20_000), 500_000 / len(holes))
    batches = max(1, int(showdowns / max(len(picks), 1) / batch))

    def sample_chunk(number: int) -> tuple[Array, int]:
        state = blake2b(repr((seed, number)).encode(), digest_size=8).digest()
        work, tally = np.zeros(1, sample.SAMPLE_WORK), np.zeros((len(holes), 8))
        sample.sample_deals(
            spot.tables, holes, unknown, pools, drums, spot.board, spot.live, picks, for_boards,
            batches, batch, int.from_bytes(state, signed=True), work, tally,
        )  # fmt: skip
        tally[:, :4] = (pools[:, :, None] * tally[:, :4]).sum(axis=1)
        tally[:, 4], tally[:, 5] = work["xx"][0, : len(holes)], work["xw"][0, : len(holes)]
        tally[:, 6], tally[:, 7] = work["ww"], work["squares"] * max(len(picks), 1) ** 2
        return tally, int(work["redraws"][0])

    sums = np.zeros((len(holes), 8))
    done = spent = 0.0
    with closing(in_order(sample_chunk, range(1 << 40), threads)) as chunks:
        for chunk, redraws in chunks:
            sums += chunk
            spent += batches * batch + redraws / _REDRAWS_A_DEAL
            errors, worth, deals_worth = _errors(sums)
            ready = min((precision / errors.max()) ** 2, worth / _FEWEST_BATCHES)
            done = max(done, ready, _patience_used(spent, deals_worth, precision))
            if done > 1:
                break
            if progress:
                progress(done)
    if worth < _FEWEST_BATCHES:
        raise LimitError(
            "the ranges block each other in too many deals to be sampled; "
            "widen them, or leave a player out"
        )
    if progress:
        progress(1.0)
    return Answer(sums[:, :4], errors)


def _errors(sums: Array) -> tuple[Array, float, float]:
    """The standard errors, and how many batches, and deals, of equal weight would tell as much."""
    won = pots_won(sums)
    xx, xw, ww, squares = sums[:, 4:].T
    total = won.sum()
    if not squares[0]:
        return np.ones(len(sums)), 0.0, 0.0
    share, deals = won / total, total**2 / squares[0]
    spread = np.maximum(xx - 2 * share * xw + share**2 * ww, 0) / total**2
    # An outcome that was never seen may yet come once in so many deals.
    return np.sqrt(spread + 1 / deals**2), total**2 / ww[0], deals


def _patience_used(spent: float, useful: float, precision: float) -> float:
    """The share of its allowance that a run has wasted on ranges that block each other.

    A finer precision than usual has a greater allowance, unless nearly all the work is wasted.
    """
    wasted, allowed = spent - useful, _MOST_WASTED_DEALS
    if precision < USUAL_PRECISION and wasted < _HOPELESS * useful:
        allowed *= (USUAL_PRECISION / precision) ** 2
    return wasted / allowed
