"""The proposals of Omaha ranges: how often each part of a range is tried, and in what order.

A range is cut into *cells*. With four cards a cell is one hand. With five or six it is a row of the
grid, such as the hands with the ranks AAKK7, so those ranges are never listed. As in `proposals`,
each cell has some entries, and a weight that undoes their number.

Cells that are alike on the board lie together, so a stretch of the entries is a stratum, and a
draw from each stretch has about its fair share of sets, flush draws and air.
"""

from itertools import combinations
from math import ceil, comb
from typing import NamedTuple

import numpy as np

from ....cards.masks import SUIT_MASK, ids_in
from ....native.types import Array
from ....ranges.omaha.grid import WORD, count_bits_in, grid_for
from ....ranges.omaha.weighted import WeightedHands
from ...spot import Spot
from .proposals import STRIDES, count_entries, room_to_leave

LISTED = 4  # the size of hand for which a cell is one hand
BLOCK_WORDS = 4
BLOCK = BLOCK_WORDS * WORD  # a pool has a whole number of blocks of so many hands
MOST_BLOCKS = 32
_FREE_HANDS = 24  # that a pool should have left when its turn comes
_LEAST_ROOM = 1e-25  # for a card, so that six of them and the least weight still make a float
_SURELY_GONE = 0.01  # the chance that a card is left, below which a pool leaves it out too
_BIDDERS = 2000  # so many cells speak for a range in the bidding for cards

# `source` is a hand's mask, or else the place of a row in `Strata.rows`.
_CELL = np.dtype([("source", "i8"), ("weight", "f8")])
_TURN = np.dtype(
    [
        ("player", "i8"),
        ("size", "i8"),  # of a hand
        ("first", "i8"),  # the place of its first entry
        ("entries", "i8"),
        ("blocks", "i8"),  # in its pool
        ("stride", "i8"),  # a step of the walk through the pool, as a fraction of 1
    ]
)
_ROW = np.dtype([("ranks", "u1", 8), ("hands", "i8"), ("first_word", "i8")])


class Strata(NamedTuple):
    """The proposals of all the ranges, end to end."""

    turns: Array  # one for each range, in the order that they are dealt
    entries: Array  # the place of each one's cell
    cells: Array
    rows: Array  # those of the grids that have any hands
    words: Array  # their bits


class _Cells(NamedTuple):
    """One range's cells, with the face that `room_to_leave` asks for."""

    sources: Array
    weights: Array
    cards: Array  # by place in the hand, and cell: an id, or for a row a rank

    @property
    def are_hands(self) -> bool:
        return len(self.cards) == LISTED

    def at(self, places: Array | slice) -> "_Cells":
        return _Cells(self.sources[places], self.weights[places], self.cards[:, places])

    def for_bidding(self) -> "_Cells":
        return self.at(slice(0, None, len(self.weights) // _BIDDERS | 1))

    def leaving(self, room: Array) -> Array:
        room = room if self.are_hands else room.reshape(4, 13).mean(axis=0)
        room = np.maximum(room, _LEAST_ROOM)
        return np.asarray(self.weights * room[self.cards].prod(axis=0))

    def by_card(self, weights: Array) -> Array:
        held = np.sum([np.bincount(cards, weights, 52) for cards in self.cards], axis=0)
        return np.asarray((held if self.are_hands else np.tile(held[:13] / 4, 4)) / weights.sum())


def make_strata(spot: Spot) -> Strata:
    """The narrowest range is dealt first, since it has the fewest ways around the others."""
    players = sorted(spot.omaha_ranges, key=spot.choices)
    held = [spot.omaha_ranges[player] for player in players]
    rows, words = [np.zeros(0, _ROW)], [np.zeros(0, np.int64)]
    shared = {  # equal ranges share their rows and words
        own: _hands_of(own) if own.size == LISTED else _rows_of(own, rows, words)
        for own in dict.fromkeys(held)
    }
    ranges = [shared[own] for own in held]
    rooms = _room_in_pools([own.for_bidding() for own in ranges])
    turns, entries, cells = np.zeros(len(players), _TURN), list[Array](), list[Array]()
    for turn, (player, room) in enumerate(zip(players, rooms, strict=True)):
        own, size = _like_with_like(ranges[turn], spot), held[turn].size
        counts = count_entries(own.leaving(room))
        blocks = _blocks_for(spot, size, sum(earlier.size for earlier in held[:turn]))
        stride = STRIDES[turn] if turn else 2**64 // BLOCK  # the first takes its hands in turn
        turns[turn] = player, size, sum(map(len, entries)), counts.sum(), blocks, stride
        entries_a_stratum = counts.sum() / (blocks * BLOCK)
        first_cell = sum(map(len, cells))
        entries.append(np.arange(first_cell, first_cell + len(counts), dtype="u4").repeat(counts))
        cells.append(np.empty(len(counts), _CELL))
        cells[-1]["source"] = own.sources
        cells[-1]["weight"] = own.weights / own.weights.sum() / counts * entries_a_stratum
    return Strata(turns, *map(np.concatenate, (entries, cells, rows, words)))


def _hands_of(held: WeightedHands) -> _Cells:
    layers = [layer.hands.masks() for layer in held.layers.values()]
    masks = left = np.concatenate(layers)
    cards = np.empty((held.size, len(masks)), np.uint8)
    for place in range(held.size):
        cards[place], left = count_bits_in((left & -left) - 1), left & (left - 1)
    return _Cells(masks, np.repeat([*held.layers], [*map(len, layers)]), cards)


def _rows_of(held: WeightedHands, rows: list[Array], words: list[Array]) -> _Cells:
    """A cell for each row of each layer. Their records and bits are added to the two lists."""
    first, weights, ranks = sum(map(len, rows)), [], []
    for weight, (hands, _) in held.layers.items():
        kept = np.flatnonzero(hands.row_counts)
        ranks.append(grid_for(held.size).ranks[kept])
        weights.append(weight * hands.row_counts[kept])
        made = np.zeros(len(kept), _ROW)
        made["ranks"][:, : held.size], made["hands"] = ranks[-1], hands.row_counts[kept]
        made["first_word"] = sum(map(len, words)) + np.arange(len(kept)) * hands.bits.shape[1]
        rows.append(made)
        words.append(hands.bits[kept].ravel())
    sources = np.arange(first, sum(map(len, rows)))
    return _Cells(sources, np.concatenate(weights, dtype=float), np.concatenate(ranks).T)


def _room_in_pools(ranges: list[_Cells]) -> list[Array]:
    """`room_to_leave`, and next to none for a card that the earlier ranges are sure to take."""
    rooms, left = [], np.ones(52)
    for own, room in zip(ranges, room_to_leave(ranges), strict=True):
        rooms.append(room * np.where(left < _SURELY_GONE, left, 1))
        left *= np.maximum(1 - own.by_card(own.leaving(room)), 0)
    return rooms


def _like_with_like(cells: _Cells, spot: Spot) -> _Cells:
    """By flushes and flush draws, and then by what the ranks make on the first board so far."""
    if spot.board.bit_count() < 3:
        return cells
    t, shape = spot.tables[0], 0
    for card in ids_in(spot.board):
        shape = t["grown"][shape, card % 13]
    scores = t["with_board"][shape][t["pair"]]
    keys = [np.max([scores[a, b] for a, b in combinations(cells.cards, 2)], axis=0)]
    for suit in (SUIT_MASK << shift for shift in range(0, 52, 13)):
        if cells.are_hands and (spot.board & suit).bit_count() >= (2 if spot.to_come else 3):
            keys.append(count_bits_in(cells.sources & suit) >= 2)
    return cells.at(np.lexsort(keys))


def _blocks_for(spot: Spot, size: int, gone: int) -> int:
    """The more cards are gone before its turn, the greater a range's pool."""
    live = spot.live.bit_count()
    free = comb(live - gone, size) / comb(live, size)
    return min(ceil(_FREE_HANDS / free / BLOCK), MOST_BLOCKS)
