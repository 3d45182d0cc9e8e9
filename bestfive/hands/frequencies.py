"""How often each category is dealt, counted from the rules."""

from collections import Counter
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

from ..cards.keys import RANK_KEYS
from ..rules import STANDARD, AnyCategory, Category, Rules
from .memo import KEPT
from .scorers import FiveCardScorer, scorer_for


def category_counts(size: int, rules: Rules = STANDARD) -> Counter[AnyCategory]:
    """How many of all the hands of `size` cards fall in each category."""
    return _category_counts(size, rules.unnamed)


@lru_cache(3 * KEPT)  # for five, six and seven cards
def _category_counts(size: int, rules: Rules) -> Counter[AnyCategory]:
    scorer = scorer_for(rules)
    assert isinstance(scorer, FiveCardScorer)
    ranks = range(rules.lowest_rank, 13)
    counts: Counter[AnyCategory] = Counter()
    # First as if there were no flushes...
    for _, key, ways in _rank_sets(ranks, size, suits=4):
        counts[scorer.unsuited(key).category] += ways
    # ...then each hand with five or more clubs, for all four suits, moves to where it belongs.
    for clubs in range(5, size + 1):
        others = _rank_sets(ranks, size - clubs, suits=3)
        for suited in combinations(ranks, clubs):
            suited_mask = sum(1 << rank for rank in suited)
            suited_key = sum(RANK_KEYS[rank] for rank in suited)
            for mask, key, ways in others:
                counts[scorer.unsuited(suited_key + key).category] -= 4 * ways
                counts[scorer.rank(suited_mask | mask << 13).category] += 4 * ways
    return counts


def _rank_sets(ranks: range, size: int, suits: int) -> list[tuple[int, int, int]]:
    """Each way to choose ranks: one hand with them, their key, and how many hands have them."""
    sets = []
    for chosen in combinations_with_replacement(ranks, size):
        held = {rank: chosen.count(rank) for rank in chosen}
        if ways := prod([comb(suits, count) for count in held.values()]):
            mask = sum([1 << 13 * suit + rank for rank in held for suit in range(held[rank])])
            sets.append((mask, sum([RANK_KEYS[rank] for rank in chosen]), ways))
    return sets


def expected_shares(sizes: Counter[int], rules: Rules) -> dict[AnyCategory, float]:
    """Each category's share of fairly dealt hands, given how many there are of each size."""
    shares: dict[AnyCategory, float] = dict.fromkeys(Category, 0.0)
    for size, hands in sizes.items():
        counts = category_counts(size, rules)
        for category in Category:
            shares[category] += counts[category] / counts.total() * hands / sizes.total()
    return shares
