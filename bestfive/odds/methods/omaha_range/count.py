"""The kernel: join the marks of each hand's pairs, count the boards by outcome, and pay."""

from typing import NamedTuple

import numpy as np

from ....native.bits import only_lowest, without_lowest
from ....native.intrinsics import count_bits, signed, unsigned
from ....native.jit import helper, kernel
from ....native.pots import award, note_lows
from ....native.types import Array
from ...subsets import place_of
from ..pairs import MOST_PAIRS
from .marks import BLOCKS_OR_HAS_LOW, HIGH, LOW, TIES, WINS, WITH_LOW, Marks

# How the range's hand fares against the best known one.
_LOSES, _TIES, _WINS, _NO_LOW = range(4)


class Room(NamedTuple):
    pairs: Array  # of the hand that is being counted
    deals: Array  # by word, and by how the hand fares in each half


def room_for(marks: Marks) -> Room:
    return Room(np.empty(MOST_PAIRS, np.uint64), np.zeros((len(marks.known), 3, 4), np.int64))


@kernel
def count_hands(marks: Marks, hands: Array, room: Room, tally: Array) -> None:
    """Add hands of weight 1 to a tally in which the range comes after the known hands."""
    for hand in hands:
        pairs = _list_pairs(hand, room.pairs)
        for word in range(len(marks.known)):
            _count_word(marks, room, pairs, word)
    for word in range(len(marks.known)):
        _pay(room.deals[word], marks.known[word], tally)


@helper
def _list_pairs(hand: int, pairs: Array) -> int:
    """Returns their number."""
    count = 0
    while hand:
        first = only_lowest(hand)
        hand = others = without_lowest(hand)
        while others:
            pairs[unsigned(count)] = place_of(first | only_lowest(others))
            count, others = count + 1, without_lowest(others)
    return count


@helper
def _count_word(marks: Marks, room: Room, pairs: int, word: int) -> None:
    ties, wins, blocked = _join(marks.pairs[HIGH], room.pairs, pairs, word)
    live, deals = marks.boards[word] & ~blocked, room.deals[word]
    if len(marks.pairs) > 1:
        low_ties, low_wins, has_low = _join(marks.pairs[LOW], room.pairs, pairs, word)
        if has_low:
            _count_highs(deals, _LOSES, live & has_low & ~low_ties, ties, wins)
            _count_highs(deals, _TIES, live & low_ties & ~low_wins, ties, wins)
            _count_highs(deals, _WINS, live & low_wins, ties, wins)
            live &= ~has_low
    _count_highs(deals, _NO_LOW, live, ties, wins)


@helper
def _join(marks: Array, pairs: Array, count: int, word: int) -> tuple[int, int, int]:
    """A hand's three marks in one half."""
    ties = wins = third = 0
    for place in range(count):
        own = marks[pairs[place], unsigned(word)]
        ties, wins, third = ties | own[TIES], wins | own[WINS], third | own[BLOCKS_OR_HAS_LOW]
    return ties, wins, third


@helper
def _count_highs(deals: Array, low: int, boards: int, ties: int, wins: int) -> None:
    deals[_LOSES, low] += count_bits(boards & ~ties)
    deals[_TIES, low] += count_bits(boards & ties & ~wins)
    deals[_WINS, low] += count_bits(boards & wins)


@helper
def _pay(deals: Array, known: Array, tally: Array) -> None:
    ranged = 1 << (len(tally) - 1)
    for high in range(3):
        for low in range(4):
            weight = float(deals[high, low])
            high_winners = _winners(high, signed(known[HIGH]), ranged)
            award(tally, weight, high_winners, _winners(low, signed(known[LOW]), ranged))
            note_lows(tally, weight, known[WITH_LOW] | (0 if low == _NO_LOW else ranged))


@helper
def _winners(outcome: int, known: int, ranged: int) -> int:
    if outcome == _WINS:
        return ranged
    return known | ranged if outcome == _TIES else known
