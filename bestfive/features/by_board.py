"""The strength of many hands on one board: each run-out is swept once, for all of them."""

from math import comb
from typing import NamedTuple

import numpy as np

from ..native.bits import flush_suit, ranks_in
from ..native.intrinsics import count_bits, highest_bit, lowest_bit, unsigned
from ..native.jit import helper, kernel, subroutine
from ..native.types import Array, Record
from ..odds.methods.sweep.levels import COMBO_COUNT, Ranges, clear
from ..odds.rows import PLACE_BITS, PLACE_MASK
from .river import IN_ALL, RIVER_FIELDS, find_points, prepare
from .sums import BINS, NOW, ROUNDING_ERROR, add_run_out, finish

WORK = np.dtype(
    [
        ("passed", "f8", IN_ALL + 1),
        ("points", "f8", COMBO_COUNT),
        ("now", "f8", COMBO_COUNT),  # by combo
        ("wanted", "u2", COMBO_COUNT),  # the combos that some row holds
        ("wanted_count", "i8"),
        ("rivers", "i8", comb(49, 2)),  # the ways that a board can end
        *RIVER_FIELDS,  # last: a record that begins as another does makes Numba warn
    ],
    align=True,
)


class Opponent(NamedTuple):
    combos: Ranges  # all 1,326
    weights: Array


class Batch(NamedTuple):
    """Rows in the order of their keys, and where their figures go."""

    keys: Array
    rows: Array  # the number of each among the caller's
    figures: Array
    histograms: Array  # it may have no columns


def new_sums(bins: int) -> Array:
    return np.zeros((COMBO_COUNT, BINS + bins))


@kernel
def sweep_boards(
    tables: Array, opponent: Opponent, batch: Batch, groups: Array, works: Array, sums: Array
) -> None:
    """Each group is the start and the end of the rows of one board."""
    t, work = tables[0], works[0]
    for group in range(len(groups)):
        start, end = groups[group, 0], groups[group, 1]
        board = batch.keys[start] >> PLACE_BITS
        _list_wanted(work, batch.keys[start:end], sums)
        _sweep(t, work, opponent, board)
        for place in range(work.wanted_count):
            combo = work.wanted[place]
            live = _live_weight(work, opponent, combo)
            work.now[combo] = min(max(work.points[combo] / (2 * live), 0), 1) if live else np.nan
        _add_run_outs(t, work, opponent, board, sums)
        for place in range(start, end):
            combo, row = batch.keys[place] & PLACE_MASK, batch.rows[place]
            batch.figures[row, NOW] = work.now[combo]
            finish(sums[combo], batch.figures[row], batch.histograms[row])


@kernel
def sweep_rivers(
    tables: Array, opponent: Opponent, boards: Array, copies: Array, works: Array, sums: Array
) -> None:
    """Add some whole boards to the sums of every combo."""
    t, work = tables[0], works[0]
    work.wanted_count = COMBO_COUNT
    for combo in range(COMBO_COUNT):
        work.wanted[combo] = combo
    for number, board in enumerate(boards):
        _sweep(t, work, opponent, board)
        _add_river(work, opponent, board, float(copies[number]), sums)


@helper
def _list_wanted(work: Record, keys: Array, sums: Array) -> None:
    work.wanted_count = 0
    for place in range(len(keys)):
        if place == 0 or keys[place] != keys[place - 1]:
            work.wanted[work.wanted_count] = keys[place] & PLACE_MASK
            clear(sums[keys[place] & PLACE_MASK])
            work.wanted_count += 1


@helper
def _add_run_outs(t: Record, work: Record, opponent: Opponent, board: int, sums: Array) -> None:
    for river in work.rivers[: _list_rivers(work, board)]:
        if river != board:  # else it has just been swept
            _sweep(t, work, opponent, river)
        _add_river(work, opponent, river, 1.0, sums)


@helper
def _list_rivers(work: Record, board: int) -> int:
    """Those that share a sort are side by side: by ranks, and then with no flush or with one."""
    if count_bits(board) == 5:
        work.rivers[0] = board
        return 1
    listed = 0
    for high in range(13):
        for low in range(high + 1 if count_bits(board) == 3 else 1):
            for with_flush in False, True:
                listed = _list_suits(work, listed, board, (high, low), with_flush)
    return listed


@helper
def _list_suits(
    work: Record, listed: int, board: int, ranks: tuple[int, int], with_flush: bool
) -> int:
    """The run-outs of two ranks; on a turn, of the first alone."""
    for suits in range(16 if count_bits(board) == 3 else 4):
        first, second = 13 * (suits % 4) + ranks[0], 13 * (suits // 4) + ranks[1]
        river = board | (1 << first) | ((1 << second) if count_bits(board) == 3 else 0)
        is_repeat = count_bits(board) == 3 and ranks[0] == ranks[1] and second > first
        has_flush = count_bits(ranks_in(river, flush_suit(river))) >= 3
        if count_bits(river) == 5 and has_flush == with_flush and not is_repeat:
            work.rivers[listed] = river
            listed += 1
    return listed


@subroutine
def _sweep(t: Record, work: Record, opponent: Opponent, board: int) -> None:
    prepare(t, work, opponent.combos, board)
    find_points(work, opponent.weights, work.passed, work.points)


@helper
def _add_river(work: Record, opponent: Opponent, board: int, copies: float, sums: Array) -> None:
    for place in range(work.wanted_count):
        combo = work.wanted[place]
        if not opponent.combos.combos[combo] & board:
            live = _live_weight(work, opponent, combo)
            if live:
                add_run_out(sums[combo], work.points[combo], live, copies)


@helper
def _live_weight(work: Record, opponent: Opponent, combo: int) -> float:
    """What the board that was last swept and this combo leave of the opposing weight."""
    cards, total = opponent.combos.combos[combo], work.passed[IN_ALL]
    blocked = work.passed[unsigned(lowest_bit(cards))] + work.passed[unsigned(highest_bit(cards))]
    live: float = total - blocked + opponent.weights[combo]
    return live if live > ROUNDING_ERROR * total else 0.0
