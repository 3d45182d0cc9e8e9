"""Lists of the boards to come, and the plain count over every deal."""

import numpy as np

from ...cards.masks import SUIT_MASK
from ...games import MOST_PLAYERS
from ...native.intrinsics import count_bits, highest_bit, lowest_bit, signed
from ...native.jit import helper, kernel
from ...native.pots import award, contest
from ...native.scoring import flush_suit, mask_of, score_hand, shape_of
from ...native.tables import Array


@helper
def _next_subset(some: int, cards: int) -> int:
    """The next greater subset of `cards` of the same size; 0 after the last."""
    if not some:
        return 0
    carried = (some | ~cards) + (some & -some) & cards
    if not carried:
        return 0
    for _ in range(count_bits(some) - count_bits(carried)):
        carried |= cards & -cards
        cards &= cards - 1
    return carried


@helper
def _suit_order(cards: int, suit: int) -> int:
    ranks = cards >> 13 * suit & SUIT_MASK
    return count_bits(ranks) << 13 | ranks


@kernel
def list_subsets(cards: int, size: int, twins: Array, found: Array, copies: Array) -> int:
    """List the ways to take `size` of the cards, and return how many were listed.

    `twins` has for each suit the nearest earlier one that it may swap with, or -1. Of the sets
    that such swaps turn into each other, one is listed, with the number that it stands for.
    """
    some, rest, listed = 0, cards, 0
    for _ in range(size):
        some, rest = some | rest & -rest, rest & rest - 1
    while True:
        count = 1
        for suit in range(1, 4):
            own, twin = _suit_order(some, suit), twins[suit]
            swappable = alike = 1
            while twin >= 0 and count:
                swappable, alike = swappable + 1, alike + (own == _suit_order(some, twin))
                count *= own <= _suit_order(some, twin)
                twin = twins[twin]
            if swappable > 1:
                count = count * swappable // alike
        if count:
            found[listed], copies[listed] = some, count
            listed += 1
        some = _next_subset(some, cards)
        if not some:
            return listed


@kernel
def group_boards(tables: Array, boards: Array, keys: Array) -> None:
    """A key for each board. Boards with the same key give every hand the same score."""
    for place in range(len(boards)):
        shift = flush_suit(boards[place])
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


# By depth in the search: the holding being tried, and what the players before it hold and score.
DEALS_WORK = np.dtype(
    [
        (name, "i8", MOST_PLAYERS + 1)
        for name in ("starts", "at", "used", "best", "high", "best_low", "low")
    ]
    + [("weight", "f8", MOST_PLAYERS + 1)]
)
HOLDING = np.dtype([("cards", "i8"), ("weight", "f8"), ("score", "i4"), ("low", "i4")])


@kernel
def count_deals(
    tables: Array,
    boards: Array,
    copies: Array,
    holdings: Array,
    weights: Array,
    starts: Array,
    live: Array,
    works: Array,
    tally: Array,
) -> None:
    """Tally every way to give each player one holding, of those from `starts[player]` on."""
    work, last = works[0], len(starts) - 2
    for number in range(len(boards)):
        board, count = boards[number], 0
        for player in range(last + 1):
            for place in range(starts[player], starts[player + 1]):
                if not holdings[place] & board:
                    hand = live[count]
                    hand.cards, hand.weight, hand.low = holdings[place], weights[place], 0
                    for half in range(len(tables) - 1, -1, -1):
                        hand.score = score_hand(tables[half], hand.cards, board)
                        hand.low = hand.score if half else hand.low
                    count += 1
            work.starts[player + 1] = count

        player, work.at[0], work.weight[0] = 0, 0, copies[number]
        while player >= 0:
            used, weight = work.used[player], work.weight[player]
            before, low_before = (
                (work.best[player], work.high[player]),
                (work.best_low[player], work.low[player]),
            )
            for place in range(work.at[player] & 0xFFFFFFFF, work.starts[player + 1]):
                hand = live[place]
                if hand.cards & used:
                    continue
                best, high = contest(before[0], before[1], signed(hand.score), player)
                best_low, low = contest(low_before[0], low_before[1], signed(hand.low), player)
                if player == last:
                    award(tally, high, low if best_low else 0, weight * hand.weight)
                    continue
                work.at[player] = place + 1
                player += 1
                work.at[player], work.used[player] = work.starts[player], used | hand.cards
                work.best[player], work.high[player] = best, high
                work.best_low[player], work.low[player] = best_low, low
                work.weight[player] = weight * hand.weight
                break
            else:
                player -= 1
