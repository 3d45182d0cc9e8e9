"""`annotate`: a data frame, with what each row's hand is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

import numpy as np

from ..cards.values import is_many
from ..errors import DealError, PokerError, quoted
from ..games import Game
from ..hands.game_scorer import GameScorer, game_scorer
from ..native.tables import tables_for
from ..native.types import Array
from .libraries import Coded, Frame, cells_of, open_frame, with_columns
from .names import unlike
from .reading import Faults, read_cards
from .streets import SIZES, Streets, sizes_of
from .words import WORDS, check_equity

AnyFrame = TypeVar("AnyFrame")
Names = str | int | Sequence[str | int]


def annotate(
    frame: AnyFrame,
    hole: Names = "hole",
    board: Names | None = "board",
    *,
    game: str | Game = "holdem",
    equity: bool = False,
    prefix: str = "",
) -> AnyFrame:
    """A copy of a pandas, Polars or Arrow frame, with columns that describe each row's hand.

    They are `category` and `score`; `made`, `draws` and `extras` in the games that have them;
    `equity` against one random hand, if asked for; and `error`, which says why a row has nulls.
    `hole` and `board` each name a column or several. A null board is a hand before the flop.
    """
    scorer, table = game_scorer(game), open_frame(frame)
    if equity:
        check_equity(scorer.game)
    faults = Faults(len(table))
    holes, boards = _read(table, _listed(hole), _listed(board), faults)
    is_early = _check(scorer, holes, boards, bool(_listed(board)) or equity, faults)
    is_sound = faults.codes == 0
    columns = _described(scorer.game, holes, boards, is_sound & ~is_early)
    if equity:
        values, places = np.unique(Streets(holes, boards, is_sound).equities(), return_inverse=True)
        columns["equity"] = Coded(float, values.tolist(), (places + 1) * is_sound)
    columns["error"] = Coded(str, list(faults.reasons), faults.codes)
    names = unlike([prefix + name for name in columns], table.columns)
    return cast(AnyFrame, with_columns(table, dict(zip(names, columns.values(), strict=True))))


def _listed(names: Any) -> list[Any]:
    return [] if names is None else list(names) if is_many(names) else [names]


def _read(table: Frame, hole: list[Any], board: list[Any], faults: Faults) -> tuple[Array, Array]:
    """The masks of the hole cards and of the boards."""
    if not hole or len({*hole, *board}) < len(hole + board):
        raise PokerError("name a column or more for the hole cards, and each card column once")
    own = cells_of(table, hole)
    shared = cells_of(table, board, "; if there is no board, pass board=None")
    holes = read_cards(own, np.zeros(len(table), np.int64), faults)
    missing = DealError(f"the hole cards are missing: {quoted(hole[0])} is empty")
    faults.note(holes == 0, faults.code(missing))
    return holes, read_cards(shared, holes, faults)


def _check(
    scorer: GameScorer, holes: Array, boards: Array, only_hole_cards: bool, faults: Faults
) -> Array:
    """Find the rows that are no hands of the game. Returns which are before the flop.

    Unless the first masks have `only_hole_cards`, they may be whole hands, board and all.
    """
    game, early = scorer.game, []

    def check_sizes(both: int) -> None:
        hole, board = divmod(both, SIZES)
        if game.board_cards and (only_hole_cards or hole in game.hole_cards):
            game.check_hole(hole)
            if board in (0, game.early_cards):
                early.append(both)
                return
        game.check_hand(hole, board)

    sizes = sizes_of(holes, boards)
    faults.check(sizes, check_sizes)
    faults.check((holes | boards) & ~scorer.deck, scorer.check_deck)
    return np.isin(sizes, early)


def _described(game: Game, holes: Array, boards: Array, is_hand: Array) -> dict[str, Coded]:
    scores = Streets(holes, boards, is_hand).scores(game)
    categories = tables_for(game)["category"][0][scores]
    labels = {category.value: category.label for category in game.halves[0].best_first}
    columns = {
        "category": _in_words(categories, is_hand, labels.get),
        "score": Coded(int, range(1, int(scores.max(initial=0)) + 1), scores),
    }
    has_street = is_hand & (boards != 0)
    for field, values in Streets(holes, boards, has_street).holdings(game).items():
        columns[field] = _in_words(values, has_street, WORDS[field])
    return columns


def _in_words(values: Array, is_known: Array, words: Callable[[int], str | None]) -> Coded:
    texts = [words(value) for value in range(int(values.max(initial=0)) + 1)]
    return Coded(str, texts, (values.astype(np.intp) + 1) * is_known)
