"""The straights of some rules, as masks of ranks."""

from functools import lru_cache
from itertools import combinations

from ..rules import Rules
from .memo import KEPT


@lru_cache(KEPT)
def straights_of(rules: Rules) -> dict[int, int]:
    """The top rank of each straight, from the best down."""
    tops = {
        sum(1 << rank for rank in five): rules.rank_five(five, suited=False).ranks[0]
        for five in combinations(range(rules.lowest_rank, 13), 5)
        if rules.is_straight(five)
    }
    return dict(sorted(tops.items(), key=lambda straight: -straight[1]))
