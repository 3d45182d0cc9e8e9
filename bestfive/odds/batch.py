"""`equity_many`: Hold'em equity for arrays of spots.

Rows that differ only in the names of their suits are worked out once, in their canonical form.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..cards.masks import DECK_MASK
from ..cards.values import items_of, whole_number
from ..errors import DealError, LimitError, quoted
from ..games import HOLDEM, MOST_PLAYERS
from ..native.tables import tables_for
from ..native.threads import Progress, run_chunks
from ..native.types import Array
from ..ranges.range import Range
from ..ranges.vectors import MASKS, as_weights
from . import two_opponents
from .blocking import can_be_dealt
from .isomorphism import NO_SYMMETRY
from .methods import match_ups, one_range, sampling
from .methods.method import Settings
from .plan import solve
from .question import read_settings
from .rows import Rows, cards_of, is_several_ranges, read_opponent, read_rows
from .spot import Holdings, Spot, pots_won

_SPOTS_A_CHUNK = {0: 1024, 3: 32, 4: 256, 5: 1024}  # by board size
_SPOTS_A_CHUNK_AGAINST_TWO = {3: 8, 4: 128, 5: 256}
_LONG_ROW_PRECISION = 3e-4  # any finer, and a row for each thread would keep Ctrl-C waiting


def equity_many(
    holes: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    against: Any = None,
    opponents: int = 1,
    precision: float = 1e-3,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> NDArray[np.float64]:
    """Each row's equity, from ids of shape (n, 2) and (n, 0, 3, 4 or 5).

    Each opponent has a random hand, or one from `against`: a range, a list with a `Range` for each
    row, or weights of shape (n, 1326). A row that leaves the opponents no hands has NaN.

    It is exact for one opponent, and for two once there is a board. Otherwise it is sampled, to a
    standard error of `precision`. With a `seed`, a row's answer depends on that row alone, however
    the rows are split up.
    """
    if whole_number(opponents) not in range(1, MOST_PLAYERS):
        raise LimitError(f"there may be 1 to {MOST_PLAYERS - 1} opponents, not {quoted(opponents)}")
    opponents = int(opponents)
    settings, rows = read_settings(threads, progress, precision, seed), read_rows(holes, boards)
    if is_several_ranges(against):
        weights, keys = _weights_by_row(against, rows), rows.keys(NO_SYMMETRY)
        place_of_row = np.arange(len(keys))
    else:
        _refuse_a_text_for_each_row(against, rows)
        one, symmetry = read_opponent(against)
        keys, place_of_row = np.unique(rows.keys(symmetry), return_inverse=True)
        weights = one[None]
    found = np.empty(len(keys))
    if opponents == 1:
        _count(keys, weights, rows.board_size, settings, found)
    elif opponents == 2 and rows.board_size:
        _count_against_two(keys, weights, rows.board_size, settings, found)
    else:
        _sample(keys, None if against is None else weights, opponents, settings, found)
    return np.asarray(found[place_of_row].reshape(rows.shape))


def _refuse_a_text_for_each_row(against: Any, rows: Rows) -> None:
    is_column = isinstance(against, list | tuple) or len(getattr(against, "shape", ())) == 1
    if not (is_column and len(against) == len(rows.holes) > 1):
        return
    if all(isinstance(item, str) for item in items_of(against)):
        raise DealError(
            f"{len(against)} texts for as many rows may be one range or one for each row; "
            "write Range(texts) or [Range(text) for text in texts]"
        )


def _weights_by_row(against: Any, rows: Rows) -> Array:
    if isinstance(against, list | tuple) and any(isinstance(item, Range) for item in against):
        against = [Range(item, HOLDEM).to_array() for item in against]
    weights = as_weights(against)
    if weights.shape[:-1] != rows.shape:
        raise DealError(f"weights {weights.shape} do not pair up with spots of shape {rows.shape}")
    return np.require(weights.reshape(-1, len(MASKS)), requirements="W")


def _count(keys: Array, weights: Array, board_size: int, settings: Settings, found: Array) -> None:
    size = _SPOTS_A_CHUNK[board_size]
    won = None if board_size or not len(keys) else match_ups.boards_won(HOLDEM, settings)

    def count_chunk(start: int) -> None:
        part = slice(start, start + size)
        holes, boards = cards_of(keys[part])
        own = weights[part] if len(weights) > 1 else weights
        if won is None:
            known = one_range.KnownCards(holes.reshape(-1, 1), boards, DECK_MASK ^ holes ^ boards)
            tallies = one_range.count_rows(tables_for(HOLDEM), known, Holdings(MASKS, own)).tallies
            found[part] = _first_share(tallies)
        else:
            found[part] = _before_the_flop(won, holes, own)

    run_chunks(count_chunk, range(0, len(keys), size), settings.threads, settings.progress)


def _before_the_flop(won: Array, holes: Array, weights: Array) -> Array:
    pots, deals = match_ups.pots_and_deals(won, holes)
    with np.errstate(invalid="ignore"):
        return np.asarray((pots * weights).sum(axis=1) / (deals * weights).sum(axis=1))


def _count_against_two(
    keys: Array, weights: Array, board_size: int, settings: Settings, found: Array
) -> None:
    size = _SPOTS_A_CHUNK_AGAINST_TWO[board_size]

    def count_chunk(start: int) -> None:
        part = slice(start, start + size)
        holes, boards = cards_of(keys[part])
        own = weights[part] if len(weights) > 1 else weights
        found[part] = two_opponents.count_rows(holes, boards, own).clip(0, 1)
        for row in np.flatnonzero(np.isnan(found[part])).tolist():
            hole, board = int(holes[row]), int(boards[row])
            spot = _spot_of(hole, board, own[min(row, len(own) - 1)], 2)
            alone = settings.for_case(hole, board)._replace(threads=1, progress=None)
            if can_be_dealt(spot):
                found[start + row] = _first_share(solve(spot, None, alone).tally[None])[0]

    run_chunks(count_chunk, range(0, len(keys), size), settings.threads, settings.progress)


def _sample(
    keys: Array, weights: Array | None, opponents: int, settings: Settings, found: Array
) -> None:
    threads, (holes, boards) = settings.threads, cards_of(keys)
    across, within = (1, threads) if settings.precision < _LONG_ROW_PRECISION else (threads, 1)

    def sample_row(row: int) -> None:
        hole, board = int(holes[row]), int(boards[row])
        own = None if weights is None else weights[min(row, len(weights) - 1)]
        spot = _spot_of(hole, board, own, opponents)
        found[row] = np.nan
        if can_be_dealt(spot):
            alone = settings.for_case(hole, board)._replace(threads=within, progress=None)
            found[row] = _first_share(sampling.run(spot, alone).tally[None])[0]

    run_chunks(sample_row, range(len(keys)), across, settings.progress)


def _spot_of(hole: int, board: int, weights: Array | None, opponents: int) -> Spot:
    live, holes = DECK_MASK ^ hole ^ board, [hole, *[0] * opponents]
    if weights is None:
        return Spot(HOLDEM, (board,), 5, live, holes, [0, *[2] * opponents], {})
    masks, own = Holdings(MASKS[weights > 0], weights[weights > 0]).without(hole | board)
    ranges = dict.fromkeys(range(1, len(holes)), Holdings(masks, own / own.max(initial=0)))
    return Spot(HOLDEM, (board,), 5, live, holes, [0] * len(holes), ranges)


def _first_share(tallies: Array) -> Array:
    won = pots_won(tallies)
    with np.errstate(invalid="ignore"):
        return np.asarray(won[:, 0] / won.sum(axis=1)).clip(0, 1)
