"""The look-up tables of a game, worked out from its rules.

A game's tables are an array with one record for each half of a board's pot, so that a kernel takes
them as one argument and finds every table at a fixed offset. Kernels call such a record `t`.
A score of 0 stands for no hand, or for a low that does not qualify.
"""

from functools import lru_cache

import numpy as np

from ..cards.keys import RANK_KEYS
from ..cards.masks import RANK_MASK, SUIT_MASK, ids_in
from ..games import Game, Pot
from ..hands.descriptions import describe
from ..hands.game_scorer import game_scorer
from ..hands.memo import KEPT
from ..hands.scorers import BadugiScorer, FiveCardScorer, Scorer, scorer_for
from ..rules import Rules
from .cache import remember
from .hashing import BUCKETS, SLOTS, perfect_hash
from .shapes import (
    RANK_PAIRS,
    SHAPE_FIELDS,
    SHAPES,
    SHAPES_OF,
    UNPAIRED,
    UNPAIRED_OF,
    fill_shapes,
    shapes_of,
)
from .types import Array, Record

# The keys of a hand's cards, or of its four suits, add up to the perfect hash of its ranks:
#
#                 63 .. 50 | 49 .. 33 | 32 .. 20 | 19 ........... 4 | 3 .............. 0
#     card keys   bucket   | slot     | id       | four suit counts | the number of cards
#     suit keys   bucket   | slot     |          |                  | 1 for a flush
BUCKET_SHIFT, SLOT_SHIFT, ID_SHIFT, SUITS_SHIFT = 50, 33, 20, 4
# With each suit's count started at 3, its fifth card sets the count's top bit.
SUITS_AT_THREE, FIVE_OF_A_SUIT = 0x3333 << SUITS_SHIFT, 0x8888 << SUITS_SHIFT
HAS_FLUSH = 1
MOST_SCORES = 7463

# How a hand is scored, from the quickest: `scoring.score_hand` has a branch for each.
AT_ONCE = 0  # any five of at most seven cards
BY_PAIRS = 1  # two hole cards must play: each pair of them is looked up beside the board
BADUGI = 2
EVERY_CHOICE = 3

TABLES = np.dtype(
    [
        ("suit_keys", "i8", 1 << 13),  # by the ranks in one suit
        ("card_keys", "i8", 256),  # 0 for an id that is not in the deck, as in the next
        ("card_bits", "i8", 256),
        ("deck", "i8"),
        ("displacements", "u2", BUCKETS),
        ("unsuited", "u2", SLOTS),  # scores by hash, as if there were no flushes
        ("shapes", "u2", SLOTS),  # of five cards, by hash
        ("suited", "u2", 1 << 13),  # scores by the ranks in one suit; in badugi, in different suits
        ("with_board", "u2", (SHAPES, RANK_PAIRS)),  # unsuited scores by board shape and hole pair
        ("flush_with_board", "u2", (UNPAIRED, RANK_PAIRS)),  # the same in one suit, for BY_PAIRS
        *SHAPE_FIELDS,
        (
            "described",
            "u2",
            MOST_SCORES,
        ),  # by score, like the next three: the first described alike
        ("category", "u1", MOST_SCORES),
        ("digits", "i4", MOST_SCORES),  # in hexadecimal: the category, and five ranks as they read
        ("is_flush", "u1", MOST_SCORES),
        ("hand_sizes", "u2", 8),  # by the board's size, a bit for each size of hand
        ("hole_sizes", "u2"),  # a bit for each number of hole cards; 0 in a game with no board
        ("board_sizes", "u1"),  # a bit for each size of board, that of none included
        ("must_play", "u1"),  # 0 where any cards may
        ("scoring", "u1"),
        ("flushes_hurt", "?"),
        ("ranks_say_what_plays", "?"),
    ],
    align=True,
)


@lru_cache(KEPT)
def tables_for(game: Game) -> Array:
    """Games that differ only in their names, or those of their rules, share one array."""
    high, low = (rules and rules.unnamed for rules in (game.high, game.low))
    return _unnamed_tables(game._replace(name="", high=high, low=low, boards=1))


@lru_cache(KEPT)
def _unnamed_tables(game: Game) -> Array:
    halves = np.frombuffer(bytearray().join(_scores(game, pot) for pot in game.pots), TABLES)
    for tables, rules in zip(halves, game.halves, strict=True):
        tables["hand_sizes"] = [_bits(game.hand_sizes(board)) for board in range(8)]
        tables["hole_sizes"] = _bits(game.hole_cards) if game.board_cards else 0
        tables["board_sizes"] = _bits((0, *game.board_sizes))
        tables["must_play"] = game.must_play or 0
        tables["scoring"] = _scoring(game, rules)
        tables["flushes_hurt"] = isinstance(rules, Rules) and rules.flushes_hurt
    halves["ranks_say_what_plays"] = game_scorer(game).ranks_say_what_plays
    return halves


@lru_cache(KEPT)
def has_pair_tables(game: Game) -> bool:
    """Whether `with_board` and `score_flush` give every hand's score on a full board of five.

    Most equity methods rest on that, and on there being no flush in a low half.
    """
    two_play = game.must_play == 2 or (game.must_play is None and game.hole_cards == (2,))
    high, *lows = game.halves
    return (
        two_play
        and game.board_cards == 5
        and isinstance(high, Rules)
        and not high.flushes_hurt
        and all(isinstance(low, Rules) and not low.straights_and_flushes for low in lows)
    )


def _bits(sizes: tuple[int, ...]) -> int:
    return sum({1 << size for size in sizes})


def _scoring(game: Game, rules: object) -> int:
    if not isinstance(rules, Rules):
        return BADUGI
    if game.must_play is None:
        return AT_ONCE if max(game.hole_cards) + game.board_cards <= 7 else EVERY_CHOICE
    return BY_PAIRS if game.must_play == 2 and not rules.flushes_hurt else EVERY_CHOICE


def _scores(game: Game, pot: Pot) -> bytes:
    """The part of a record that takes time to make, and is kept in the compile cache."""
    by_pairs = _scoring(game, pot.rules) == BY_PAIRS

    def build() -> bytes:
        record = np.zeros(1, TABLES)
        tables, scorer = record[0], scorer_for(pot.rules)
        scores = _qualifying_scores(scorer, pot)
        fill_shapes(tables)
        _fill_keys(tables, pot.rules.deck)
        _fill_descriptions(tables, scorer, pot)
        if isinstance(scorer, BadugiScorer):
            for ranks in tables["unpaired_ranks"][1 : UNPAIRED_OF[5]].tolist():
                tables["suited"][ranks] = scores[scorer.by_ranks[frozenset(ids_in(ranks))].strength]
        elif isinstance(scorer, FiveCardScorer) and isinstance(pot.rules, Rules):
            _fill_fives(tables, scorer, pot.rules, scores)
            if by_pairs:
                _fill_pairs_that_must_play(tables, game)
            else:
                _fill_pairs(tables)
        return record.tobytes()

    return remember(repr((pot.rules, pot.qualifier, by_pairs)), build)


def _qualifying_scores(scorer: Scorer, pot: Pot) -> dict[int, int]:
    """The score of each strength."""
    playable = pot.cards
    return {
        ranking.strength: score
        if pot.qualifies(ranking) and all(playable & (RANK_MASK << r) for r in ranking.ranks)
        else 0
        for score, ranking in enumerate(scorer.ladder, 1)
    }


def _fill_keys(tables: Record, deck: int) -> None:
    rank_keys, tables["displacements"], _ = perfect_hash()
    held = (np.arange(1 << 13)[:, None] >> np.arange(13)) & 1
    flushes = np.where(held.sum(axis=1) >= 5, HAS_FLUSH, 0)
    tables["suit_keys"] = ((held @ rank_keys) << SLOT_SHIFT) | flushes
    cards = np.array(ids_in(deck))
    counts = (1 << (SUITS_SHIFT + 4 * (cards // 13))) | 1
    tables["card_keys"][cards] = (
        (rank_keys[cards % 13] << SLOT_SHIFT) | (cards << ID_SHIFT) | counts
    )
    tables["card_bits"][cards] = 1 << cards
    tables["deck"] = deck
    fives = SHAPES_OF[5] + np.flatnonzero(tables["held"][SHAPES_OF[5] :].max(axis=1) < 5)
    tables["shapes"][perfect_hash().slots_of(tables["held"][fives] @ rank_keys)] = fives


def _fill_descriptions(tables: Record, scorer: Scorer, pot: Pot) -> None:
    ladder = scorer.ladder
    scores = slice(1, len(ladder) + 1)
    firsts: dict[str, int] = {}
    tables["described"][scores] = [
        firsts.setdefault(describe(ranking, pot.rules), score)
        for score, ranking in enumerate(ladder, 1)
    ]
    tables["category"][scores] = [ranking.category for ranking in ladder]
    digits = [(ranking.category, *ranking.ranks, 0, 0, 0, 0)[:6] for ranking in ladder]
    tables["digits"][scores] = digits @ 16 ** np.arange(5, -1, -1)
    tables["is_flush"][scores] = [ranking.suited for ranking in ladder]


def _fill_fives(
    tables: Record, scorer: FiveCardScorer, rules: Rules, scores: dict[int, int]
) -> None:
    slots = perfect_hash().slots
    in_deck = [key for key in slots if key % RANK_KEYS[rules.lowest_rank] == 0]
    tables["unsuited"][[slots[key] for key in in_deck]] = [
        scores[scorer.unsuited(key).strength] for key in in_deck
    ]
    for suit in range(1 << 13) if rules.straights_and_flushes else ():
        if 5 <= suit.bit_count() <= 7 and not suit & ~rules.deck:
            tables["suited"][suit] = scores[scorer.rank(suit).strength]


def _fill_pairs(tables: Record) -> None:
    hashed = perfect_hash()
    sums = tables["held"] @ hashed.rank_keys
    with_pairs = sums[:, None] + sums[SHAPES_OF[2] : SHAPES_OF[3]]
    tables["with_board"] = tables["unsuited"][hashed.slots_of(with_pairs)]


def _fill_pairs_that_must_play(tables: Record, game: Game) -> None:
    """The game says which cards may play, for all boards and pairs at once."""
    hashed = perfect_hash()
    pair = np.array(shapes_of(2)).T  # two cards, each an array by rank pair
    for size in 3, 4, 5:
        board = np.array(shapes_of(size)).T[:, :, None]  # likewise, by shape
        ways = game.ways_to_play([*hashed.rank_keys[pair]], [*hashed.rank_keys[board]])
        best = np.max([tables["unsuited"][hashed.slots_of(way)] for way in ways], axis=0)
        tables["with_board"][SHAPES_OF[size] : SHAPES_OF[size + 1]] = best

        places = slice(UNPAIRED_OF[size], UNPAIRED_OF[size + 1])
        suited = board[:, tables["unpaired_shape"][places] - SHAPES_OF[size]]
        ways = game.ways_to_play([*(1 << pair)], [*(1 << suited)])
        best = np.max([tables["suited"][way & SUIT_MASK] for way in ways], axis=0)
        tables["flush_with_board"][places] = best
