"""The exact methods, and the choice among them."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing
from math import comb, prod
from typing import NamedTuple

import numpy as np

from ..errors import LimitError
from ..kernels import boards, shapes, sweep, versus
from ..kernels.pots import PART, WHOLE
from ..kernels.tables import Array
from ..threads import in_order
from .spot import Holdings, Spot, card_sets, sort_twins

Progress = Callable[[float], object] | None

# Rough seconds on one core for each step of a method. They are fixed, so that whether a spot
# is solved exactly does not depend on the machine or its load.
_TWO_RANGES, _THREE_RANGES, _DEAL, _SCORE = 7e-9, 55e-9, 4e-9, 8e-9
_GROUP, _SETUP = 1.5e-9, 5e-5
_BOARD_KINDS = {5: 150_000, 2: 300, 1: 30, 0: 2}  # that `versus` meets, by the cards to come
_PARTS = {5: 32, 2: 1, 1: 1, 0: 1}  # into which one of its counts is cut
_CHUNK_SECONDS = 0.003
_MOST_HOLDINGS = 9_000_000  # 16 bytes each
_NOTHING = np.empty(0)


class TooFaintError(LimitError):
    """A spot whose exact answer would be lost in rounding."""


class Plan(NamedTuple):
    seconds: float  # a rough guess; infinite for a spot that would not fit in memory
    always_allowed: bool
    run: Callable[[int | None, Progress], Array]  # threads and progress to the tally


def is_like_holdem(spot: Spot) -> bool:
    """Whether each player has two cards that play freely with a board, for one whole pot."""
    return spot.game.board_cards > 0 and not spot.game.must_play and len(spot.game.halves) == 1


def count_known(spot: Spot) -> Array:
    tally = np.zeros((len(spot.holes), 4))
    work = np.empty(1, shapes.KNOWN_WORK)
    shapes.count_known(spot.tables, np.array(spot.holes), spot.board, spot.live, work, tally)
    return tally


def plan(spot: Spot) -> Plan:
    """The fastest exact method for a spot."""
    unsettled = spot.open_players
    if not unsettled and spot.game.board_cards:
        return Plan(0, True, lambda threads, progress: count_known(spot))
    if is_like_holdem(spot) and len(unsettled) == 1:
        return Plan(
            0,
            True,
            lambda threads, progress: count_versus(spot, unsettled[0], threads, progress)[0],
        )
    twins = spot.twins()
    swaps = prod(1 + _twins_before(twins, suit) for suit in range(4))
    board_count = max(1, comb(spot.live.bit_count(), spot.to_come) // swaps)
    choices = [spot.choices(player) for player in range(len(spot.holes))]
    if is_like_holdem(spot) and len(unsettled) <= 3:
        step = _TWO_RANGES if len(unsettled) == 2 else _THREE_RANGES
        seconds = board_count * sum(choices) * step
        if len(unsettled) == 2:
            narrow, wide = sorted(unsettled, key=spot.choices)
            a_hand = _BOARD_KINDS[spot.to_come] * min(choices[wide] + 40, 338) * _GROUP + _SETUP
            if choices[narrow] / swaps * a_hand < seconds:
                by_hand = _plan_hand_by_hand(spot, narrow, wide, twins, a_hand)
                if by_hand.seconds < seconds:
                    return by_hand
        return Plan(
            seconds,
            True,
            lambda threads, progress: sweep_ranges(spot, unsettled, twins, threads, progress)[0],
        )
    seconds = board_count * _seconds_a_board(spot, choices)
    return Plan(
        seconds if max(choices) <= _MOST_HOLDINGS else np.inf,
        False,
        lambda threads, progress: count_deals(spot, twins, threads, progress),
    )


def _plan_hand_by_hand(
    spot: Spot, narrow: int, wide: int, twins: tuple[int, ...], seconds_each: float
) -> Plan:
    """Two ranges as a sum of known hands against one: AKs, up to suits, is a single hand."""
    masks, weights = spot.holdings(narrow)
    hands, alike = np.unique(sort_twins(masks, twins), return_inverse=True)
    weights = np.bincount(alike, weights)
    holes, rows, live = _seated(spot, [narrow, wide])
    held = spot.holdings(wide)

    parts = _PARTS[spot.to_come]

    def count_part(number: int) -> tuple[Array]:
        place, part = divmod(number, parts)
        known, left = np.r_[holes, hands[place]][None], np.array([live & ~hands[place]])
        spots = known, np.array([spot.board]), left
        tallies, _ = run_versus(spot.tables, *spots, held, _NOTHING, part, parts)
        return (weights[place] * tallies[0][rows],)

    def run(threads: int | None, progress: Progress) -> Array:
        chunks = range(len(hands) * parts)
        return _add_up(count_part, chunks, threads if parts > 1 else 1, progress)[0]

    return Plan(len(hands) * seconds_each, True, run)


def _twins_before(twins: tuple[int, ...], suit: int) -> int:
    return 0 if twins[suit] < 0 else 1 + _twins_before(twins, twins[suit])


def _seconds_a_board(spot: Spot, choices: list[int]) -> float:
    scoring = _SCORE * len(spot.game.halves) * (4 if spot.game.must_play else 1)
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
    step = _TWO_RANGES if len(players) == 2 else _THREE_RANGES
    size = int(_CHUNK_SECONDS / step / len(combos))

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
    # A sweep subtracts the blocked deals from all. Where next to none is left, so are few digits.
    unblocked = comb(spot.spare, spot.to_come) * weights[:, : len(players)].sum(axis=0).prod()
    if tally[:, WHOLE].sum() + tally[:, PART].sum() < 1e-8 * unblocked:
        raise TooFaintError("only combos of tiny weight fit together; sample this spot instead")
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
    while _seconds_a_board(spot, sizes) > _CHUNK_SECONDS:
        sizes[sizes.index(max(sizes))] = -(-max(sizes) // 2)
    sizes.append(int(_CHUNK_SECONDS / _seconds_a_board(spot, sizes)))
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
