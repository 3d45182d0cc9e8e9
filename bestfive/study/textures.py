"""The texture of a flop: its suits, its pairing, its high card and how connected it is."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ..cards.masks import ranks_of, suits_of
from ..cards.spellings import RANKS
from ..hands.holding import best_straights
from ..rules import Rules


class Texture(NamedTuple):
    suits: str
    pairing: str
    high_card: str
    connectedness: str


# Each part's values, in the order that a summary lists them.
TEXTURES = {
    "suits": ("rainbow", "two-tone", "monotone"),
    "pairing": ("unpaired", "paired", "trips"),
    "high_card": tuple(reversed(RANKS)),
    "connectedness": ("connected", "semi-connected", "disconnected"),
}


def texture_of(flop: int, rules: Rules) -> Texture:
    ranks, suits = ranks_of(flop), sum(map(bool, suits_of(flop)))
    return Texture(
        TEXTURES["suits"][3 - suits],
        TEXTURES["pairing"][3 - ranks.bit_count()],
        RANKS[ranks.bit_length() - 1],
        _connectedness(ranks, rules),
    )


@lru_cache(1024)
def _connectedness(board: int, rules: Rules) -> str:
    """Connected if some hand has a straight, and semi-connected if some hand is open-ended."""
    straights, ranks = best_straights(rules), [1 << rank for rank in range(rules.lowest_rank, 13)]
    hands = [board | one | other for one, other in combinations(ranks, 2)]
    if any(straights[hand] for hand in hands):
        return "connected"
    # With three different ranks or fewer, no one card gives the board a straight of its own.
    if any(sum(straights[hand | rank] > 0 for rank in ranks) > 1 for hand in hands):
        return "semi-connected"
    return "disconnected"
