"""The hand index: a number for each class of hole cards and a board, up to the names of the suits.

Boards come first in its order (`index_tables.py`), so a block of indices shares few boards.

Take Kd 2c on 9d 4d Ah. The longest suit becomes spades, and hearts stay: 9s 4s Ah has a number,
and with it a first index. The king is squeezed past the 9 and the 4, to Js. Then Js 2d, or as well
Js 2c, has a number on boards of that shape, and the index is the sum of the two.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..arrays.columns import integers
from ..cards.masks import SUIT_MASK
from ..cards.values import whole_number
from ..errors import DealError, PokerError, quoted
from ..games import HOLDEM
from ..native.bits import ranks_in, without_lowest
from ..native.intrinsics import count_bits, highest_bit, lowest_bit, signed, unsigned
from ..native.jit import helper, kernel
from ..native.scoring import mask_of
from ..native.tables import tables_for
from ..native.threads import Progress, check_threads, run_chunks
from ..native.types import Array
from ..odds.rows import read_rows
from .index_tables import SHAPE_BITS, IndexTables, index_tables

_CHUNK = 1 << 16  # rows
_SHAPE_MASK = (1 << SHAPE_BITS) - 1


def _tables(board_size: int) -> IndexTables:
    if whole_number(board_size) not in (0, 3, 4, 5):
        raise DealError(f"a board has 0, 3, 4 or 5 cards, not {quoted(board_size)}")
    return index_tables(int(board_size))


def class_count(board_size: int) -> int:
    """How many indices there are beside a board of 0, 3, 4 or 5 cards."""
    return _tables(board_size).classes


def index_many(
    holes: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    threads: int | None = None,
    progress: Progress = None,
) -> NDArray[np.int64]:
    """Each row's index, from 0 to below `class_count`. The order of the cards does not matter."""
    check_threads(threads)
    rows = read_rows(holes, boards)
    tables, found = _tables(rows.board_size), np.empty(len(rows.holes), np.int64)

    def index_chunk(start: int) -> None:
        part = slice(start, start + _CHUNK)
        if (bad := _index(tables_for(HOLDEM), tables, *rows.ids(part), found[part])) >= 0:
            rows.refuse(start + bad)

    run_chunks(index_chunk, range(0, len(found), _CHUNK), threads, progress)
    return found.reshape(rows.shape)


def unindex_many(
    indices: ArrayLike, board_size: int, *, threads: int | None = None, progress: Progress = None
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Hole cards and a board for each index, with the ids of each from the highest down."""
    check_threads(threads)
    tables, given = _tables(board_size), integers(indices, _one_index)
    numbers = given.ravel()
    holes, boards = (np.empty((len(numbers), size), np.uint8) for size in (2, board_size))

    def unindex_chunk(start: int) -> None:
        part = slice(start, start + _CHUNK)
        own = numbers[part]
        if len(outside := np.flatnonzero((own < 0) | (own >= tables.classes))):
            raise PokerError(
                f"row {start + outside[0]}: beside a board of {board_size}, an index is "
                f"from 0 to {tables.classes - 1:,}, not {own[outside[0]]}"
            )
        _unindex(tables, own.astype(np.int64), holes[part], boards[part])

    run_chunks(unindex_chunk, range(0, len(numbers), _CHUNK), threads, progress)
    return holes.reshape(*given.shape, 2), boards.reshape(*given.shape, board_size)


def _one_index(cell: object) -> int:
    if (number := whole_number(cell)) is None:
        raise PokerError(f"an index is a whole number, not {quoted(cell)}")
    if number.bit_length() > 63:
        raise PokerError("an index is from 0 to below class_count, and this does not fit 64 bits")
    return number


@kernel
def _index(tables: Array, index: IndexTables, holes: Array, boards: Array, found: Array) -> int:
    """Returns the first bad row, or -1."""
    for row in range(len(found)):
        hole, board = mask_of(tables[0], holes, row), mask_of(tables[0], boards, row)
        if count_bits(hole | board) != 2 + boards.shape[1]:
            return row
        squeezed = _squeezed(holes[row, 0], board) | _squeezed(holes[row, 1], board)
        number, left, renamed = 0, boards.shape[1], 0
        for suit, key in enumerate(_sorted_suits(index, board, squeezed)):
            ordinal = unsigned(key >> 13)
            number += signed(index.before[suit, unsigned(left), ordinal])
            left -= signed(index.sizes[ordinal])
            renamed = (renamed << 13) | (key & SUIT_MASK)
        start = signed(index.starts[unsigned(number)])
        low, high = unsigned(lowest_bit(renamed)), unsigned(highest_bit(renamed))
        found[row] = (start >> SHAPE_BITS) + index.hole_numbers[start & _SHAPE_MASK, low, high]
    return -1


@helper
def _squeezed(card: int, board: int) -> int:
    """A card's bit, moved down past the board's lower cards of its suit."""
    bit = 1 << signed(card)
    return bit >> count_bits(board & (bit - (1 << (13 * (signed(card) // 13)))))


@helper
def _sorted_suits(index: IndexTables, board: int, hole: int) -> tuple[int, int, int, int]:
    """For each suit its ordinal above its hole ranks, greatest first, by a sorting network."""
    a, b = _in_order(_key(index, board, hole, 0), _key(index, board, hole, 1))
    c, d = _in_order(_key(index, board, hole, 2), _key(index, board, hole, 3))
    (a, c), (b, d) = _in_order(a, c), _in_order(b, d)
    b, c = _in_order(b, c)
    return a, b, c, d


@helper
def _key(index: IndexTables, board: int, hole: int, suit: int) -> int:
    return (signed(index.ordinals[ranks_in(board, suit)]) << 13) | ranks_in(hole, suit)


@helper
def _in_order(one: int, other: int) -> tuple[int, int]:
    return max(one, other), min(one, other)


@kernel
def _unindex(index: IndexTables, numbers: Array, holes: Array, boards: Array) -> None:
    for row, number in enumerate(numbers):
        place = _last_up_to(index.starts, (number << SHAPE_BITS) | _SHAPE_MASK)
        start, board = signed(index.starts[place]), index.boards[place]
        squeezed = index.holes[start & _SHAPE_MASK, number - (start >> SHAPE_BITS)]
        holes[row, 0] = _unsqueezed(highest_bit(squeezed), board)
        holes[row, 1] = _unsqueezed(lowest_bit(squeezed), board)
        for column in range(boards.shape[1]):
            boards[row, column] = highest_bit(board)
            board ^= 1 << highest_bit(board)


@helper
def _last_up_to(rising: Array, most: int) -> int:
    """A binary search with no branch to guess: each step keeps the upper part, or else stays."""
    place, left = 0, len(rising)
    while left > 1:
        half = left // 2
        place += half * signed(rising[unsigned(place + half)] <= most)
        left -= half
    return place


@helper
def _unsqueezed(card: int, board: int) -> int:
    suit, rank = divmod(card, 13)
    on_board = ranks_in(board, suit)
    while on_board and lowest_bit(on_board) <= rank:
        rank, on_board = rank + 1, without_lowest(on_board)
    return 13 * suit + rank
