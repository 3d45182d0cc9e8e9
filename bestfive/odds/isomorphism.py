"""Suit isomorphism: cards that differ only in the names of their suits fare alike.

Beside Ah Kh and Qs Qd, spades and diamonds are interchangeable, so the flops 9s 8s 2c and
9d 8d 2c are isomorphic. One of them, the *canonical* one, is worked out and counted twice.

`symmetry_of` finds the interchangeable suits, and `canonical` is what kernels make of them.
`test_isomorphism_agrees_with_all_24_permutations` holds both to a naive count.
"""

from __future__ import annotations

from math import factorial, prod
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from ..cards.masks import SUIT_MASK
from ..native.bits import ranks_in
from ..native.intrinsics import count_bits
from ..native.jit import helper, kernel
from ..native.types import Array

if TYPE_CHECKING:
    from .spot import Spot

Masks = TypeVar("Masks", int, Array)
# For each suit, the first that it is interchangeable with, which may be itself.
Symmetry = tuple[int, ...]
NO_SYMMETRY, FULL_SYMMETRY = (0, 1, 2, 3), (0, 0, 0, 0)

# Each method asks about the same spot in turn. Spots cannot be hashed, so the last one is kept.
_latest: tuple[Spot | None, Symmetry] = None, NO_SYMMETRY


def symmetry_of(spot: Spot) -> Symmetry:
    global _latest
    asked, symmetry = _latest
    if asked is not spot:
        symmetry = tuple(
            next((earlier for earlier in range(suit) if _can_swap(spot, earlier, suit)), suit)
            for suit in range(4)
        )
        _latest = spot, symmetry
    return symmetry


def _can_swap(spot: Spot, one: int, other: int) -> bool:
    """Whether swapping two suits leaves the known cards and every range as they are."""
    if any(_swap(cards, one, other) != cards for cards in (*spot.boards, spot.live, *spot.holes)):
        return False
    if any(held.named_suits & ((1 << one) | (1 << other)) for held in spot.omaha_ranges.values()):
        return False
    for masks, weights in spot.ranges.values():
        swapped = _swap(masks, one, other)
        order = swapped.argsort()
        if (swapped[order] != masks).any() or (weights[order] != weights).any():
            return False
    return True


def _swap(masks: Masks, one: int, other: int) -> Masks:
    different = ((masks >> (13 * one)) ^ (masks >> (13 * other))) & SUIT_MASK
    swapped: Masks = masks ^ (different << (13 * one)) ^ (different << (13 * other))
    return swapped


def count_swaps(symmetry: Symmetry) -> int:
    """How many of the 24 ways to rename the suits change nothing."""
    return prod(factorial(symmetry.count(first)) for first in set(symmetry))


@helper
def canonical(board: int, hole: int, symmetry: Symmetry) -> tuple[int, int]:
    """The one board and hole that stand for all that are isomorphic to these. Either may be 0.

    Interchangeable suits are sorted by what they hold. A fixed row of comparisons, a sorting
    network, does that with no array and no branch.
    """
    clubs, diamonds = _suit_key(board, hole, 0), _suit_key(board, hole, 1)
    hearts, spades = _suit_key(board, hole, 2), _suit_key(board, hole, 3)
    clubs, diamonds = _sorted_if(symmetry[0] == symmetry[1], clubs, diamonds)
    clubs, hearts = _sorted_if(symmetry[0] == symmetry[2], clubs, hearts)
    clubs, spades = _sorted_if(symmetry[0] == symmetry[3], clubs, spades)
    diamonds, hearts = _sorted_if(symmetry[1] == symmetry[2], diamonds, hearts)
    diamonds, spades = _sorted_if(symmetry[1] == symmetry[3], diamonds, spades)
    hearts, spades = _sorted_if(symmetry[2] == symmetry[3], hearts, spades)
    board = hole = 0
    for key in spades, hearts, diamonds, clubs:
        board = (board << 13) | ((key >> 13) & SUIT_MASK)
        hole = (hole << 13) | (key & SUIT_MASK)
    return board, hole


@helper
def _suit_key(board: int, hole: int, suit: int) -> int:
    """A suit's length on the board, its ranks there, and its ranks in the hole.

    Length comes first so that flushes gather in one suit, where the sweep can share their work.
    """
    on_board = ranks_in(board, suit)
    return (count_bits(on_board) << 26) | (on_board << 13) | ranks_in(hole, suit)


@helper
def _sorted_if(interchangeable: bool, one: int, other: int) -> tuple[int, int]:
    return (max(one, other), min(one, other)) if interchangeable else (one, other)


@helper
def count_isomorphic(cards: int, symmetry: Symmetry) -> int:
    """How many sets of cards are isomorphic to these, themselves included.

    It is the number of orders of the interchangeable suits, where equal ones count as one.
    """
    orders = repeats = 1
    for suit in range(1, 4):
        interchangeable = equal = 1
        for earlier in range(suit):
            if symmetry[earlier] == symmetry[suit]:
                interchangeable += 1
                if ranks_in(cards, earlier) == ranks_in(cards, suit):
                    equal += 1
        orders, repeats = orders * interchangeable, repeats * equal
    return orders // repeats


def canonical_hands(hands: Array, symmetry: Symmetry) -> Array:
    found = np.empty_like(hands)
    _fill_canonical(hands, symmetry, found)
    return found


def mean_of_isomorphic(figures: Array, hands: Array, symmetry: Symmetry) -> Array:
    """Each hand's figure, or row of them, as the mean over the hands isomorphic to it.

    What is counted on canonical boards alone is fair to such hands only on average.
    """
    class_of = np.unique(canonical_hands(hands, symmetry), return_inverse=True)[1]
    sums = np.zeros((class_of.max() + 1, *figures.shape[1:]))
    np.add.at(sums, class_of, figures)
    return np.asarray((sums.T / np.bincount(class_of)).T[class_of])


@kernel
def _fill_canonical(hands: Array, symmetry: Symmetry, found: Array) -> None:
    for place in range(len(hands)):
        found[place] = canonical(0, hands[place], symmetry)[1]
