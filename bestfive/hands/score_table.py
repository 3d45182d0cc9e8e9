"""The scores of all hands under one set of rules, packed for `score` to look up.

The table has a row for each way to hold the low ranks, and in it a column for each way to hold the
high ranks (see `cards/keys.py`). Columns with fewer cards come first, so a row ends where its hands
would pass seven cards, and no room is wasted.

A row is a string, in which each character's code is a score. That is the only packed array of
numbers above 255 that mypyc reads directly; with lists, `score` takes a third longer.
"""

from __future__ import annotations

from bisect import bisect
from functools import cache, lru_cache
from typing import Final

from ..cards.keys import LOW_RANKS, RANK_KEYS
from ..cards.masks import SUIT_MASK
from ..compiled import Unchecked, i64
from ..games import HOLDEM
from ..rules import AnyRules
from .game_scorer import GameScorer, game_scorer
from .memo import KEPT
from .scorers import FiveCardScorer, rank_keys_of

MOST_CARDS: Final = 7
_LOW_KEYS: Final = 5**LOW_RANKS  # how many values the low half of a rank key may have


class _Half:
    """Every way to hold up to seven cards of so many ranks, the fewest cards first."""

    def __init__(self, ranks: int) -> None:
        self.keys = [0]
        self.sizes = [0]
        self.smaller: list[list[int]] = [[]]  # the places of those with one card fewer
        self.place_of = {0: 0}
        for place, key in enumerate(self.keys):  # the list grows as it is read
            for card in RANK_KEYS[:ranks]:
                if self.sizes[place] < MOST_CARDS and key // card % 5 < 4:
                    self._grow(place, key + card)

    def _grow(self, smaller: int, key: int) -> None:
        if key not in self.place_of:
            self.place_of[key] = len(self.keys)
            self.keys.append(key)
            self.sizes.append(self.sizes[smaller] + 1)
            self.smaller.append([])
        self.smaller[self.place_of[key]].append(smaller)


class ScoreTable:
    """A score of 0 leaves the cards to `work_out`: they are no hand, or are ranked as badugi."""

    def __init__(self, holdem: GameScorer) -> None:
        (lows, highs), scorer = _halves(), holdem.scorers[0]
        room = [bisect(highs.sizes, MOST_CARDS - size) for size in lows.sizes]
        rows, suited = [[0] * length for length in room], [0] * (SUIT_MASK + 1)
        if isinstance(scorer, FiveCardScorer):
            _fill_unsuited(rows, scorer)
            if not scorer.flushes_hurt:
                _fill_suited(suited, holdem.deck, scorer)
        self.rules: object = None  # the very object that `score` was last given for them
        # As if there were no flushes: a row by the low half of a key, and a column by the high.
        self.rows: Final = [""] * _LOW_KEYS
        for key, row in zip(lows.keys, rows, strict=True):
            self.rows[key] = _packed(row)
        self.columns: Final = [highs.place_of.get(key, 0) for key in range(max(highs.keys) + 1)]
        self._suited: Final = _packed(suited)  # by the ranks in one suit
        self._holdem: Final = holdem

    def score(self, cards: int) -> int:
        """The score of a mask of five to seven cards. `score` has the same steps for `Card`s."""
        key, flush = rank_keys_of(cards)
        found = ord(self.rows[key % _LOW_KEYS][self.columns[key // _LOW_KEYS]])
        return self.with_flush(cards, found) if flush else found or self.work_out(cards)

    def best_sum(self, own: list[int], shared: list[int]) -> int:
        """The best score of a rank key from each list, as if their cards made no flush."""
        rows, columns, best = self.rows, self.columns, 0
        for one in own:
            for other in shared:
                found = ord(rows[(one + other) % _LOW_KEYS][columns[(one + other) // _LOW_KEYS]])
                if found > best:
                    best = found
        return best

    def with_flush(self, cards: i64, unsuited: i64) -> int:
        """The score of a hand that has five cards of one suit."""
        suited: i64 = 0
        for suit in range(i64(4)):
            suited |= ord(self._suited[(cards >> (13 * suit)) & SUIT_MASK])
        return max(suited, unsuited) if suited else self.work_out(cards)

    def work_out(self, cards: int) -> int:
        """The score of any cards, from the rules. It refuses those that are not a hand."""
        self._holdem.check(cards, 0)
        scorer = self._holdem.scorers[0]
        return scorer.scores[scorer.rank(cards).strength]


@lru_cache(KEPT)
def score_table(rules: str | AnyRules | Unchecked) -> ScoreTable:
    return ScoreTable(game_scorer(HOLDEM.name, rules))


@cache
def _halves() -> tuple[_Half, _Half]:
    return _Half(LOW_RANKS), _Half(len(RANK_KEYS) - LOW_RANKS)


def _fill_unsuited(rows: list[list[int]], scorer: FiveCardScorer) -> None:
    """Five cards are scored by the rules, and more as the best of those with a card fewer."""
    (lows, highs), scores = _halves(), scorer.scores
    for place, row in enumerate(rows):
        if lows.keys[place] % scorer.rank_keys[0]:  # it holds a rank that the deck lacks
            continue
        smaller_rows = [rows[other] for other in lows.smaller[place]]
        for column in range(len(row)):
            size, best = lows.sizes[place] + highs.sizes[column], 0
            if size == 5:
                key = lows.keys[place] + highs.keys[column] * _LOW_KEYS
                best = scores[scorer.unsuited(key).strength]
            elif size > 5:
                for smaller_row in smaller_rows:
                    best = max(best, smaller_row[column])
                for smaller_column in highs.smaller[column]:
                    best = max(best, row[smaller_column])
            row[column] = best


def _fill_suited(table: list[int], deck: int, scorer: FiveCardScorer) -> None:
    for ranks in range(len(table)):
        size = 0 if ranks & ~deck else ranks.bit_count()
        if size == 5:
            table[ranks] = scorer.scores[scorer.rank(ranks).strength]
        elif 5 < size <= MOST_CARDS:
            table[ranks] = max([table[ranks & ~(1 << rank)] for rank in range(13)])


def _packed(numbers: list[int]) -> str:
    return "".join([chr(number) for number in numbers])
