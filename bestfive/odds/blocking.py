"""Whether ranges can all be dealt at once: a combo from each, and no card twice."""

import numpy as np

from ..cards.masks import ids_in
from ..native.types import Array
from .spot import Holdings, Spot

_MOST_DEAD_ENDS = 200
_PRIME = 2**28 - 57  # so that 52 products of its residues add up within 64 bits


def can_be_dealt(spot: Spot) -> bool:
    if spot.omaha_ranges:
        return all(spot.omaha_ranges.values())
    ranges = list(spot.ranges.values())
    return all(len(held.masks) for held in ranges) and (len(ranges) < 2 or can_all_be_dealt(ranges))


def can_all_be_dealt(ranges: list[Holdings]) -> bool:
    """A short search finds a deal in any ordinary spot. Algebra settles the rest."""
    masks = sorted((held.masks.tolist() for held in ranges), key=len)
    return _finds_a_deal(masks) or any(_sum_over_deals(masks, seed) for seed in range(2))


def unblocked(spot: Spot, player: int) -> Array:
    """For each of a player's holdings, the weight of the ways to deal up to two other ranges."""
    own = spot.holdings(player).masks
    others = [spot.holdings(other) for other in spot.open_players if other != player]
    free = [_disjoint(own, masks) * weights for masks, weights in others]
    if len(others) == 2:
        free = [(free[0] @ _disjoint(others[0].masks, others[1].masks).astype(float)) * free[1]]
    return np.asarray(free[0].sum(axis=1)) if free else np.ones(len(own))


def _disjoint(some: Array, others: Array) -> Array:
    return np.asarray(some[:, None] & others == 0)


def _finds_a_deal(ranges: list[list[int]]) -> bool:
    """Backtracking that soon gives up, so False proves nothing."""
    dead_ends: set[int] = set()

    def deal(player: int, used: int) -> bool:
        if player == len(ranges):
            return True
        if used in dead_ends or len(dead_ends) > _MOST_DEAD_ENDS:
            return False
        if any(deal(player + 1, used | combo) for combo in ranges[player] if not combo & used):
            return True
        dead_ends.add(used)
        return False

    return deal(0, 0)


def _sum_over_deals(ranges: list[list[int]], seed: int) -> int:
    """A sum with a random term for each deal, modulo a prime: 0 if there is no deal.

    This is Tutte's test for a matching, with cards for vertices and combos for edges. Each range
    is a skew-symmetric matrix with a random entry for each combo. The Pfaffian of their sum,
    projected at random to two rows for each player, has a term for each way to pick that many
    combos with no card twice. Inclusion and exclusion over the ranges leaves the ways that take
    one combo from each.

    Where there are deals, their terms cancel by chance less than once in eight million seeds.
    """
    random = np.random.default_rng(seed)
    projection = random.integers(_PRIME, size=(52, 2 * len(ranges)))
    size = projection.shape[1]
    sums, signs = np.zeros((1, size, size), np.int64), np.ones(1, np.int64)
    for combos in ranges:
        edges = np.zeros((52, 52), np.int64)
        high, low = zip(*map(ids_in, combos), strict=True)
        edges[high, low] = random.integers(_PRIME, size=len(combos))
        matrix = ((projection.T @ (edges - edges.T)) % _PRIME @ projection) % _PRIME
        # Every subset of the ranges so far, without this one and with it.
        sums, signs = np.concatenate([sums, (sums + matrix) % _PRIME]), np.r_[-signs, signs]
    return int(signs @ _pfaffians(sums)) % _PRIME


def _pfaffians(matrices: Array) -> Array:
    """Of a stack of skew-symmetric matrices, by elimination. Random ones need no pivoting."""
    found = np.ones(len(matrices), np.int64)
    while matrices.shape[1]:
        pivots = matrices[:, 0, 1]
        found = found * pivots % _PRIME
        inverses = np.array([pow(pivot, -1, _PRIME) if pivot else 0 for pivot in pivots.tolist()])
        first, second = matrices[:, 0, 2:] * inverses[:, None] % _PRIME, matrices[:, 1, 2:]
        crossed = second[:, :, None] * first[:, None, :]
        matrices = (matrices[:, 2:, 2:] + crossed - crossed.swapaxes(1, 2)) % _PRIME
    return found
