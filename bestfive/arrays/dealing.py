"""`deal_many`: random rows of different cards."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from ..cards.card import Cards
from ..cards.masks import ids_in
from ..cards.reading import card_mask
from ..cards.values import whole_number
from ..errors import DealError, quoted
from ..games import Game
from ..hands.game_scorer import game_scorer
from ..native.intrinsics import high_product, low_product, unsigned
from ..native.jit import kernel
from ..native.types import Array

_CHUNK = 1 << 14  # rows
_CARDS_A_NUMBER = 4  # of 64 random bits, which leaves a bias under one part in 10^12


def deal_many(
    rows: int,
    cards: int,
    *,
    seed: int | np.random.Generator | None = None,
    dead: Cards = "",
    game: str | Game = "holdem",
) -> NDArray[np.uint8]:
    """Ids of shape (rows, cards). Each row is the top of a freshly shuffled deck, less `dead`."""
    scorer, gone = game_scorer(game), card_mask(dead)
    scorer.check_deck(gone)
    deck = np.array(ids_in(scorer.deck ^ gone), np.uint8)
    if whole_number(cards) not in range(len(deck) + 1):
        raise DealError(f"a row may have 0 to {len(deck)} cards, not {quoted(cards)}")
    if whole_number(rows) is None or rows < 0:
        raise DealError(f"the rows are a whole number from 0, not {quoted(rows)}")
    rows, cards = int(rows), int(cards)
    try:
        random = np.random.default_rng(seed)
    except (TypeError, ValueError):
        raise DealError(
            f"a seed is a whole number from 0, or a NumPy Generator, not {quoted(seed)}"
        ) from None
    dealt = np.empty((rows, cards), np.uint8)
    for start in range(0, rows, _CHUNK):
        part = dealt[start : start + _CHUNK]
        shape = len(part), -(-cards // _CARDS_A_NUMBER)
        _deal(deck, random.integers(2**64, size=shape, dtype=np.uint64).view(np.int64), part)
    return dealt


@kernel
def _deal(deck: Array, numbers: Array, dealt: Array) -> None:
    """A Fisher-Yates shuffle of the top of the deck, which is fair from any order.

    A random number is a fraction of 1, and what a choice leaves of it makes the next choice.
    """
    for row in range(len(dealt)):
        fraction = 0
        for place in range(dealt.shape[1]):
            if place % _CARDS_A_NUMBER == 0:
                fraction = numbers[row, place // _CARDS_A_NUMBER]
            other = unsigned(place + high_product(fraction, len(deck) - place))
            fraction = low_product(fraction, len(deck) - place)
            card = deck[other]
            deck[other], deck[place], dealt[row, place] = deck[place], card, card
