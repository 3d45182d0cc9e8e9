"""The kernels of `score_many`.

Nearly every row is valid and has no flush, so `score_rows` first scores a run of rows as if all
were so, with no branch, and marks those that are not. Only the marked rows get a second look.

    row                  its keys add up to         then
    As Kd 7c 7h 2s       5 cards, no five suited    its score by ranks stands
    As Ks 7s 4s 2s       5 cards, five spades       marked, and scored as a flush
    As Kd 7c 7h 99       4 cards                    marked, and refused

A repeated card does not show in the sum, so the row's bytes are compared with each other too.
"""

from ..native.intrinsics import (
    count_bits,
    highest_bit,
    repeats,
    signed,
    unsigned,
    word_at,
    wrapping_sum,
)
from ..native.jit import helper, kernel
from ..native.scoring import mask_of, score_cards, score_hand, score_suited, score_unsuited
from ..native.tables import FIVE_OF_A_SUIT, SUITS_AT_THREE
from ..native.types import Array, Record

_RUN = 62  # rows, with a bit each in a positive number
# A row is read as one word of eight bytes. Those past its end are replaced by these, which differ
# from each other and have a key of 0.
_PADDING = int.from_bytes(bytes([0, 0, 0, 0, 0, 125, 126, 127]), "little")
_ALL_COUNTED = 8  # the count of cards starts so that a whole row brings it here


@helper
def _read_row(ids: Array, row: int, size: int) -> int:
    own_bytes = (1 << (8 * size)) - 1
    return (word_at(ids, row * size) & own_bytes) | (_PADDING & ~own_bytes)


@helper
def _sum_of_keys(t: Record, word: int, size: int) -> int:
    key = SUITS_AT_THREE + _ALL_COUNTED - size
    for place in range(7):
        key = wrapping_sum(key, t.card_keys[(word >> (8 * place)) & 255])
    return key


@helper
def _score_by_ranks(t: Record, ids: Array, size: int, start: int, scores: Array) -> int:
    """Score a run of rows. Returns a bit for each to look at again, the last row's lowest."""
    marked = 0
    for step in range(_RUN):
        word = _read_row(ids, start + step, size)
        key = _sum_of_keys(t, word, size)
        scores[unsigned(start + step)] = score_unsuited(t, key)
        flush_or_miscount = (key & (FIVE_OF_A_SUIT | _ALL_COUNTED)) ^ _ALL_COUNTED
        # One `|` and a sum, where `or` and `if` would be guessed wrong on one row in thirty.
        marked = 2 * marked + signed((repeats(word) | flush_or_miscount) != 0)
    return marked


@kernel
def score_rows(tables: Array, ids: Array, scores: Array) -> int:
    """Score rows of five to seven ids, of which any five may play. Returns a bad row, or -1."""
    t, size = tables[0], ids.shape[1]
    for start in range(0, len(ids), _RUN):
        end = min(start + _RUN, len(ids))
        is_last_run = end == len(ids)  # its last row is too short to be read as a word
        if is_last_run:
            marked = (1 << (end - start)) - 1
        elif size == 7:  # as a constant, it saves a tenth
            marked = _score_by_ranks(t, ids, signed(7), start, scores)
        else:
            marked = _score_by_ranks(t, ids, size, start, scores)
        while marked:
            row = unsigned(end - 1 - highest_bit(marked))
            marked ^= 1 << highest_bit(marked)
            cards = 0
            for place in range(7):  # a short row repeats its last card, so that this unrolls
                cards |= t.card_bits[ids[row, unsigned(min(place, size - 1))]]
            if count_bits(cards) != size:
                return signed(row)
            if is_last_run or t.flushes_hurt:
                scores[row] = score_cards(t, cards)
            else:
                scores[row] = max(scores[row], score_suited(t, cards))
    return -1


@kernel
def score_rows_with_boards(tables: Array, holes: Array, boards: Array, scores: Array) -> int:
    """`score_rows` for hole cards and boards of any game, in sizes that make a hand of it."""
    t = tables[0]
    for row in range(len(holes)):
        hole, board = mask_of(t, holes, row), mask_of(t, boards, row)
        if count_bits(hole | board) != holes.shape[1] + boards.shape[1]:
            return row
        scores[row] = score_hand(t, hole, board)
    return -1
