"""Exact equity of two or three ranges, beside any known hands.

On each board the combos are swept from the weakest up, keeping each range's weight passed so far,
in all and by card. The weight that a combo beats is then the total less what its own cards block.

On 2c 7d 9h Js Kc, As Ks meets a range of As Qs, Ah Qh and Qs Qh. When the sweep reaches it, all
three have been passed: one with the As, and none with the Ks. So it beats 3 - 1 - 0 = 2.

    boards.py         lists the boards, with those that rank the combos alike side by side
    levels.py         sorts the combos on a board
    two_ranges.py     sweeps them, to find the weight with which each set of ranges is on top
    three_ranges.py   likewise
    count.py          the kernel, which joins those steps and pays the winners
"""

from math import comb

import numpy as np

from ....native.types import Array
from ...isomorphism import canonical_hands, count_swaps, symmetry_of
from ...rounding import tally_accurately
from ...spot import Spot
from ..method import CHUNK_SECONDS, Answer, Settings, add_up, empty_tally
from ..seating import seat
from .boards import Boards, list_boards
from .count import WORK, sweep_boards
from .levels import COMBOS, MOST_RANGES, Ranges

_A_COMBO = {2: 7e-9, 3: 90e-9}  # rough seconds on each board, by the number of ranges


def applies(spot: Spot) -> bool:
    return len(spot.open_players) in _A_COMBO and spot.is_like_holdem


def seconds(spot: Spot) -> float:
    boards = max(1, comb(spot.live.bit_count(), spot.to_come) // count_swaps(symmetry_of(spot)))
    combos, ranges = sum(map(spot.choices, range(len(spot.holes)))), len(spot.open_players)
    if ranges == 2:  # a combo that both hold takes one step
        combos = min(combos, COMBOS)
    return boards * combos * _A_COMBO[ranges]


def run(spot: Spot, settings: Settings) -> Answer:
    return Answer(tally_accurately(_count, spot, settings, seconds))


def _count(spot: Spot, settings: Settings) -> Array:
    return _sweep(spot, spot.open_players, settings, by_combo=False)[0]


def pots_by_combo(spot: Spot, player: int, settings: Settings) -> Array:
    """Heads-up, the pots that each of a player's combos wins, whatever its weight."""
    players, own = [player, 1 - player], spot.holdings(player).masks
    _, combos, pots = _sweep(spot, players, settings, by_combo=True)
    pots = pots[combos.searchsorted(own)]
    # Only canonical boards were swept, which is fair to isomorphic combos on average.
    hand_of = np.unique(canonical_hands(own, symmetry_of(spot)), return_inverse=True)[1]
    return np.asarray(np.bincount(hand_of, pots) / np.bincount(hand_of))[hand_of]


def _sweep(
    spot: Spot, players: list[int], settings: Settings, by_combo: bool
) -> tuple[Array, Array, Array]:
    """The tally, all the combos, and if asked the pots that each would win as the first range."""
    holes, _, seats = seat(spot, players)
    ranges, boards = _merged(spot, players), list_boards(spot)
    size = int(CHUNK_SECONDS / _A_COMBO[len(players)] / len(ranges.combos))

    def sweep_chunk(start: int) -> tuple[Array, Array]:
        chunk = Boards(*[column[start : start + size] for column in boards])
        tally, pots = empty_tally(len(seats)), np.zeros(len(ranges.combos) if by_combo else 0)
        sweep_boards(spot.tables, holes, ranges, chunk, np.zeros(1, WORK), tally, pots)
        return tally, pots

    starts = range(0, len(boards.masks), size)
    tally, pots = add_up(sweep_chunk, starts, settings.threads, settings.progress)
    return tally[seats], ranges.combos, pots


def _merged(spot: Spot, players: list[int]) -> Ranges:
    held = [spot.holdings(player) for player in players]
    combos = np.unique(np.concatenate([masks for masks, _ in held]))
    weights = np.zeros((len(combos), MOST_RANGES))
    for column, (masks, own) in enumerate(held):
        weights[combos.searchsorted(masks), column] = own
    return Ranges(combos, weights)
