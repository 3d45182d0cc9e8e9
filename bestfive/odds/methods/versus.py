"""Exact equity of one range against known hands, by the method of `shapes`.

Cards that the count cannot tell apart are one *kind*: the 13 ranks and, while a suit is being
corrected, the 13 cards of that suit. Combos of the same two kinds are a *group*, scored once.
"""

import numpy as np

from ...cards.masks import RANK_MASK, SUIT_MASK
from ...native.intrinsics import count_bits, highest_bit, lowest_bit, signed
from ...native.jit import helper, kernel
from ...native.pots import award
from ...native.shapes import SHAPES_OF, UNPAIRED_OF
from ...native.types import Array, Record
from .pairs import unsuited_contest
from .shapes import SHAPE_FIELDS, count_ways, flush_contest, joined, of_size, prepare

_GROUPS = 26 * 27 // 2
_NO_SUIT = 52
VERSUS_WORK = np.dtype(
    [
        *SHAPE_FIELDS,
        ("left", "i8", 26),  # by kind: its live cards, and those that a board leaves
        ("spare", "i8", 26),
        ("by_kinds", "f8", (26, 26)),
        ("ends", "i8", 3),  # how many groups have at least 0, 1 and 2 cards of the suit
        ("kinds", "u1", (_GROUPS, 2)),  # by group, as are the rest
        ("pair", "u1", _GROUPS),
        ("ranks", "u2", _GROUPS),
        ("weight", "f8", _GROUPS),  # for each way to take one card of each kind
        ("halves", "i8", _GROUPS),  # half-pots won
        ("categories", "f8", 9),  # the weight with which the range ends in each
    ],
    align=True,
)


@helper
def _kinds_of(combo: int, shift: int) -> tuple[int, int]:
    low, high = lowest_bit(combo), highest_bit(combo)
    first = low % 13 + 13 * (shift <= low < shift + 13)
    second = high % 13 + 13 * (shift <= high < shift + 13)
    return max(first, second), min(first, second)


@helper
def _ways_to_hold(cards: Array, first: int, second: int) -> int:
    return signed(cards[first] * (cards[second] - (first == second)))


@helper
def _group(t: Record, work: Record, combos: Array, weights: Array, live: int, shift: int) -> None:
    """List the groups that have any weight, those with most cards of the suit first."""
    suit = SUIT_MASK << shift if shift != _NO_SUIT else 0
    for rank in range(13):
        work.left[rank] = count_bits((live & ~suit) >> rank & RANK_MASK)
        work.left[13 + rank] = count_bits((live & suit) >> rank & RANK_MASK)
    for first in range(26):
        for second in range(26):
            work.by_kinds[first, second] = 0
    for place in range(len(combos)):
        if not combos[place] & ~live:
            work.by_kinds[_kinds_of(combos[place], shift)] += weights[place]
    group = 0
    for suited in range(2, -1, -1):
        for first in range(13 * (suited > 0), 13 + 13 * (suited > 0)):
            for second in range(13 * (suited > 1), min(first + 1, 13 + 13 * (suited > 1))):
                if work.by_kinds[first, second]:
                    work.kinds[group, 0], work.kinds[group, 1] = first, second
                    work.pair[group] = t.pair[first, second]
                    work.ranks[group] = (1 << first | 1 << second) >> 13
                    ways = _ways_to_hold(work.left, first, second)
                    work.weight[group] = work.by_kinds[first, second] / ways
                    work.halves[group] = 0
                    group += 1
        work.ends[suited] = group


@helper
def _settle(
    t: Record,
    work: Record,
    groups: int,
    whole: int,
    ranks: int,
    best: int,
    winners: int,
    ways: int,
    tally: Array,
) -> None:
    """Tally the first groups on boards of one shape and suited ranks, against the best known."""
    won = tied = met = 0.0
    for group in range(groups):
        unsuited = signed(t.with_board[whole, work.pair[group]])
        score = max(unsuited, signed(t.suited[(ranks | work.ranks[group]) & SUIT_MASK]))
        deals = ways * _ways_to_hold(
            work.spare, signed(work.kinds[group, 0]), signed(work.kinds[group, 1])
        )
        weight = deals * work.weight[group]
        if not winners:
            work.categories[t.category[score]] += weight
        work.halves[group] += deals * (signed(score > best) + signed(score >= best))
        won += weight if score > best else 0.0
        tied += weight if score == best else 0.0
        met += weight
    if winners:
        own = 1 << len(tally) - 1
        award(tally, won, own)
        award(tally, tied, own | winners)
        award(tally, met - won - tied, winners)


@helper
def _count(
    t: Record,
    work: Record,
    holes: Array,
    board: int,
    live: int,
    combos: Array,
    weights: Array,
    tally: Array,
    shares: Array,
    part: int,
    parts: int,
) -> None:
    to_come = prepare(t, work, holes, board, live)
    for shift in range(_NO_SUIT, -1, -13):
        shown = board >> shift & SUIT_MASK
        correcting = shift != _NO_SUIT
        fewest = max(3 - count_bits(shown), 0) if correcting else 0
        if fewest > to_come:
            continue
        _group(t, work, combos, weights, live, shift)
        if correcting:
            count_ways(t, work, live & ~(SUIT_MASK << shift), to_come - fewest, work.ways)
        for size in range(fewest, to_come + 1 if correcting else 1):
            for place in of_size(UNPAIRED_OF, size):
                suited, ranks = signed(t.unpaired_shape[place]), signed(t.unpaired_ranks[place])
                if ranks & ~(live >> shift) or place % parts != part:
                    continue
                flush, flushers = flush_contest(t, holes, shift, shown | ranks)
                needed = 5 - count_bits(shown | ranks) if correcting and not flush else 0
                for rank in range(13):
                    work.spare[13 + rank] = work.left[13 + rank] - (ranks >> rank & 1)
                for rest in of_size(SHAPES_OF, to_come - size):
                    ways = signed(work.ways[rest])
                    if not ways:
                        continue
                    for rank in range(13):
                        work.spare[rank] = work.left[rank] - t.held[rest, rank]
                    whole = signed(work.whole[joined(t, suited, rest) if correcting else rest])
                    best, winners = unsuited_contest(t, work, len(holes), whole)
                    # A correction takes back the count without flushes, then makes the true one.
                    on_board, ways = 0, -ways if correcting else ways
                    for _ in range(1 + correcting):
                        _settle(
                            t, work, work.ends[needed], whole, on_board, best, winners, ways, tally
                        )
                        on_board, ways = shown | ranks, -ways
                        if flush > best:
                            best, winners = flush, flushers
        if len(shares):
            for group in range(work.ends[0]):
                first, second = signed(work.kinds[group, 0]), signed(work.kinds[group, 1])
                ways = _ways_to_hold(work.left, first, second)
                work.by_kinds[first, second] = work.halves[group] // ways / 2
            for place in range(len(combos)):
                shares[place] += work.by_kinds[_kinds_of(combos[place], shift)]


@kernel
def count_versus(
    tables: Array,
    holes: Array,
    boards: Array,
    lives: Array,
    combos: Array,
    weights: Array,
    works: Array,
    tallies: Array,
    shares: Array,
    part: int,
    parts: int,
) -> None:
    """For each spot's row of known hands, board and live cards, tally them and the range last.

    `shares`, unless empty, gains the pots that each combo wins. With no known hands, the work
    record gains the range's categories. The calls for each `part` of `parts` add up to the whole.
    """
    for spot in range(len(boards)):
        _count(
            tables[0],
            works[0],
            holes[spot],
            boards[spot],
            lives[spot],
            combos,
            weights,
            tallies[spot],
            shares,
            part,
            parts,
        )
