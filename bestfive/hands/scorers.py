"""The ranking of any set of cards under one set of rules, in plain Python.

No ranking is worked out at import: each table fills from the rules as hands ask for it.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import Final

from ..cards.keys import RANK_KEYS
from ..cards.masks import SUIT_MASK, ids_in, suits_of
from ..rules import AnyRules, BadugiRules, Ranking, Rules
from .memo import KEPT, Memo

_A_CARD: Final = 1 << 31  # above any rank key, so that a sum also counts its cards
_UNKNOWN: Final = -1
_SUIT_KEYS: Final = [_UNKNOWN] * (SUIT_MASK + 1)  # by the ranks in one suit


def _work_out_suit_key(ranks: int) -> int:
    """Their rank key, and `_A_CARD` for each."""
    key = _SUIT_KEYS[ranks] = sum([RANK_KEYS[rank] + _A_CARD for rank in ids_in(ranks)])
    return key


def rank_keys_of(cards: int) -> tuple[int, int]:
    """The rank key of a mask, and that of any suit of which it has five cards; else 0."""
    key = flush = 0
    for shift in range(0, 52, 13):
        suit = _SUIT_KEYS[(cards >> shift) & SUIT_MASK]
        if suit == _UNKNOWN:
            suit = _work_out_suit_key((cards >> shift) & SUIT_MASK)
        key += suit
        if suit >= 5 * _A_CARD:
            flush = suit
    return key % _A_CARD, flush % _A_CARD


def ranks_in(key: int) -> list[int]:
    ranks = []
    for rank in range(13):
        if key % 5:
            ranks += [rank] * (key % 5)
        key //= 5
    return ranks


class Scorer:
    def __init__(self) -> None:
        self._ladder: list[Ranking] = []
        self._scores: dict[int, int] = {}

    def rank(self, cards: int) -> Ranking:
        """The ranking of the best hand in a mask that has enough cards for one."""
        raise NotImplementedError

    def _every_ranking(self) -> set[Ranking]:
        raise NotImplementedError

    @property
    def ladder(self) -> list[Ranking]:
        """Every distinct ranking, weakest first. A score is a place on it, from 1."""
        self._ladder = self._ladder or sorted(self._every_ranking())
        return self._ladder

    @property
    def scores(self) -> dict[int, int]:
        """The score of each strength."""
        if not self._scores:
            self._scores = {ranking.strength: at for at, ranking in enumerate(self.ladder, 1)}
        return self._scores


class FiveCardScorer(Scorer):
    """Five to nine cards, by the rank key of them all and that of any suit with five."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.flushes_hurt = rules.flushes_hurt
        self.rank_keys = RANK_KEYS[rules.lowest_rank :]  # those of the deck
        self._unsuited: dict[int, Ranking] = {}
        self._suited: dict[int, Ranking] = {}

    def unsuited(self, key: int) -> Ranking:
        """The best ranking of cards with this rank key, as if they made no flush."""
        return self._unsuited.get(key) or self._work_out(key, False, self._unsuited)

    def suited(self, key: int) -> Ranking:
        """That of cards of one suit."""
        return self._suited.get(key) or self._work_out(key, True, self._suited)

    def _work_out(self, key: int, suited: bool, known: dict[int, Ranking]) -> Ranking:
        """Five cards are ranked by the rules, and more as the best of those with a card fewer."""
        ranks = ranks_in(key)
        if len(ranks) == 5:
            best = self._rules.rank_five(ranks, suited)
        else:
            smaller = [key - RANK_KEYS[rank] for rank in ranks]
            best = max([known.get(own) or self._work_out(own, suited, known) for own in smaller])
        known[key] = best
        return best

    def rank(self, cards: int) -> Ranking:
        key, flush = rank_keys_of(cards)
        if not flush:
            return self.unsuited(key)
        if flush == key:
            return self.suited(key)
        if self.flushes_hurt:
            return max(self.rank(cards ^ (1 << card)) for card in ids_in(cards))
        return max(self.suited(flush), self.unsuited(key))

    def fives(self) -> list[int]:
        """The rank key of every five cards."""
        fives = combinations_with_replacement(self.rank_keys, 5)
        return [sum(five) for five in fives if five[0] != five[4]]

    def _every_ranking(self) -> set[Ranking]:
        unsuited = {self.unsuited(key) for key in self.fives()}
        return unsuited | {self.suited(sum(five)) for five in combinations(self.rank_keys, 5)}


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
