"""A range's live combos on a board, and what each of them holds."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..cards.card import Cards
from ..cards.reading import card_mask
from ..games import Game
from ..hands.holding import read_street, scorer_with_classes
from ..native.holdings import find_traits, holding_tables
from ..native.types import Array
from .chart import Weights
from .filters import read_filter


class OnBoard(NamedTuple):
    game: Game
    board: int
    live: int  # the cards that are neither on the board nor dead
    combos: Array
    weights: Array
    traits: Array

    def where(self, filter: str) -> Weights:
        matches = read_filter(filter, self.game)(self.traits)
        return dict(zip(self.combos[matches].tolist(), self.weights[matches].tolist(), strict=True))


def read_cards(board: Cards, dead: Cards, game: Game) -> tuple[int, int]:
    """The masks of a flop, turn or river, and of the dead cards."""
    scorer = scorer_with_classes(game)
    shared = read_street(board, scorer)
    gone = card_mask(dead, shared)
    scorer.check_deck(gone)
    return shared, gone


def on_board(weights: Weights, game: Game, board: Cards, dead: Cards) -> OnBoard:
    shared, gone = read_cards(board, dead, game)
    live = game.deck & ~(shared | gone)
    combos = np.fromiter(weights, np.int64, len(weights))
    is_live = combos & ~live == 0
    combos, traits = combos[is_live], np.empty(np.count_nonzero(is_live), np.int64)
    find_traits(holding_tables(game), combos, shared, live, traits)
    own = np.fromiter(weights.values(), np.float64, len(weights))[is_live]
    return OnBoard(game, shared, live, combos, own, traits)
