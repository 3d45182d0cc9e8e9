"""Made hands and draws for many combos, as `hands/holding.py` finds them for one.

The made hand is read off the best five's digits. On K K 7, A7 plays K K 7 7 A: of the ranks that
come twice the player holds only the seven, and one rank of the board is above that, so it is
second pair.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..cards.masks import ACE, SUIT_MASK
from ..games import Game
from ..hands.classes import (
    DRAWS_SHIFT,
    MADE_BITS,
    MADE_OF,
    NUTS,
    PAIRS,
    POCKET_PAIR,
    TOP_KICKER,
    TWO_CARD_DRAWS,
    Made,
)
from ..hands.holding import best_straights, rules_of
from ..hands.memo import KEPT
from ..rules import Category, Rules
from .bits import has_bit, only_lowest, ranks_in, without_lowest
from .cache import remember
from .intrinsics import count_bits, highest_bit, lowest_bit, signed
from .jit import helper, kernel
from .scoring import mask_of, score_cards
from .tables import tables_for
from .types import Array, Record

_NOTHING, _ACE_HIGH = Made.NOTHING.value, Made.ACE_HIGH.value
_OVERPAIR, _TOP_PAIR, _SECOND_PAIR, _WEAK_PAIR = map(int, PAIRS)
_TWO_PAIR, _TRIPS, _SET = Made.TWO_PAIR.value, Made.TRIPS.value, Made.SET.value
_THREE_OF_A_KIND = Category.THREE_OF_A_KIND.value
_STRAIGHT, _FLUSH = Category.STRAIGHT.value, Category.FLUSH.value
_STRAIGHT_FLUSH = Category.STRAIGHT_FLUSH.value
_BEST_MADE = tuple(MADE_OF[Category(value)][0].value for value in range(len(Category)))
_NUT_FLUSH_DRAW, _FLUSH_DRAW, _OPEN_ENDED, _GUTSHOT, _BACKDOOR, _OVERCARDS = map(
    int, TWO_CARD_DRAWS
)


class HoldingTables(NamedTuple):
    tables: Array
    straights: Array  # by a mask of ranks: the top rank of the best straight in it, or 0
    straight_outs: Array  # likewise: a bit for each rank that would give a straight
    places: Array  # by category, from 0 for the best


def holding_tables(game: Game) -> HoldingTables:
    return HoldingTables(tables_for(game), *_tables_of(rules_of(game).unnamed))


@lru_cache(KEPT)
def _tables_of(rules: Rules) -> tuple[Array, Array, Array]:
    def by_ranks() -> bytes:
        return bytes(map(best_straights(rules).__getitem__, range(1 << 13)))

    straights = np.array(list(remember(f"straights {rules!r}", by_ranks)), np.uint8)
    ranks = 1 << np.arange(rules.lowest_rank, 13)
    outs = (straights[np.arange(1 << 13)[:, None] | ranks] > 0) @ ranks
    return straights, outs, np.array([rules.order.index(c) for c in sorted(Category)])


@helper
def all_ranks(cards: int) -> int:
    return ranks_in(cards, 0) | ranks_in(cards, 1) | ranks_in(cards, 2) | ranks_in(cards, 3)


@helper
def _paired_ranks(t: Record, score: int) -> int:
    """A bit for each rank that a hand has more than once."""
    seen = paired = 0
    for place in range(5):
        rank = 1 << ((t.digits[score] >> (4 * place)) & 15)
        seen, paired = seen | rank, paired | (seen & rank)
    return paired


@helper
def made_hand(t: Record, hole: int, board: int, score: int) -> int:
    category, held = signed(t.category[score]), all_ranks(hole)
    if count_bits(board) == 5 and not t.must_play and score_cards(t, board) == score:
        return _NOTHING
    if category in (_STRAIGHT, _FLUSH, _STRAIGHT_FLUSH):
        return _BEST_MADE[category]
    own, is_pocket_pair = held & _paired_ranks(t, score), not without_lowest(held)
    if not own:
        return _ACE_HIGH if has_bit(held, ACE) else _NOTHING
    if category > _THREE_OF_A_KIND:
        return _BEST_MADE[category]
    if category == _THREE_OF_A_KIND:
        return _SET if is_pocket_pair else _TRIPS
    if without_lowest(own):
        return _TWO_PAIR
    above = count_bits(all_ranks(board) >> (highest_bit(own) + 1))
    if not above:
        return _OVERPAIR if is_pocket_pair else _TOP_PAIR
    return _SECOND_PAIR if above == 1 else _WEAK_PAIR


@helper
def _draws(known: HoldingTables, hole: int, board: int, score: int, made: int) -> int:
    if count_bits(board) == 5:
        return 0
    draws, place = 0, known.places[known.tables[0].category[score]]
    for suit in range(4):
        own, shared = ranks_in(hole, suit), ranks_in(board, suit)
        suited = count_bits(own | shared) if own else 0
        if suited == 4 and place > known.places[_FLUSH]:
            is_nut = highest_bit(own) == highest_bit(SUIT_MASK ^ shared)
            draws |= _FLUSH_DRAW | (_NUT_FLUSH_DRAW if is_nut else 0)
        elif suited == 3 and count_bits(board) == 3:
            draws |= _BACKDOOR
    ours, theirs = all_ranks(hole | board), all_ranks(board)
    ranks, outs = known.straight_outs[ours] if place > known.places[_STRAIGHT] else 0, 0
    while ranks:
        rank, ranks = only_lowest(ranks), without_lowest(ranks)
        if known.straights[ours | rank] > known.straights[theirs | rank]:
            outs += 1
    if outs:
        draws |= _OPEN_ENDED if outs > 1 else _GUTSHOT
    if made <= _ACE_HIGH and only_lowest(all_ranks(hole)) > theirs:
        draws |= _OVERCARDS
    return draws


@helper
def traits_of(known: HoldingTables, hole: int, board: int, nuts: int) -> int:
    """A combo's traits, given the score of the nuts."""
    t = known.tables[0]
    score = score_cards(t, hole | board)
    made = made_hand(t, hole, board, score)
    draws = _draws(known, hole, board, score, made)
    return pair_traits(hole, board, made) | (draws << DRAWS_SHIFT) | (NUTS if score == nuts else 0)


@helper
def pair_traits(hole: int, board: int, made: int) -> int:
    """The bit of two cards' made hand, and that of a pocket pair or a top kicker."""
    traits = 1 << made
    held, best_kicker = all_ranks(hole), highest_bit(SUIT_MASK ^ all_ranks(board))
    if not without_lowest(held):
        traits |= POCKET_PAIR
    elif (_WEAK_PAIR <= made <= _TOP_PAIR or made == _TRIPS) and has_bit(held, best_kicker):
        traits |= TOP_KICKER
    return traits


@helper
def _nuts(t: Record, board: int, live: int) -> int:
    """The best score that any two of the live cards have."""
    best = 0
    while live:
        first = only_lowest(live)
        live = others = without_lowest(live)
        while others:
            best = max(best, score_cards(t, board | first | only_lowest(others)))
            others = without_lowest(others)
    return best


@kernel
def find_traits(known: HoldingTables, combos: Array, board: int, live: int, traits: Array) -> None:
    """The traits of combos of the live cards."""
    nuts = _nuts(known.tables[0], board, live)
    for place in range(len(combos)):
        traits[place] = traits_of(known, combos[place], board, nuts)


@kernel
def weigh_traits(
    known: HoldingTables,
    held: tuple[Array, Array],
    flops: tuple[Array, Array],
    live: int,
    by_traits: Array,
) -> None:
    """Add up the weights of combos on flops and their copies, by made hand and other traits."""
    (combos, weights), (boards, copies) = held, flops
    for number in range(len(boards)):
        board = boards[number]
        nuts = _nuts(known.tables[0], board, live & ~board)
        for place in range(len(combos)):
            if not combos[place] & board:
                traits = traits_of(known, combos[place], board, nuts)
                made = lowest_bit(traits)
                by_traits[traits >> MADE_BITS, made] += weights[place] * copies[number]


@kernel
def share_made(
    known: HoldingTables, held: tuple[Array, Array], boards: Array, wanted: int, shares: Array
) -> None:
    """On each board, the share of a range's live weight whose made hand has a bit in `wanted`."""
    t, (combos, weights) = known.tables[0], held
    for number, board in enumerate(boards):
        live = matching = 0.0
        for place, hole in enumerate(combos):
            if not hole & board:
                made = made_hand(t, hole, board, score_cards(t, hole | board))
                live += weights[place]
                matching += weights[place] if has_bit(wanted, made) else 0.0
        shares[number] = matching / live


@kernel
def find_holdings(
    known: HoldingTables, holes: Array, boards: Array, made: Array, draws: Array
) -> int:
    """Fill in each row's made hand and draws, from its ids. Returns the first bad row, or -1."""
    t = known.tables[0]
    for row in range(len(holes)):
        hole, board = mask_of(t, holes, row), mask_of(t, boards, row)
        if count_bits(hole | board) != holes.shape[1] + boards.shape[1]:
            return row
        score = score_cards(t, hole | board)
        made[row] = made_hand(t, hole, board, score)
        draws[row] = _draws(known, hole, board, score, signed(made[row]))
    return -1
