"""Every way to take some of the cards."""

from math import comb

import numpy as np

from ..cards.masks import SUIT_MASK
from ..native.intrinsics import count_bits
from ..native.jit import helper, kernel
from ..native.types import Array

NO_TWINS = (-1, -1, -1, -1)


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


def card_sets(cards: int, size: int, twins: tuple[int, ...] = NO_TWINS) -> tuple[Array, Array]:
    """The masks of `size` of the cards, one for each class up to twin suits, and their copies."""
    most = comb(cards.bit_count(), size)
    found, copies = np.empty(most, np.int64), np.empty(most, np.uint8)
    listed = list_subsets(cards, size, np.array(twins), found, copies)
    return found[:listed], copies[:listed]
