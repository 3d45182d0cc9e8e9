"""A perfect hash of the ranks of five to seven cards, by the method of hash and displace.

Each rank has a random key, and a hand's hash is the sum of its cards' keys. The high bits of a sum
pick a *bucket*, and the low bits a *slot*. Each bucket has a *displacement*, chosen so that
`slot ^ displacement` is different for every one of the 73,775 sets of ranks.
"""

from collections import defaultdict
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np

from ..cards.keys import RANK_KEYS
from .cache import remember
from .types import Array

SLOTS, BUCKETS = 1 << 17, 1 << 14


class PerfectHash(NamedTuple):
    rank_keys: Array
    displacements: Array
    slots: dict[int, int]  # by the rank key that the Python scorers use

    def slots_of(self, sums: Array) -> Array:
        return np.asarray((sums % SLOTS) ^ self.displacements[sums // SLOTS % BUCKETS])


@cache
def perfect_hash() -> PerfectHash:
    return remember("hash", _find)


def _find() -> PerfectHash:
    hands = _rank_counts()
    for seed in count():
        rank_keys = np.array(Random(seed).sample(range(SLOTS * BUCKETS), 13))
        sums = hands @ rank_keys % (SLOTS * BUCKETS)
        if np.diff(np.sort(sums)).all():
            break
    found = PerfectHash(rank_keys, _displacements(sums), {})
    keys, slots = (hands @ RANK_KEYS).tolist(), found.slots_of(sums).tolist()
    return found._replace(slots=dict(zip(keys, slots, strict=True)))


def _rank_counts() -> Array:
    """A row for each hand of five to seven cards, with how many it has of each rank."""
    held = np.zeros((1, 0), np.int64)
    for _ in range(13):
        held = np.c_[np.repeat(held, 5, axis=0), np.tile(np.arange(5), len(held))]
        held = held[held.sum(axis=1) <= 7]
    return np.asarray(held[held.sum(axis=1) >= 5])


def _displacements(sums: Array) -> Array:
    """The fullest buckets choose first, while most slots are still free."""
    buckets = defaultdict(list)
    for value in sums.tolist():
        buckets[value // SLOTS].append(value % SLOTS)
    displacements = np.zeros(BUCKETS, np.int64)
    taken: set[int] = set()
    for bucket, slots in sorted(buckets.items(), key=lambda item: -len(item[1])):
        move = next(m for m in range(1 << 16) if taken.isdisjoint(map(m.__xor__, slots)))
        displacements[bucket] = move
        taken.update(map(move.__xor__, slots))
    return displacements
