"""The hands that match a term.

Take AxKx. Its two cards can be in any two places of a hand: 12 *seatings* of four. In a seating,
the ranks decide which rows fit, and the suits which columns. With the ace in the last place and
the king in the one before, the rows that end in K A get the columns whose last two suits are equal.
"""

from functools import lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from ...cards.masks import SUIT_MASK
from ...cards.spellings import SUITS
from ...native.intrinsics import signed
from ...native.jit import helper, kernel
from ...native.threads import CHECKPOINT
from ...native.types import Array
from .grid import Grid, grid_for, packed
from .terms import RANK_VARIABLES, Term

_NO_VARIABLE = len(RANK_VARIABLES)


class _Seatings(NamedTuple):
    """The seatings that differ for the cards that ask for a rank."""

    places: Array  # by seating: the place of each of those cards
    columns: Array  # by seating: the words of the columns that fit, wherever the other cards sit


def add_term(term: Term, size: int, bits: Array) -> None:
    """Set the bits of the hands that match."""
    CHECKPOINT.get()()
    ranked = sorted(card for card in term if card[:2] != (SUIT_MASK, ""))
    others = sorted(card for card in term if card[:2] == (SUIT_MASK, "") and card.suit)
    asks = [card[:2] for card in ranked]
    suits = tuple(card.suit for card in ranked + others)
    seatings = _seatings(size, tuple(map(asks.index, asks)), suits)
    variables = [RANK_VARIABLES.index(letter) if letter else _NO_VARIABLE for _, letter in asks]
    wanted = np.array([[ranks for ranks, _ in asks], variables], np.int64)
    _add_rows(grid_for(size), wanted, seatings, bits)


@lru_cache(512)
def _seatings(size: int, alike: tuple[int, ...], suits: tuple[str, ...]) -> _Seatings:
    """`alike` has a number for each card that asks for a rank, equal where they ask the same.

    Seatings that only swap such cards pick the same rows, and so are merged.
    """
    every = list(permutations(range(size), len(suits)))
    merged: dict[tuple[int, ...], list[int]] = {}
    for number, seating in enumerate(every):
        places = tuple(place for _, place in sorted(zip(alike, seating, strict=False)))
        merged.setdefault(places, []).append(number)
    fits = _columns_that_fit(size, np.array(every, np.intp), suits)
    columns = [np.bitwise_or.reduce(fits[numbers]) for numbers in merged.values()]
    return _Seatings(np.array([*merged], np.int64), np.array(columns))


def _columns_that_fit(size: int, seatings: Array, suits: tuple[str, ...]) -> Array:
    """Equal letters are one suit, and different letters are different suits."""
    is_suit, is_same = _suit_tests(size)
    fits = np.full((len(seatings), is_suit.shape[-1]), -1, np.int64)
    asking = [(seatings[:, card], suit) for card, suit in enumerate(suits) if suit]
    for places, suit in asking:
        if suit in SUITS:
            fits &= is_suit[places, SUITS.index(suit)]
    for (places, suit), (other_places, other) in combinations(asking, 2):
        same = is_same[places, other_places]
        fits &= same if suit == other else ~same
    return fits


@lru_cache(3)
def _suit_tests(size: int) -> tuple[Array, Array]:
    """The columns with a given suit in a place, and those with one suit in two places."""
    suits = grid_for(size).suits.T
    return packed(suits[:, None] == np.arange(4)[:, None]), packed(suits[:, None] == suits)


@kernel
def _add_rows(grid: Grid, wanted: Array, seatings: _Seatings, bits: Array) -> None:
    """`wanted` has the ranks that each card may have, and below them the number of its variable."""
    for row in range(len(bits)):
        if not _has_each(grid.rank_masks[row], wanted):
            continue
        for seating in range(len(seatings.places)):
            if _ranks_fit(grid.ranks[row], wanted, seatings.places[seating]):
                for word in range(bits.shape[1]):
                    bits[row, word] |= seatings.columns[seating, word] & grid.hands[row, word]


@helper
def _has_each(ranks: int, wanted: Array) -> bool:
    """A quick test that rules out most rows."""
    card = 0
    while card < wanted.shape[1] and ranks & wanted[0, card]:
        card += 1
    return bool(card == wanted.shape[1])


@helper
def _ranks_fit(ranks: Array, wanted: Array, places: Array) -> bool:
    """One variable is one rank, which differs from those of the term's other cards."""
    for card in range(len(places)):
        rank, variable = ranks[places[card]], wanted[1, card]
        if not (wanted[0, card] >> signed(rank)) & 1:
            return False
        for earlier in range(card):
            has_variable = variable != _NO_VARIABLE or wanted[1, earlier] != _NO_VARIABLE
            if has_variable and (ranks[places[earlier]] == rank) != (
                wanted[1, earlier] == variable
            ):
                return False
    return True
