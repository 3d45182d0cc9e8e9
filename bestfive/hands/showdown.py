"""`showdown`: reading the players' cards, and finding who wins."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from ..cards.card import Cards
from ..cards.masks import ids_in
from ..cards.reading import card_mask
from ..compiled import Unchecked
from ..errors import CardError, DealError
from ..games import Game
from ..loading import loading
from ..rules import AnyRules
from .boards import count_boards, on_any, read_boards
from .game_scorer import GameScorer, game_scorer
from .players import check_players, read_names
from .score_table import MOST_CARDS, score_table
from .showdown_result import Showdown

# A `ScoreTable` takes a tenth of a second to make, so a small job ranks its hands without one.
SHOWDOWNS_BEFORE_TABLE: Final = 2000


def showdown(
    hands: Iterable[Cards],
    board: Cards = "",
    *,
    rules: str | AnyRules | Unchecked | None = None,
    game: str | Game | Unchecked = "holdem",
    names: Iterable[str] | None = None,
    second_board: Cards | None = None,
) -> Showdown:
    """Settle a pot between two or more players. With no board, each hand is five to seven cards.

    Cards in text may lack their suits, as in "AK", and then make no flush.
    """
    scorer = game_scorer(game, rules, count_boards(second_board))
    if type(hands) is not list:
        check_players(hands)
        hands = list(hands)
    try:
        boards, assumed = read_boards(board, second_board, scorer.game), 0
        holes = read_holes(hands, boards, scorer)
    except CardError:
        with loading():
            from .suitless import assume_suits, can_assume_suits

        if not can_assume_suits([*hands, board], scorer.game):
            raise
        masks, shared, assumed = assume_suits(hands, board)
        boards = (shared,)
        holes = read_holes([ids_in(mask) for mask in masks], boards, scorer)
    named = () if names is None else read_names(names, len(holes))
    return settle(scorer, holes, boards, named, assumed)


def read_holes(hands: Iterable[Cards], boards: tuple[int, ...], game: GameScorer) -> list[int]:
    """The masks of two or more hands that can be shown beside the boards."""
    taken, holes = on_any(boards), []
    for cards in hands:
        hole = card_mask(cards, taken)
        for board in boards:
            game.check(hole, board)
        holes.append(hole)
        taken |= hole
    if len(holes) < 2:
        raise DealError(f"two or more hands are needed, not {len(holes)}")
    return holes


def settle(
    game: GameScorer,
    holes: list[int],
    boards: tuple[int, ...],
    names: tuple[str, ...] = (),
    assumed: int = 0,
) -> Showdown:
    """The showdown of masks that are already checked."""
    game.showdowns += 1
    if game.showdowns == SHOWDOWNS_BEFORE_TABLE and _fits_a_table(game.game):
        game.table = score_table(game.game.halves[0])
    winners = [
        _find_winners(game, holes, board, half)
        for board in boards
        for half in range(len(game.scorers))
    ]
    return Showdown(game, holes, boards, winners, names, assumed)


def _fits_a_table(game: Game) -> bool:
    """Whether the first half goes to a five, and no more than seven cards are ranked at once."""
    at_once = max(game.hole_cards) + game.board_cards if game.must_play is None else 5
    return game.halves[0].hand_size == 5 and at_once <= MOST_CARDS


def _find_winners(game: GameScorer, holes: list[int], board: int, half: int) -> tuple[int, ...]:
    table, best = game.table if game.any_may_play and not half else None, 0
    winners: tuple[int, ...] = ()
    for player, hole in enumerate(holes):
        if table is not None:
            strength = table.score(hole | board)
        elif ranking := game.rank(hole, board, half):
            strength = ranking.strength
        else:
            continue
        if not winners or strength > best:
            best, winners = strength, (player,)
        elif strength == best:
            winners += (player,)
    return winners
