"""Exact equity of one range against known hands, by the method of `known_hands`.

Combos that the count cannot tell apart are a *group*, and are scored once (`groups.py`). The count
has two steps (`count.py`): every deal as if no flush existed, and then a correction for each suit.

Qh Qd meets AK on Js 7s 2c 3d, in 16 × 44 deals. Without flushes the 16 combos are one group. It
wins on the eight aces and kings, each of which leaves it 12 combos: 96 deals. In the correction
for spades, As Ks is a group by itself, and gains the nine other spades. That makes 105.
"""

from typing import NamedTuple

import numpy as np

from ....native.types import Array
from ...rounding import tally_accurately
from ...spot import Holdings, Spot
from ..method import Answer, Settings, add_up, empty_tally
from ..seating import seat
from .count import WORK, Counts, fill_counts
from .count import KnownCards as KnownCards
from .count import Part as Part


class _Cost(NamedTuple):
    a_group: float  # rough seconds
    parts: int  # that a count is cut into, so that threads can share it and Ctrl-C is prompt


_COSTS = {  # by the cards to come
    0: _Cost(3e-9, 1),
    1: _Cost(4.5e-8, 1),
    2: _Cost(4.5e-7, 1),
    3: _Cost(4e-6, 1),
    4: _Cost(4e-5, 8),
    5: _Cost(2.2e-4, 32),
}
_SETUP_SECONDS = 5e-5
_KNOWN_HANDS_COST, _MOST_GROUPS = 40, 338  # both in groups
_WHOLE = Part(0, 1)


def applies(spot: Spot) -> bool:
    return len(spot.open_players) == 1 and spot.is_like_holdem


def seconds(spot: Spot) -> float:
    return seconds_against(spot, spot.open_players[0])


def seconds_against(spot: Spot, player: int) -> float:
    """For one count of this player's range."""
    groups = min(spot.choices(player) + _KNOWN_HANDS_COST, _MOST_GROUPS)
    return _SETUP_SECONDS + _COSTS[spot.to_come].a_group * groups


def parts_of(spot: Spot) -> int:
    return _COSTS[spot.to_come].parts


def run(spot: Spot, settings: Settings) -> Answer:
    return Answer(tally_accurately(raw_tally, spot, settings, seconds))


def raw_tally(spot: Spot, settings: Settings) -> Array:
    """The tally, rounding error and all."""
    return _count_in_parts(spot, settings, by_combo=False)[0]


def pots_by_combo(spot: Spot, settings: Settings) -> Array:
    """The pots that each of the range's combos wins, whatever its weight."""
    return _count_in_parts(spot, settings, by_combo=True)[1]


def count_categories(spot: Spot, settings: Settings) -> Array:
    """The weight of the deals on which a lone player ends with each category."""
    nobody, live, _ = seat(spot, [0])
    known = one_row(nobody, spot.board, live)
    return count_rows(spot.tables, known, spot.holdings(0)).categories


def _count_in_parts(spot: Spot, settings: Settings, by_combo: bool) -> tuple[Array, ...]:
    (player,) = spot.open_players
    holes, live, seats = seat(spot, [player])
    known, held, parts = one_row(holes, spot.board, live), spot.holdings(player), parts_of(spot)

    def count_part(number: int) -> tuple[Array, Array]:
        counts = count_rows(spot.tables, known, held, Part(number, parts), by_combo)
        return counts.tallies[0][seats], counts.pots_by_combo

    return add_up(count_part, range(parts), settings.threads, settings.progress)


def one_row(holes: Array, board: int, live: int) -> KnownCards:
    return KnownCards(holes[None], np.array([board]), np.array([live]))


def count_rows(
    tables: Array, known: KnownCards, held: Holdings, part: Part = _WHOLE, by_combo: bool = False
) -> Counts:
    """Count a range against each row of known cards. It may have a row of weights for each."""
    rows, hands = known.holes.shape
    tallies = empty_tally(rows * (hands + 1)).reshape(rows, hands + 1, -1)
    counts = Counts(tallies, np.zeros(len(held.masks) if by_combo else 0), np.zeros(9))
    ranges = Holdings(held.masks, np.atleast_2d(held.weights))
    fill_counts(tables, known, ranges, part, np.empty(1, WORK), counts)
    return counts
