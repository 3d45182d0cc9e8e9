"""The four-card hands that a percentage names: whole classes, stopping short of the share."""

from functools import cache, lru_cache
from itertools import permutations
from math import comb
from pathlib import Path

import numpy as np

from ...cards.masks import DECK_MASK, SUIT_MASK
from ...errors import RangeError
from ...games import Game
from ...native.types import Array
from ...rules import Rules
from ..ordering_files import Classes, class_text, read_ordering
from .hand_set import HandSet
from .weighted import Named

_SIZE = 4
_ALL_HANDS = comb(52, _SIZE)


def ordering_for(game: Game) -> str | None:
    """The name of the ordering that a game goes by, if there is one."""
    is_high = isinstance(game.high, Rules) and not game.high.lowest_wins
    if not is_high or game.deck != DECK_MASK or game.hole_cards[0] != _SIZE:
        return None
    return "hi-lo" if game.low else "high"


def share_hands(start: float, stop: float, game: Game, own: Classes | None) -> Named:
    """The top `stop` percent but not the top `start`. A user's `own` classes are written out."""
    if stop > 100:
        raise RangeError("a range cannot be more than 100% of hands")
    name = ordering_for(game)
    if not name and not (own and game.hole_cards[0] == _SIZE):
        raise RangeError(
            f"percentages are for four-card Omaha; for {game.name}, name the hands, as in AA,KK$ds"
        )
    classes = own or _our_classes(name)
    hands, totals = _hands_of(classes)
    if stop / 100 * _ALL_HANDS > totals[-1]:
        raise RangeError(f"the ordering has only {totals[-1] / _ALL_HANDS:.2%} of the hands")
    first, end = totals.searchsorted(np.array([start, stop]) * _ALL_HANDS / 100, "right")
    if own:
        text = ",".join(map(class_text, classes[first:end])) or "0%"
    else:
        text = f"{_digits(start)}%-" * bool(start) + f"{_digits(stop)}%"
    return Named(HandSet.of(_SIZE, hands[first:end].ravel()), text)


def _digits(percent: float) -> str:
    return np.format_float_positional(percent, trim="-")


@cache
def _our_classes(name: str) -> Classes:
    return read_ordering(Path(__file__).with_name(f"{name}.txt"), _SIZE)


@lru_cache(4)
def _hands_of(classes: Classes) -> tuple[Array, Array]:
    """Each class under all 24 namings of the suits, and how many hands there are up to each."""
    suits = (np.array(classes)[:, None] >> (13 * np.arange(4))) & SUIT_MASK
    hands = suits @ (1 << (13 * np.array(list(permutations(range(4)))))).T
    copies = 24 // (hands == hands[:, :1]).sum(axis=1)
    return np.ascontiguousarray(hands), copies.cumsum()
