"""Poker hands: cards, the best five of seven, showdowns and equity."""

from importlib import import_module
from typing import TYPE_CHECKING

from .loading import loading

__version__ = "0.1.0"

# Each name is loaded on first use, so that a small job waits for nothing that it does not need.
_HOMES = {
    "errors": ("PokerError",),
    "cards.card": ("BlackjackCard", "Card"),
    "cards.points": ("points",),
    "cards.deck": ("Deck", "new_deck"),
    "rules": ("Category", "Rules"),
    "games": ("Game",),
    "hands.best_hand": ("Hand", "best_hand"),
    "hands.classes": ("Draw", "Extra", "Made"),
    "hands.holding": ("Holding", "holding"),
    "hands.patterns": ("PokerHandEvaluator",),
    "hands.pots": ("PotResult",),
    "hands.score": ("score",),
    "hands.showdown": ("showdown",),
    "hands.showdown_result": ("Showdown",),
    "ranges.range": ("Range",),
    "arrays.holdings": ("holding_many",),
    "ranges.vectors": ("COMBOS",),
    "arrays.dealing": ("deal_many",),
    "arrays.showdowns": ("showdown_many",),
    "arrays.parsing": ("parse_many",),
    "arrays.scores": ("category_many", "score_many"),
    "frames.annotation": ("annotate",),
    "odds.batch": ("equity_many",),
    "odds.distribution": ("ComboEquities", "Distribution"),
    "odds.equity": ("equity",),
    "odds.results": ("Equity", "PlayerEquity"),
    "study.blockers": ("Blockers", "blockers"),
    "study.breakdown": ("Breakdown", "breakdown"),
    "study.category_odds": ("CategoryOdds", "category_odds"),
    "study.flop_report": ("FlopReport", "flop_report"),
    "study.hotness": ("Hotness", "hotness"),
    "study.outs": ("Outs", "PlayerOuts", "outs"),
}
_MODULES = "errors", "features", "holdem", "interop", "rules"
_NEED_NUMPY = (
    "arrays.",
    "features",
    "frames.",
    "ranges.vectors",
    "odds.",
    "study.breakdown",
    "study.category_odds",
    "study.flop_report",
    "study.hotness",
)

if TYPE_CHECKING:  # the same names, for editors and type checkers
    from .arrays.dealing import deal_many as deal_many
    from .arrays.holdings import holding_many as holding_many
    from .arrays.parsing import parse_many as parse_many
    from .arrays.scores import category_many as category_many
    from .arrays.scores import score_many as score_many
    from .arrays.showdowns import showdown_many as showdown_many
    from .cards.card import BlackjackCard as BlackjackCard
    from .cards.card import Card as Card
    from .cards.deck import Deck as Deck
    from .cards.deck import new_deck as new_deck
    from .cards.points import points as points
    from .errors import PokerError as PokerError
    from .frames.annotation import annotate as annotate
    from .games import Game as Game
    from .hands.best_hand import Hand as Hand
    from .hands.best_hand import best_hand as best_hand
    from .hands.classes import Draw as Draw
    from .hands.classes import Extra as Extra
    from .hands.classes import Made as Made
    from .hands.holding import Holding as Holding
    from .hands.holding import holding as holding
    from .hands.patterns import PokerHandEvaluator as PokerHandEvaluator
    from .hands.pots import PotResult as PotResult
    from .hands.score import score as score
    from .hands.showdown import showdown as showdown
    from .hands.showdown_result import Showdown as Showdown
    from .odds.batch import equity_many as equity_many
    from .odds.distribution import ComboEquities as ComboEquities
    from .odds.distribution import Distribution as Distribution
    from .odds.equity import equity as equity
    from .odds.results import Equity as Equity
    from .odds.results import PlayerEquity as PlayerEquity
    from .ranges.range import Range as Range
    from .ranges.vectors import COMBOS as COMBOS
    from .rules import Category as Category
    from .rules import Rules as Rules
    from .study.blockers import Blockers as Blockers
    from .study.blockers import blockers as blockers
    from .study.breakdown import Breakdown as Breakdown
    from .study.breakdown import breakdown as breakdown
    from .study.category_odds import CategoryOdds as CategoryOdds
    from .study.category_odds import category_odds as category_odds
    from .study.flop_report import FlopReport as FlopReport
    from .study.flop_report import flop_report as flop_report
    from .study.hotness import Hotness as Hotness
    from .study.hotness import hotness as hotness
    from .study.outs import Outs as Outs
    from .study.outs import PlayerOuts as PlayerOuts
    from .study.outs import outs as outs
else:
    _HOME_OF = {name: home for home, names in _HOMES.items() for name in names}
    __all__ = sorted(_HOME_OF)

    def __getattr__(name):
        if name not in _HOME_OF and name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = _HOME_OF.get(name, name)
        with loading("numpy") if home.startswith(_NEED_NUMPY) else loading():
            module = import_module(f".{home}", __name__)
        globals()[name] = module if name in _MODULES else getattr(module, name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__, *_MODULES})
