"""Run-outs, the cards still to come, counted by their shapes (see `native/shapes.py`).

With three aces and four kings live, the shape AK comes in 3 × 4 ways, and KK in C(4, 2) = 6.

A run-out that makes a flush possible is split into its *suited* cards, of the flush's suit, and
its *offsuit* cards. The board then has three of the suit, so at most two cards are offsuit.
"""

from ...cards.masks import RANK_MASK, SUIT_MASK
from ...native.intrinsics import count_bits, signed, unsigned
from ...native.jit import helper
from ...native.scoring import shape_of
from ...native.shapes import SHAPES, SHAPES_OF, UNPAIRED_OF
from ...native.types import Array, Record
from .pairs import PAIR_FIELDS, list_pairs

# For a kernel's working record.
RUN_OUT_FIELDS = [
    *PAIR_FIELDS,
    ("board", "i8"),
    ("live", "i8"),
    ("to_come", "i8"),
    ("binomials", "i4", (13, 6)),  # by rank and number: the ways to take that many of the rank
    ("ways", "i4", SHAPES),  # by a run-out's shape: how many run-outs have it
    ("board_shape", "u2", SHAPES),  # likewise: the shape of the board that it completes
    ("offsuit_ways", "i4", SHAPES_OF[3]),  # by the shape of a run-out's offsuit cards
]


@helper
def prepare(t: Record, work: Record, holes: Array, board: int, live: int) -> None:
    """Fill in all of the fields but `offsuit_ways`."""
    to_come = 5 - count_bits(board)
    work.board, work.live, work.to_come = board, live, to_come
    _count_ways(t, work, live, to_come, work.ways)
    work.board_shape[0] = shape_of(t, board)
    for shape in range(1, SHAPES_OF[to_come + 1]):
        work.board_shape[shape] = t.grown[work.board_shape[t.less_one_top[shape]], t.top[shape]]
    for player in range(len(holes)):
        list_pairs(t, work, player, holes[player])


@helper
def count_offsuit_ways(t: Record, work: Record, suit: int, most: int) -> None:
    _count_ways(t, work, work.live & ~cards_of_suit(suit), most, work.offsuit_ways)


@helper
def _count_ways(t: Record, work: Record, cards: int, most: int, ways: Array) -> None:
    """How many sets of the cards have each shape of up to `most` cards."""
    for rank in range(13):
        left, binomial = count_bits((cards >> rank) & RANK_MASK), 1
        for taken in range(1, most + 1):
            binomial = binomial * (left - taken + 1) // taken
            work.binomials[rank, taken] = binomial
    ways[0] = 1
    for shape in range(1, SHAPES_OF[most + 1]):
        top = t.top[shape]
        ways[shape] = ways[t.less_all_top[shape]] * work.binomials[top, t.held[shape, top]]


@helper
def cards_of_suit(suit: int) -> int:
    return SUIT_MASK << (13 * suit)


@helper
def shapes_of_size(size: int) -> range:
    return range(unsigned(SHAPES_OF[size]), unsigned(SHAPES_OF[size + 1]))


@helper
def suited_sets(fewest: int, most: int) -> range:
    """Each set of so many cards of one suit, as a place in the `unpaired` tables."""
    return range(unsigned(UNPAIRED_OF[fewest]), unsigned(UNPAIRED_OF[most + 1]))


@helper
def joined(t: Record, suited: int, offsuit: int) -> int:
    """The shape of a run-out, from those of its suited cards and of its two or fewer others."""
    lower, higher = t.top[t.less_one_top[offsuit]], t.top[offsuit]
    return signed(t.grown[t.grown[suited, lower], higher])
