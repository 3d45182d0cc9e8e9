"""A range's live combos on a board, and what each of them holds."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..cards.card import Cards
from ..cards.reading import card_mask
from ..games import Game
from ..hands.holding import holding_scorer, read_street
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
        matches = read_filter(filter, self.game.halves[0])(self.traits)
        return dict(zip(self.combos[matches].tolist(), self.weights[matches].tolist(), strict=True))


def on_board(weights: Weights, game: Game, board: Cards, dead: Cards) -> OnBoard:
    scorer = holding_scorer(game)
    shared = read_street(board, scorer)
    gone = card_mask(dead, shared)
    scorer.check_deck(gone)
    live = scorer.deck & ~(shared | gone)
    combos = np.fromiter(weights, np.int64, len(weights))
    is_live = combos & ~live == 0
    combos, traits = combos[is_live], np.empty(np.count_nonzero(is_live), np.int64)
    find_traits(holding_tables(game), combos, shared, live, traits)
    own = np.fromiter(weights.values(), np.float64, len(weights))[is_live]
    return OnBoard(game, shared, live, combos, own, traits)
