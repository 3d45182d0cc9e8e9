"""Poker hands: cards, the best five of seven, showdowns and equity."""

from importlib import import_module
from typing import TYPE_CHECKING

from .cards import BlackjackCard, Card, new_deck, points
from .errors import PokerError
from .games import Game
from .hands import Hand, best_hand
from .loading import loading
from .patterns import PokerHandEvaluator
from .rules import Category, Rules
from .scoring import score
from .winners import showdown

__version__ = "0.1.0"
__all__ = [
    "BlackjackCard",
    "Card",
    "Category",
    "Deck",
    "Game",
    "Hand",
    "PokerError",
    "PokerHandEvaluator",
    "Range",
    "Rules",
    "best_hand",
    "category_many",
    "category_odds",
    "equity",
    "equity_many",
    "new_deck",
    "outs",
    "parse_many",
    "points",
    "score",
    "score_many",
    "showdown",
]

# These load on first use, so that a small job never waits for NumPy or Numba.
if TYPE_CHECKING:
    from .arrays import category_many, parse_many, score_many
    from .deck import Deck
    from .odds.batch import equity_many
    from .odds.categories import category_odds
    from .odds.chances import equity
    from .odds.next_cards import outs
    from .ranges import Range
else:
    _HOMES = {
        "category_many": "arrays",
        "parse_many": "arrays",
        "score_many": "arrays",
        "Deck": "deck",
        "equity_many": "odds.batch",
        "equity": "odds.chances",
        "category_odds": "odds.categories",
        "outs": "odds.next_cards",
        "Range": "ranges",
    }

    _PLAIN_PYTHON = ("Deck", "Range", "holdem", "interop")

    def __getattr__(name):
        if name not in (*_HOMES, *_PLAIN_PYTHON):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        with loading() if name in _PLAIN_PYTHON else loading("numpy"):
            module = import_module(f".{_HOMES.get(name, name)}", __name__)
        globals()[name] = getattr(module, name) if name in _HOMES else module
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
