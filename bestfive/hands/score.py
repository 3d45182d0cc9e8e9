"""`score`: one hand as one number.

It is a bot's inner loop, and is one function because each call would add a tenth to its time.
"""

from __future__ import annotations

from typing import Any, Final

from ..cards.card import Card, Cards
from ..cards.keys import CHECK, FLUSH_BITS, HIGH_SHIFT, LOW_BITS, SUITS_AT_THREE
from ..cards.reading import as_cards, mask_of
from ..cards.spellings import is_cards
from ..cards.values import is_many
from ..compiled import Unchecked, i64
from ..errors import PokerError
from ..rules import AnyRules, Rules
from .score_table import MOST_CARDS, ScoreTable, score_table


class _Latest:
    """The table that was last used. To look it up by its rules would take as long as a score."""

    def __init__(self) -> None:
        self.table: ScoreTable | None = None


_latest: Final = _Latest()


def _table_for(rules: str | AnyRules | Unchecked) -> ScoreTable:
    try:
        table = score_table(rules)
    except (PokerError, TypeError):  # the second is for a list, which cannot be looked up
        if isinstance(rules, Rules) or not (is_many(rules) or is_cards(str(rules))):
            raise
        raise PokerError("score takes no board; give all the cards as one list or text") from None
    table.rules = rules
    return table


def score(cards: Cards, rules: str | AnyRules | Unchecked = "standard") -> int:
    """The score of the best five of five to seven cards. The higher score wins.

    Under the standard rules, 1 is 7-5-4-3-2 and 7462 is a royal flush.
    """
    table = _latest.table
    if table is None or table.rules is not rules:
        table = _latest.table = _table_for(rules)
    given: Any = cards
    if not (isinstance(given, list) and given and isinstance(given[0], Card)):
        given = as_cards(cards)
    hand: list[Card] = given
    try:
        if len(hand) == MOST_CARDS:  # uncompiled, a loop takes half as long again
            a, b, c, d, e, f, g = hand
            mask: i64 = a._bit | b._bit | c._bit | d._bit | e._bit | f._bit | g._bit
            key: i64 = a._key + b._key + c._key + d._key + e._key + f._key + g._key
            if (mask + key) % CHECK:
                mask_of(hand)  # names the repeated card
        else:
            mask, key = mask_of(hand), 0
            if len(hand) > MOST_CARDS:
                return table.work_out(mask)
            for card in hand:
                key += card._key
    except (TypeError, AttributeError):  # the first was a `Card`, but not all
        return score(as_cards(cards), rules)
    found: i64 = ord(table.rows[key & LOW_BITS][table.columns[key >> HIGH_SHIFT]])
    if not found:
        return table.work_out(mask)
    if (key + SUITS_AT_THREE) & FLUSH_BITS:
        return table.with_flush(mask, found)
    return found
