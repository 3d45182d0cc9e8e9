"""Masks of cards, for kernels."""

from ..cards.masks import SUIT_MASK
from .intrinsics import count_bits
from .jit import helper


@helper
def without_lowest(mask: int) -> int:
    return mask & (mask - 1)


@helper
def only_lowest(mask: int) -> int:
    return mask & -mask


@helper
def has_bit(mask: int, place: int) -> bool:
    return (mask >> place) & 1 != 0


@helper
def ranks_in(cards: int, suit: int) -> int:
    """The ranks that a mask has in one suit, a bit for each."""
    return (cards >> (13 * suit)) & SUIT_MASK


@helper
def flush_suit(board: int) -> int:
    """The suit that has three or more of a board's five cards, or else clubs."""
    found = 0
    for suit in range(1, 4):
        if count_bits(ranks_in(board, suit)) >= 3:
            found = suit
    return found


@helper
def smaller_subset(some: int, mask: int) -> int:
    """The next subset of a mask, counting down from the whole of it to 0."""
    return (some - 1) & mask
