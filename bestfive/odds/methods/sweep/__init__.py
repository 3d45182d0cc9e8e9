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
    credit.py         says to which combos, and after which next cards, the pots went
"""

from collections.abc import Callable
from math import comb

import numpy as np

from ....cards.masks import DECK_MASK
from ....native.types import Array
from ...isomorphism import count_swaps, mean_of_isomorphic, symmetry_of
from ...rounding import tally_accurately
from ...spot import Spot
from ...subsets import card_sets
from ..method import CHUNK_SECONDS, Answer, Settings, add_up, empty_tally
from ..seating import seat
from .boards import Boards, list_boards
from .count import WORK, sweep_boards
from .credit import credit_next_cards
from .levels import COMBO_COUNT, MOST_RANGES, Ranges

_A_COMBO = {2: 7e-9, 3: 90e-9}  # rough seconds on each board, by the number of ranges
_NOT_WANTED = np.zeros(0)


def applies(spot: Spot) -> bool:
    return len(spot.open_players) in _A_COMBO and spot.is_like_holdem


def seconds(spot: Spot) -> float:
    boards = max(1, comb(spot.live.bit_count(), spot.to_come) // count_swaps(symmetry_of(spot)))
    combos, ranges = sum(map(spot.choices, range(len(spot.holes)))), len(spot.open_players)
    if ranges == 2:  # a combo that both hold takes one step
        combos = min(combos, COMBO_COUNT)
    return boards * combos * _A_COMBO[ranges]


def run(spot: Spot, settings: Settings) -> Answer:
    return Answer(tally_accurately(_count, spot, settings, seconds))


def _count(spot: Spot, settings: Settings) -> Array:
    sweep = _Sweep(spot, spot.open_players)
    return sweep.add_up(lambda boards: sweep.tally(boards)[0], settings)[sweep.seats]


def pots_by_combo(spot: Spot, player: int, settings: Settings) -> Array:
    """The pots that each of a player's combos wins, whatever its weight."""
    sweep = _Sweep(spot, sorted(spot.open_players, key=lambda other: other != player))

    def by_combo(boards: Boards) -> Array:
        pots = np.zeros(len(sweep.ranges.combos))
        sweep.tally(boards, pots=pots)
        return pots

    own = spot.holdings(player).masks
    pots = sweep.add_up(by_combo, settings)[sweep.ranges.combos.searchsorted(own)]
    return mean_of_isomorphic(pots, own, symmetry_of(spot))


def pots_by_next_cards(spot: Spot, size: int, settings: Settings) -> Array:
    """The pots that each player wins after each of the whole deck's `card_sets` of this size."""
    sweep, next_cards = _Sweep(spot, spot.open_players), card_sets(DECK_MASK, size)[0]

    def by_next_cards(boards: Boards) -> Array:
        pots = np.zeros((len(next_cards), len(spot.holes)))
        tallies = sweep.tally(boards, count=len(boards.masks))
        credit_next_cards(boards.masks ^ spot.board, tallies, size, pots)
        return pots

    pots = sweep.add_up(by_next_cards, settings)[:, sweep.seats]
    return mean_of_isomorphic(pots, next_cards, symmetry_of(spot))


class _Sweep:
    """A spot as the kernel takes it, with the ranges in the order of `players`."""

    def __init__(self, spot: Spot, players: list[int]) -> None:
        self._spot, self.ranges = spot, _merged(spot, players)
        self._holes, _, self.seats = seat(spot, players)
        self._boards_a_chunk = int(CHUNK_SECONDS / _A_COMBO[len(players)] / len(self.ranges.combos))

    def tally(self, boards: Boards, count: int = 1, pots: Array = _NOT_WANTED) -> Array:
        """One tally of all the boards, or with their `count`, one of each."""
        tallies = empty_tally(count * len(self.seats)).reshape(count, len(self.seats), -1)
        work = np.zeros(1, WORK)
        sweep_boards(self._spot.tables, self._holes, self.ranges, boards, work, tallies, pots)
        return tallies

    def add_up(self, count: Callable[[Boards], Array], settings: Settings) -> Array:
        """The sum of what is counted on each chunk of the boards."""
        boards, size = list_boards(self._spot), self._boards_a_chunk

        def count_chunk(start: int) -> tuple[Array]:
            return (count(Boards(*[column[start : start + size] for column in boards])),)

        starts = range(0, len(boards.masks), size)
        return add_up(count_chunk, starts, settings.threads, settings.progress)[0]


def _merged(spot: Spot, players: list[int]) -> Ranges:
    held = [spot.holdings(player) for player in players]
    combos = np.unique(np.concatenate([masks for masks, _ in held]))
    weights = np.zeros((len(combos), MOST_RANGES))
    for column, (masks, own) in enumerate(held):
        weights[combos.searchsorted(masks), column] = own
    return Ranges(combos, weights)
