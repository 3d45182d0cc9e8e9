"""Exact equity of known hands, without walking the boards.

Run-outs are counted by shape, first as if no flush existed. Then, suit by suit, those on which a
flush wins are taken out of that count and paid to the flush.

As Ks meets Qh Qd on Js 7s 2c 3d. The 44 rivers have 13 shapes. Without flushes, ace-king wins on
two shapes, which come in three ways each. Then the nine live spades are taken from the queens'
38 rivers, which makes it 15 to 29.
"""

from threading import local

import numpy as np

from ...games import Game
from ...native.bits import ranks_in
from ...native.intrinsics import count_bits, signed
from ...native.jit import helper, kernel
from ...native.pots import award, note_lows
from ...native.shapes import SHAPES
from ...native.tables import has_pair_tables, tables_for
from ...native.types import Array, Record
from ..spot import Spot
from .method import Answer, Settings, empty_tally
from .pairs import flush_contest, low_contest, unsuited_contest
from .run_outs import (
    RUN_OUT_FIELDS,
    count_offsuit_ways,
    joined,
    prepare,
    shapes_of_size,
    suited_sets,
)

_SECONDS = 2e-4  # before the flop; after it, the kernel takes less time than the call
_WORK = np.dtype(
    [
        *RUN_OUT_FIELDS,
        # By a run-out's shape, as if there were no flushes:
        ("best", "u2", SHAPES),  # the best high score
        ("high", "u2", SHAPES),  # the winners of each half
        ("low", "u2", SHAPES),
    ],
    align=True,
)


class _Room(local):
    """Each thread keeps a working record. To make one takes half as long as a count on a flop."""

    def __init__(self) -> None:
        self.works = np.empty(1, _WORK)


_room = _Room()


def applies(spot: Spot) -> bool:
    all_known = not (spot.ranges or spot.omaha_ranges or any(spot.unknown))
    return all_known and len(spot.boards) == 1 and has_pair_tables(spot.game)


def seconds(spot: Spot) -> float:
    return _SECONDS


def run(spot: Spot, settings: Settings) -> Answer:
    tally = empty_tally(len(spot.holes))
    _count(spot.tables, np.array(spot.holes), spot.board, spot.live, _room.works, tally)
    return Answer(tally)


def count_each(game: Game, holes: Array) -> Array:
    """A tally for each row of known hands, before the flop and with no dead cards."""
    tables, lives = tables_for(game), (game.deck ^ holes.sum(axis=1)).tolist()
    tallies = empty_tally(holes.size).reshape(*holes.shape, -1)
    for own, live, tally in zip(holes, lives, tallies, strict=True):
        _count(tables, own, 0, live, _room.works, tally)
    return tallies


@kernel
def _count(tables: Array, holes: Array, board: int, live: int, works: Array, tally: Array) -> None:
    t, work = tables[0], works[0]
    prepare(t, work, holes, board, live)
    _find_unsuited_winners(tables, work, len(holes), tally)
    for suit in range(4):
        _pay_flushes(tables, work, holes, suit, tally)
    for shape in shapes_of_size(work.to_come):
        if work.ways[shape]:
            award(tally, float(work.ways[shape]), signed(work.high[shape]), signed(work.low[shape]))


@helper
def _find_unsuited_winners(tables: Array, work: Record, players: int, tally: Array) -> None:
    """No flush changes a low, so those are noted here too."""
    for shape in shapes_of_size(work.to_come):
        board = signed(work.board_shape[shape])
        work.best[shape], work.high[shape] = unsuited_contest(tables[0], work, players, board)
        work.low[shape] = 0
        if len(tables) > 1:
            work.low[shape], with_low = low_contest(tables[1], work, players, board)
            note_lows(tally, float(work.ways[shape]), with_low)


@helper
def _pay_flushes(tables: Array, work: Record, holes: Array, suit: int, tally: Array) -> None:
    """Pay the run-outs on which a flush of this suit wins, and take them out of `ways`."""
    t, to_come = tables[0], work.to_come
    shown, live = ranks_in(work.board, suit), ranks_in(work.live, suit)
    from_hole = 0
    for hole in holes:
        from_hole = max(from_hole, min(count_bits(ranks_in(hole, suit)), 2))
    fewest = max(5 - from_hole - count_bits(shown), 0)
    if fewest > to_come or from_hole < t.must_play:
        return
    count_offsuit_ways(t, work, suit, to_come - fewest)
    for place in suited_sets(fewest, to_come):
        ranks, suited = signed(t.unpaired_ranks[place]), signed(t.unpaired_shape[place])
        if ranks & ~live:
            continue
        flush, winners = flush_contest(t, holes, suit, shown | ranks)
        with_no_low = 0  # these all have the same winners, and are paid at once
        for offsuit in shapes_of_size(to_come - count_bits(ranks)):
            shape = joined(t, suited, offsuit)
            # A product, because a branch here would often be guessed wrong.
            won = work.offsuit_ways[offsuit] * (flush > work.best[shape])
            work.ways[shape] -= won
            if len(tables) > 1 and work.low[shape]:
                award(tally, float(won), winners, signed(work.low[shape]))
            else:
                with_no_low += won
        award(tally, float(with_no_low), winners)
