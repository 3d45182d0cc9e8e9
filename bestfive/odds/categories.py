"""The chance of ending with each category."""

import numpy as np

from ..cards import Cards
from ..engine.exact import run_versus
from ..engine.spot import SPECK
from ..errors import PokerError
from ..games import Game
from ..rules import Category
from .reading import Player, read_spot


def category_odds(
    hand_or_range: Player, board: Cards = "", dead: Cards = "", *, game: str | Game = "holdem"
) -> dict[Category, float]:
    """The exact chance that a hand or a range has each category by the river, best first."""
    spot = read_spot([hand_or_range], board, dead, game)
    if not spot.is_like_holdem:
        raise PokerError(f"category odds are for Hold'em and short deck, not {spot.game.name}")
    nobody, live = np.zeros((1, 0), np.int64), np.array([spot.live | spot.holes[0]])
    counts = run_versus(spot.tables, nobody, np.array([spot.board]), live, spot.holdings(0))[1]
    counts[counts < SPECK * counts.sum()] = 0
    return {c: float(counts[c] / counts.sum()) for c in spot.game.halves[0].best_first}
