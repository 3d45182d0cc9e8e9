"""Exact equity of known hands, without walking the boards.

Boards are counted by shape, first as if no flush existed. Then, suit by suit, the boards with
three or more of that suit move from the winners without flushes to the true ones.
"""

import numpy as np

from ...cards.masks import RANK_MASK, SUIT_MASK
from ...native.intrinsics import count_bits, signed
from ...native.jit import helper, kernel
from ...native.pots import award, contest
from ...native.scoring import score_flush, shape_of
from ...native.shapes import SHAPES, SHAPES_OF, UNPAIRED_OF
from ...native.types import Array, Record
from .pairs import PAIR_FIELDS, list_pairs, unsuited_contest

# Shapes here are of the cards to come, except that `whole` gives that of the whole board.
SHAPE_FIELDS = [
    *PAIR_FIELDS,
    ("choices", "i4", (14, 6)),
    ("ways", "i4", SHAPES),
    ("other_ways", "i4", SHAPES_OF[3]),
    ("whole", "u2", SHAPES),
]
KNOWN_WORK = np.dtype(
    [*SHAPE_FIELDS, *((n, "u2", SHAPES) for n in ("best", "high", "low"))], align=True
)


@helper
def of_size(starts: tuple[int, ...], size: int) -> range:
    # The mask shows LLVM that no index is negative, so that it drops Numba's test for one.
    return range(starts[size] & 0xFFFF, starts[size + 1])


@helper
def count_ways(t: Record, work: Record, live: int, most: int, ways: Array) -> None:
    """How many sets of the live cards have each shape of up to `most` cards."""
    for rank in range(13):
        left, choices = count_bits(live >> rank & RANK_MASK), 1
        for taken in range(1, most + 1):
            choices = choices * (left - taken + 1) // taken
            work.choices[rank, taken] = choices
    ways[0] = 1
    for shape in range(1, SHAPES_OF[most + 1]):
        last = t.top[shape]
        ways[shape] = ways[t.less_all_top[shape]] * work.choices[last, t.held[shape, last]]


@helper
def prepare(t: Record, work: Record, holes: Array, board: int, live: int) -> int:
    """Fill in the shapes to come and the players' pairs. Returns how many cards are to come."""
    to_come = 5 - count_bits(board)
    count_ways(t, work, live, to_come, work.ways)
    work.whole[0] = shape_of(t, board)
    for shape in range(1, SHAPES_OF[to_come + 1]):
        work.whole[shape] = t.grown[work.whole[t.less_one_top[shape]], t.top[shape]]
    for player in range(len(holes)):
        list_pairs(t, work, player, holes[player])
    return to_come


@helper
def flush_contest(t: Record, holes: Array, shift: int, ranks: int) -> tuple[int, int]:
    """`contest` among the flushes, when the board has these ranks in the suit at `shift`."""
    best = winners = 0
    for player in range(len(holes)):
        score = score_flush(t, holes[player] >> shift & SUIT_MASK, ranks)
        best, winners = contest(best, winners, score, player)
    return best, winners


@helper
def joined(t: Record, shape: int, few: int) -> int:
    """A shape with the ranks of another, of up to two cards, added."""
    return signed(t.grown[t.grown[shape, t.top[t.less_one_top[few]]], t.top[few]])


@kernel
def count_known(
    tables: Array, holes: Array, board: int, live: int, works: Array, tally: Array
) -> None:
    """Tally every board for known hands, in any game with a board."""
    t, work = tables[0], works[0]
    split = len(tables) > 1
    to_come = prepare(t, work, holes, board, live)
    for shape in of_size(SHAPES_OF, to_come):
        whole = signed(work.whole[shape])
        work.best[shape], work.high[shape] = unsuited_contest(t, work, len(holes), whole)
        work.low[shape] = unsuited_contest(tables[1], work, len(holes), whole)[1] if split else 0

    for shift in range(0, 52, 13):
        shown, held = board >> shift & SUIT_MASK, 0
        for hole in holes:
            held = max(held, count_bits(hole >> shift & SUIT_MASK))
        fewest = max(5 - min(held, 2) - count_bits(shown), 0)
        if fewest > to_come or (t.must_play and held < 2):
            continue
        count_ways(t, work, live & ~(SUIT_MASK << shift), to_come - fewest, work.other_ways)
        for size in range(fewest, to_come + 1):
            for place in of_size(UNPAIRED_OF, size):
                suited, ranks = signed(t.unpaired_shape[place]), signed(t.unpaired_ranks[place])
                if ranks & ~(live >> shift):
                    continue
                flush, winners = flush_contest(t, holes, shift, shown | ranks)
                gained = 0
                for few in of_size(SHAPES_OF, to_come - size):
                    shape = joined(t, suited, few)
                    moved = work.other_ways[few] * (flush > work.best[shape])
                    work.ways[shape] -= moved
                    if split and work.low[shape]:
                        award(tally, float(moved), winners, signed(work.low[shape]))
                    else:
                        gained += moved
                award(tally, float(gained), winners)

    for shape in of_size(SHAPES_OF, to_come):
        if work.ways[shape]:
            award(tally, float(work.ways[shape]), signed(work.high[shape]), signed(work.low[shape]))
