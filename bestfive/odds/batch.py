"""`equity_many`: Hold'em equity for arrays of spots.

Rows that differ only in the names of their suits are worked out once, in their canonical form.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..arrays.rows import as_bytes, refuse_row, rows_of
from ..cards.masks import DECK_MASK
from ..cards.values import whole_number
from ..errors import LimitError, quoted
from ..games import HOLDEM, MOST_PLAYERS
from ..hands.game_scorer import game_scorer
from ..native.intrinsics import count_bits, highest_bit, lowest_bit
from ..native.jit import kernel
from ..native.scoring import mask_of
from ..native.tables import tables_for
from ..native.threads import in_order
from ..native.types import Array
from .combos import TWO_RANDOM_HANDS, against_random
from .isomorphism import FULL_SYMMETRY, canonical
from .methods import one_range, sampling
from .methods.method import Settings
from .question import read_settings
from .spot import Spot, pots_won

_SPOTS_A_CHUNK = {0: 1, 3: 32, 4: 256, 5: 1024}  # by board size
_SWEEP_FROM = 12  # starting hands: from here on, one sweep for all 169 is faster
_LONG_ROW_PRECISION = 3e-4  # any finer, and a row for each thread would keep Ctrl-C waiting
# A spot's key is one number, which sorts fast: the ids of the two hole cards above a board's mask.
_HIGH_SHIFT, _LOW_SHIFT, _ID_MASK = 58, 52, 63


def equity_many(
    holes: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    opponents: int = 1,
    precision: float = 1e-3,
    seed: int | None = None,
    threads: int | None = None,
) -> NDArray[np.float64]:
    """Each row's equity against unknown hands, from ids of shape (n, 2) and (n, 0, 3, 4 or 5).

    It is exact for one opponent, and for more it is sampled to a standard error of `precision`.
    With a `seed`, a row's answer depends on that row alone, however the rows are split up.
    """
    if whole_number(opponents) not in range(1, MOST_PLAYERS):
        raise LimitError(f"there may be 1 to {MOST_PLAYERS - 1} opponents, not {quoted(opponents)}")
    settings = read_settings(threads, None, precision, seed)
    shape, (own, shared) = rows_of(holes, boards)
    if own.shape[1] != 2 and own.shape != (0, 0):
        raise HOLDEM.wrong_hole_cards(own.shape[1])
    HOLDEM.check_board(shared.shape[1])
    keys = np.empty(len(own), np.uint64)
    if (bad := _fill_keys(tables_for(HOLDEM), as_bytes(own), as_bytes(shared), keys)) >= 0:
        refuse_row(bad, shape, own, shared, game_scorer(HOLDEM))
    keys, rows = np.unique(keys, return_inverse=True)
    if not len(keys):
        return np.empty(shape)
    if opponents == 1:
        found = _count(*_cards_of(keys), threads)
    else:
        found = _sample(*_cards_of(keys), opponents, settings)
    return np.asarray(found[rows].reshape(shape))


@kernel
def _fill_keys(tables: Array, holes: Array, boards: Array, keys: Array) -> int:
    """The key of the canonical form of each row of ids. Returns the first bad row, or -1."""
    for row in range(len(keys)):
        hole, board = mask_of(tables[0], holes, row), mask_of(tables[0], boards, row)
        if count_bits(hole | board) != 2 + boards.shape[1]:
            return row
        board, hole = canonical(board, hole, FULL_SYMMETRY)
        keys[row] = (highest_bit(hole) << _HIGH_SHIFT) | (lowest_bit(hole) << _LOW_SHIFT) | board
    return -1


def _cards_of(keys: Array) -> tuple[Array, Array]:
    """The masks of the holes and of the boards."""
    keys = keys.view(np.int64)
    high, low = (keys >> _HIGH_SHIFT) & _ID_MASK, (keys >> _LOW_SHIFT) & _ID_MASK
    return (1 << high) | (1 << low), keys & DECK_MASK


def _count(holes: Array, boards: Array, threads: int | None) -> Array:
    board_size = int(boards[0]).bit_count()
    if not board_size and len(holes) >= _SWEEP_FROM:
        combos, equities = against_random(threads)
        return np.asarray(equities[combos.searchsorted(holes)])
    any_two, size = TWO_RANDOM_HANDS.holdings(1), _SPOTS_A_CHUNK[board_size]

    def count_chunk(start: int) -> Array:
        hole, board = holes[start : start + size], boards[start : start + size]
        known = one_range.KnownCards(hole.reshape(-1, 1), board, DECK_MASK ^ hole ^ board)
        return _first_share(one_range.count_rows(tables_for(HOLDEM), known, any_two).tallies)

    return np.concatenate([*in_order(count_chunk, range(0, len(holes), size), threads)])


def _sample(holes: Array, boards: Array, opponents: int, settings: Settings) -> Array:
    threads = settings.threads
    across, within = (1, threads) if settings.precision < _LONG_ROW_PRECISION else (threads, 1)

    def sample_row(row: int) -> Array:
        hole, board = int(holes[row]), int(boards[row])
        live = DECK_MASK ^ hole ^ board
        spot = Spot(HOLDEM, (board,), 5, live, [hole, *[0] * opponents], [0, *[2] * opponents], {})
        own = settings.for_case(hole, board)._replace(threads=within)
        return _first_share(sampling.run(spot, own).tally[None])

    return np.concatenate([*in_order(sample_row, range(len(holes)), across)])


def _first_share(tallies: Array) -> Array:
    won = pots_won(tallies)
    return np.asarray(won[:, 0] / won.sum(axis=1))
