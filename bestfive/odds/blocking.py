"""Whether ranges can all be dealt at once: a combo from each, and no card twice."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from ..cards.masks import RANK_MASK, ids_in
from ..native.bits import only_lowest
from ..native.intrinsics import lowest_bit, signed, unsigned
from ..native.jit import helper, kernel
from ..native.types import Array
from ..ranges.omaha.grid import WORD, Grid, grid_for, packed
from ..ranges.omaha.hand_set import hand_at
from .spot import Holdings, Spot

if TYPE_CHECKING:
    from ..ranges.omaha.weighted import WeightedHands

_MOST_DEAD_ENDS = 200
# A search among Omaha ranges is measured in words of their grids, so that no clock decides it.
_MOST_WORDS = 2e8
_WORDS_A_CALL = 3000  # take about as long as calling a kernel
_PRIME = 2**28 - 57  # so that 52 products of its residues add up within 64 bits


def can_be_dealt(spot: Spot) -> bool:
    """False is certain. So is True, but for Omaha ranges that a bounded search cannot settle."""
    if spot.omaha_ranges:
        held = sorted(spot.omaha_ranges.values(), key=len)
        return all(held) and (len(held) < 2 or _OmahaSearch(held).may_find_a_deal())
    ranges = list(spot.ranges.values())
    return all(len(held.masks) for held in ranges) and (len(ranges) < 2 or can_all_be_dealt(ranges))


def can_all_be_dealt(ranges: list[Holdings]) -> bool:
    """A short search finds a deal in any ordinary spot. Algebra settles the rest."""
    masks = sorted((held.masks.tolist() for held in ranges), key=len)
    return _finds_a_deal(masks) or any(_sum_over_deals(masks, seed) for seed in range(2))


def unblocked(spot: Spot, player: int) -> Array:
    """For each of a player's holdings, the weight of the ways to deal up to two other ranges."""
    own = spot.holdings(player).masks
    others = [spot.holdings(other) for other in spot.open_players if other != player]
    free = [_disjoint(own, masks) * weights for masks, weights in others]
    if len(others) == 2:
        free = [(free[0] @ _disjoint(others[0].masks, others[1].masks).astype(float)) * free[1]]
    return np.asarray(free[0].sum(axis=1)) if free else np.ones(len(own))


def _disjoint(some: Array, others: Array) -> Array:
    return np.asarray(some[:, None] & others == 0)


def _finds_a_deal(ranges: list[list[int]]) -> bool:
    """Backtracking that soon gives up, so False proves nothing."""
    dead_ends: set[int] = set()

    def deal(player: int, used: int) -> bool:
        if player == len(ranges):
            return True
        if used in dead_ends or len(dead_ends) > _MOST_DEAD_ENDS:
            return False
        if any(deal(player + 1, used | combo) for combo in ranges[player] if not combo & used):
            return True
        dead_ends.add(used)
        return False

    return deal(0, 0)


def _sum_over_deals(ranges: list[list[int]], seed: int) -> int:
    """A sum with a random term for each deal, modulo a prime: 0 if there is no deal.

    This is Tutte's test for a matching, with cards for vertices and combos for edges. Each range
    is a skew-symmetric matrix with a random entry for each combo. The Pfaffian of their sum,
    projected at random to two rows for each player, has a term for each way to pick that many
    combos with no card twice. Inclusion and exclusion over the ranges leaves the ways that take
    one combo from each.

    Where there are deals, their terms cancel by chance less than once in eight million seeds.
    """
    random = np.random.default_rng(seed)
    projection = random.integers(_PRIME, size=(52, 2 * len(ranges)))
    size = projection.shape[1]
    sums, signs = np.zeros((1, size, size), np.int64), np.ones(1, np.int64)
    for combos in ranges:
        edges = np.zeros((52, 52), np.int64)
        high, low = zip(*map(ids_in, combos), strict=True)
        edges[high, low] = random.integers(_PRIME, size=len(combos))
        matrix = ((projection.T @ (edges - edges.T)) % _PRIME @ projection) % _PRIME
        # Every subset of the ranges so far, without this one and with it.
        sums, signs = np.concatenate([sums, (sums + matrix) % _PRIME]), np.r_[-signs, signs]
    return int(signs @ _pfaffians(sums)) % _PRIME


def _pfaffians(matrices: Array) -> Array:
    """Of a stack of skew-symmetric matrices, by elimination. Random ones need no pivoting."""
    found = np.ones(len(matrices), np.int64)
    while matrices.shape[1]:
        pivots = matrices[:, 0, 1]
        found = found * pivots % _PRIME
        inverses = np.array([pow(pivot, -1, _PRIME) if pivot else 0 for pivot in pivots.tolist()])
        first, second = matrices[:, 0, 2:] * inverses[:, None] % _PRIME, matrices[:, 1, 2:]
        crossed = second[:, :, None] * first[:, None, :]
        matrices = (matrices[:, 2:, 2:] + crossed - crossed.swapaxes(1, 2)) % _PRIME
    return found


class _OmahaSearch:
    """A conflict-based search, which branches on the cards that ranges contest, and not on hands.

    Each range in turn takes its first free hand. Say that the third of three "AA" finds none, for
    want of the As. In any deal, either that range does without the As or all the others do. Both
    cases are tried, each with more cards *barred*, until some range has no hand even by itself.
    """

    def __init__(self, ranges: list[WeightedHands]) -> None:
        self.sizes = [held.size for held in ranges]
        self.layers = [
            [(hands.bits, np.flatnonzero(hands.row_counts)) for hands, _ in held.layers.values()]
            for held in ranges
        ]
        self.words = 0

    def may_find_a_deal(self) -> bool:
        cases = [[0] * len(self.sizes)]
        while cases and self.words < _MOST_WORDS:
            barred, used = cases.pop(), 0
            for player, own in enumerate(barred):
                if not (hand := self._hand_without(player, own | used)):
                    break
                used |= hand
            else:
                return True
            if card := self._contested_card(player, own, used):
                cases.append([cards | card * (p == player) for p, cards in enumerate(barred)])
                cases.append([cards | card * (p != player) for p, cards in enumerate(barred)])
        return bool(cases)

    def _contested_card(self, player: int, barred: int, used: int) -> int:
        """The used card whose loss, after those before it, leaves no hand; 0 if there was none."""
        card, left = 0, used & ~barred
        while self._hand_without(player, barred):
            card = left & -left
            barred, left = barred | card, left ^ card
        return card

    def _hand_without(self, player: int, cards: int) -> int:
        size = self.sizes[player]
        for bits, rows in self.layers[player]:
            hand, words = _first_hand(grid_for(size), _columns_by_suits(size), bits, rows, cards)
            self.words += words + _WORDS_A_CALL
            if hand:
                return hand
        return 0


@cache
def _columns_by_suits(size: int) -> Array:
    """By place, and a set of suits with a bit for each: the columns that have none of them."""
    return packed(np.arange(16)[:, None] >> grid_for(size).suits.T[:, None] & 1 == 0)


@kernel
def _first_hand(
    grid: Grid, columns: Array, bits: Array, rows: Array, cards: int
) -> tuple[int, int]:
    """A hand in these rows that has none of the cards, or 0; and how many words were read."""
    words = 0
    for row in rows:
        words += len(columns)
        if not _has_ranks_for(grid.ranks[row], cards):
            continue
        for word in range(bits.shape[1]):
            free, words = bits[row, word], words + 1
            for place in range(len(columns) if free else 0):
                free &= columns[place, _suits_of(cards, signed(grid.ranks[row, place])), word]
                words += 1
            if free:
                return hand_at(grid, row, WORD * word + lowest_bit(free)), words
    return 0, words


@helper
def _has_ranks_for(ranks: Array, gone: int) -> bool:
    """Whether cards of these ranks are left, in whatever suits."""
    for rank in ranks:
        left = (RANK_MASK << signed(rank)) & ~gone
        if not left:
            return False
        gone |= only_lowest(left)
    return True


@helper
def _suits_of(cards: int, rank: int) -> int:
    """A bit for each suit in which a mask has this rank."""
    suits = 0
    for suit in range(4):
        suits |= ((cards >> (13 * suit + rank)) & 1) << suit
    return unsigned(suits)
