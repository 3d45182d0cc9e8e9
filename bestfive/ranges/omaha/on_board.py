"""What the hands of a set hold on a board, found a few rows of the grid at a time."""

from collections.abc import Callable, Iterator
from typing import TypeVar

import numpy as np

from ...games import Game
from ...native.bits import only_lowest, without_lowest
from ...native.intrinsics import lowest_bit, unsigned
from ...native.jit import kernel
from ...native.omaha_holdings import omaha_tables, pair_table, traits_by_table
from ...native.threads import in_order
from ...native.types import Array
from ..filters import Filter
from .hand_set import HandSet
from .weighted import WeightedHands

Result = TypeVar("Result")

_ROWS_A_CHUNK = 128


class OmahaBoard:
    """A board, with a table of what each two live cards make on it."""

    def __init__(self, game: Game, board: int, dead: int) -> None:
        self.gone, self._known = board | dead, omaha_tables(game)
        self._entries = pair_table(self._known, board, game.deck & ~self.gone)

    def traits(self, masks: Array) -> Array:
        """Those of some live hands."""
        return traits_by_table(self._known, self._entries, masks)

    def tally(self, masks: Array, weight: float) -> tuple[Array, Array]:
        """Each set of traits among some live hands of one weight, and the weight that has it."""
        traits, counts = np.unique(self.traits(masks), return_counts=True)
        return traits, counts * weight

    def tallies(self, live: HandSet, weight: float) -> Iterator[tuple[Array, Array]]:
        return _by_rows(live, lambda rows: self.tally(live.masks(rows), weight))

    def matching(self, hands: HandSet, test: Filter) -> HandSet:
        """Those that are live and pass a filter."""
        live, kept = hands.without(self.gone), HandSet.none(hands.size)

        def keep(rows: Array) -> None:
            _copy_chosen(live.bits, rows, test(self.traits(live.masks(rows))), kept.bits)

        for _ in _by_rows(live, keep):
            pass
        return kept


def _by_rows(hands: HandSet, work: Callable[[Array], Result]) -> Iterator[Result]:
    rows = np.flatnonzero(hands.row_counts)
    chunks = range(0, len(rows), _ROWS_A_CHUNK)
    return in_order(lambda start: work(rows[start : start + _ROWS_A_CHUNK]), chunks, None)


@kernel
def _copy_chosen(bits: Array, rows: Array, chosen: Array, kept: Array) -> None:
    """`chosen` has a place for each hand of the rows, in the order of `HandSet.masks`."""
    place = 0
    for row in rows:
        for word in range(bits.shape[1]):
            columns, found = bits[row, word], 0
            while columns:
                found |= only_lowest(columns) if chosen[unsigned(place)] else 0
                columns, place = without_lowest(columns), place + 1
            kept[row, word] = found


def weights_by_card(weighted: WeightedHands) -> list[float]:
    """By id, the weight of the hands that hold each card."""
    weights = np.zeros(52)
    for weight, layer in weighted.layers.items():
        counts = np.zeros(52, np.int64)
        for masks in layer.hands.blocks():
            _count_cards(masks, counts)
        weights += weight * counts
    return list(map(float, weights))


@kernel
def _count_cards(masks: Array, counts: Array) -> None:
    for cards in masks:
        while cards:
            counts[unsigned(lowest_bit(cards))] += 1
            cards = without_lowest(cards)
