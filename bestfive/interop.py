"""Cards and scores in other libraries' numbers.

Each function gives what it is given: one value for one, lists for text and lists, so that `+`
joins them, and a NumPy array for an array, a column or a table. Only arrays need NumPy.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from .cards.card import CARDS, Card, card_id
from .cards.reading import card_ids
from .cards.spellings import SUITS
from .cards.values import MISSING, in_row, is_many, is_missing, items_of, printed_card, whole_number
from .errors import CardError, PokerError, quoted
from .loading import loading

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
_SCORES = 7462


def _is_array(given: object) -> bool:
    return hasattr(given, "__array__") and getattr(given, "ndim", None) != 0


def _each(read: Callable[[Any], Any], many: Any, row: tuple[int, ...] = ()) -> list[Any]:
    """`read` of every value in a list, or in lists of any depth and lengths."""
    found = []
    for place, item in enumerate(items_of(many)):
        if is_many(item):
            found.append(_each(read, item, (*row, place)))
            continue
        try:
            found.append(read(item))
        except PokerError as error:
            raise in_row(row or (place,), error) from None
    return found


def _to(cards: Any, scheme: Sequence[Any]) -> Any:
    if isinstance(cards, str):
        numbers = [scheme[card] for card in card_ids(cards)]
        return numbers[0] if len(numbers) == 1 else numbers
    if _is_array(cards):
        with loading("numpy"):
            import numpy as np

            from .arrays.columns import integers_within

        return np.array(scheme)[integers_within(cards, card_id, 0, 51)]
    if is_many(cards):
        return _each(lambda card: scheme[card_id(card)], cards)
    return scheme[card_id(cards)]


def _id_of_object(card: object) -> int:
    if isinstance(card, Card):
        raise CardError(f"{card} is a bestfive card already, and needs no converting")
    if is_missing(card):
        raise CardError(MISSING)
    found = printed_card(card)
    if found is None:
        raise CardError(f"{quoted(card)} is not a card object")
    return found


def _id_of(scheme: Sequence[int], name: str, card: object) -> int:
    """Our id for one of a scheme's numbers, or for a card object."""
    number = whole_number(card)
    if number is not None and number in scheme:
        return scheme.index(number)
    if is_missing(card) or printed_card(card) is not None:
        return _id_of_object(card)
    raise CardError(f"{quoted(card)} is not a {name} card")


def _from(cards: Any, scheme: Sequence[int], name: str) -> Any:
    read = partial(_id_of, scheme, name)
    if not _is_array(cards):
        return _each(read, cards) if is_many(cards) else CARDS[read(cards)]
    with loading("numpy"):
        import numpy as np

        from .arrays.columns import integers, refuse_first

    given, theirs = integers(cards, lambda card: scheme[read(card)]), np.array(scheme)
    if theirs.max() < 256:
        by_number = np.zeros(256, np.uint8)
        by_number[theirs] = range(52)
        ids = by_number.take(given.astype(np.intp), mode="clip")
    else:
        order = theirs.argsort().astype(np.uint8)
        ids = order.take(np.searchsorted(theirs[order], given), mode="clip")
    refuse_first(theirs[ids] != given, given, read)
    return ids


def from_objects(cards: Any) -> Any:
    """Card objects of phevaluator, pokerkit, eval7, pkrbot or RLCard, read by what they print."""
    if _is_array(cards):
        with loading("numpy"):
            from .arrays.columns import as_array, read_cells

        return read_cells(as_array(cards), _id_of_object, "uint8")
    return _each(_id_of_object, cards) if is_many(cards) else CARDS[_id_of_object(cards)]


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


def _uci_number(value: object) -> int:
    number = whole_number(value)
    if number is None or not 1 <= number <= 13:
        raise CardError(f"{quoted(value)} is not a UCI suit, 1 to 4, or rank, 1 to 13")
    return number


def _uci_id(pair: Sequence[object]) -> int:
    numbers = tuple(map(whole_number, pair))
    if numbers not in UCI_IDS:
        raise CardError(f"{quoted(pair)} is not a UCI card: suits are 1-4 and ranks 1-13")
    return UCI_IDS[numbers]


def from_uci(pairs: Any) -> Any:
    """The card of a (suit, rank) pair, or the ids of lists or an array of pairs."""
    if isinstance(pairs, list | tuple) and len(pairs) == 2 and not any(map(is_many, pairs)):
        return CARDS[_uci_id(pairs)]
    with loading("numpy"):
        import numpy as np

        from .arrays.columns import integers, refuse_first

    given = integers(pairs, _uci_number)
    if given.shape in ((0,), (0, 0)):  # no pairs to show their length
        given = given.reshape(0, 2)
    if given.shape[-1:] != (2,):
        raise CardError("UCI cards are (suit, rank) pairs of integers: the last axis must be 2")
    refuse_first(((given < 1) | (given > (4, 13))).any(axis=-1), given, _uci_id)
    by_pair = np.zeros((5, 14), np.uint8)
    by_pair[tuple(zip(*UCI, strict=True))] = range(52)
    ids = by_pair[given[..., 0], given[..., 1]]
    return ids if _is_array(pairs) else ids.tolist()


def _score(value: object) -> int:
    number = whole_number(value)
    if number is None or not 1 <= number <= _SCORES:
        raise PokerError(f"scores and ranks are integers from 1 to {_SCORES}, not {quoted(value)}")
    return number


def to_rank(scores: Any) -> Any:
    """Standard scores on the scale of treys and phevaluator, where 1 is best."""
    if _is_array(scores):
        with loading("numpy"):
            from .arrays.columns import integers_within

        return _SCORES + 1 - integers_within(scores, _score, 1, _SCORES).astype("uint16")
    return _each(to_rank, scores) if is_many(scores) else _SCORES + 1 - _score(scores)


def from_rank(ranks: Any) -> Any:
    """Ranks from treys or phevaluator as our scores."""
    return to_rank(ranks)
