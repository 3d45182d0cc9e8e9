"""`holding_many`: made hands and draws for arrays of card ids."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..games import Game
from ..hands.holding import check_street, holding_scorer
from ..native.holdings import find_holdings, holding_tables
from ..native.threads import check_threads, in_order
from .rows import as_bytes, refuse_row, rows_of

_CHUNK = 1 << 16  # rows


class Holdings(NamedTuple):
    made: NDArray[np.uint8]  # values of `Made`
    draws: NDArray[np.uint8]  # sums of values of `Draw`, which are bits


def holding_many(
    holes: ArrayLike, boards: ArrayLike, *, game: str | Game = "holdem", threads: int | None = None
) -> Holdings:
    """Each row's made hand and draws, from ids of shape (..., 2) and (..., 3, 4 or 5)."""
    check_threads(threads)
    scorer = holding_scorer(game)
    shape, (own, shared) = rows_of(holes, boards)
    if own.shape != (0, 0):  # what parse_many makes of no hands
        check_street(shared.shape[1])
        scorer.game.check_hole(own.shape[1])
    known, made, draws = holding_tables(scorer.game), *np.empty((2, len(own)), np.uint8)

    def find_chunk(start: int) -> None:
        rows = slice(start, start + _CHUNK)
        ids = as_bytes(own[rows]), as_bytes(shared[rows])
        if (bad := find_holdings(known, *ids, made[rows], draws[rows])) >= 0:
            refuse_row(start + bad, shape, own, shared, scorer)

    for _ in in_order(find_chunk, range(0, len(own), _CHUNK), threads):
        pass
    return Holdings(made.reshape(shape), draws.reshape(shape))
