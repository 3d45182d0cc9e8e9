"""How often the sampler tries each combo of each range: the proposals of importance sampling.

A proposal is a list of entries, one of which is drawn at random. "AA,KK:0.5" has six entries for
each combo of aces and three for each of kings. Any such list is unbiased, since a round's weight
undoes it. A good one keeps those weights even, so that no round is wasted.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from ....native.types import Array
from ...spot import Holdings, Spot

_ENTRIES_A_COMBO = 3.9  # on average, before rounding up
PROPOSAL = np.dtype(
    [
        ("player", "u1"),
        ("size", "i8"),  # the number of entries
        ("stride", "i8"),  # a step of the walk through them, as a fraction of 1
        ("entries", "i8", 5 * 1326),  # the mask of each
        ("by_combo", "u2", (52, 52)),  # by two ids: how many entries hold both cards
        ("blocked_by", "u2", (52, 52)),  # and how many hold either
        ("weight", "f8", (52, 52)),  # by lower and higher id: the combo's, shared by its entries
    ],
    align=True,
)

# Irrational fractions, in 64 bits, so that no two walks keep in step.
STRIDES = [int((n**0.5 % 1 - 0.5) * 2**64) for n in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29)]
_CROWDED = 0.9  # how many ranges would hold one card, on average, if they did not block each other
_MOST_BIDS = 1000
_SUREST_ODDS = 1e130  # past any ratio of weights, and its square is still a float


class Bidder(Protocol):
    """A range, as far as it competes for cards."""

    @property
    def weights(self) -> Array: ...

    def leaving(self, room: Array) -> Array:
        """The weights, each times the room that there is for all of its cards."""

    def by_card(self, weights: Array) -> Array:
        """The chance of holding each card."""


class _Combos(NamedTuple):
    masks: Array
    weights: Array
    high: Array  # the ids of the two cards
    low: Array

    def leaving(self, room: Array) -> Array:
        return np.asarray(self.weights * room[self.high] * room[self.low])

    def by_card(self, weights: Array) -> Array:
        held = np.bincount(self.high, weights, 52) + np.bincount(self.low, weights, 52)
        return np.asarray(held / weights.sum())


def make_proposals(spot: Spot) -> Array:
    """One for each range, the narrowest first, since it has the fewest ways around the others.

    A combo's entries follow its weight and the room that it leaves the later ranges. They are
    rounded up, so a rare combo that alone fits is still drawn.
    """
    players = sorted(spot.ranges, key=spot.choices)
    ranges = [_in_walking_order(spot.ranges[player]) for player in players]
    proposals = np.zeros(len(players), PROPOSAL)
    for turn, room in enumerate(room_to_leave(ranges)):
        masks, weights, high, low = ranges[turn]
        entries = count_entries(ranges[turn].leaving(room))
        proposal = proposals[turn]
        proposal["player"], proposal["stride"] = players[turn], STRIDES[turn]
        proposal["size"] = entries.sum()
        proposal["entries"][: entries.sum()] = np.repeat(masks, entries)
        proposal["by_combo"][low, high] = proposal["by_combo"][high, low] = entries
        by_card = proposal["by_combo"].sum(axis=1)
        proposal["blocked_by"] = by_card[:, None] + by_card - proposal["by_combo"]
        proposal["weight"][low, high] = weights / weights.sum() / entries
    return proposals


def count_entries(wanted: Array) -> Array:
    """About in proportion to these figures, and at least one each."""
    return np.asarray(np.maximum(np.ceil(wanted / wanted.mean() * _ENTRIES_A_COMBO), 1), int)


def _in_walking_order(held: Holdings) -> _Combos:
    """Like hands together: an even walk meets each in its turn."""
    high, low = (np.log2(cards).astype(int) for cards in (held.masks, held.masks & -held.masks))
    a, b = high % 13, low % 13
    order = np.lexsort((np.minimum(a, b), np.maximum(a, b), a == b))
    return _Combos(*(part[order] for part in (*held, high, low)))


def room_to_leave(ranges: Sequence[Bidder]) -> list[Array]:
    """For each range and card, about how likely the later ranges are to do without the card."""
    if not ranges:
        return []
    held = np.array([combos.by_card(combos.weights) for combos in ranges])
    later = [slice(place + 1, None) for place in range(len(ranges))]
    if held.sum(axis=0).max() < _CROWDED:
        return [(1 - held[others]).prod(axis=0) for others in later]
    odds = _bid_for_cards(ranges)
    return [1 / (1 + odds[others].sum(axis=0)) for others in later]


def _bid_for_cards(ranges: Sequence[Bidder]) -> Array:
    """The odds that each range would take each card, were that card left to it.

    This is belief propagation. Each range in turn answers the others' bids, until they settle.
    Six ranges that all want an ace bid the aces up until a rare pair is as good a choice.
    """
    odds = np.zeros((len(ranges), 52))
    for _ in range(_MOST_BIDS):
        before = odds.copy()
        for place, combos in enumerate(ranges):
            odds[place] = 0
            room = 1 / (1 + odds.sum(axis=0))
            held = combos.by_card(combos.leaving(room))
            odds[place] = np.minimum(held / np.maximum(1 - held, 1e-12) / room, _SUREST_ODDS)
        if (abs(odds - before) <= 0.05 * (1 + before)).all():
            break
    return odds
