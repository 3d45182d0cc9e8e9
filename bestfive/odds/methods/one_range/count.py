"""The kernel: count every deal as if no flush existed, then correct that suit by suit."""

from typing import NamedTuple

import numpy as np

from ....native.bits import ranks_in
from ....native.intrinsics import count_bits, signed, unsigned
from ....native.jit import helper, kernel, subroutine
from ....native.pots import award
from ....native.types import Array, Record
from ...spot import Holdings
from ..pairs import better_of, flush_contest, unsuited_contest
from ..run_outs import (
    RUN_OUT_FIELDS,
    cards_of_suit,
    count_offsuit_ways,
    joined,
    prepare,
    shapes_of_size,
    suited_sets,
)
from .groups import CHIPS_A_POT, GROUP_FIELDS, SUITED, credit_combos, list_groups, ways_to_hold

WORK = np.dtype([*RUN_OUT_FIELDS, *GROUP_FIELDS], align=True)


class KnownCards(NamedTuple):
    """Masks, with a row for each spot."""

    holes: Array  # a column for each known hand
    boards: Array
    lives: Array


class Part(NamedTuple):
    """A share of the work. The counts of parts 0 to `of` - 1 add up to the whole."""

    number: int
    of: int


class Counts(NamedTuple):
    """What the kernel adds to."""

    tallies: Array  # one for each spot: the known hands, and the range last
    pots_by_combo: Array  # empty unless it is wanted
    categories: Array  # with no known hand, the weight with which the range ends in each


class _Row(NamedTuple):
    """One spot's known hands, and where its deals are counted."""

    holes: Array
    tally: Array
    categories: Array
    by_combo: bool  # whether to keep the groups' `chips`


class _Boards(NamedTuple):
    """Boards on which every hand fares alike."""

    shape: int
    suited_ranks: int  # 0 to score them as if there were no flushes
    ways: int  # how many they are; negative to take back what they were paid


@kernel
def fill_counts(
    tables: Array, known: KnownCards, ranges: Holdings, part: Part, works: Array, counts: Counts
) -> None:
    """The weights of the `ranges` have one row for all the spots, or a row for each."""
    t, work, pots = tables[0], works[0], counts.pots_by_combo
    for spot in range(len(known.boards)):
        held = Holdings(ranges.masks, ranges.weights[min(spot, len(ranges.weights) - 1)])
        row = _Row(known.holes[spot], counts.tallies[spot], counts.categories, len(pots) > 0)
        prepare(t, work, row.holes, known.boards[spot], known.lives[spot])
        if part.number == 0:
            list_groups(t, work, held, signed(0))
            _count_without_flushes(t, work, row)
            if row.by_combo:
                credit_combos(t, work, held.masks, signed(0), pots)
        for suit in range(4):
            if _fewest_suited(work, suit) <= work.to_come:
                list_groups(t, work, held, cards_of_suit(suit))
                _correct_for_flushes(t, work, row, suit, part)
                if row.by_combo:
                    credit_combos(t, work, held.masks, cards_of_suit(suit), pots)


@helper
def _fewest_suited(work: Record, suit: int) -> int:
    """How many cards of a suit must come for anyone to have a flush."""
    return max(3 - count_bits(ranks_in(work.board, suit)), 0)


@subroutine
def _count_without_flushes(t: Record, work: Record, row: _Row) -> None:
    for shape in shapes_of_size(work.to_come):
        if work.ways[shape]:
            _deal_offsuit(t, work, shape)
            boards = _Boards(signed(work.board_shape[shape]), 0, signed(work.ways[shape]))
            known = unsuited_contest(t, work, len(row.holes), boards.shape)
            _settle(t, work, row, work.groups_with[0], boards, known)


@subroutine
def _correct_for_flushes(t: Record, work: Record, row: _Row, suit: int, part: Part) -> None:
    """Take back what was paid for the deals with a flush of this suit, and pay them truly."""
    shown, live = ranks_in(work.board, suit), ranks_in(work.live, suit)
    fewest, to_come = _fewest_suited(work, suit), work.to_come
    count_offsuit_ways(t, work, suit, to_come - fewest)
    for place in suited_sets(fewest, to_come):
        ranks, suited = signed(t.unpaired_ranks[place]), signed(t.unpaired_shape[place])
        if ranks & ~live or signed(place) % part.of != part.number:
            continue
        _deal_suited(work, ranks)
        flush = flush_contest(t, row.holes, suit, shown | ranks)
        # Unless a known hand has a flush, nothing changes for the groups that make none.
        groups = work.groups_with[0 if flush[0] else 5 - count_bits(shown | ranks)]
        for offsuit in shapes_of_size(to_come - count_bits(ranks)):
            ways = signed(work.offsuit_ways[offsuit])
            if not ways:
                continue
            _deal_offsuit(t, work, offsuit)
            shape = signed(work.board_shape[unsigned(joined(t, suited, offsuit))])
            unsuited = unsuited_contest(t, work, len(row.holes), shape)
            taken_back, true = _Boards(shape, 0, -ways), _Boards(shape, shown | ranks, ways)
            _settle(t, work, row, groups, taken_back, unsuited)
            _settle(t, work, row, groups, true, better_of(unsuited, flush))


@helper
def _deal_offsuit(t: Record, work: Record, shape: int) -> None:
    for rank in range(13):
        work.cards_left[rank] = work.live_cards[rank] - t.held[shape, rank]


@helper
def _deal_suited(work: Record, ranks: int) -> None:
    for rank in range(13):
        work.cards_left[SUITED + rank] = work.live_cards[SUITED + rank] - ((ranks >> rank) & 1)


@helper
def _settle(
    t: Record, work: Record, row: _Row, groups: int, boards: _Boards, known: tuple[int, int]
) -> None:
    """Count the deals of the first `groups` on these boards.

    `known` is the best score of the known hands, and those of them that have it.
    """
    best, winners = known
    won = tied = met = 0.0
    for_a_tie = CHIPS_A_POT // (count_bits(winners) + 1) if row.by_combo else 0
    for group in range(groups):
        score = signed(t.with_board[unsigned(boards.shape), work.rank_pair[group]])
        if boards.suited_ranks:
            flush = t.suited[unsigned(boards.suited_ranks | work.suited_ranks[group])]
            score = max(score, signed(flush))
        deals = boards.ways * ways_to_hold(work, work.cards_left, group)
        weight = deals * work.weight[group]
        if not len(row.holes):
            row.categories[t.category[score]] += weight
        if row.by_combo:  # products, since a branch would often be guessed wrong
            work.chips[group] += deals * (
                CHIPS_A_POT * (score > best) + for_a_tie * (score == best)
            )
        won += weight if score > best else 0.0
        tied += weight if score == best else 0.0
        met += weight
    if len(row.holes):
        the_range = 1 << len(row.holes)
        award(row.tally, won, the_range)
        award(row.tally, tied, the_range | winners)
        award(row.tally, met - won - tied, winners)
