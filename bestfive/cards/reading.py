"""The one reader for every way of giving cards."""

from __future__ import annotations

from typing import Any

from ..errors import RepeatedCardError
from .card import CARDS, Card, Cards, card_id, each_card
from .keys import CARD_KEYS, EMPTY_SUM, MASK_SHIFT
from .masks import ids_in
from .spellings import (
    CARD_NAMES,
    CARD_SPELLINGS,
    check_one_order,
    find_cards,
    parse_cards,
    split_cards,
)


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


# Ids are kept apart, since a float or a bool would find the key of the id that it equals.
_KEYS: dict[object, int] = {
    given: CARD_KEYS[card]
    for given, card in [*CARD_SPELLINGS.items(), *zip(CARDS, range(52), strict=True)]
}
_KEYS_OF_IDS: dict[object, int] = dict(enumerate(CARD_KEYS))


def sum_keys(cards: Cards) -> int:
    """The sum of the keys of cards that must all differ.

    The usual forms are looked up directly. Any doubt goes to `card_ids`, which knows every form
    and names what is wrong.
    """
    given: Any = cards
    if type(given) is not list and type(given) is not tuple:
        if isinstance(given, str):
            given = given.split() if given[2:3] == " " else split_cards(given)
        else:
            given = list(each_card(given))
    try:
        kind, total = type(given[0]), EMPTY_SUM
        if kind is Card and len(given) == 7:
            a, b, c, d, e, f, g = given  # a bot's inner loop: a fifth faster than `for`
            total += a._key + b._key + c._key + d._key + e._key + f._key + g._key
        elif kind is str or kind is Card:
            for card in given:
                total += _KEYS[card]
        elif kind is int:
            for card in given:
                total += _KEYS_OF_IDS[card if type(card) is int else None]
        # A repeated card carries, which leaves too few bits.
        if (total >> MASK_SHIFT).bit_count() == len(given):
            return total
    except (LookupError, TypeError, AttributeError):
        pass
    ids = card_ids(cards if isinstance(cards, str) else given)
    for place, card in enumerate(ids):
        if card in ids[:place]:
            raise repeated(card)
    return EMPTY_SUM + sum([CARD_KEYS[card] for card in ids])


def card_mask(cards: Cards, taken: int = 0) -> int:
    """The mask of cards that must differ from each other and from those in the mask `taken`."""
    if type(cards) is str and not cards:
        return 0
    mask = sum_keys(cards) >> MASK_SHIFT
    if mask & taken:
        raise repeated(ids_in(mask & taken)[0])
    return mask


def repeated(card: int) -> RepeatedCardError:
    return RepeatedCardError(f"{CARD_NAMES[card]} appears twice")
