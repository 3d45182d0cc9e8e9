"""Suit isomorphism."""

from __future__ import annotations

from math import prod
from typing import TypeVar

import numpy as np

from ..cards.masks import SUIT_MASK
from ..native.types import Array
from .spot import Spot

Masks = TypeVar("Masks", int, Array)


def symmetry_of(spot: Spot) -> tuple[int, ...]:
    """For each suit, the nearest earlier one that it can swap with unnoticed, or -1."""

    def unnoticed(one: int, other: int) -> bool:
        if any(swap_suits(m, one, other) != m for m in (*spot.boards, spot.live, *spot.holes)):
            return False
        for masks, weights in spot.ranges.values():
            swapped = swap_suits(masks, one, other)
            order = swapped.argsort()
            if (swapped[order] != masks).any() or (weights[order] != weights).any():
                return False
        return True

    return tuple(next((t for t in reversed(range(s)) if unnoticed(s, t)), -1) for s in range(4))


def swap_suits(masks: Masks, one: int, other: int) -> Masks:
    different = (masks >> 13 * one ^ masks >> 13 * other) & SUIT_MASK
    swapped: Masks = masks ^ different << 13 * one ^ different << 13 * other
    return swapped


def sort_twins(masks: Array, twins: tuple[int, ...]) -> Array:
    """The same mask for all that twin suits turn into each other."""
    suits = [masks >> 13 * suit & SUIT_MASK for suit in range(4)]
    for _ in range(3):
        for suit, twin in enumerate(twins):
            if twin >= 0:
                pair = suits[twin], suits[suit]
                suits[twin], suits[suit] = np.maximum(*pair), np.minimum(*pair)
    return np.asarray(sum(ranks << 13 * suit for suit, ranks in enumerate(suits)))


def count_swaps(symmetry: tuple[int, ...]) -> int:
    """How many ways there are to rename the suits unnoticed."""
    return prod(1 + _twins_before(symmetry, suit) for suit in range(4))


def _twins_before(twins: tuple[int, ...], suit: int) -> int:
    return 0 if twins[suit] < 0 else 1 + _twins_before(twins, twins[suit])
