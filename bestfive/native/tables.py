"""The look-up tables of a game, worked out from its rules.

A game's tables are an array with one record for each half of the pot, so that a kernel takes
them as one argument and finds every table at a fixed offset.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import accumulate, combinations_with_replacement, count
from math import comb
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..cards.card import RANK_KEYS
from ..cards.masks import ids_in
from ..games import Game
from ..hands.descriptions import describe
from ..hands.referee import referee_for
from ..hands.scoring import KEPT, Scorer
from .cache import remember

Array = NDArray[Any]
Record = Any  # an element of a structured array

# The keys of a hand's cards, or of its four suits, add up to a perfect hash of its ranks:
#
#                 63 .. 50 | 49 .. 33 | 32 .. 20 | 19 ........... 4 | 3 .............. 0
#     card keys   bucket   | slot     | id       | four suit counts | the number of cards
#     suit keys   bucket   | slot     |          |                  | 1 for a flush
BUCKET_SHIFT, SLOT_SHIFT, ID_SHIFT, SLOTS, BUCKETS = 50, 33, 20, 1 << 17, 1 << 14
SUITS_AT_THREE, FIVE_OF_A_SUIT = 0x33330, 0x88880
HAS_FLUSH = 1

# A *shape* is the ranks of up to five cards. Shapes are numbered by size, so those of n cards
# run from SHAPES_OF[n] to SHAPES_OF[n + 1]. The 91 of two cards also number the *rank pairs*.
SHAPES_OF = tuple(accumulate((comb(12 + size, size) for size in range(6)), initial=0))
SHAPES = SHAPES_OF[6]
UNPAIRED_OF = tuple(accumulate((comb(13, size) for size in range(6)), initial=0))
NO_RANK = 13

TABLES = np.dtype(
    [
        ("suit_keys", "i8", 8192),
        ("card_keys", "i8", 256),  # 0 for an id that is not in the deck, as in the next
        ("card_bits", "i8", 256),
        ("deck", "i8"),
        ("displacements", "u2", BUCKETS),
        ("unsuited", "u2", SLOTS),  # scores by hash, as if there were no flushes
        ("shapes", "u2", SLOTS),  # of five cards, by hash
        ("suited", "u2", 8192),  # scores by the ranks in one suit; 0 for fewer than five
        ("with_board", "u2", (SHAPES, 91)),  # unsuited scores by board shape and hole rank pair
        ("grown", "u2", (SHAPES, 14)),  # a shape with one more rank
        ("held", "u1", (SHAPES, 13)),  # how many of each rank a shape has
        ("last", "u1", SHAPES),  # its highest rank
        ("parent", "u2", SHAPES),  # the shape with one less of that rank
        ("stem", "u2", SHAPES),  # the shape with none of that rank
        ("unpaired", "u2", (UNPAIRED_OF[6], 2)),  # by size, shapes with no pair and their bits
        ("pair", "u1", (52, 52)),  # the rank pair of two cards
        ("sizes", "u1", 8),  # by board size, a bit for each legal number of hole cards
        ("described", "u2", 7463),  # by score, like the next three: the first one described alike
        ("category", "u1", 7463),
        ("digits", "i4", 7463),  # in hexadecimal: the category, then the ranks in reading order
        ("is_flush", "u1", 7463),
        ("must_play", "?"),
        ("flushes_hurt", "?"),
    ],
    align=True,
)


class _Hash(NamedTuple):
    rank_keys: Array
    displacements: Array
    slots: dict[int, int]  # by the scorer's rank key


def _slots(keys: Array, displacements: Array) -> Array:
    return np.asarray(keys % SLOTS ^ displacements[keys // SLOTS % BUCKETS])


def _find_hash() -> _Hash:
    """Rank keys whose sums, displaced bucket by bucket, give every 5 to 7 ranks their own slot."""
    held = np.zeros((1, 0), np.int64)
    for _ in range(13):
        held = np.c_[np.repeat(held, 5, axis=0), np.tile(np.arange(5), len(held))]
        held = held[held.sum(axis=1) <= 7]
    held = held[held.sum(axis=1) >= 5]
    for seed in count():
        rank_keys = np.array(Random(seed).sample(range(SLOTS * BUCKETS), 13))
        hashes = held @ rank_keys % (SLOTS * BUCKETS)
        if np.diff(np.sort(hashes)).all():
            break
    buckets = defaultdict(list)
    for value in hashes.tolist():
        buckets[value // SLOTS].append(value % SLOTS)
    displacements = np.zeros(BUCKETS, np.int64)
    taken: set[int] = set()
    for bucket, slots in sorted(buckets.items(), key=lambda item: -len(item[1])):
        move = next(m for m in range(1 << 16) if taken.isdisjoint(map(m.__xor__, slots)))
        displacements[bucket] = move
        taken.update(map(move.__xor__, slots))
    places = _slots(hashes, displacements)
    by_key = dict(zip((held @ RANK_KEYS).tolist(), places.tolist(), strict=True))
    return _Hash(rank_keys, displacements, by_key)


def _fill_shapes(tables: Record) -> None:
    shapes = [s for size in range(6) for s in combinations_with_replacement(range(13), size)]
    number = {shape: place for place, shape in enumerate(shapes)}
    tables["grown"] = np.arange(SHAPES)[:, None]
    tables["grown"][: SHAPES_OF[5], :13] = [
        [number[tuple(sorted((*shape, rank)))] for rank in range(13)]
        for shape in shapes[: SHAPES_OF[5]]
    ]
    tables["held"] = [list(map(shape.count, range(13))) for shape in shapes]
    tables["last"] = [NO_RANK, *(shape[-1] for shape in shapes[1:])]
    tables["parent"] = [number[shape[:-1]] for shape in shapes]
    tables["stem"][1:] = [number[shape[: shape.index(shape[-1])]] for shape in shapes[1:]]
    unpaired = np.flatnonzero(tables["held"].max(axis=1) < 2)
    tables["unpaired"] = np.c_[unpaired, tables["held"][unpaired] @ (1 << np.arange(13))]
    tables["pair"] = np.tile(tables["grown"][1:14, :13] - SHAPES_OF[2], (4, 4))


def _fill_scores(tables: Record, scorer: Scorer, scores: dict[int, int]) -> None:
    rank_keys, displacements, slots = remember("hash", _find_hash)
    rules = scorer.rules
    held = np.arange(8192)[:, None] >> np.arange(13) & 1
    sizes = held.sum(axis=1)
    tables["suit_keys"] = held @ rank_keys << SLOT_SHIFT | (sizes >= 5) * HAS_FLUSH
    cards = np.array(ids_in(scorer.deck))
    tables["card_keys"][cards] = rank_keys[cards % 13] << SLOT_SHIFT | cards << ID_SHIFT
    tables["card_keys"][cards] |= 16 << 4 * (cards // 13) | 1
    tables["card_bits"][cards] = 1 << cards
    tables["displacements"] = displacements
    in_deck = [key for key in slots if key % RANK_KEYS[rules.lowest_rank] == 0]
    tables["unsuited"][[slots[key] for key in in_deck]] = [
        scores[scorer.unsuited[key].strength] for key in in_deck
    ]
    if rules.straights_and_flushes:
        for suit in np.flatnonzero((sizes >= 5) & (sizes <= 7)).tolist():
            if not suit & ~scorer.deck:
                tables["suited"][suit] = scores[scorer.rank(suit).strength]
    rungs = slice(1, len(scorer.ladder) + 1)
    firsts: dict[str, int] = {}
    tables["described"][rungs] = [
        firsts.setdefault(describe(ranking, rules), score)
        for score, ranking in enumerate(scorer.ladder, 1)
    ]
    tables["category"][rungs] = [ranking.category for ranking in scorer.ladder]
    digits = [(ranking.category, *ranking.ranks) for ranking in scorer.ladder]
    tables["digits"][rungs] = digits @ 16 ** np.arange(5, -1, -1)
    tables["is_flush"][rungs] = [ranking.suited for ranking in scorer.ladder]

    _fill_shapes(tables)
    keys = tables["held"] @ rank_keys
    fives = SHAPES_OF[5] + np.flatnonzero(tables["held"][SHAPES_OF[5] :].max(axis=1) < 5)
    tables["shapes"][_slots(keys[fives], displacements)] = fives
    with_pairs = keys[:, None] + keys[SHAPES_OF[2] : SHAPES_OF[3]]
    with_board = tables["unsuited"][_slots(with_pairs, displacements)]
    if tables["must_play"]:
        # Only three board cards play: a longer board is as good as the best board within it.
        with_board[SHAPES_OF[4] :] = 0
        for size in 3, 4:
            smaller = slice(SHAPES_OF[size], SHAPES_OF[size + 1])
            for larger in tables["grown"][smaller, :13].T:
                with_board[larger] = np.maximum(with_board[larger], with_board[smaller])
    tables["with_board"] = with_board


def _build(game: Game) -> bytes:
    referee = referee_for(game)
    halves = np.zeros(len(referee.scorers), TABLES)
    for half, scorer in enumerate(referee.scorers):
        tables = halves[half]
        tables["deck"] = game.deck
        tables["sizes"] = [sum(1 << size for size in sizes) for sizes in referee.sizes[:8]]
        tables["must_play"] = bool(game.must_play)
        tables["flushes_hurt"] = scorer.rules.flushes_hurt
        # A low that does not qualify scores 0.
        scores = {
            ranking.strength: score if not half or game.qualifies(ranking) else 0
            for score, ranking in enumerate(scorer.ladder, 1)
        }
        _fill_scores(tables, scorer, scores)
        scorer.unsuited.clear()  # megabytes of rankings, which come back as hands ask for them
    return halves.tobytes()


@lru_cache(KEPT)
def tables_for(game: Game) -> Array:
    """Games that differ only in their names, or those of their rules, share one array."""
    high, low = (rules and rules.unnamed for rules in (game.high, game.low))
    return _unnamed_tables(game._replace(name="", high=high, low=low))


@lru_cache(KEPT)
def _unnamed_tables(game: Game) -> Array:
    return np.frombuffer(remember(repr(game), lambda: _build(game)), TABLES).copy()
