"""For each pair of cards, the boards on which it ties or beats the known hands.

The boards in a word all have the same winners among the known hands, and the same players with a
low, so a count of bits is all that is needed to pay them. 70 boards that one hand wins and 5 that
another does make three words, of 64, 6 and 5 boards.
"""

from typing import NamedTuple

import numpy as np

from ....cards.masks import DECK_MASK
from ....native.intrinsics import signed
from ....native.jit import helper, kernel
from ....native.pots import contest
from ....native.scoring import score_hand
from ....native.types import Array
from ...spot import Spot
from ...subsets import card_sets
from ..pairs import score_two_cards

WORD = 64
HIGH, LOW, WITH_LOW = range(3)  # the known hands that win each half, and those that have a low
# A pair's marks in each half. A win is marked as a tie too. Every pair has a high, so that half
# has room for the boards that the pair blocks.
TIES, WINS, BLOCKS_OR_HAS_LOW = range(3)


class Marks(NamedTuple):
    pairs: Array  # by half, a pair's `place_of`, word and mark: a bit for each board
    boards: Array  # by word: the bits that stand for a board
    known: Array  # by word, and then HIGH, LOW or WITH_LOW


def mark_pairs(spot: Spot, holes: Array) -> Marks:
    boards = card_sets(spot.live, spot.to_come)[0] | spot.board
    best, known = np.zeros((len(boards), 2), np.int64), np.zeros((len(boards), 3), np.int64)
    _show_known_hands(spot.tables, holes, boards, best, known)
    kinds, kind_of = np.unique(known, axis=0, return_inverse=True)
    groups = [np.flatnonzero(kind_of.ravel() == kind) for kind in range(len(kinds))]
    words = [
        group[start : start + WORD] for group in groups for start in range(0, len(group), WORD)
    ]

    pairs = card_sets(DECK_MASK, 2)[0]
    marks = np.zeros((len(words), len(spot.tables), 3, len(pairs)), np.int64)
    for word, own in zip(words, marks, strict=True):
        _mark_word(spot.tables, pairs, boards[word], best[word], np.empty_like(pairs), own)
    bits = np.array([(1 << len(word)) - 1 for word in words], np.uint64).view(np.int64)
    return Marks(marks.transpose(1, 3, 0, 2).copy(), bits, known[[word[0] for word in words]])


@kernel
def _show_known_hands(
    tables: Array, holes: Array, boards: Array, best: Array, known: Array
) -> None:
    for number, board in enumerate(boards):
        for half in range(len(tables)):
            top = winners = 0
            for player, hole in enumerate(holes):
                score = score_hand(tables[half], hole, board)
                top, winners = contest(top, winners, score, player)
                if half == LOW and score:
                    known[number, WITH_LOW] |= 1 << player
            best[number, half], known[number, half] = top, winners if top else 0


@kernel
def _mark_word(
    tables: Array, pairs: Array, boards: Array, best: Array, scores: Array, marks: Array
) -> None:
    """`marks` is by half, mark and pair, and `scores` is room to work in."""
    for place, board in enumerate(boards):
        bit = 1 << place
        for half in range(len(tables)):
            score_two_cards(tables[half], pairs, board, scores)
            _mark_from(max(best[place, half], 1), scores, bit, marks[half, TIES])
            _mark_from(best[place, half] + 1, scores, bit, marks[half, WINS])
            if half == LOW:
                _mark_from(signed(1), scores, bit, marks[LOW, BLOCKS_OR_HAS_LOW])
        for pair in range(len(pairs)):
            marks[HIGH, BLOCKS_OR_HAS_LOW, pair] |= bit if pairs[pair] & board else 0


@helper
def _mark_from(least: int, scores: Array, bit: int, marks: Array) -> None:
    for pair in range(len(scores)):
        marks[pair] |= bit if scores[pair] >= least else 0
