"""`equity_many`: Hold'em equity for arrays of spots."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..arrays.rows import as_bytes, refuse_row, rows_of
from ..cards.masks import DECK_MASK
from ..cards.values import whole_number
from ..errors import LimitError, quoted
from ..games import HOLDEM, MOST_PLAYERS
from ..hands.game_scorer import game_scorer
from ..native.tables import tables_for
from ..native.threads import check_threads, in_order
from ..native.types import Array
from .combos import TWO_RANDOM_HANDS, against_random
from .equity import check_precision, pick_seed
from .methods import sampling
from .methods.boards import spot_keys
from .methods.exact import run_versus
from .methods.method import Settings
from .spot import Spot, pots_won

_SPOTS_A_CHUNK = {0: 1, 3: 32, 4: 256, 5: 1024}  # by board size
_SWEEP_FROM = 12  # starting hands: from here on, one sweep for all 169 is faster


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
    check_precision(precision)
    check_threads(threads)
    shape, (own, shared) = rows_of(holes, boards)
    if own.shape[1] != 2 and own.shape != (0, 0):
        raise HOLDEM.wrong_hole_cards(own.shape[1])
    HOLDEM.check_board(shared.shape[1])
    tables = tables_for(HOLDEM)
    keys = np.empty(len(own), np.uint64)
    if (bad := spot_keys(tables, as_bytes(own), as_bytes(shared), keys)) >= 0:
        refuse_row(bad, shape, own, shared, game_scorer(HOLDEM))
    keys, rows = np.unique(keys, return_inverse=True)
    spots = keys.view(np.int64)
    masks, board_masks = 1 << (spots >> 58 & 63) | 1 << (spots >> 52 & 63), spots & DECK_MASK
    lives = DECK_MASK ^ masks ^ board_masks
    any_two = TWO_RANDOM_HANDS.holdings(1)

    def count_chunk(start: int) -> Array:
        part = slice(start, start + _SPOTS_A_CHUNK[shared.shape[1]])
        tallies = run_versus(
            tables, masks[part, None].copy(), board_masks[part], lives[part], any_two
        )[0]
        return _first_share(tallies)

    def sample_row(row: int) -> Array:
        hole, board, live = int(masks[row]), int(board_masks[row]), int(lives[row])
        spot = Spot(HOLDEM, (board,), 5, live, [hole, *[0] * opponents], [0, *[2] * opponents], {})
        settings = Settings(within, None, precision, (chosen, hole, board))
        return _first_share(sampling.run(spot, settings).tally[None])

    if opponents > 1:
        chosen = pick_seed(seed)
        # Threads share a long row rather than take one each, which would keep Ctrl-C waiting.
        across, within = (1, threads) if precision < 3e-4 else (threads, 1)
        found = [*in_order(sample_row, range(len(keys)), across)]
    elif not shared.shape[1] and len(keys) >= _SWEEP_FROM:
        combos, equities = against_random(threads)
        found = [equities[combos.searchsorted(masks)]]
    else:
        found = [
            *in_order(count_chunk, range(0, len(keys), _SPOTS_A_CHUNK[shared.shape[1]]), threads)
        ]
    return np.concatenate([np.empty(0), *found])[rows].reshape(shape)


def _first_share(tallies: Array) -> Array:
    won = pots_won(tallies)
    return np.asarray(won[:, 0] / won.sum(axis=1))
