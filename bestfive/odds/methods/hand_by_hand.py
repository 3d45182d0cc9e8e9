"""Exact equity of two ranges, as a sum over the narrower one's hands, each by `one_range`.

Isomorphic hands are counted once. Before the flop, and against a range that names no suit, the ten
combos of "AKs,QQ" are Ac Kc with a weight of 4 and Qc Qd with a weight of 6: two counts in all.
"""

import numpy as np

from ...native.types import Array
from ..isomorphism import canonical_hands, symmetry_of
from ..rounding import tally_accurately
from ..spot import Spot
from . import one_range
from .method import Answer, Settings, add_up
from .seating import seat


def applies(spot: Spot) -> bool:
    return len(spot.open_players) == 2 and spot.is_like_holdem


def seconds(spot: Spot) -> float:
    narrow, wide = sorted(spot.open_players, key=spot.choices)
    hands = canonical_hands(spot.holdings(narrow).masks, symmetry_of(spot))
    return len(set(hands.tolist())) * one_range.seconds_against(spot, wide)


def run(spot: Spot, settings: Settings) -> Answer:
    return Answer(tally_accurately(_count, spot, settings, seconds))


def _count(spot: Spot, settings: Settings) -> Array:
    narrow, wide = sorted(spot.open_players, key=spot.choices)
    combos, weights = spot.holdings(narrow)
    hands, hand_of = np.unique(canonical_hands(combos, symmetry_of(spot)), return_inverse=True)
    weights = np.bincount(hand_of, weights)
    holes, live, seats = seat(spot, [narrow, wide])
    opposing, parts = spot.holdings(wide), one_range.parts_of(spot)

    def count_part(chunk: int) -> tuple[Array]:
        place, number = divmod(chunk, parts)
        known = one_range.one_row(np.append(holes, hands[place]), spot.board, live & ~hands[place])
        counts = one_range.count_rows(spot.tables, known, opposing, one_range.Part(number, parts))
        return (weights[place] * counts.tallies[0][seats],)

    threads = settings.threads if parts > 1 else 1  # a short count is mostly Python
    return add_up(count_part, range(len(hands) * parts), threads, settings.progress)[0]
