"""Combos, the 169 starting hands that they fall into, and the chart of those."""

from functools import cache
from itertools import combinations, product
from math import comb
from typing import NamedTuple

from ..cards.masks import ACE, ids_in
from ..cards.spellings import CARD_NAMES, RANKS, SUITS

Combos = tuple[int, ...]
Weights = dict[int, float]


class Pattern(NamedTuple):
    """Two ranks, and what is asked of their suits."""

    high: int
    low: int
    # "s", "o" or "" for both; or else the suit of each card, where None is any.
    suits: str | tuple[int | None, int | None]

    @property
    def text(self) -> str:
        high, low = RANKS[self.high], RANKS[self.low]
        if isinstance(self.suits, str):
            return high + low + self.suits
        first, second = ("" if suit is None else SUITS[suit] for suit in self.suits)
        # A lone suit goes on the first card: at the end, "s" would say suited.
        return high + first + low + second if first else low + second + high


@cache
def combos_of(pattern: Pattern) -> Combos:
    high, low, suits = pattern
    if isinstance(suits, str):
        every = combinations(range(4), 2) if high == low else product(range(4), repeat=2)
        chosen = [(a, b) for a, b in every if not suits or (a == b) == (suits == "s")]
    else:
        first, second = (range(4) if suit is None else [suit] for suit in suits)
        chosen = [(a, b) for a in first for b in second if (high, a) != (low, b)]
    return tuple([(1 << 13 * a + high) | (1 << 13 * b + low) for a, b in chosen])


# The usual chart: pairs on the diagonal, suited hands above it and offsuit hands below.
_CHART = [
    [Pattern(max(a, b), min(a, b), "" if a == b else "so"[a < b]) for b in range(ACE, -1, -1)]
    for a in range(ACE, -1, -1)
]
GRID = [[pattern.text for pattern in row] for row in _CHART]
STARTING_HANDS = {pattern.text: combos_of(pattern) for row in _CHART for pattern in row}
LABEL_OF = {combo: label for label, combos in STARTING_HANDS.items() for combo in combos}
# The order of a vector of weights: by the higher id and then the lower, which is by rising mask.
COMBO_MASKS = [(1 << high) | (1 << low) for high in range(52) for low in range(high)]
PLACE_OF = {combo: place for place, combo in enumerate(COMBO_MASKS)}


def grid_for(deck: int) -> list[list[str]]:
    """The corner of the chart that a deck can deal."""
    ranks = deck.bit_count() // 4
    return [row[:ranks] for row in GRID[:ranks]]


def count_combos(deck: int) -> int:
    return comb(deck.bit_count(), 2)


def combo_cards(combo: int) -> list[int]:
    """The two ids, the higher rank first."""
    return sorted(ids_in(combo), key=lambda card: -(card % 13))


@cache
def combo_text(combo: int) -> str:
    return "".join(CARD_NAMES[card] for card in combo_cards(combo))


@cache
def chart_order(combo: int) -> tuple[int, int, int]:
    high, low = combo_cards(combo)
    return -(high % 13), -(low % 13), -combo
