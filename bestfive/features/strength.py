"""`strength_many` and `potential_many`: which rows go to which kernel, and what comes back."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..cards.masks import DECK_MASK
from ..cards.values import whole_number
from ..errors import DealError, LimitError, quoted
from ..games import HOLDEM
from ..hands.memo import Lazy
from ..native.tables import tables_for
from ..native.threads import Progress, check_threads, run_chunks
from ..native.types import Array
from ..odds.isomorphism import Symmetry, mean_of_isomorphic
from ..odds.methods.method import CHUNK_SECONDS, add_up
from ..odds.rows import PLACE_BITS, Rows, read_opponent, read_rows
from ..odds.subsets import card_sets
from ..ranges.vectors import COMBOS, MASKS
from . import by_board, by_hand
from .by_board import Batch, Opponent, new_sums
from .river import ALL_COMBOS
from .sums import (
    BINS,
    FIGURES,
    MEAN,
    MEAN_SQUARE,
    NEGATIVE,
    NOW,
    POINTS,
    POSITIVE,
    SQUARES,
    WEIGHT,
    mark_bins,
)

MOST_BINS = 2000
_BLOCK = 1 << 21  # rows that are sorted at once, at about 50 bytes each
_RIVERS_A_CHUNK = 500
# Rough seconds, by the size of the board.
_A_BOARD = {3: 2e-2, 4: 8e-4, 5: 1.5e-5}
_A_HAND = {3: 4e-4, 4: 3e-5, 5: 1.5e-5}


class Strength:
    """A strength is the share of the opposing weight that a hand beats, with ties as half."""

    def __init__(self, figures: Array, histograms: Array | None, bins: int) -> None:
        self.now: NDArray[np.float64] = figures[..., NOW]
        # Of the strength on the river, over all run-outs:
        self.mean: NDArray[np.float64] = figures[..., MEAN]
        self.mean_square: NDArray[np.float64] = figures[..., MEAN_SQUARE]
        self._histograms, self._bins = histograms, bins

    @Lazy
    def histogram(self) -> NDArray[np.float64]:
        """The share of the run-outs in each bin. On a river, it is made when first asked for."""
        if self._histograms is not None:
            return self._histograms
        histograms = np.zeros((*self.now.shape, self._bins))
        mark_bins(self.now.flatten(), histograms.reshape(-1, self._bins))
        return histograms

    def __repr__(self) -> str:
        figures = f"now={self.now!r}, mean={self.mean!r}, mean_square={self.mean_square!r}"
        return f"Strength({figures}, bins={self._bins})"


class Potential(NamedTuple):
    positive: NDArray[np.float64]  # the chance of ending ahead of a hand that is ahead now
    negative: NDArray[np.float64]  # the chance of ending behind one that is behind now


def strength_many(
    holes: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    bins: int = 50,
    against: Any = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Strength:
    """Each row's strength now and on the river, against a random hand or a range."""
    if whole_number(bins) not in range(1, MOST_BINS + 1):
        raise LimitError(f"a histogram has 1 to {MOST_BINS:,} bins, not {quoted(bins)}")
    bins = int(bins)
    check_threads(threads)
    rows, (weights, symmetry) = read_rows(holes, boards), read_opponent(against)
    job = _Job(rows, Opponent(ALL_COMBOS, weights), symmetry, threads, progress)
    is_river = rows.board_size == 5
    if rows.board_size:
        figures, histograms = job.after_the_flop(0 if is_river else bins, with_potential=False)
    else:
        figures, histograms = job.before_the_flop(bins)
    figures = figures.reshape(*rows.shape, figures.shape[1])
    return Strength(figures, None if is_river else histograms.reshape(*rows.shape, bins), bins)


def potential_many(
    holes: ArrayLike,
    boards: ArrayLike,
    *,
    against: Any = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Potential:
    """Each row's potentials by the river, as Billings, Papp, Schaeffer and Szafron define them."""
    check_threads(threads)
    rows, (weights, symmetry) = read_rows(holes, boards), read_opponent(against)
    if not rows.board_size:
        raise DealError("potential needs a board of 3, 4 or 5 cards")
    job = _Job(rows, Opponent(ALL_COMBOS, weights), symmetry, threads, progress)
    figures = job.after_the_flop(0, with_potential=True)[0]
    return Potential(*(figures[:, column].reshape(rows.shape) for column in (POSITIVE, NEGATIVE)))


class _Job(NamedTuple):
    rows: Rows
    opponent: Opponent
    symmetry: Symmetry
    threads: int | None
    progress: Progress

    def after_the_flop(self, bins: int, with_potential: bool) -> tuple[Array, Array]:
        count = len(self.rows.holes)
        figures, histograms = np.empty((count, FIGURES)), np.empty((count, bins))
        for start in range(0, count, _BLOCK):
            keys = self.rows.keys(self.symmetry, slice(start, start + _BLOCK))
            order = keys.argsort()
            batch = Batch(keys[order], order + start, figures, histograms)
            self._do_block(batch, with_potential, start / count, len(keys) / count)
        return figures, histograms

    def _do_block(self, batch: Batch, with_potential: bool, done: float, share: float) -> None:
        """A board with enough different hands is swept. The others go hand by hand."""
        size, progress = self.rows.board_size, self.progress
        hands, boards = _runs(batch.keys), _runs(batch.keys >> PLACE_BITS)
        hands_a_board = np.diff(hands[:, 0].searchsorted(np.r_[boards[:, 0], len(batch.keys)]))
        is_swept = (hands_a_board * _A_HAND[size] >= _A_BOARD[size]) & (not with_potential)
        chunks = [
            *_chunks(by_board.sweep_boards, by_board.WORK, boards[is_swept], _A_BOARD[size]),
            *_chunks(
                by_hand.count_hands,
                by_hand.WORK,
                hands[~is_swept.repeat(hands_a_board)],
                _A_HAND[size],
            ),
        ]

        def do_chunk(number: int) -> None:
            count, work, groups = chunks[number]
            room = np.zeros(1, work), new_sums(batch.histograms.shape[1])
            count(tables_for(HOLDEM), self.opponent, batch, groups, *room)

        in_block = progress and (lambda part: progress(min(done + share * part, 1.0)))
        run_chunks(do_chunk, range(len(chunks)), self.threads, in_block)

    def before_the_flop(self, bins: int) -> tuple[Array, Array]:
        """One sweep of all the boards serves every combo."""
        combos = self.rows.keys(self.symmetry)
        boards, copies = card_sets(DECK_MASK, 5 if len(combos) else 0, self.symmetry)

        def sweep_chunk(start: int) -> tuple[Array]:
            part, sums = slice(start, start + _RIVERS_A_CHUNK), new_sums(bins)
            some, work = (boards[part], copies[part]), np.zeros(1, by_board.WORK)
            by_board.sweep_rivers(tables_for(HOLDEM), self.opponent, *some, work, sums)
            return (sums,)

        starts = range(0, len(boards), _RIVERS_A_CHUNK)
        (sums,) = add_up(sweep_chunk, starts, self.threads, self.progress)
        sums = mean_of_isomorphic(sums, MASKS, self.symmetry)
        with np.errstate(invalid="ignore"):
            means = sums / sums[:, [WEIGHT]]
            now = _strength_of_two_cards(self.opponent.weights)
        return np.c_[now, means[:, [POINTS, SQUARES]]][combos], means[combos, BINS:]


def _strength_of_two_cards(weights: Array) -> Array:
    """With no board, a pair beats any high cards, and then the ranks decide."""
    low, high = np.sort(COMBOS % 13, axis=1).astype(int).T
    scores = np.where(low == high, 13 * 13, 0) + 13 * high + low
    live = (MASKS[:, None] & MASKS == 0) * weights
    return np.asarray((live * (np.sign(scores[:, None] - scores) + 1)).sum(1) / (2 * live.sum(1)))


def _runs(values: Array) -> Array:
    """The start and the end of each run of equal values."""
    starts = np.r_[0, np.flatnonzero(values[1:] != values[:-1]) + 1]
    return np.stack([starts, np.r_[starts[1:], len(values)]], axis=1)


def _chunks(
    count: Callable[..., None], work: np.dtype[Any], groups: Array, seconds_each: float
) -> list[tuple[Callable[..., None], np.dtype[Any], Array]]:
    size = max(int(CHUNK_SECONDS / seconds_each), 1)
    return [(count, work, groups[start : start + size]) for start in range(0, len(groups), size)]
