"""What a range is made of: its hands by suits and by pairs, and some examples."""

from collections import Counter
from functools import cache

import numpy as np

from ...cards.card import Card, cards_in
from ...native.types import Array
from .grid import count_bits_in, grid_for, packed
from .weighted import WeightedHands

Pattern = tuple[int, ...]  # the sizes of the groups of two or more equal suits or ranks

_SUITS = {
    (2, 2, 2): "triple-suited",
    (2, 2): "double-suited",
    (2,): "single-suited",
    (3,): "three of a suit",
    (): "rainbow",
}
_PAIRS = {
    (): "unpaired",
    (2,): "one pair",
    (2, 2): "two pairs",
    (2, 2, 2): "three pairs",
    (3,): "trips",
    (3, 2): "trips and a pair",
    (3, 3): "two trips",
    (4,): "quads",
    (4, 2): "quads and a pair",
}
_GOLDEN = (5**0.5 - 1) / 2


def by_suits(weighted: WeightedHands) -> dict[str, float]:
    """The weight of the hands with each pattern of suits that occurs."""
    found: dict[str, float] = {}
    for pattern, columns in _patterns(weighted.size)[0].items():
        words = packed(columns)
        found[_suits_name(pattern, weighted.size)] = sum(
            weight * int(count_bits_in(layer.hands.bits & words).sum(dtype=np.int64))
            for weight, layer in weighted.layers.items()
        )
    return _commonest_first(found)


def _suits_name(pattern: Pattern, size: int) -> str:
    if pattern == (size,):
        return "monotone"
    return _SUITS.get(pattern) or f"{' and '.join(map(str, pattern))} of a suit"


def by_pairs(weighted: WeightedHands) -> dict[str, float]:
    by_row = np.zeros(len(grid_for(weighted.size).ranks))
    for weight, layer in weighted.layers.items():
        by_row += weight * layer.hands.row_counts
    patterns = _patterns(weighted.size)[1]
    return _commonest_first(
        {_PAIRS[p]: float(by_row[patterns[p]].sum()) for p in patterns if p in _PAIRS}
    )


def _commonest_first(weights: dict[str, float]) -> dict[str, float]:
    return {
        name: weights[name] for name in sorted(weights, key=lambda n: -weights[n]) if weights[name]
    }


@cache
def _patterns(size: int) -> tuple[dict[Pattern, Array], dict[Pattern, Array]]:
    """Which columns have each pattern of suits, and which rows each pattern of ranks."""

    def sort_out(table: Array) -> dict[Pattern, Array]:
        sizes = (sorted(Counter(line).values(), reverse=True) for line in table.tolist())
        patterns = [tuple(size for size in line if size > 1) for line in sizes]
        return {
            one: np.array([one == other for other in patterns]) for one in sorted(set(patterns))
        }

    return sort_out(grid_for(size).suits), sort_out(grid_for(size).ranks)


def examples(weighted: WeightedHands, count: int = 12) -> list[tuple[Card, ...]]:
    """Hands from all through the range, the highest first. Uneven steps vary their suits."""
    hands = weighted.at_least(0).hands
    count = min(count, len(hands))
    places = {int((step + step * _GOLDEN % 1) * len(hands) / count) for step in range(count)}
    return [high_first(hands.nth(len(hands) - 1 - place)) for place in sorted(places)]


def high_first(hand: int) -> tuple[Card, ...]:
    return tuple(sorted(cards_in(hand), key=lambda card: (-(card.id % 13), -card.id)))
