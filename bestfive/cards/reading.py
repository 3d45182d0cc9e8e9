"""The one reader for every way of giving cards."""

from __future__ import annotations

from typing import Any

from ..errors import RepeatedCardError
from .card import _KEYS, CARDS, Card, Cards, card_id, each_card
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


# Every way to give one card: by spelling, as an id and as a `Card`.
CARD_KEYS: dict[object, int] = {
    given: _KEYS[card]
    for given, card in [
        *CARD_SPELLINGS.items(),
        *((c, c) for c in range(52)),
        *zip(CARDS, range(52), strict=True),
    ]
}
KEYED_TYPES = {str, int, Card}  # floats and bools would find the keys of ids too
# Ids are kept apart, so that names and `Card`s are looked up with no check of their types.
_BITS = {given: key >> 47 for given, key in CARD_KEYS.items() if type(given) is not int}
_ID_BITS: dict[object, int] = {card: 1 << card for card in range(52)}


def card_mask(cards: Cards, taken: int = 0) -> int:
    """The mask of cards that must differ from each other and from those in the mask `taken`."""
    given: Any = split_cards(cards) if type(cards) is str else cards
    if type(given) in (list, tuple):
        if not given:
            return 0
        kind = type(given[0])
        try:
            mask = 0
            if kind is int:
                for card in given:
                    mask += _ID_BITS[card if type(card) is int else None]
            elif kind in KEYED_TYPES:
                for card in given:
                    mask += _BITS[card]
            # A repeated card carries, which leaves too few bits.
            if mask.bit_count() == len(given) and not mask & taken:
                return mask
        except (KeyError, TypeError):
            pass  # read with care below
    seen = taken
    for card in card_ids(cards):
        if seen >> card & 1:
            raise RepeatedCardError(f"{CARD_NAMES[card]} appears twice")
        seen |= 1 << card
    return seen ^ taken
