"""The exact methods: each prepares a kernel's arrays, and runs it in chunks."""

from __future__ import annotations

import numpy as np

from ...native.types import Array
from ..isomorphism import sort_twins
from ..spot import Holdings, Spot
from ..subsets import card_sets
from . import boards, shapes, sweep, versus
from .method import CHUNK_SECONDS, Progress, add_up

# Rough seconds on one core for each step of a method. They are fixed, so that whether a spot
# is solved exactly does not depend on the machine or its load.
SWEEP_STEP = {2: 7e-9, 3: 90e-9}  # for a combo on a board, by the number of ranges
_PARTS = {5: 32, 2: 1, 1: 1, 0: 1}  # that a count of `versus` is cut into, by the cards to come
_NOTHING = np.empty(0)


def count_known(spot: Spot) -> Array:
    tally = np.zeros((len(spot.holes), 4))
    work = np.empty(1, shapes.KNOWN_WORK)
    shapes.count_known(spot.tables, np.array(spot.holes), spot.board, spot.live, work, tally)
    return tally


def _seated(spot: Spot, unsettled: list[int]) -> tuple[Array, Array, int]:
    """For kernels that take known hands first: those hands, each player's row, and live cards.

    A known card of a hand that is only partly known counts as live: its combos all hold it.
    """
    known = [player for player in range(len(spot.holes)) if player not in unsettled]
    live = spot.live | sum(spot.holes[player] for player in unsettled)
    return np.array([spot.holes[p] for p in known], np.int64), np.argsort(known + unsettled), live


def run_versus(
    tables: Array,
    holes: Array,
    board_masks: Array,
    lives: Array,
    held: Holdings,
    shares: Array = _NOTHING,
    part: int = 0,
    parts: int = 1,
) -> tuple[Array, Array]:
    """The tallies of one range against each row of known hands, and the range's categories."""
    tallies = np.zeros((len(holes), holes.shape[1] + 1, 4))
    work = np.empty(1, versus.VERSUS_WORK)
    work["categories"] = 0
    versus.count_versus(
        tables, holes, board_masks, lives, *held, work, tallies, shares, part, parts
    )
    return tallies, work["categories"][0]


def count_versus(
    spot: Spot, player: int, threads: int | None, progress: Progress, by_combo: bool = False
) -> tuple[Array, Array]:
    """The tally, and if asked the pots that each of the player's holdings wins."""
    holes, rows, live = _seated(spot, [player])
    held, parts = spot.holdings(player), _PARTS[spot.to_come]
    spots = holes[None], np.array([spot.board]), np.array([live])

    def count_part(part: int) -> tuple[Array, Array]:
        shares = np.zeros(len(held.masks) * by_combo)
        return run_versus(spot.tables, *spots, held, shares, part, parts)[0][0][rows], shares

    tally, shares = add_up(count_part, range(parts), threads, progress)
    return tally, shares


def count_hand_by_hand(
    spot: Spot, players: list[int], twins: tuple[int, ...], threads: int | None, progress: Progress
) -> Array:
    """Two ranges, as a sum of the first one's hands against the second: AKs is one, up to suits."""
    masks, weights = spot.holdings(players[0])
    hands, alike = np.unique(sort_twins(masks, twins), return_inverse=True)
    weights = np.bincount(alike, weights)
    holes, rows, live = _seated(spot, players)
    held, parts = spot.holdings(players[1]), _PARTS[spot.to_come]

    def count_part(number: int) -> tuple[Array]:
        place, part = divmod(number, parts)
        known, left = np.r_[holes, hands[place]][None], np.array([live & ~hands[place]])
        spots = known, np.array([spot.board]), left
        tallies, _ = run_versus(spot.tables, *spots, held, _NOTHING, part, parts)
        return (weights[place] * tallies[0][rows],)

    return add_up(count_part, range(len(hands) * parts), threads if parts > 1 else 1, progress)[0]


def sweep_ranges(
    spot: Spot,
    players: list[int],
    twins: tuple[int, ...],
    threads: int | None,
    progress: Progress,
    by_combo: bool = False,
) -> tuple[Array, Array]:
    """The tally, and if asked the pots that each of the first player's holdings wins.

    Those are right only on average over the holdings that twin suits turn into each other.
    """
    holes, rows, _ = _seated(spot, players)
    held = [spot.holdings(player) for player in players]
    combos = np.unique(np.concatenate([masks for masks, _ in held]))
    weights = np.zeros((len(combos), 3))
    for seat, (masks, own) in enumerate(held):
        weights[combos.searchsorted(masks), seat] = own
    to_come, copies = card_sets(spot.live, spot.to_come, twins)
    to_come |= spot.board
    keys = np.empty(len(to_come), np.int64)
    boards.group_boards(spot.tables, to_come, keys)
    order = np.sort(keys << 22 | np.arange(len(keys))) & (1 << 22) - 1
    to_come, copies, keys = to_come[order], copies[order], keys[order]
    size = int(CHUNK_SECONDS / SWEEP_STEP[len(players)] / len(combos))

    def sweep_chunk(start: int) -> tuple[Array, Array]:
        part = slice(start, start + size)
        tally, shares = np.zeros((len(rows), 4)), np.zeros(len(combos) * by_combo)
        work = np.zeros(1, sweep.SWEEP_WORK)
        sweep.sweep_ranges(
            spot.tables,
            holes,
            to_come[part],
            copies[part],
            keys[part],
            combos,
            weights,
            work,
            tally,
            shares,
        )
        return tally, shares

    tally, shares = add_up(sweep_chunk, range(0, len(keys), size), threads, progress)
    return tally[rows], shares[combos.searchsorted(held[0].masks)] if by_combo else shares
