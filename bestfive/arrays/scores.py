"""Scores for arrays and columns of cards."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..games import Game
from ..hands.referee import referee_for
from ..native import scoring
from ..native.tables import Array, tables_for
from ..native.threads import check_threads, in_order
from ..rules import Rules
from .rows import as_bytes, refuse_row, rows_of

_CHUNK = 1 << 17  # rows


def score_many(
    ids: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    rules: str | Rules | None = None,
    game: str | Game = "holdem",
    threads: int | None = None,
) -> NDArray[np.uint16]:
    """The score of each row of an array of cards of shape (..., 5 to 7).

    With `boards`, of shape (..., 3 to 5) or one board for all, `ids` holds the hole cards.
    """
    check_threads(threads)
    referee = referee_for(game, rules)
    shape, holes, shared = rows_of(ids, boards)
    if holes.shape != (0, 0):  # what parse_many makes of no hands
        referee.game.check_hand(holes.shape[1], shared.shape[1])
    tables = tables_for(referee.game)
    found = np.empty(len(holes), np.uint16)

    def score_chunk(start: int) -> None:
        rows = slice(start, start + _CHUNK)
        if shared.shape[1]:
            bad = scoring.score_rows_with_boards(
                tables, as_bytes(holes[rows]), as_bytes(shared[rows]), found[rows]
            )
        else:
            bad = scoring.score_rows(tables, as_bytes(holes[rows]), found[rows])
        if bad >= 0:
            refuse_row(start + bad, shape, holes, shared, referee)

    for _ in in_order(score_chunk, range(0, len(holes), _CHUNK), threads):
        pass
    return found.reshape(shape)


def category_many(
    ids: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    rules: str | Rules | None = None,
    game: str | Game = "holdem",
    threads: int | None = None,
) -> NDArray[np.uint8]:
    """Like `score_many`, but the value of each row's `Category`."""
    found = score_many(ids, boards, rules=rules, game=game, threads=threads)
    categories: Array = tables_for(referee_for(game, rules).game)["category"][0]
    return np.asarray(categories[found])
