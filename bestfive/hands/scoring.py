"""The best five of five to seven cards, in plain Python.

Nothing is built at import: each table fills from the rules as hands ask for it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Any, Generic, TypeVar

from ..cards.card import RANK_KEYS, Card, Cards
from ..cards.masks import SUIT_MASK, SUIT_MASKS, ids_in, subsets
from ..cards.reading import CARD_KEYS, card_ids, card_mask
from ..cards.spellings import CARD_NAMES, split_cards
from ..errors import CardError, DealError
from ..rules import Ranking, Rules, find_rules

Key = TypeVar("Key")
Value = TypeVar("Value")

KEPT = 16  # how many rules, and how many games, keep their tables in memory


class Memo(dict[Key, Value]):
    """A dict that works out what it lacks. Faster to read than `functools.cache`."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        value = self[key] = self._work_out(key)
        return value


class _Lazy(Generic[Value]):
    """`cached_property` without its lock in Python 3.11, which a forked child may find held."""

    def __init__(self, work_out: Callable[[Any], Value]) -> None:
        self._work_out = work_out

    def __get__(self, instance: object, owner: type) -> Value:
        value = self._work_out(instance)
        setattr(instance, self._work_out.__name__, value)
        return value


_suit_keys = Memo[int, int](lambda suit: sum(RANK_KEYS[rank] for rank in ids_in(suit)))
_low_ranks = Memo[int, list[int]](
    lambda key: [rank for rank in range(7) for _ in range(key // 5**rank % 5)]
)
_high_ranks = Memo[int, list[int]](lambda key: [rank + 7 for rank in _low_ranks[key]])


def two_and_three(hole: int, board: int) -> list[int]:
    """Every five cards that are two of the hole cards and three of the board."""
    threes = subsets(board, 3)
    return [two | three for two in subsets(hole, 2) for three in threes]


@lru_cache(32)  # a showdown asks again for each player and each half
def _rank_sums(cards: int, size: int) -> set[int]:
    return set(map(sum, combinations([RANK_KEYS[card % 13] for card in ids_in(cards)], size)))


class _Rankings:
    """The tables of one way of ranking, whatever it is named. Their keys are rank keys."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.unsuited = Memo[int, Ranking](lambda key: self._best(key, suited=False))
        self.suited = Memo[int, Ranking](lambda key: self._best(key, suited=True))
        self.unsuited_scores: dict[int, int] = {}  # filled by `score`

    def _best(self, key: int, suited: bool) -> Ranking:
        ranks = _low_ranks[key % 5**7] + _high_ranks[key // 5**7]
        if len(ranks) == 5:
            return self._rules.rank_five(ranks, suited)
        smaller = self.suited if suited else self.unsuited
        return max([smaller[key - RANK_KEYS[rank]] for rank in set(ranks)])

    @_Lazy
    def ladder(self) -> list[Ranking]:
        keys = RANK_KEYS[self._rules.lowest_rank :]
        fives = combinations_with_replacement(keys, 5)
        unsuited = {self.unsuited[sum(five)] for five in fives if five[0] != five[4]}
        return sorted(unsuited | {self.suited[sum(five)] for five in combinations(keys, 5)})

    @_Lazy
    def scores(self) -> dict[int, int]:
        return {ranking.strength: place for place, ranking in enumerate(self.ladder, 1)}


_rankings_for = lru_cache(KEPT)(_Rankings)


class Scorer:
    """Ranks sets of cards under one `Rules`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.deck = rules.deck
        self._flushes_hurt = rules.flushes_hurt
        self._rankings = _rankings_for(rules.unnamed)
        self.unsuited, self.suited = self._rankings.unsuited, self._rankings.suited
        self.unsuited_scores = self._rankings.unsuited_scores

    def check_deck(self, cards: int) -> None:
        if cards & ~self.deck:
            card = CARD_NAMES[ids_in(cards & ~self.deck)[0]]
            raise CardError(
                f"{card} is not in the {self.deck.bit_count()}-card deck of {self.rules.name}; "
                "holdem and the standard rules use all 52"
            )

    def rank_checked(self, cards: int) -> Ranking:
        """`rank`, for a mask that may hold the wrong cards or the wrong number of them."""
        if not 5 <= cards.bit_count() <= 7:
            raise DealError(f"five to seven cards are needed, not {cards.bit_count()}")
        self.check_deck(cards)
        return self.rank(cards)

    def rank(self, cards: int) -> Ranking:
        """The ranking of the best five in a mask of five to seven cards."""
        key = flush = 0
        for suit in (
            cards & SUIT_MASK,
            cards >> 13 & SUIT_MASK,
            cards >> 26 & SUIT_MASK,
            cards >> 39,
        ):
            key += _suit_keys[suit]
            if suit.bit_count() >= 5:
                flush = _suit_keys[suit]
        if not flush:
            return self.unsuited[key]
        if flush == key:
            return self.suited[key]
        if self._flushes_hurt:
            return max(self.rank(cards ^ 1 << card) for card in ids_in(cards))
        return max(self.suited[flush], self.unsuited[key])

    def rank_two_and_three(self, hole: int, board: int) -> Ranking:
        """The best ranking from exactly two hole cards and three of the board."""
        if self._flushes_hurt:
            return max(map(self.rank, two_and_three(hole, board)))
        twos, threes = _rank_sums(hole, 2), _rank_sums(board, 3)
        unsuited = self.unsuited
        rankings = [unsuited[two + three] for two in twos for three in threes]
        for suit in SUIT_MASKS if self.rules.straights_and_flushes else ():
            if (hole & suit).bit_count() >= 2 and (board & suit).bit_count() >= 3:
                rankings += map(self.rank, two_and_three(hole & suit, board & suit))
        return max(rankings)

    @_Lazy
    def ladder(self) -> list[Ranking]:
        """Every distinct ranking, weakest first. A score is a place on it, from 1."""
        return self._rankings.ladder

    @_Lazy
    def scores(self) -> dict[int, int]:
        """The score of each strength."""
        return self._rankings.scores


@lru_cache(KEPT)
def scorer_for(rules: str | Rules) -> Scorer:
    """The scorer of these rules, whether they come by name or as a value."""
    return Scorer(find_rules(rules))


# Suit counts start at 3, so that the fifth card of a suit sets its count's top bit.
_SUITS_AT_THREE = 0x3333 << 31
_FLUSH_BITS = 0x8888 << 31
_RANKS_AND_FLUSH = _FLUSH_BITS | (1 << 31) - 1
# A float or a bool would find the key of the id that it equals.
_KEYS_WITHOUT_IDS = {card: key for card, key in CARD_KEYS.items() if type(card) is not int}
# Each scorer's `unsuited_scores`, a call nearer than through `scorer_for`.
_unsuited_scores: defaultdict[str | Rules, dict[int, int]] = defaultdict(dict)


def score(cards: Cards, *, rules: str | Rules = "standard") -> int:
    """The score of the best five of five to seven cards. The higher score wins.

    Under the standard rules, 1 is 7-5-4-3-2 and 7462 is a royal flush.
    """
    given: Any = cards
    try:
        kind = type(given[0])
        if kind is Card and len(given) == 7:
            a, b, c, d, e, f, g = given  # a bot's inner loop: a fifth faster than `for`
            total = _SUITS_AT_THREE + a._key + b._key + c._key + d._key + e._key + f._key + g._key
        elif kind is str or kind is Card:
            if type(given) is str:
                given = given.split() if given[2] == " " else split_cards(given)
            total = _SUITS_AT_THREE
            for card in given:
                total += _KEYS_WITHOUT_IDS[card]
        else:
            if kind is not int or type(given) not in (list, tuple):
                given = card_ids(given)
            total = _SUITS_AT_THREE
            for card in given:
                if type(card) is not int:
                    raise TypeError
                total += CARD_KEYS[card]
        # A repeated card carries, which leaves too few bits.
        if not (total >> 47).bit_count() == len(given) < 8:
            raise ValueError
    except (LookupError, TypeError, AttributeError, ValueError):
        # The full reader knows every form, and names what is wrong.
        total = 0
    found = _unsuited_scores[rules].get(total & _RANKS_AND_FLUSH)
    if found is None:
        if len(_unsuited_scores) > KEPT:
            _unsuited_scores.clear()
        mask, scorer = total >> 47 or card_mask(card_ids(cards)), scorer_for(rules)
        found = scorer.scores[scorer.rank_checked(mask).strength]
        if total and not total & _FLUSH_BITS:
            scorer.unsuited_scores[total & _RANKS_AND_FLUSH] = found
            _unsuited_scores[rules] = scorer.unsuited_scores
    return found
