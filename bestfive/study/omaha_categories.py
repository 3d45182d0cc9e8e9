"""How often Omaha hands end with each category, counted over every hand and every run-out.

With no flush, a pair's score depends only on its ranks and the board's shape. So A K Q Q is listed
once as its pairs of ranks, AK AQ AQ KQ KQ QQ, and on each board those are looked up in one row.
"""

from collections.abc import Iterator
from itertools import combinations
from math import comb

import numpy as np

from ..cards.masks import DECK_MASK
from ..errors import LimitError
from ..native.bits import flush_suit, ranks_in
from ..native.intrinsics import signed
from ..native.jit import kernel
from ..native.scoring import score_flush, shape_of
from ..native.threads import in_order
from ..native.types import Array
from ..odds.isomorphism import symmetry_of
from ..odds.spot import Spot
from ..odds.subsets import card_sets
from ..ranges.omaha.grid import count_bits_in
from ..ranges.omaha.hand_set import HandSet
from ..rules import Category

MOST_LOOK_UPS = 6_000_000_000  # of a pair of hole cards on a board
_DEALS_A_CHUNK = 1_000_000
_DEALS_A_BOARD = 4  # that take as long as finding a board's shape does


def count_omaha_categories(spot: Spot) -> Array:
    """The weight of the deals in which the only player has each category."""
    held = spot.omaha_ranges.get(0)
    size = held.size if held else spot.holes[0].bit_count() + spot.unknown[0]
    run_outs, copies = card_sets(spot.live, spot.to_come, symmetry_of(spot))
    if spot.choices(0) > (most := MOST_LOOK_UPS // comb(size, 2) // len(run_outs)):
        raise LimitError(
            f"with {spot.to_come} card{'s' * (spot.to_come != 1)} to come, category odds are "
            f"limited here to {most:,} combos, not {spot.choices(0):,}; "
            "give more of the board or of the hand, or a narrower range"
        )
    boards = run_outs | spot.board, copies
    counts = (w * _count_block(spot.tables, masks, size, boards) for w, masks in _blocks(spot))
    return sum(counts, np.zeros(len(Category)))


def _blocks(spot: Spot) -> Iterator[tuple[float, Array]]:
    """The player's hands, some of one weight at a time."""
    if held := spot.omaha_ranges.get(0):
        for weight, layer in held.layers.items():
            yield from ((weight, masks) for masks in layer.hands.blocks())
    elif spot.holes[0]:
        masks = spot.holdings(0).masks
        yield from ((1, part) for part in np.array_split(masks, len(masks) // _DEALS_A_CHUNK + 1))
    else:
        every = HandSet.every(spot.unknown[0]).without(DECK_MASK ^ spot.live)
        yield from ((1, masks) for masks in every.blocks())


def _count_block(tables: Array, masks: Array, size: int, boards: tuple[Array, Array]) -> Array:
    hands = masks, _rank_pairs(tables, masks, size)
    step = _DEALS_A_CHUNK // (len(masks) + _DEALS_A_BOARD) + 1

    def count_chunk(start: int) -> Array:
        part, counts = slice(start, start + step), np.zeros(len(Category), np.int64)
        _count(tables, hands, boards[0][part], boards[1][part], counts)
        return counts

    return np.asarray(sum(in_order(count_chunk, range(0, len(boards[0]), step), None)))


def _rank_pairs(tables: Array, masks: Array, size: int) -> Array:
    """For each hand, the number of the pair of ranks of each two of its cards."""
    ids, pair = [], tables[0]["pair"]
    for _ in range(size):
        ids.append(count_bits_in((masks & -masks) - 1))
        masks = masks & (masks - 1)
    return np.stack([pair[one, other] for one, other in combinations(ids, 2)], axis=1)


@kernel
def _count(
    tables: Array, hands: tuple[Array, Array], boards: Array, copies: Array, counts: Array
) -> None:
    t, (masks, pairs) = tables[0], hands
    for number, board in enumerate(boards):
        unsuited, suit = t.with_board[shape_of(t, board)], flush_suit(board)
        for place in range(len(masks)):
            if not masks[place] & board:
                score = score_flush(t, ranks_in(masks[place], suit), ranks_in(board, suit))
                for pair in range(pairs.shape[1]):
                    score = max(score, signed(unsuited[pairs[place, pair]]))
                counts[t.category[score]] += signed(copies[number])
