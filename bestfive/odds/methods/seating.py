"""The order in which the kernels for ranges take the players: known hands first, then ranges."""

from typing import NamedTuple

import numpy as np

from ...native.types import Array
from ..spot import Spot


class Seating(NamedTuple):
    holes: Array  # the known hands
    live: int  # it has the ace of "Ah ?", which is a range whose combos all hold that card
    seats: Array  # by player: the row of the kernel's tally


def seat(spot: Spot, ranged: list[int]) -> Seating:
    known = [player for player in range(len(spot.holes)) if player not in ranged]
    holes = np.array([spot.holes[player] for player in known], np.int64)
    live = spot.live | sum(spot.holes[player] for player in ranged)
    return Seating(holes, live, np.array(known + ranged).argsort())
