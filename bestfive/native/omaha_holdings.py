"""Omaha's made hands, draws and extras for many hands, as `hands/holding.py` finds them for one.

A hand holds what its pairs of cards do. Each pair has an *entry*:

    bit  60 ... 48   44 ........ 32   30 ... 0
         its score   straight outs    its traits

The greatest entry is that of the pair that plays, and gives the made hand. The union of them all
gives the draws. On 9 8 2 with Q J T 9, the pair Q 9 plays, for top pair. J T draws to a queen or a
seven, Q T to a jack and Q J to a ten. Less the three in hand that is 13 cards, and so a wrap.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..cards.masks import ACE, RANK_MASK, SUIT_MASK
from ..games import Game
from ..hands.classes import (
    DRAWS_SHIFT,
    EXTRAS_SHIFT,
    MADE_BITS,
    NUTS,
    POCKET_PAIR,
    TOP_KICKER,
    WRAP_OUTS,
    Draw,
    Extra,
    Made,
    bit_of,
)
from ..hands.holding import rules_of
from ..hands.memo import KEPT
from ..hands.omaha_holding import best_low, low_heights
from ..hands.straights import straights_of
from ..rules import Category
from .bits import only_lowest, ranks_in, without_lowest
from .holdings import all_ranks, made_hand, pair_traits
from .intrinsics import count_bits, highest_bit, lowest_bit, unsigned
from .jit import helper, kernel, subroutine
from .scoring import mask_of, score_hand
from .tables import tables_for
from .types import Array

_OUTS_SHIFT, _SCORE_SHIFT = 32, 48
_SET, _STRAIGHT, _FLUSH = Made.SET.value, Made.STRAIGHT.value, Made.FLUSH.value
_STRAIGHTS, _FLUSHES = Category.STRAIGHT.value, Category.FLUSH.value
_TOP_SET, _NUT_STRAIGHT, _NUT_FLUSH, _NUT_LOW, _LOW = map(bit_of, Extra)
_NUT_FLUSH_DRAW, _FLUSH_DRAW, _WRAP, _OPEN_ENDED, _GUTSHOT = map(bit_of, [*Draw][:5])
_BACKDOOR, _OVERCARDS, _NUT_LOW_DRAW, _LOW_DRAW = map(bit_of, [*Draw][5:])
_NO_PAIR = bit_of(Made.ACE_HIGH) | bit_of(Made.NOTHING)
_OF_THE_BEST_PAIR = ((1 << MADE_BITS) - 1) | TOP_KICKER | _TOP_SET | _NUT_STRAIGHT | _NUT_FLUSH
_OF_ANY_PAIR = POCKET_PAIR | NUTS | _BACKDOOR | _NUT_LOW | _LOW
_DRAW_BITS = sum(Draw)


class OmahaTables(NamedTuple):
    tables: Array
    straights: Array  # masks of ranks, best first
    places: Array  # by category, from 0 for the best
    nut_lows: Array  # by the board's heights: the best low, or 0. The last place is every height


@lru_cache(KEPT)
def omaha_tables(game: Game) -> OmahaTables:
    rules, every = rules_of(game), low_heights(game)
    return OmahaTables(
        tables_for(game._replace(low=None, qualifier=None)),
        np.array([*straights_of(rules.unnamed)]),
        np.array([rules.order.index(category) for category in sorted(Category)]),
        np.array([best_low(every, heights) for heights in range(every + 1)]),
    )


@subroutine
def _entry(known: OmahaTables, pair: int, board: int) -> int:
    t = known.tables[0]
    score = score_hand(t, pair, board)
    made = made_hand(t, pair, board, score)
    entry = (score << _SCORE_SHIFT) | pair_traits(pair, board, made)
    entry |= _high_extra(known, pair, board, made) | _lows(known, pair, board)
    return entry | _high_draws(known, pair, board) if count_bits(board) < 5 else entry


@helper
def _high_extra(known: OmahaTables, pair: int, board: int, made: int) -> int:
    ours, theirs = all_ranks(pair), all_ranks(board)
    if made == _SET and highest_bit(ours) == highest_bit(theirs):
        return _TOP_SET
    if made == _FLUSH and _has_best_of_suit(pair, board):
        return _NUT_FLUSH
    if made == _STRAIGHT:
        for five in known.straights:
            if count_bits(five & theirs) >= 3:
                is_ours = five & ours == ours and not five & ~(ours | theirs)
                return _NUT_STRAIGHT if is_ours else 0
    return 0


@helper
def _has_best_of_suit(pair: int, board: int) -> bool:
    suit = lowest_bit(pair) // 13
    return highest_bit(ranks_in(pair, suit)) == highest_bit(SUIT_MASK ^ ranks_in(board, suit))


@helper
def _high_draws(known: OmahaTables, pair: int, board: int) -> int:
    """Whatever the hand has made, which `_traits` takes into account."""
    draws, ours, theirs, suit = 0, all_ranks(pair), all_ranks(board), lowest_bit(pair) // 13
    on_board = count_bits(ranks_in(board, suit)) if highest_bit(pair) // 13 == suit else 0
    if on_board == 2:
        draws |= _FLUSH_DRAW | (_NUT_FLUSH_DRAW if _has_best_of_suit(pair, board) else 0)
    elif on_board == 1 and count_bits(board) == 3:
        draws |= _BACKDOOR
    for five in known.straights:
        lacking = five & ~(ours | theirs)
        if count_bits(five & ours) == 2 and count_bits(lacking) == 1:
            draws |= lacking << _OUTS_SHIFT
    return draws | (_OVERCARDS if only_lowest(ours) > theirs else 0)


@helper
def _lows(known: OmahaTables, pair: int, board: int) -> int:
    every = len(known.nut_lows) - 1
    ours, theirs = _heights(pair) & every, _heights(board) & every
    if count_bits(ours) < 2:
        return 0
    others = count_bits(theirs & ~ours)
    if others >= 3:
        return _LOW | (_NUT_LOW if _low(ours, theirs) == known.nut_lows[theirs] else 0)
    if others < 2 or count_bits(board) == 5:
        return 0
    outs = every & ~(ours | theirs)
    while outs:
        after, outs = theirs | only_lowest(outs), without_lowest(outs)
        if _low(ours, after) == known.nut_lows[after]:
            return _LOW_DRAW | _NUT_LOW_DRAW
    return _LOW_DRAW


@helper
def _heights(cards: int) -> int:
    ranks = all_ranks(cards)
    return ((ranks << 1) | (ranks >> ACE)) & SUIT_MASK


@helper
def _low(ours: int, theirs: int) -> int:
    """Our two heights, and the board's three lowest others."""
    others = theirs & ~ours
    return ours | (others ^ without_lowest(without_lowest(without_lowest(others))))


@helper
def _traits(known: OmahaTables, hole: int, best: int, union: int) -> int:
    """A hand's, from the greatest of its pairs' entries and the union of them."""
    traits = (best & _OF_THE_BEST_PAIR) | (union & _OF_ANY_PAIR)
    place = known.places[known.tables[0].category[unsigned(best >> _SCORE_SHIFT)]]
    if place > known.places[_FLUSHES]:
        traits |= union & (_FLUSH_DRAW | _NUT_FLUSH_DRAW)
    outs = (RANK_MASK * ((union >> _OUTS_SHIFT) & SUIT_MASK)) & ~hole
    if outs and place > known.places[_STRAIGHTS]:
        if count_bits(outs) >= WRAP_OUTS:
            traits |= _WRAP
        else:
            traits |= _OPEN_ENDED if without_lowest(all_ranks(outs)) else _GUTSHOT
    if best & _NO_PAIR:
        traits |= union & _OVERCARDS
    return traits if union & _LOW else traits | (union & (_LOW_DRAW | _NUT_LOW_DRAW))


def pair_table(known: OmahaTables, board: int, live: int) -> Array:
    """The entry of each two live cards, by the lesser id and then the greater."""
    entries = np.zeros((52, 52), np.int64)
    _fill_entries(known, board, live, entries)
    scores = entries >> _SCORE_SHIFT
    entries[scores == scores.max()] |= NUTS
    return entries


@kernel
def _fill_entries(known: OmahaTables, board: int, live: int, entries: Array) -> None:
    while live:
        first = lowest_bit(live)
        live = others = without_lowest(live)
        while others:
            pair = (1 << first) | only_lowest(others)
            entries[first, lowest_bit(others)] = _entry(known, pair, board)
            others = without_lowest(others)


def traits_by_table(known: OmahaTables, entries: Array, hands: Array) -> Array:
    """The traits of hands of the live cards."""
    traits = np.empty(len(hands), np.int32)
    _look_up(known, entries, hands, traits)
    return traits


@kernel
def _look_up(known: OmahaTables, entries: Array, hands: Array, traits: Array) -> None:
    for place in range(len(hands)):
        cards, best, union = hands[place], 0, 0
        while cards:
            first = unsigned(lowest_bit(cards))
            cards = others = without_lowest(cards)
            while others:
                entry = entries[first, unsigned(lowest_bit(others))]
                best, union, others = max(best, entry), union | entry, without_lowest(others)
        traits[place] = _traits(known, hands[place], best, union)


@kernel
def find_omaha_holdings(
    known: OmahaTables, holes: Array, boards: Array, made: Array, draws: Array, extras: Array
) -> int:
    """Fill in each row's classes, from its ids. Returns the first bad row, or -1."""
    t = known.tables[0]
    for row in range(len(holes)):
        hole, board = mask_of(t, holes, row), mask_of(t, boards, row)
        if count_bits(hole | board) != holes.shape[1] + boards.shape[1]:
            return row
        cards, best, union = hole, 0, 0
        while cards:
            first = only_lowest(cards)
            cards = others = without_lowest(cards)
            while others:
                entry = _entry(known, first | only_lowest(others), board)
                best, union, others = max(best, entry), union | entry, without_lowest(others)
        traits = _traits(known, hole, best, union)
        made[row], extras[row] = lowest_bit(traits), traits >> EXTRAS_SHIFT
        draws[row] = (traits >> DRAWS_SHIFT) & _DRAW_BITS
    return -1
