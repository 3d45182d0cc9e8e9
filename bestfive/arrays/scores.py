"""Scores for NumPy arrays of card ids."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..errors import DealError
from ..games import Game
from ..hands.boards import count_boards
from ..hands.game_scorer import GameScorer, game_scorer
from ..native.tables import AT_ONCE, tables_for
from ..native.threads import check_threads, run_chunks
from ..native.types import Array
from ..rules import AnyRules
from .rows import as_bytes, check_two_boards, refuse_row, rows_of
from .score_rows import score_rows, score_rows_with_boards

_CHUNK = 1 << 17  # rows


def score_many(
    ids: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    rules: str | AnyRules | None = None,
    game: str | Game = "holdem",
    second_board: ArrayLike | None = None,
    threads: int | None = None,
) -> NDArray[np.uint16]:
    """The score of each row of an array of cards of shape (..., 5 to 7).

    With `boards`, of shape (..., 3 to 5) or one board for all, `ids` holds the hole cards.
    With a `second_board` too, the result has a last axis of two: a score for each board.
    """
    check_threads(threads)
    scorer = game_scorer(game, rules, count_boards(second_board))
    if scorer.game.boards == 1:
        shape, (holes, shared) = rows_of(ids, boards)
        return _score(scorer, shape, holes, shared, threads)
    if boards is None or second_board is None:
        raise DealError("with two boards, give both: boards and second_board")
    shape, (holes, first, second) = rows_of(ids, boards, second_board)
    found = [_score(scorer, shape, holes, shared, threads) for shared in (first, second)]
    check_two_boards(shape, first, second, scorer.game)
    return np.stack(found, axis=-1)


def _score(
    scorer: GameScorer, shape: tuple[int, ...], holes: Array, boards: Array, threads: int | None
) -> Array:
    if holes.shape != (0, 0):  # what parse_many makes of no hands
        scorer.game.check_hand(holes.shape[1], boards.shape[1])
    tables = tables_for(scorer.game)
    is_one_part = tables["scoring"][0] == AT_ONCE and not boards.shape[1]
    found = np.empty(len(holes), np.uint16)

    def score_chunk(start: int) -> None:
        rows = slice(start, start + _CHUNK)
        own = as_bytes(holes[rows])
        if is_one_part:
            bad = score_rows(tables, own, found[rows])
        else:
            bad = score_rows_with_boards(tables, own, as_bytes(boards[rows]), found[rows])
        if bad >= 0:
            refuse_row(start + bad, shape, holes, boards, scorer)

    run_chunks(score_chunk, range(0, len(holes), _CHUNK), threads)
    return found.reshape(shape)


def category_many(
    ids: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    rules: str | AnyRules | None = None,
    game: str | Game = "holdem",
    second_board: ArrayLike | None = None,
    threads: int | None = None,
) -> NDArray[np.uint8]:
    """Like `score_many`, but the value of each row's `Category`."""
    found = score_many(
        ids, boards, rules=rules, game=game, second_board=second_board, threads=threads
    )
    categories: Array = tables_for(game_scorer(game, rules).game)["category"][0]
    return np.asarray(categories[found])
