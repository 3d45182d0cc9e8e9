"""Exact equity of two ranges of four cards, after the flop, high or hi-lo.

On each board the hands are swept from the weakest high up. Those of the wider range are *passed*:
their weight is added to a sum for each subset of their cards. Those of the narrower *ask* how much
of that weight shares no card with them. By inclusion and exclusion, that is the whole, less the
sums of their four cards, plus those of their six pairs, less those of their four triples.

Say that As Ks Qd Jd and As Ks 8c 7c have been passed. As Ks Qd 2h then meets
2 - (2 + 2 + 1) + (2 + 1 + 1) - 1 = 0 of them, and Qd 4h 3h 2h meets 2 - 1 = 1.

The sums are whole numbers, so the subtractions lose nothing. Weights that lie too far apart to be
whole numbers on one scale are swept in tiers (see `odds/rounding.py`).

    hands.py    lists each hand's subsets, and makes whole numbers of the weights
    levels.py   sorts the hands on a board
    count.py    the kernel, which sweeps them and pays the winners
"""

from itertools import product
from math import ceil, comb

import numpy as np

from ....cards.masks import ranks_of
from ....native.tables import has_pair_tables
from ....native.types import Array
from ...isomorphism import count_swaps, symmetry_of
from ...rounding import in_tiers, tier_of
from ...spot import Holdings, Spot
from ...subsets import card_sets
from ..method import CHUNK_SECONDS, Answer, Settings, add_up, empty_tally
from .count import room_for, sweep_boards
from .hands import TIER_RATIO, match_up

# Rough seconds: on each board, for a hand that asks and for one that is passed; then the rest.
_TO_ASK, _TO_PASS, _A_BOARD, _TO_LIST = 20e-9, 13e-9, 10e-6, 100e-9
_SETUP = 1e-3
_WITH_LOWS = 4  # how many times as long a board takes if it allows a low
_HALF_SPEED = 300_000  # hands: more of them fit the processor's caches less well


def applies(spot: Spot) -> bool:
    return (
        spot.game.must_play == 2
        and len(spot.holes) == len(spot.open_players) == 2
        and all(spot.hand_size(player) == 4 for player in range(2))
        and len(spot.boards) == 1
        and spot.to_come <= 2
        and has_pair_tables(spot.game)
    )


def seconds(spot: Spot) -> float:
    boards = max(1, comb(spot.live.bit_count(), spot.to_come) / count_swaps(symmetry_of(spot)))
    narrow, wide = sorted(range(2), key=spot.choices)
    # Each tier of one range meets each of the other's.
    asking = spot.choices(narrow) * _count_tiers(spot, wide)
    passed = spot.choices(wide) * _count_tiers(spot, narrow)
    sweeps = _count_tiers(spot, narrow) * _count_tiers(spot, wide)
    a_board = _seconds_a_board(spot, asking, passed) + (sweeps - 1) * _A_BOARD
    return sweeps * _SETUP + (asking + passed) * _TO_LIST + boards * a_board


def _count_tiers(spot: Spot, player: int) -> int:
    if player not in spot.omaha_ranges:
        return 1
    weights = np.array([*spot.omaha_ranges[player].layers])
    return len(set(tier_of(weights, TIER_RATIO)))


def _seconds_a_board(spot: Spot, asking: int, passed: int) -> float:
    for_lows = 1 + (_WITH_LOWS - 1) * _share_with_lows(spot)
    for_size = 1 + (asking + passed) / _HALF_SPEED
    return for_lows * for_size * (_A_BOARD + asking * _TO_ASK + passed * _TO_PASS)


def _share_with_lows(spot: Spot) -> float:
    """Roughly, the share of the boards that will have three low ranks."""
    if len(spot.game.pots) == 1:
        return 0
    missing = 3 - ranks_of(spot.board & spot.game.pots[1].cards).bit_count()
    # Each card to come brings a new low rank about half of the time.
    enough = range(max(missing, 0), spot.to_come + 1)
    return sum(comb(spot.to_come, new) for new in enough) / (1 << spot.to_come)


def run(spot: Spot, settings: Settings) -> Answer:
    order = sorted(range(2), key=spot.choices)
    sweeps = list(product(*(in_tiers(spot.holdings(player), TIER_RATIO) for player in order)))
    tally = empty_tally(2)
    for done, (asking, passed) in enumerate(sweeps):
        tally += _sweep(spot, asking, passed, _as_part(settings, done, len(sweeps)))
    return Answer(tally[np.argsort(order)])


def _as_part(settings: Settings, done: int, parts: int) -> Settings:
    if progress := settings.progress:
        return settings._replace(progress=lambda share: progress((done + share) / parts))
    return settings


def _sweep(spot: Spot, asking: Holdings, passed: Holdings, settings: Settings) -> Array:
    match = match_up(asking, passed)
    boards, copies = card_sets(spot.live, spot.to_come, symmetry_of(spot))
    boards |= spot.board
    size = ceil(CHUNK_SECONDS / _seconds_a_board(spot, len(asking.masks), len(passed.masks)))

    def count_chunk(start: int) -> tuple[Array]:
        tally, chunk = empty_tally(2), slice(start, start + size)
        room = room_for(match, len(spot.tables))
        sweep_boards(spot.tables, match, boards[chunk], copies[chunk], room, tally)
        return (tally,)

    return add_up(count_chunk, range(0, len(boards), size), settings.threads, settings.progress)[0]
