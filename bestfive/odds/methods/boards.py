"""Lists of the boards to come, and the plain count over every deal."""

from ...cards.masks import SUIT_MASK
from ...native.bits import flush_suit
from ...native.intrinsics import count_bits, highest_bit, lowest_bit
from ...native.jit import helper, kernel
from ...native.scoring import mask_of, shape_of
from ...native.types import Array


@kernel
def group_boards(tables: Array, boards: Array, keys: Array) -> None:
    """A key for each board. Boards with the same key give every hand the same score."""
    for place in range(len(boards)):
        shift = 13 * flush_suit(boards[place])
        ranks = boards[place] >> shift & SUIT_MASK
        suited = shift << 13 | ranks if count_bits(ranks) >= 3 else 0
        keys[place] = shape_of(tables[0], boards[place]) << 19 | suited


@helper
def _both_in_suit(hole: int, board: int, suit: int) -> int:
    return (hole >> 13 * suit & SUIT_MASK) << 13 | board >> 13 * suit & SUIT_MASK


@kernel
def spot_keys(tables: Array, holes: Array, boards: Array, keys: Array) -> int:
    """A key for each row of ids, the same for rows that differ only in the names of their suits.

    It is two hole ids of six bits above a board's mask. Returns the first bad row, or -1.
    """
    for row in range(len(keys)):
        hole, board = mask_of(tables[0], holes, row), mask_of(tables[0], boards, row)
        if count_bits(hole | board) != 2 + boards.shape[1]:
            return row
        new_hole = new_board = 0
        for suit in range(4):
            own, place = _both_in_suit(hole, board, suit), 0
            for other in range(4):
                place += _both_in_suit(hole, board, other) * 4 + other < own * 4 + suit
            new_hole |= own >> 13 << 13 * place
            new_board |= (own & SUIT_MASK) << 13 * place
        keys[row] = highest_bit(new_hole) << 58 | lowest_bit(new_hole) << 52 | new_board
    return -1
