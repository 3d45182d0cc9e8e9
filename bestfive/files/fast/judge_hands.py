"""From scanned hands to their keys, which `files/keys.py` explains."""

from ...cards.masks import RANK_MASK, SUIT_MASK
from ...native.bits import has_bit, ranks_in
from ...native.intrinsics import count_bits, highest_bit, signed
from ...native.jit import helper, kernel
from ...native.scoring import best_choice, is_legal, score_hand
from ...native.tables import BADUGI
from ...native.types import Array, Record
from ..keys import BEST_FIVE, CATEGORY_AND_SIZE, LOW_SCORE, NO_CARD, SCORE
from .batch import INVALID, NO_BOARD, PREFLOP, TWO_BOARDS, VALID, Batch, board_of

_FIRST_CARD = BEST_FIVE[0].place


@helper
def _status_of_hand(t: Record, hole: int, board: int) -> int:
    """As `files/classify.py` has it. Hole cards with no flop are PREFLOP, and get no score."""
    if board == NO_BOARD:
        return VALID if is_legal(t, hole, signed(0)) else INVALID
    if t.hole_sizes and not has_bit(signed(t.hole_sizes), count_bits(hole)):
        return INVALID
    if t.hole_sizes and count_bits(board) < 3:
        fits = has_bit(signed(t.board_sizes), count_bits(board)) and not (hole | board) & ~t.deck
        return PREFLOP if fits else INVALID
    return VALID if is_legal(t, hole, board) else INVALID


@kernel
def judge_hands(tables: Array, batch: Batch, rows: int) -> None:
    t = tables[0]
    for row in range(rows):
        if batch.statuses[row] == TWO_BOARDS:
            batch.statuses[row] = INVALID
        if batch.statuses[row] != VALID:
            continue
        hole, board = batch.holes[row, 0], board_of(batch, row)
        batch.statuses[row] = status = _status_of_hand(t, hole, batch.boards[row])
        if status == VALID:
            for half in range(len(tables)):
                key = LOW_SCORE.place if half else SCORE.place
                batch.keys[key, row] = score_hand(tables[half], hole, board)
            category = t.category[batch.keys[SCORE.place, row]]
            batch.keys[CATEGORY_AND_SIZE.place, row] = category * 16 + count_bits(hole | board)


@kernel
def pick_fives(tables: Array, batch: Batch, rows: int) -> None:
    """For each valid hand, the ids of `Hand.cards`."""
    t = tables[0]
    for row in range(rows):
        if batch.statuses[row] != VALID:
            continue
        score = signed(batch.keys[SCORE.place, row])
        size = signed(t.category[score]) if t.scoring == BADUGI else 5
        cards = _cards_to_pick_from(t, batch.holes[row, 0], board_of(batch, row), score, size)
        for place in range(5):
            card = NO_CARD
            if place < size:
                card = highest_bit(cards & (RANK_MASK << _rank_at(t, score, place)))
            batch.keys[_FIRST_CARD + place, row] = card
            cards ^= 1 << card


@helper
def _cards_to_pick_from(t: Record, hole: int, board: int, score: int, size: int) -> int:
    """The cards among which any of the right ranks will do: in a flush, those of its suit."""
    if not t.ranks_say_what_plays:
        useful = 0
        for place in range(size):
            useful |= RANK_MASK << _rank_at(t, score, place)
        return best_choice(t, hole & useful, board & useful, size)[1]
    cards = hole | board
    for suit in range(4 if t.is_flush[score] else 0):
        if count_bits(ranks_in(cards, suit)) >= 5:
            cards &= SUIT_MASK << (13 * suit)
    return cards


@helper
def _rank_at(t: Record, score: int, place: int) -> int:
    """The rank of a hand's first card, second and so on, in reading order."""
    return signed((t.digits[score] >> (16 - 4 * place)) & 15)
