"""The boards to sweep, in an order that lets neighbours share one sort of the combos."""

from typing import NamedTuple

import numpy as np

from ....native.bits import flush_suit, ranks_in
from ....native.intrinsics import count_bits
from ....native.jit import helper, kernel
from ....native.scoring import shape_of
from ....native.types import Array, Record
from ...isomorphism import symmetry_of
from ...spot import Spot
from ...subsets import card_sets

_PLACE_BITS = 22  # enough to number all 2,598,960 boards


class Boards(NamedTuple):
    masks: Array  # the canonical boards
    copies: Array  # how many boards each stands for
    keys: Array  # equal for boards that give every hand the same score


def list_boards(spot: Spot) -> Boards:
    masks, copies = card_sets(spot.live, spot.to_come, symmetry_of(spot))
    masks |= spot.board
    keys = np.empty(len(masks), np.int64)
    _fill_keys(spot.tables, masks, keys)
    # Sorting keys with their places packed below them is faster than `argsort`.
    order = np.sort((keys << _PLACE_BITS) | np.arange(len(keys))) & ((1 << _PLACE_BITS) - 1)
    return Boards(masks[order], copies[order], keys[order])


@kernel
def _fill_keys(tables: Array, boards: Array, keys: Array) -> None:
    for place, board in enumerate(boards):
        keys[place] = board_key(tables[0], board)


@helper
def board_key(t: Record, board: int) -> int:
    """A board's shape and, if it has three cards of a suit, that suit and its ranks."""
    suit = flush_suit(board)
    ranks = ranks_in(board, suit)
    suited = (suit << 13) | ranks if count_bits(ranks) >= 3 else 0
    return (shape_of(t, board) << 15) | suited
