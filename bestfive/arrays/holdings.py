"""`holding_many`: made hands and draws for arrays of card ids."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..games import Game
from ..hands.classes import no_extras
from ..hands.holding import check_street, scorer_with_classes
from ..native.holdings import find_holdings, holding_tables
from ..native.omaha_holdings import find_omaha_holdings, omaha_tables
from ..native.threads import check_threads, run_chunks
from .rows import as_bytes, refuse_row, rows_of

_CHUNK = 1 << 16  # rows


class Holdings(NamedTuple):
    made: NDArray[np.uint8]  # values of `Made`
    draws: NDArray[np.uint8]  # sums of values of `Draw`, which are bits

    @property
    def extras(self) -> NDArray[np.uint8]:
        raise no_extras()


class OmahaHoldings(NamedTuple):
    made: NDArray[np.uint8]
    draws: NDArray[np.uint16]
    extras: NDArray[np.uint8]  # sums of values of `Extra`


def holding_many(
    holes: ArrayLike, boards: ArrayLike, *, game: str | Game = "holdem", threads: int | None = None
) -> Holdings | OmahaHoldings:
    """Each row's `holding`, from ids of shape (..., hole cards) and (..., 3, 4 or 5)."""
    check_threads(threads)
    scorer = scorer_with_classes(game)
    shape, (own, shared) = rows_of(holes, boards)
    if own.shape != (0, 0):  # what parse_many makes of no hands
        check_street(shared.shape[1])
        scorer.game.check_hole(own.shape[1])
    find: Callable[..., int]
    kind: type[Holdings | OmahaHoldings]
    if scorer.game.must_play:
        find, kind = partial(find_omaha_holdings, omaha_tables(scorer.game)), OmahaHoldings
        types = ["u1", "u2", "u1"]
    else:
        find, kind = partial(find_holdings, holding_tables(scorer.game)), Holdings
        types = ["u1", "u1"]
    columns: list[NDArray[Any]] = [np.empty(len(own), dtype) for dtype in types]

    def find_chunk(start: int) -> None:
        rows = slice(start, start + _CHUNK)
        ids = as_bytes(own[rows]), as_bytes(shared[rows])
        if (bad := find(*ids, *(column[rows] for column in columns))) >= 0:
            refuse_row(start + bad, shape, own, shared, scorer)

    run_chunks(find_chunk, range(0, len(own), _CHUNK), threads)
    return kind._make(column.reshape(shape) for column in columns)
