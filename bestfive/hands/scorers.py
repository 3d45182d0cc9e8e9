"""The ranking of any set of cards under one set of rules, in plain Python.

Nothing is built at import: each table fills from the rules as hands ask for it.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product

from ..cards.keys import RANK_KEYS
from ..cards.masks import ids_in, suits_of
from ..rules import AnyRules, BadugiRules, Ranking, Rules
from .memo import KEPT, Lazy, Memo

_suit_keys = Memo[int, int](lambda suit: sum(RANK_KEYS[rank] for rank in ids_in(suit)))
# A rank key is taken apart in two halves, since there are few of those.
_low_ranks = Memo[int, list[int]](
    lambda key: [rank for rank in range(7) for _ in range(key // 5**rank % 5)]
)
_high_ranks = Memo[int, list[int]](lambda key: [rank + 7 for rank in _low_ranks[key]])


class Scorer:
    def __init__(self) -> None:
        self.by_ranks_alone: dict[int, int] = {}  # scores by rank key, filled by `score`

    def rank(self, cards: int) -> Ranking:
        """The ranking of the best hand in a mask that has enough cards for one."""
        raise NotImplementedError

    def _every_ranking(self) -> set[Ranking]:
        raise NotImplementedError

    @Lazy
    def ladder(self) -> list[Ranking]:
        """Every distinct ranking, weakest first. A score is a place on it, from 1."""
        return sorted(self._every_ranking())

    @Lazy
    def scores(self) -> dict[int, int]:
        """The score of each strength."""
        return {ranking.strength: place for place, ranking in enumerate(self.ladder, 1)}


class FiveCardScorer(Scorer):
    """Five to nine cards, by the rank key of them all and that of any suit with five."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.flushes_hurt = rules.flushes_hurt
        self.unsuited = Memo[int, Ranking](lambda key: self._best(key, suited=False))
        self.suited = Memo[int, Ranking](lambda key: self._best(key, suited=True))

    def _best(self, key: int, suited: bool) -> Ranking:
        ranks = _low_ranks[key % 5**7] + _high_ranks[key // 5**7]
        if len(ranks) == 5:
            return self._rules.rank_five(ranks, suited)
        smaller = self.suited if suited else self.unsuited
        return max([smaller[key - RANK_KEYS[rank]] for rank in set(ranks)])

    def rank(self, cards: int) -> Ranking:
        key = flush = 0
        for suit in suits_of(cards):
            key += _suit_keys[suit]
            if suit.bit_count() >= 5:
                flush = _suit_keys[suit]
        if not flush:
            return self.unsuited[key]
        if flush == key:
            return self.suited[key]
        if self.flushes_hurt:
            return max(self.rank(cards ^ (1 << card)) for card in ids_in(cards))
        return max(self.suited[flush], self.unsuited[key])

    def _every_ranking(self) -> set[Ranking]:
        keys = RANK_KEYS[self._rules.lowest_rank :]
        fives = combinations_with_replacement(keys, 5)
        unsuited = {self.unsuited[sum(five)] for five in fives if five[0] != five[4]}
        return unsuited | {self.suited[sum(five)] for five in combinations(keys, 5)}


class BadugiScorer(Scorer):
    """Tries each way to take one card of every suit. A rank that comes twice counts once."""

    def __init__(self, rules: BadugiRules) -> None:
        super().__init__()
        self.by_ranks = Memo[frozenset[int], Ranking](lambda ranks: rules.rank([*ranks]))

    def rank(self, cards: int) -> Ranking:
        choices = product(*[ids_in(suit) for suit in suits_of(cards) if suit])
        return max([self.by_ranks[frozenset(ranks)] for ranks in choices])

    def _every_ranking(self) -> set[Ranking]:
        fours = combinations_with_replacement(range(13), 4)
        return {self.by_ranks[frozenset(ranks)] for ranks in fours}


def scorer_for(rules: AnyRules) -> Scorer:
    """Rules that differ only in name share a scorer."""
    return _scorer_for(rules.unnamed)


@lru_cache(KEPT)
def _scorer_for(rules: AnyRules) -> Scorer:
    return BadugiScorer(rules) if isinstance(rules, BadugiRules) else FiveCardScorer(rules)
