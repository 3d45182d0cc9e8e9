"""The limits that keep a range to a few seconds, and to a few hundred megabytes."""

from collections.abc import Iterable
from typing import NamedTuple

from ...errors import LimitError
from ...games import NUMBERS


class Limits(NamedTuple):
    characters: int
    terms: int  # TT+ is five
    steps: int  # operators, percentages and clauses, which each pass over the whole grid
    nesting: int
    weights: int  # other than 0 and 1
    parts: int  # of text that gives some hand two weights
    layers: int  # of all the different ranges at a table


LIMITS = {
    4: Limits(200_000, 20_000, 5000, 50, 100, 2000, 1010),
    5: Limits(10_000, 2000, 1000, 50, 30, 200, 60),
    6: Limits(2000, 300, 200, 12, 8, 40, 10),
}


def check_weights(weights: Iterable[float], size: int) -> None:
    if len({*weights} - {0, 1}) > (most := LIMITS[size].weights):
        raise LimitError(
            f"a range of {NUMBERS[size]} cards is limited to {most} different weights; "
            "give more of its hands the same weight"
        )


def check_layers(layers: int, size: int) -> None:
    if layers > (most := LIMITS[size].layers):
        raise LimitError(
            f"the different ranges of {NUMBERS[size]} cards at a table are limited to {most:,} "
            "weights in all, counting each range's own; use fewer weights"
        )
