"""`score`: one hand as one number."""

from __future__ import annotations

from collections import defaultdict

from ..cards.card import Cards
from ..cards.keys import FLUSH_BITS, MASK_SHIFT, RANK_BITS
from ..cards.reading import sum_keys
from ..games import HOLDEM
from ..rules import AnyRules
from .game_scorer import game_scorer
from .memo import KEPT
from .scorers import FiveCardScorer

_RANKS_AND_FLUSH = RANK_BITS | FLUSH_BITS
# Each scorer's `by_ranks_alone`, under the name or the value that its rules were given by.
_known: defaultdict[str | AnyRules, dict[int, int]] = defaultdict(dict)


def score(cards: Cards, *, rules: str | AnyRules = "standard") -> int:
    """The score of the best five of five to seven cards. The higher score wins.

    Under the standard rules, 1 is 7-5-4-3-2 and 7462 is a royal flush.
    """
    total = sum_keys(cards)
    return _known[rules].get(total & _RANKS_AND_FLUSH) or _work_out(total, rules)


def _work_out(total: int, rules: str | AnyRules) -> int:
    if len(_known) > KEPT:
        _known.clear()
    mask, holdem = total >> MASK_SHIFT, game_scorer(HOLDEM.name, rules)
    holdem.check(mask, 0)
    scorer = holdem.scorers[0]
    found = scorer.scores[scorer.rank(mask).strength]
    if not total & FLUSH_BITS and isinstance(scorer, FiveCardScorer):
        scorer.by_ranks_alone[total & RANK_BITS] = found
        _known[rules] = scorer.by_ranks_alone
    return found
