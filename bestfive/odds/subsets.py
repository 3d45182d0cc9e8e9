"""Every way to take some of the cards."""

from math import comb

import numpy as np

from ..native.bits import only_lowest, without_lowest
from ..native.intrinsics import count_bits, lowest_bit, unsigned
from ..native.jit import helper, kernel
from ..native.types import Array
from .isomorphism import NO_SYMMETRY, Symmetry, canonical, count_isomorphic


def card_sets(cards: int, size: int, symmetry: Symmetry = NO_SYMMETRY) -> tuple[Array, Array]:
    """The canonical masks of `size` of the cards, in rising order, and how many each stands for."""
    most = comb(cards.bit_count(), size)
    found, copies = np.empty(most, np.int64), np.empty(most, np.uint8)
    listed = _list_sets(cards, size, symmetry, found, copies)
    return found[:listed], copies[:listed]


@kernel
def _list_sets(cards: int, size: int, symmetry: Symmetry, found: Array, copies: Array) -> int:
    """Returns how many were listed."""
    some, listed = first_set(cards, size), 0
    for _ in range(len(found)):
        if symmetry == NO_SYMMETRY:
            found[listed], copies[listed] = some, 1
            listed += 1
        elif canonical(some, 0, symmetry)[0] == some:
            found[listed], copies[listed] = some, count_isomorphic(some, symmetry)
            listed += 1
        some = next_set(some, cards)
    return listed


@helper
def place_of(cards: int) -> int:
    """Where up to three cards come in `card_sets` of the whole deck: their colexicographic rank.

    The cards 1, 4 and 7 come after C(1, 1) + C(4, 2) + C(7, 3) = 42 other sets of three.
    """
    rest = without_lowest(cards)
    last = without_lowest(rest)
    second, third = lowest_bit(rest) if rest else 0, lowest_bit(last) if last else 0
    place = lowest_bit(cards) + second * (second - 1) // 2 + third * (third - 1) * (third - 2) // 6
    return unsigned(place)


@helper
def first_set(cards: int, size: int) -> int:
    rest = cards
    for _ in range(size):
        rest = without_lowest(rest)
    return cards ^ rest


@helper
def next_set(some: int, cards: int) -> int:
    """The next greater subset of `cards` of the same size, by Gosper's hack.

    Adding the lowest bit carries through the lowest run of chosen cards, over any gaps in `cards`,
    and chooses the card above. The rest of the run starts again from the bottom.
    """
    carried = ((some | ~cards) + only_lowest(some)) & cards
    return carried | first_set(cards, count_bits(some) - count_bits(carried))
