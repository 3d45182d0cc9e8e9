"""The score of every combo on many boards, worked out once so that a deal only compares rows.

A scoreboard has a row for each combo and a lane for each board. On 2h 7h 9c:

              Ah 3c      Qh 3c      Ks Qc
    Ah Kh     BLOCKED    flush      kings
    Qs Qd     queens     set        set

A board that holds one of a combo's cards gives it a score above any hand's. The best score in a
deal then says both who wins and whether the board can come at all.
"""

from typing import NamedTuple

import numpy as np

from ...cards.masks import SUIT_MASKS
from ...games import MOST_PLAYERS
from ...native.bits import flush_suit, ranks_in, without_lowest
from ...native.intrinsics import count_bits, highest_bit, lowest_bit, signed, unsigned
from ...native.jit import helper, kernel
from ...native.lanes import LANES, below, equal, every_lane, greater_of, load, store, total, where
from ...native.pots import PART, SHARED, WHOLE
from ...native.scoring import score_flush, shape_of
from ...native.shapes import RANK_PAIRS
from ...native.types import Array, Record

BLOCKED = 0x7FFF
# For a kernel's working record, with a lane for each board.
SCOREBOARD_FIELDS = [
    ("pair_scores", "i2", (RANK_PAIRS, LANES)),  # as if there were no flushes
    ("blocks", "i2", (52, LANES)),  # by id: BLOCKED where the card is on the board, and else 0
]
# Without a field of its own, Numba would take others' records for subtypes of this, and warn.
_WORK = np.dtype([("unused", "i8"), *SCOREBOARD_FIELDS], align=True)
_POT = 2520  # in parts that any number of players up to ten can share
_PARTS = np.array([_POT // max(many, 1) for many in range(MOST_PLAYERS + 1)])
_SHARED_SHIFT = 8  # one lane counts both the pots won whole and, above those, the pots shared


class Rows(NamedTuple):
    """The combos of a scoreboard. The suited ones come first, suit by suit."""

    masks: Array
    suit_starts: Array  # of the rows of each suit, and then of the offsuit ones
    row_of: Array  # by a combo's lower and higher id

    def of(self, masks: Array) -> Array:
        return np.asarray(self.row_of[ids_of(masks)])


def ids_of(masks: Array) -> tuple[Array, Array]:
    """The lower and the higher id of each combo."""
    return np.log2(masks & -masks).astype(int), np.log2(masks).astype(int)


def rows_for(combos: Array) -> Rows:
    """A row for each different mask of two cards."""
    masks = np.unique(combos)
    low, high = ids_of(masks)
    suits = np.where(low // 13 == high // 13, low // 13, len(SUIT_MASKS))
    order, row_of = suits.argsort(kind="stable"), np.zeros((52, 52), np.uint16)
    row_of[low[order], high[order]] = np.arange(len(masks))
    return Rows(masks[order], suits[order].searchsorted(np.arange(5)), row_of)


def scoreboards_for(tables: Array, rows: Rows, boards: Array) -> Array:
    """A scoreboard for every LANES of the boards. Lanes past the last board are all BLOCKED."""
    scoreboards = np.empty((-(-len(boards) // LANES), len(rows.masks), LANES), np.int16)
    _fill_all(tables, np.empty(1, _WORK), rows, boards, scoreboards)
    return scoreboards


@kernel
def _fill_all(tables: Array, works: Array, rows: Rows, boards: Array, scoreboards: Array) -> None:
    for number in range(len(scoreboards)):
        some = boards[number * LANES : (number + 1) * LANES]
        fill_scoreboard(tables[0], works[0], rows, some, scoreboards[number])


@helper
def fill_scoreboard(t: Record, work: Record, rows: Rows, boards: Array, scores: Array) -> None:
    """For up to LANES full boards, in a game that `is_like_holdem`."""
    _score_pairs(t, work, boards)
    for row in range(len(rows.masks)):
        low, high = unsigned(lowest_bit(rows.masks[row])), unsigned(highest_bit(rows.masks[row]))
        blocked = load(work.blocks[low]) | load(work.blocks[high])
        store(scores[row], greater_of(load(work.pair_scores[t.pair[low, high]]), blocked))
    for lane in range(len(boards)):
        _add_flushes(t, rows, boards[lane], lane, scores)


@helper
def _score_pairs(t: Record, work: Record, boards: Array) -> None:
    for card in range(52):
        store(work.blocks[card], every_lane(0))
    for lane in range(len(boards)):
        cards = boards[lane]
        unsuited = t.with_board[unsigned(shape_of(t, cards))]
        for pair in range(RANK_PAIRS):
            work.pair_scores[pair, lane] = unsuited[pair]
        for _ in range(5):
            work.blocks[unsigned(lowest_bit(cards)), lane] = BLOCKED
            cards = without_lowest(cards)
    for lane in range(len(boards), LANES):
        for pair in range(RANK_PAIRS):
            work.pair_scores[pair, lane] = BLOCKED


@helper
def _add_flushes(t: Record, rows: Rows, board: int, lane: int, scores: Array) -> None:
    """With three of a suit on the board, only the suited combos of that suit need a look."""
    suit = flush_suit(board)
    shown = ranks_in(board, suit)
    if count_bits(shown) < 3:
        return
    start, end = 0, len(rows.masks)
    if count_bits(shown) == 3:
        start, end = rows.suit_starts[suit], rows.suit_starts[suit + 1]
    for row in range(unsigned(start), unsigned(end)):
        flush = score_flush(t, ranks_in(rows.masks[row], suit), shown)
        scores[row, lane] = max(signed(scores[row, lane]), flush)


@helper
def award_lanes(tally: Array, weight: float, scores: Array, rows: Array) -> None:
    """`award` a pot of this weight on each board that can come, among the combos of these rows."""
    players = len(tally)
    best = sharing = part = every_lane(0)
    for player in range(players):
        best = greater_of(best, load(scores[rows[player]]))
    for player in range(players):
        sharing = sharing - equal(load(scores[rows[player]]), best)
    sharing = sharing & below(best, every_lane(BLOCKED))
    for many in range(2, players + 1):
        part = where(equal(sharing, every_lane(many)), every_lane(_PARTS[many]), part)
    is_whole, is_shared = equal(sharing, every_lane(1)), below(every_lane(1), sharing)
    count = (is_whole & every_lane(1)) | (is_shared & every_lane(1 << _SHARED_SHIFT))
    for player in range(players):
        wins = equal(load(scores[rows[player]]), best)
        shared, whole = divmod(unsigned(total(wins & count)), unsigned(1 << _SHARED_SHIFT))
        tally[player, WHOLE] += weight * whole
        tally[player, SHARED] += weight * shared
        tally[player, PART] += weight / _POT * total(wins & part)
