"""The one reader for every way of giving cards."""

from __future__ import annotations

from typing import Any, Final

from ..compiled import i64, is_compiled
from ..errors import RepeatedCardError
from .card import CARDS, Card, Cards, card_id, each_card
from .masks import ids_in
from .spellings import (
    CARD_NAMES,
    CARD_SPELLINGS,
    check_one_order,
    find_cards,
    parse_cards,
    split_cards,
)
from .values import items_of


def card_ids(cards: Cards) -> list[int]:
    """The ids of text, or of any iterable of `Card`s, card strings or ids."""
    if isinstance(cards, str):
        return parse_cards(cards)
    given = list(each_card(cards))
    ids = [card.id if type(card) is Card else card_id(card) for card in given]
    names = [card for card in given if isinstance(card, str)]
    if not all(name in CARD_SPELLINGS for name in names):
        check_one_order(find_cards(" ".join(names)))
    return ids


_SPELLED: Final[dict[object, Card]] = {text: CARDS[card] for text, card in CARD_SPELLINGS.items()}
_IS_COMPILED: Final = is_compiled(card_id)
_ASCII: Final = 128


def _list_by_letters() -> list[Card | None]:
    cards: list[Card | None] = [None] * _ASCII**2
    for name, card in CARD_SPELLINGS.items():
        if len(name) == 2 and name.isascii():
            cards[_ASCII * ord(name[0]) + ord(name[1])] = CARDS[card]
    return cards


_BY_LETTERS: Final = _list_by_letters()


def as_cards(cards: Cards) -> list[Card]:
    """A `Card` for each one given.

    The usual forms are looked up directly. Any doubt goes to `card_ids`, which knows every form
    and names what is wrong.
    """
    given: list[Any]
    if type(cards) is list:
        given = cards
    elif type(cards) is tuple:
        given = list(cards)
    elif isinstance(cards, str):
        given = _tokens(cards)
    elif getattr(cards, "ndim", None) == 1:
        given = items_of(cards)
    else:
        given = list(each_card(cards))
    try:
        if type(given[0]) is str:
            if _IS_COMPILED:
                return [_by_letters(card) for card in given]
            return [_SPELLED[card] for card in given]
        if type(given[0]) is int:
            return [_by_id(card) for card in given]
        if _are_cards(given):
            return given
    except (LookupError, TypeError):
        pass
    return [CARDS[card] for card in card_ids(cards if isinstance(cards, str) else given)]


def _tokens(text: str) -> list[Any]:
    """The two usual ways to write cards are cut up faster than a pattern would."""
    short = text.replace("10", "T")
    if short[2:3] == " ":
        return short.split()
    if short[2:3].isalnum():
        return [short[start : start + 2] for start in range(0, len(short), 2)]
    return split_cards(text)


def _by_letters(name: str) -> Card:
    """In machine code, two letters index a list in less time than it takes to hash them."""
    if len(name) == 2:
        rank, suit = i64(ord(name[0])), i64(ord(name[1]))
        if rank | suit < _ASCII and (card := _BY_LETTERS[_ASCII * rank + suit]) is not None:
            return card
    return _SPELLED[name]


def _by_id(card: Any) -> Card:
    """A float or a bool is no id, though it may equal one."""
    if type(card) is not int or card < 0:
        raise LookupError
    return CARDS[card]


def _are_cards(given: list[object]) -> bool:
    for card in given:  # noqa: SIM110 (uncompiled, `all` takes twice as long)
        if not isinstance(card, Card):
            return False
    return True


def mask_of(cards: list[Card]) -> i64:
    """The mask of cards that must all differ."""
    mask: i64 = 0
    for card in cards:
        if mask & card._bit:
            raise repeated(card.id)
        mask |= card._bit
    return mask


def card_mask(cards: Cards, taken: int = 0) -> int:
    """The mask of cards that must differ from each other and from those in the mask `taken`."""
    if type(cards) is str and not cards:
        return 0
    mask = int(mask_of(as_cards(cards)))
    if mask & taken:
        raise repeated(ids_in(mask & taken)[0])
    return mask


def repeated(card: int) -> RepeatedCardError:
    return RepeatedCardError(f"{CARD_NAMES[card]} appears twice")
