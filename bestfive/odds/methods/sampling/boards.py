"""Dealing the boards from a shuffled deck, and settling the pots on them.

A board is cheaper than a shuffle, so a round has several run-outs where it can. The cards lie in a
grid, with a row for each card to come. On a flop, with turn and river to come:

    turn    a b c d e f
    river   g h i j k l        the run-outs are the columns: ag, bh, ci, dj, ek, fl

Before the flop the diagonals are run-outs too. Every card is used equally often, and two run-outs
have few cards in common. With two boards, the second takes the lower rows of each run-out.
"""

from typing import NamedTuple

import numpy as np

from ....games import MOST_PLAYERS
from ....native.bits import ranks_in, without_lowest
from ....native.intrinsics import (
    COLUMNS_AT_ONCE,
    count_bits,
    lowest_bit,
    mark_greatest,
    signed,
    unsigned,
    wrapping_sum,
)
from ....native.jit import helper
from ....native.pots import award, contest, note_lows
from ....native.scoring import score_flush, score_hand, slot_of
from ....native.tables import FIVE_OF_A_SUIT, SUITS_AT_THREE, SUITS_SHIFT, has_pair_tables
from ....native.types import Array, Record
from ...spot import Spot
from .deck import PAST_THE_DECK, bit_of

# A round's boards are numbered: the first board of each run-out, then any second boards.
BOARD_FIELDS = [
    ("board_keys", "i8", COLUMNS_AT_ONCE),
    ("shapes", "u2", COLUMNS_AT_ONCE),
    ("scores", "i2", (MOST_PLAYERS, COLUMNS_AT_ONCE)),
    ("winners", "i2", (2, COLUMNS_AT_ONCE)),  # by half of the pot and board: a bit for each player
]
_BITS_A_SUIT = 4  # in a sum of keys
_ONE_OF_EACH_SUIT = 0x1111 << SUITS_SHIFT


class Layout(NamedTuple):
    """Where in the deck the boards' cards lie. The players' unknown cards come before them."""

    live: int
    shuffled_from: int  # how many live cards the ranges leave
    cards_needed: int  # from the top of the deck, by the players and the boards
    known: Array  # the mask of each board so far; those cards lie past the deck
    places: Array  # a row for each board of a round: the places of its cards
    run_outs: int
    by_pairs: bool  # whether the game `has_pair_tables`
    part_a_low: float | None  # how much of a deal a low on one board counts for; None if not hi-lo


def lay_out(spot: Spot) -> Layout:
    by_pairs, to_come = has_pair_tables(spot.game), sum(spot.to_come_by_board)
    columns = 1  # without pair tables scoring is the main cost, and run-outs would save nothing
    if by_pairs and to_come:
        # The more is still to come, the less the hole cards decide, and the more run-outs pay off.
        columns = min(spot.spare // to_come, 8 if to_come >= 5 else 6)
    with_diagonals = to_come >= 5 and 5 <= columns * len(spot.boards) <= COLUMNS_AT_ONCE // 2
    top = sum(spot.unknown)
    run_outs = [
        [top + row * columns + (column + slope * row) % columns for row in range(to_come)]
        for slope in ((0, 1) if with_diagonals else (0,))
        for column in range(columns)
    ]
    places, first_row, first_known = [], 0, PAST_THE_DECK
    for board, rows in zip(spot.boards, spot.to_come_by_board, strict=True):
        known = range(first_known, first_known + board.bit_count())
        places += [[*known, *run_out[first_row : first_row + rows]] for run_out in run_outs]
        first_row, first_known = first_row + rows, known.stop
    return Layout(
        live=spot.live,
        shuffled_from=top + spot.spare,
        cards_needed=top + to_come * columns,
        known=np.array(spot.boards),
        places=np.array(places, np.uint8),
        run_outs=len(run_outs),
        by_pairs=by_pairs,
        part_a_low=1 / len(spot.boards) if len(spot.tables) == 2 else None,
    )


@helper
def lay_known_cards(t: Record, work: Record, layout: Layout) -> None:
    place = PAST_THE_DECK
    for cards in layout.known:
        for _ in range(count_bits(cards)):
            work.deck[place] = t.card_keys[lowest_bit(cards)]
            place, cards = place + 1, without_lowest(cards)


@helper
def settle_boards(
    tables: Array, work: Record, layout: Layout, players: int, weight: float, tally: Array
) -> None:
    """Award a pot of this weight on each run-out, among the hands that were just dealt."""
    places, run_outs = layout.places, layout.run_outs
    if layout.by_pairs:
        _find_winners_by_pairs(tables, work, places, players)
        if len(layout.known) == 1:
            for board in range(run_outs):
                award(tally, weight, *_winners_on(work, board))
        else:
            for board in range(run_outs):
                first, second = _winners_on(work, board), _winners_on(work, run_outs + board)
                award(tally, weight, *(first + second))
    else:  # there is just one run-out
        first = _find_winners(tables, work, places, signed(0), players)
        if len(layout.known) == 1:
            award(tally, weight, *first)
        else:
            second = _find_winners(tables, work, places, signed(1), players)
            award(tally, weight, *(first + second))
    _count_lows(work, layout.part_a_low, players, len(places), weight, tally)


@helper
def _count_lows(
    work: Record, part: float | None, players: int, boards: int, weight: float, tally: Array
) -> None:
    """The low half is scored last, so its scores are still there. None compiles to nothing."""
    if part is not None:
        for player in range(players):
            lows = 0
            for board in range(boards):
                lows += min(signed(work.scores[player, board]), 1)
            note_lows(tally, weight * part * lows, 1 << player)


@helper
def _find_winners(
    tables: Array, work: Record, places: Array, board: int, players: int
) -> tuple[int, int]:
    """Who wins each half of one board's pot, in any game. The board may be of no cards."""
    cards = _cards_at(work, places[board], places.shape[1])
    high = _winners_of_half(tables[0], work, board, cards, players)
    low = _winners_of_half(tables[1], work, board, cards, players) if len(tables) == 2 else 0
    return high, low


@helper
def _winners_of_half(t: Record, work: Record, board: int, cards: int, players: int) -> int:
    best = winners = 0
    for player in range(players):
        work.scores[player, board] = score = score_hand(t, work.holes[player], cards)
        best, winners = contest(best, winners, score, player)
    return winners if best else 0


@helper
def _cards_at(work: Record, places: Array, size: int) -> int:
    cards = 0
    for card in range(size):
        cards |= bit_of(work.deck[places[card]])
    return cards


@helper
def _winners_on(work: Record, board: int) -> tuple[int, int]:
    return signed(work.winners[0, unsigned(board)]), signed(work.winners[1, unsigned(board)])


@helper
def _find_winners_by_pairs(tables: Array, work: Record, places: Array, players: int) -> None:
    """Fill in `winners`: look each rank pair up beside each board's shape, then add the flushes.

    A player's scores on all the boards make one vector, so all boards are compared at once.
    """
    flush_boards = _read_boards(tables[0], work, places, players)
    for half in range(len(tables)):
        for player in range(players):
            _score_without_flushes(tables[half], work, player, len(places))
        if half == 0:  # a low half knows no flushes
            _score_flushes(tables[0], work, places, players, flush_boards)
        mark_greatest(work.scores, players, work.winners[half])


@helper
def _read_boards(t: Record, work: Record, places: Array, players: int) -> int:
    """Note each board's key and shape. Returns a bit for each on which a flush is possible.

    Each suit's count starts with the most that any player holds, so it reaches five on those.
    """
    head_start = SUITS_AT_THREE + _most_held_of_each_suit(work, players)
    flush_boards = 0
    for board in range(len(places)):
        key = head_start
        for card in range(5):
            key = wrapping_sum(key, work.deck[places[board, card]])
        work.board_keys[board], work.shapes[board] = key, t.shapes[slot_of(t, key)]
        flush_boards |= signed((key & FIVE_OF_A_SUIT) != 0) << board  # a branch would be a guess
    return flush_boards


@helper
def _most_held_of_each_suit(work: Record, players: int) -> int:
    """As the suit counts of a key: two where any player has two or more, and else one."""
    counts = 0
    for player in range(players):
        counts |= work.hole_keys[player]
    two_or_more = ((counts >> 1) | (counts >> 2)) & _ONE_OF_EACH_SUIT
    return _ONE_OF_EACH_SUIT + two_or_more


@helper
def _score_without_flushes(t: Record, work: Record, player: int, boards: int) -> None:
    pair = work.pairs[player, 0]
    for board in range(boards):
        work.scores[player, board] = t.with_board[work.shapes[board], pair]
    for other in range(1, work.pair_count[player]):
        pair = work.pairs[player, other]
        for board in range(boards):
            score = signed(t.with_board[work.shapes[board], pair])
            work.scores[player, board] = max(signed(work.scores[player, board]), score)


@helper
def _score_flushes(t: Record, work: Record, places: Array, players: int, boards: int) -> None:
    """Raise the scores of those who have a flush, on each of the `boards` that has a bit."""
    while boards:
        board, boards = unsigned(lowest_bit(boards)), without_lowest(boards)
        suit = (lowest_bit(work.board_keys[board] & FIVE_OF_A_SUIT) - SUITS_SHIFT) // _BITS_A_SUIT
        on_board = ranks_in(_cards_at(work, places[board], signed(5)), suit)
        for player in range(players):
            flush = score_flush(t, ranks_in(work.holes[player], suit), on_board)
            work.scores[player, board] = max(signed(work.scores[player, board]), flush)
