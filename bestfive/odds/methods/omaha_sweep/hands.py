"""Two ranges as the sweep takes them: each hand as the numbers of its subsets.

Only the subsets that some hand has are numbered, pairs first, so narrow ranges have small tables.
"""

from math import comb, frexp
from typing import NamedTuple

import numpy as np

from ....cards.masks import DECK_MASK
from ....native.bits import only_lowest, without_lowest
from ....native.intrinsics import lowest_bit, signed
from ....native.jit import kernel
from ....native.types import Array
from ...spot import Holdings
from ...subsets import card_sets, place_of

# A hand's subsets: its pairs and the empty set, which are added, then its cards and its triples.
PAIRS, ADDED, SUBSETS = 6, 7, 15
# Where each size starts among the subsets of the whole deck.
_EMPTY = comb(52, 2)
_CARDS = _EMPTY + 1
_TRIPLES = _CARDS + 52
_ALL = _TRIPLES + comb(52, 3)

_SUM_BITS = 59  # a range's weight in units, which leaves room to add up eight such sums
TIER_RATIO = 1e-3  # weights this close together each keep nine digits or more as units


class Match(NamedTuple):
    asking: Array  # by hand and subset: the subset's number
    weights: Array  # of the asking hands, times the weight of a unit
    twins: Array  # by asking hand: the units of the same hand in the other range, or 0
    passed: Array  # like `asking`
    units: Array  # the weights of the passed hands, as whole numbers
    pairs: Array  # the masks of the subsets that have two cards
    subsets: int  # how many there are, of all sizes


def match_up(asking: Holdings, passed: Holdings) -> Match:
    unit = 2.0 ** (frexp(passed.weights.sum())[1] - _SUM_BITS)
    units = np.rint(passed.weights / unit).astype(np.int64)
    nearest = passed.masks.searchsorted(asking.masks).clip(max=len(units) - 1)
    twins = np.where(passed.masks[nearest] == asking.masks, units[nearest], 0)

    masks = np.concatenate([asking.masks, passed.masks])
    subsets, is_used = np.empty((len(masks), SUBSETS), np.uint16), np.zeros(_ALL, np.bool_)
    _list_subsets(masks, subsets, is_used)
    _renumber(subsets.ravel(), is_used.cumsum() - 1)
    own, others = np.split(subsets, [len(asking.masks)])
    pairs = card_sets(DECK_MASK, 2)[0][is_used[:_EMPTY]]
    return Match(own, asking.weights * unit, twins, others, units, pairs, int(is_used.sum()))


@kernel
def _list_subsets(masks: Array, subsets: Array, is_used: Array) -> None:
    for hand, cards in enumerate(masks):
        own, pair, rest = subsets[hand], 0, cards
        own[PAIRS] = _EMPTY
        for place in range(4):
            card = only_lowest(rest)
            own[ADDED + place] = _CARDS + lowest_bit(card)
            own[ADDED + 4 + place] = _TRIPLES + signed(place_of(cards ^ card))
            rest = others = without_lowest(rest)
            while others:
                own[pair] = place_of(card | only_lowest(others))
                pair, others = pair + 1, without_lowest(others)
        for subset in own:
            is_used[subset] = True


@kernel
def _renumber(subsets: Array, numbers: Array) -> None:
    """In place, where NumPy would first make a copy four times the size."""
    for place in range(len(subsets)):
        subsets[place] = numbers[subsets[place]]
