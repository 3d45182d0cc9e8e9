"""Scores of masks and of rows of ids."""

import numpy as np

from ..cards.masks import SUIT_MASK
from .intrinsics import count_bits, highest_bit, lowest_bit, repeats, signed, word_at, wrapping_sum
from .jit import helper, kernel
from .tables import (
    BUCKET_SHIFT,
    BUCKETS,
    FIVE_OF_A_SUIT,
    HAS_FLUSH,
    SLOT_SHIFT,
    SLOTS,
    SUITS_AT_THREE,
    Array,
    Record,
)

_RUN = 62  # rows, with a bit each in a positive number


@helper
def _key_of(t: Record, cards: int) -> int:
    keys = t.suit_keys
    black = wrapping_sum(keys[cards & SUIT_MASK], keys[cards >> 39 & SUIT_MASK])
    red = wrapping_sum(keys[cards >> 13 & SUIT_MASK], keys[cards >> 26 & SUIT_MASK])
    return wrapping_sum(black, red)


@helper
def slot_of(t: Record, key: int) -> int:
    return key >> SLOT_SHIFT & SLOTS - 1 ^ signed(
        t.displacements[key >> BUCKET_SHIFT & BUCKETS - 1]
    )


@helper
def _unsuited(t: Record, key: int) -> int:
    return signed(t.unsuited[slot_of(t, key)])


@helper
def _suited(t: Record, cards: int) -> int:
    """At most one suit has five cards, and the others score 0."""
    black = t.suited[cards & SUIT_MASK] | t.suited[cards >> 39 & SUIT_MASK]
    return signed(black | t.suited[cards >> 13 & SUIT_MASK] | t.suited[cards >> 26 & SUIT_MASK])


@helper
def best_five(t: Record, hole: int, board: int) -> tuple[int, int]:
    """The best score and its cards, by trying every five that may play, as `Referee.fives` does."""
    if not t.must_play:
        hole, board = hole | board, 0
    from_hole = 2 if t.must_play else 5
    best = best_cards = 0
    own = hole  # from the highest subset down, like `notation.subsets`
    while own:
        shared = board
        while count_bits(own) == from_hole:
            if count_bits(own | shared) == 5:
                score = _suited(t, own | shared) or _unsuited(t, _key_of(t, own | shared))
                if score > best:
                    best, best_cards = score, own | shared
            if not shared:
                break
            shared = (shared - 1) & board
        own = (own - 1) & hole
    return best, best_cards


@helper
def score_cards(t: Record, cards: int) -> int:
    """The score of a mask of five to seven cards."""
    key = _key_of(t, cards)
    if not key & HAS_FLUSH:
        return _unsuited(t, key)
    if t.flushes_hurt:
        return best_five(t, cards, signed(0))[0]
    return max(_unsuited(t, key), _suited(t, cards))


@helper
def shape_of(t: Record, cards: int) -> int:
    shape = 0
    while cards:
        shape = t.grown[shape, t.pair[0, lowest_bit(cards)]]  # paired with a two: the rank
        cards &= cards - 1
    return shape


@helper
def flush_suit(board: int) -> int:
    """The shift of the suit that has three or more of a board's cards, or of any other."""
    shift = 13 * (count_bits(board >> 13 & SUIT_MASK) >= 3)
    shift += 26 * (count_bits(board >> 26 & SUIT_MASK) >= 3)
    return shift + 39 * (count_bits(board >> 39) >= 3)


@helper
def score_flush(t: Record, hole: int, board: int) -> int:
    """The best flush from the hole and board ranks of one suit; 0 if there is none."""
    if not t.must_play:
        return signed(t.suited[(hole | board) & SUIT_MASK])
    best = 0
    if hole & hole - 1 and count_bits(board) >= 3:
        three = board
        while three:
            if count_bits(three) == 3:
                firsts = hole
                while firsts:
                    first = firsts & -firsts
                    firsts = seconds = firsts ^ first
                    while seconds:
                        five = three | first | seconds & -seconds
                        best = max(best, signed(t.suited[five & SUIT_MASK]))
                        seconds &= seconds - 1
            three = three - 1 & board
    return best


@helper
def score_with_board(t: Record, hole: int, board: int, shape: int, shift: int) -> int:
    """The score of hole cards beside a board of that shape and flush suit."""
    best = score_flush(t, hole >> shift & SUIT_MASK, board >> shift & SUIT_MASK)
    while hole:
        first = lowest_bit(hole)
        hole = others = hole & hole - 1
        while others:
            best = max(best, signed(t.with_board[shape, t.pair[first, lowest_bit(others)]]))
            others &= others - 1
    return best


@helper
def score_hand(t: Record, hole: int, board: int) -> int:
    """The score of a legal hand of any game."""
    if t.must_play:
        return score_with_board(t, hole, board, shape_of(t, board), flush_suit(board))
    return score_cards(t, hole | board)


@helper
def is_legal(t: Record, hole: int, board: int) -> bool:
    shown = count_bits(board)
    fits = shown <= 5 and t.sizes[shown] >> count_bits(hole) & 1 != 0
    return bool(fits and (hole | board) & ~t.deck == 0)


@helper
def _score_unsuited(t: Record, ids: Array, size: int, start: int, scores: Array) -> int:
    """Score a run of rows without a branch, as if all were valid and none had a flush.

    Returns a bit for each row of which that is not so, the last row's lowest.
    """
    own = (1 << 8 * size) - 1
    filler = 0x7F7E7D << 40 & ~own  # different bytes that are not cards
    marked = 0
    for step in range(_RUN):
        word = word_at(ids, (start + step) * size) & own | filler
        key = SUITS_AT_THREE + 8 - size  # so that a valid row's count ends at 8
        for place in range(7):
            key = wrapping_sum(key, t.card_keys[word >> 8 * place & 255])
        scores[np.uint64(start + step)] = _unsuited(t, key)
        marked = 2 * marked + (repeats(word) | key & (FIVE_OF_A_SUIT | 8) ^ 8 != 0)
    return marked


@kernel
def score_rows(tables: Array, ids: Array, scores: Array) -> int:
    """Score rows of five to seven ids. Returns the first bad row, or -1."""
    t = tables[0]
    size = ids.shape[1]
    for start in range(0, len(ids), _RUN):
        end = min(start + _RUN, len(ids))
        last = end == len(ids)  # its last row is too short to be read as a word
        if last:
            marked = (1 << end - start) - 1
        elif size == 7:  # as a constant, it saves a tenth
            marked = _score_unsuited(t, ids, signed(7), start, scores)
        else:
            marked = _score_unsuited(t, ids, size, start, scores)
        while marked:
            row = np.uint64(end - 1 - highest_bit(marked))
            marked ^= 1 << highest_bit(marked)
            cards = 0
            for place in range(7):
                cards |= t.card_bits[ids[row, np.uint64(min(place, size - 1))]]
            if count_bits(cards) != size:
                return signed(row)
            if last or t.flushes_hurt:
                scores[row] = score_cards(t, cards)
            else:
                scores[row] = max(scores[row], _suited(t, cards))
    return -1


@helper
def mask_of(t: Record, ids: Array, row: int) -> int:
    cards = 0
    for column in range(ids.shape[1]):
        cards |= t.card_bits[ids[row, column]]
    return cards


@kernel
def score_rows_with_boards(tables: Array, holes: Array, boards: Array, scores: Array) -> int:
    """`score_rows` for hole cards and boards of legal sizes."""
    t = tables[0]
    for row in range(len(holes)):
        hole, board = mask_of(t, holes, row), mask_of(t, boards, row)
        if count_bits(hole | board) != holes.shape[1] + boards.shape[1]:
            return row
        scores[row] = score_hand(t, hole, board)
    return -1


@kernel
def narrow(wide: Array, ids: Array) -> None:
    """Copy integers to bytes. One that does not fit stays out of range instead of wrapping."""
    for place in range(len(wide)):
        ids[place] = wide[place] if 0 <= wide[place] < 255 else 255
