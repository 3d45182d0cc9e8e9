"""Cards and scores in other libraries' numbers.

Each card function takes one card or a whole array (or nested list), and returns the same:
one of theirs or a `Card` for one, and an array of theirs or of our ids for many.
"""

from __future__ import annotations

from collections.abc import Sequence
from operator import index
from typing import Any

from .cards import CARDS, card_id, card_ids
from .errors import CardError, PokerError, quoted
from .notation import SUITS

_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
_CARDS = [(SUITS[card // 13], card % 13) for card in range(52)]
_ACE_FIRST = [(suit, (rank + 1) % 13) for suit, rank in _CARDS]

# Each scheme lists its number for our ids 0 to 51.
TREYS = tuple(1 << 16 + r | 4096 << "shdc".index(s) | r << 8 | _PRIMES[r] for s, r in _CARDS)
PHEVALUATOR = tuple(4 * rank + "cdhs".index(suit) for suit, rank in _CARDS)
RLCARD = tuple(13 * "shdc".index(suit) + rank for suit, rank in _ACE_FIRST)
UCI = tuple(("hsdc".index(suit) + 1, rank + 1) for suit, rank in _ACE_FIRST)
UCI_IDS: dict[object, int] = {pair: card for card, pair in enumerate(UCI)}
HOLDEM_NUMBERS = tuple(13 * "hdcs".index(suit) + rank + 1 for suit, rank in _ACE_FIRST)


def _is_many(given: object) -> bool:
    return isinstance(given, list | tuple | range) or getattr(given, "ndim", 0) > 0


def _to(cards: Any, scheme: Sequence[Any]) -> Any:
    if not _is_many(cards):
        ids = card_ids(cards) if isinstance(cards, str) else [card_id(cards)]
        if len(ids) == 1:
            return scheme[ids[0]]
        cards = ids
    import numpy as np

    given = np.asarray(cards)
    if given.dtype.kind not in "iu":
        each = np.asarray(cards, object).ravel()
        given = np.array(card_ids(each), int).reshape(given.shape)
    if given.size:
        card_id(int(given.min())), card_id(int(given.max()))
    return np.array(scheme)[given]


def _from(numbers: Any, scheme: Sequence[int], name: str) -> Any:
    if not _is_many(numbers):
        if not hasattr(numbers, "__index__") or index(numbers) not in scheme:
            raise CardError(f"{quoted(numbers)} is not a {name} card")
        return CARDS[scheme.index(index(numbers))]
    import numpy as np

    given, order = np.asarray(numbers), np.argsort(scheme).astype(np.uint8)
    if given.dtype.kind not in "iu" and given.size:
        raise CardError(f"{name} cards are integers, not {given.dtype}")
    theirs = np.array(scheme)
    if theirs.max() < 256:
        by_number = np.zeros(256, np.uint8)
        by_number[theirs] = range(52)
        ids = by_number.take(given.astype(np.intp), mode="clip")
    else:
        ids = order.take(np.searchsorted(theirs[order], given), mode="clip")
    wrong = given[theirs[ids] != given]
    if wrong.size:
        raise CardError(f"{wrong[0]} is not a {name} card")
    return ids


def to_treys(cards: Any) -> Any:
    return _to(cards, TREYS)


def from_treys(numbers: Any) -> Any:
    return _from(numbers, TREYS, "treys")


def to_phevaluator(cards: Any) -> Any:
    return _to(cards, PHEVALUATOR)


def from_phevaluator(numbers: Any) -> Any:
    return _from(numbers, PHEVALUATOR, "phevaluator")


def to_rlcard(cards: Any) -> Any:
    return _to(cards, RLCARD)


def from_rlcard(numbers: Any) -> Any:
    return _from(numbers, RLCARD, "RLCard")


def to_holdem(cards: Any) -> Any:
    return _to(cards, HOLDEM_NUMBERS)


def from_holdem(numbers: Any) -> Any:
    return _from(numbers, HOLDEM_NUMBERS, "1-52")


to_openspiel, from_openspiel = to_phevaluator, from_phevaluator
to_pettingzoo, from_pettingzoo = to_rlcard, from_rlcard


def to_uci(cards: Any) -> Any:
    """A (suit, rank) pair for each card; an array gains a last axis of two."""
    return _to(cards, UCI)


def from_uci(pairs: Any) -> Any:
    """The card of a (suit, rank) pair, or the ids of an array whose last axis holds pairs."""
    if isinstance(pairs, list | tuple) and len(pairs) == 2 and not _is_many(pairs[0]):
        if tuple(pairs) not in UCI_IDS:
            raise CardError(f"{quoted(pairs)} is not a UCI card: suits are 1-4 and ranks 1-13")
        return CARDS[UCI_IDS[tuple(pairs)]]
    import numpy as np

    given = np.asarray(pairs)
    if given.dtype.kind not in "iu" or given.shape[-1:] != (2,):
        raise CardError("UCI cards are (suit, rank) pairs of integers: the last axis must be 2")
    wrong = given[((given < 1) | (given > (4, 13))).any(axis=-1)]
    if len(wrong):
        from_uci(tuple(wrong[0].tolist()))
    ids = np.zeros((5, 14), np.uint8)
    ids[tuple(zip(*UCI, strict=True))] = range(52)
    return ids[given[..., 0], given[..., 1]]


def to_rank(scores: Any) -> Any:
    """Standard scores on the scale of treys and phevaluator, where 1 is best."""
    if _is_many(scores):
        import numpy as np

        given = np.asarray(scores)
        if given.size:
            to_rank(given.min()), to_rank(given.max())
        return 7463 - given.astype(np.uint16)
    if not hasattr(scores, "__index__") or not 1 <= index(scores) <= 7462:
        raise PokerError(f"scores and ranks are whole numbers from 1 to 7462, not {scores}")
    return 7463 - index(scores)


def from_rank(ranks: Any) -> Any:
    """Ranks from treys or phevaluator as our scores."""
    return to_rank(ranks)
