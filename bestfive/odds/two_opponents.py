"""Exact equity of a known hand against two opponents with one range, once there is a board.

On each run-out the range splits into the combos that the hand beats, B, and those that it ties, T.
The hand wins the whole pot against a pair of combos from B, half against one from each, and a third
against two from T. A pair may share no card, so by inclusion and exclusion the pairs from X and Y
weigh

    weight(X) weight(Y) - the sum over cards of weight(X with it) weight(Y with it)

and each combo that is in both, which was taken off for both its cards, is put back once.
"""

import numpy as np

from ..games import HOLDEM
from ..native.intrinsics import count_bits, highest_bit, lowest_bit, unsigned
from ..native.jit import helper, kernel
from ..native.lanes import LANES, add_where, below, equal, load, total
from ..native.scoring import score_cards
from ..native.tables import tables_for
from ..native.types import Array, Record
from ..ranges.vectors import MASKS
from .methods.scoreboard import SCOREBOARD_FIELDS, Rows, fill_scoreboard, rows_for
from .subsets import first_set, next_set

# Where less than this part of all pairs can be dealt, the subtraction would lose too many digits.
_MOSTLY_BLOCKED = 1e-5
_BEATEN, _TIED = 0, 1
_WORK = np.dtype(
    [
        ("scores", "i2", (len(MASKS), LANES)),
        ("own_scores", "i2", LANES),
        ("boards", "i8", LANES),
        ("by_card", "f8", (2, 52, LANES)),  # the weight of the combos in B, and in T, that hold it
        ("weights", "f8", len(MASKS)),  # by row; 0 where the known cards block the combo
        *SCOREBOARD_FIELDS,
    ],
    align=True,
)


def count_rows(holes: Array, boards: Array, weights: Array) -> Array:
    """Each row's equity, from masks, and from weights of all combos for each row or once for all.

    It is NaN where the opponents block each other too much for this way of counting.
    """
    rows, found = rows_for(MASKS[weights.any(axis=0)]), np.empty(len(holes))
    by_row = np.ascontiguousarray(weights[:, MASKS.searchsorted(rows.masks)])
    _count_rows(tables_for(HOLDEM), rows, by_row, holes, boards, np.empty(1, _WORK), found)
    return found


@kernel
def _count_rows(
    tables: Array,
    rows: Rows,
    weights: Array,
    holes: Array,
    boards: Array,
    works: Array,
    found: Array,
) -> None:
    t, work = tables[0], works[0]
    for spot in range(len(holes)):
        hole, board = holes[spot], boards[spot]
        pairs = _note_weights(rows, weights[min(spot, len(weights) - 1)], hole | board, work)
        found[spot] = np.nan
        if pairs:
            to_come, live = 5 - count_bits(board), t.deck ^ hole ^ board
            won, run_out = 0.0, first_set(live, to_come)
            run_outs = _run_outs(count_bits(live), to_come)
            for start in range(0, run_outs, LANES):
                lanes = min(LANES, run_outs - start)
                for lane in range(lanes):
                    work.boards[lane], run_out = board | run_out, next_set(run_out, live)
                won += _pots_won(t, rows, hole, lanes, work)
            found[spot] = won / (pairs * _run_outs(count_bits(live) - 4, to_come))


@helper
def _run_outs(live: int, to_come: int) -> int:
    if to_come == 2:
        return live * (live - 1) // 2
    return live if to_come else 1


@helper
def _note_weights(rows: Rows, weights: Array, known: int, work: Record) -> float:
    """Returns the weight of all pairs that can be dealt, or 0 if that is too little to trust."""
    heaviest = 0.0
    for row in range(len(weights)):
        heaviest = max(heaviest, 0.0 if rows.masks[row] & known else weights[row])
    by_card, weight, pairs = work.by_card[0, :, 0], 0.0, 0.0
    by_card[:] = 0
    for row in range(len(weights) if heaviest else 0):
        own = work.weights[row] = 0.0 if rows.masks[row] & known else weights[row] / heaviest
        by_card[lowest_bit(rows.masks[row])] += own
        by_card[highest_bit(rows.masks[row])] += own
        weight, pairs = weight + own, pairs + own * own
    for card in range(52):
        pairs -= by_card[card] ** 2
    pairs += weight**2
    return pairs if pairs > _MOSTLY_BLOCKED * weight**2 else 0.0


@helper
def _pots_won(t: Record, rows: Rows, hole: int, lanes: int, work: Record) -> float:
    """On the first so many of `boards`, against all the pairs that each leaves."""
    fill_scoreboard(t, work, rows, work.boards[:lanes], work.scores)
    for lane in range(LANES):  # a score of 0 beats and ties nothing
        work.own_scores[lane] = score_cards(t, hole | work.boards[lane]) if lane < lanes else 0
    won = _split_range(rows, work)
    for lane in range(lanes):
        beaten = tied = sharing_a_card = 0.0
        for card in range(52):
            in_b, in_t = work.by_card[_BEATEN, card, lane], work.by_card[_TIED, card, lane]
            beaten, tied = beaten + in_b / 2, tied + in_t / 2  # a combo is under two cards
            sharing_a_card += _pots_against(in_b, in_t)
        won += _pots_against(beaten, tied) - sharing_a_card
    return won


@helper
def _pots_against(beaten: float, tied: float) -> float:
    """Against all pairs from these weights. Either opponent may be the one who ties."""
    return beaten * beaten + beaten * tied + tied * tied * (1 / 3)


@helper
def _split_range(rows: Rows, work: Record) -> float:
    """Fill in `by_card`. Returns what is put back for the combos paired with themselves."""
    work.by_card[:] = 0
    own, put_back = load(work.own_scores), 0.0
    for row in range(len(rows.masks)):
        weight, cards = work.weights[row], rows.masks[row]
        low, high = unsigned(lowest_bit(cards)), unsigned(highest_bit(cards))
        scores = load(work.scores[row])
        beaten, tied = below(scores, own), equal(scores, own)
        add_where(work.by_card[_BEATEN, low], beaten, weight)
        add_where(work.by_card[_BEATEN, high], beaten, weight)
        ties = -total(tied)
        if ties:
            add_where(work.by_card[_TIED, low], tied, weight)
            add_where(work.by_card[_TIED, high], tied, weight)
        put_back += weight * weight * (ties * (1 / 3) - total(beaten))
    return put_back
