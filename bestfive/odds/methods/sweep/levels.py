"""The combos in order of strength on a board. A *level* is a run of combos with equal scores.

They are put in order by a radix sort, which compares nothing and so has no branch to guess wrong.
A score has two digits. Sorting by the low one, and then by the high one with ties left as they
are, sorts by both: in decimal, 31 12 21 becomes 31 21 12, and then 12 21 31.
"""

from typing import NamedTuple

from ....native.bits import flush_suit, ranks_in
from ....native.intrinsics import highest_bit, lowest_bit, signed, unsigned
from ....native.jit import helper, subroutine
from ....native.scoring import shape_of
from ....native.types import Array, Record

COMBO_COUNT, MOST_RANGES = 1326, 3

# What is sorted is an *entry*: a score's high digit, its low digit, and the combo's number.
_NUMBER_BITS, _LOW_BITS, _HIGH_BITS = 11, 7, 6
_LOW_SHIFT, _HIGH_SHIFT = _NUMBER_BITS, _NUMBER_BITS + _LOW_BITS

# For a kernel's working record.
LEVEL_FIELDS = [
    ("entries", "u4", COMBO_COUNT),
    ("half_sorted", "u4", COMBO_COUNT),
    ("low_counts", "u2", 1 << _LOW_BITS),  # how many entries have each digit
    ("high_counts", "u2", 1 << _HIGH_BITS),
    # By place, from the weakest combo up:
    ("number", "u2", COMBO_COUNT),  # its row in `Ranges`
    ("cards", "i8", COMBO_COUNT),
    ("ids", "u1", (COMBO_COUNT, 2)),
    ("weight", "f8", (COMBO_COUNT, MOST_RANGES)),
    # By level:
    ("starts", "u2", COMBO_COUNT + 1),  # its first place
    ("scores", "u2", COMBO_COUNT + 1),
    ("levels", "i8"),
]


class Ranges(NamedTuple):
    combos: Array  # those of any of the ranges, in rising order
    weights: Array  # a row for each combo, and a column for each range


@subroutine
def sort_into_levels(t: Record, work: Record, ranges: Ranges, board: int) -> None:
    """Combos that the board blocks are sorted too, as other boards may share the order."""
    size = len(ranges.combos)
    _score(t, work, ranges.combos, board)
    _sort_by_digit(work.entries, work.half_sorted, size, work.low_counts, _LOW_SHIFT)
    _sort_by_digit(work.half_sorted, work.entries, size, work.high_counts, _HIGH_SHIFT)
    _list_levels(work, ranges)


@helper
def _score(t: Record, work: Record, combos: Array, board: int) -> None:
    """Make the entries, and count their digits on the way."""
    shape, suit = unsigned(shape_of(t, board)), flush_suit(board)
    suited = ranks_in(board, suit)
    clear(work.low_counts)
    clear(work.high_counts)
    for number in range(len(combos)):
        combo = combos[number]
        pair = t.pair[unsigned(lowest_bit(combo)), unsigned(highest_bit(combo))]
        flush = t.suited[ranks_in(combo, suit) | suited]
        score = max(signed(t.with_board[shape, pair]), signed(flush))
        work.entries[number] = entry = (score << _NUMBER_BITS) | number
        work.low_counts[_digit(entry, work.low_counts, _LOW_SHIFT)] += 1
        work.high_counts[_digit(entry, work.high_counts, _HIGH_SHIFT)] += 1


@helper
def clear(array: Array) -> None:
    for place in range(len(array)):
        array[place] = 0


@helper
def _digit(entry: int, counts: Array, shift: int) -> int:
    return unsigned((signed(entry) >> shift) & (len(counts) - 1))


@helper
def _sort_by_digit(source: Array, target: Array, size: int, counts: Array, shift: int) -> None:
    """A counting sort. Each digit's count becomes the place for its next entry."""
    start = 0
    for value in range(len(counts)):
        counts[value], start = start, start + signed(counts[value])
    for place in range(size):
        entry = source[place]
        digit = _digit(entry, counts, shift)
        target[counts[digit]] = entry
        counts[digit] += 1


@helper
def _list_levels(work: Record, ranges: Ranges) -> None:
    levels, last_score = 0, -1
    for place in range(len(ranges.combos)):
        entry = signed(work.entries[place])
        score, number = entry >> _NUMBER_BITS, entry & ((1 << _NUMBER_BITS) - 1)
        # Every combo is written down as the next level's first, but only a new score keeps that.
        # It saves a branch that would often be guessed wrong.
        work.starts[unsigned(levels)], work.scores[unsigned(levels)] = place, score
        levels, last_score = levels + (score != last_score), score

        combo = ranges.combos[number]
        work.number[place], work.cards[place] = number, combo
        work.ids[place, 0], work.ids[place, 1] = lowest_bit(combo), highest_bit(combo)
        for column in range(MOST_RANGES):
            work.weight[place, column] = ranges.weights[number, column]
    work.starts[levels], work.levels = len(ranges.combos), levels


@helper
def places_in(work: Record, level: int) -> range:
    return range(unsigned(work.starts[unsigned(level)]), unsigned(work.starts[unsigned(level + 1)]))
