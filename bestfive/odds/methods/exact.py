"""The exact methods: each prepares a kernel's arrays, and runs it in chunks."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from math import prod

import numpy as np

from ...native.tables import Array
from ...native.threads import in_order
from ..spot import Holdings, Spot, card_sets, sort_twins
from . import boards, shapes, sweep, versus

Progress = Callable[[float], object] | None

# Rough seconds on one core for each step of a method. They are fixed, so that whether a spot
# is solved exactly does not depend on the machine or its load.
SWEEP_STEP = {2: 7e-9, 3: 90e-9}  # for a combo on a board, by the number of ranges
_DEAL, _SCORE = 3.5e-9, 8e-9
_PARTS = {5: 32, 2: 1, 1: 1, 0: 1}  # that a count of `versus` is cut into, by the cards to come
_CHUNK_SECONDS = 0.003
_NOTHING = np.empty(0)


def count_known(spot: Spot) -> Array:
    tally = np.zeros((len(spot.holes), 4))
    work = np.empty(1, shapes.KNOWN_WORK)
    shapes.count_known(spot.tables, np.array(spot.holes), spot.board, spot.live, work, tally)
    return tally


def seconds_a_board(spot: Spot, choices: list[int]) -> float:
    scoring = _SCORE * len(spot.game.halves) * (2 if spot.game.must_play else 1)
    return sum(choices) * scoring + prod(map(float, choices)) * _DEAL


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

    tally, shares = _add_up(count_part, range(parts), threads, progress)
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

    return _add_up(count_part, range(len(hands) * parts), threads if parts > 1 else 1, progress)[0]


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
    size = int(_CHUNK_SECONDS / SWEEP_STEP[len(players)] / len(combos))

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

    tally, shares = _add_up(sweep_chunk, range(0, len(keys), size), threads, progress)
    return tally[rows], shares[combos.searchsorted(held[0].masks)] if by_combo else shares


def count_deals(
    spot: Spot, twins: tuple[int, ...], threads: int | None, progress: Progress
) -> Array:
    players = sorted(range(len(spot.holes)), key=spot.choices)  # the longest loop goes innermost
    held = [spot.holdings(player) for player in players]
    to_come, copies = card_sets(spot.live, spot.to_come, twins)
    to_come |= spot.board
    # A chunk is some of the boards and, if one is too much, some of each player's holdings.
    lengths = [len(masks) for masks, _ in held]
    sizes = lengths.copy()
    while seconds_a_board(spot, sizes) > _CHUNK_SECONDS:
        sizes[sizes.index(max(sizes))] = -(-max(sizes) // 2)
    sizes.append(int(_CHUNK_SECONDS / seconds_a_board(spot, sizes)))
    cuts = [
        -(-length // size) for length, size in zip([*lengths, len(to_come)], sizes, strict=True)
    ]

    def count_chunk(number: int) -> tuple[Array]:
        places = np.unravel_index(number, cuts)
        *own, shared = (
            slice(p * size, (p + 1) * size) for p, size in zip(places, sizes, strict=True)
        )
        masks = [holdings.masks[part] for holdings, part in zip(held, own, strict=True)]
        weights = np.concatenate([h.weights[part] for h, part in zip(held, own, strict=True)])
        starts = np.cumsum([0, *map(len, masks)])
        live, work = np.empty(len(weights), boards.HOLDING), np.zeros(1, boards.DEALS_WORK)
        tally = np.zeros((len(players), 4))
        boards.count_deals(
            spot.tables,
            to_come[shared],
            copies[shared],
            np.concatenate(masks),
            weights,
            starts,
            live,
            work,
            tally,
        )
        return (tally,)

    return _add_up(count_chunk, range(prod(cuts)), threads, progress)[0][np.argsort(players)]


def _add_up(
    work: Callable[[int], tuple[Array, ...]], chunks: range, threads: int | None, progress: Progress
) -> tuple[Array, ...]:
    """Chunks add in order, so the sums are the same to the last bit on any number of threads."""
    totals: tuple[Array, ...] = ()
    with closing(in_order(work, chunks, threads)) as results:
        for done, result in enumerate(results, 1):
            totals = tuple(map(np.add, totals, result)) if totals else result
            if progress:
                progress(done / len(chunks))
    return totals
