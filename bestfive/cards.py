"""Cards, and the one reader for every way of giving them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar, NoReturn, Self, SupportsIndex, TypeVar, cast

from .errors import CardError, RepeatedCardError, quoted
from .loading import loading
from .notation import (
    ACE,
    CARD_FACES,
    CARD_NAMES,
    CARD_SPELLINGS,
    RANK_SPELLINGS,
    check_one_order,
    find_cards,
    ids_in,
    parse_card,
    parse_cards,
    split_cards,
)
from .values import is_many, is_missing, items_of, printed_card, whole_number

CardLike = str | SupportsIndex
Cards = str | Iterable[CardLike]

# A rank key counts the cards of each rank, a base-5 digit each, so keys add as cards do.
RANK_KEYS = tuple(5**rank for rank in range(13))
# So does a card key, which has three fields:
#
#     a bit for each card | four 4-bit suit counts | rank key
#     98 ............. 47 | 46 ................ 31 | 30 ... 0
_KEYS = tuple(1 << 47 + c | 1 << 31 + 4 * (c // 13) | RANK_KEYS[c % 13] for c in range(52))


class Card:
    """One of the 52 cards: `Card(51)`, `Card("as")`, `Card("A♠")` or `Card("A", "♠")`.

    Each class has one object for each card, so equal cards are the same object.
    """

    __slots__ = ("_key", "id")
    id: int
    _key: int
    _made: ClassVar[dict[tuple[type, int], Any]] = {}

    def __new__(cls, card: CardLike, suit: str | None = None) -> Self:
        if suit is not None:
            if str(card) not in RANK_SPELLINGS:
                raise CardError(f"{quoted(card)} is not a rank")
            card = f"{card}{suit}"
        key = cls, card_id(card)
        if key not in cls._made:
            new = super().__new__(cls)
            object.__setattr__(new, "id", key[1])
            object.__setattr__(new, "_key", _KEYS[new.id])
            cls._made.setdefault(key, new)
        return cast(Self, cls._made[key])

    def rank(self) -> int:
        """0 for a two, up to 12 for an ace."""
        return self.id % 13

    def suit(self) -> int:
        """0 to 3 for clubs, diamonds, hearts and spades."""
        return self.id // 13

    def points(self) -> int:
        """Ace 4, king 3, queen 2, jack 1, the rest 0."""
        return max(0, self.rank() - 8)

    def _place(self) -> int:
        return self.id

    def __lt__(self, other: Card) -> bool:
        return self._place() < other._place() if self._like(other) else NotImplemented

    def __le__(self, other: Card) -> bool:
        return self._place() <= other._place() if self._like(other) else NotImplemented

    def _like(self, other: object) -> bool:
        return isinstance(other, Card) and type(self)._place is type(other)._place

    def __index__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return CARD_FACES[self.id]

    def __reduce__(self) -> tuple[type[Self], tuple[int]]:
        return type(self), (self.id,)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def _repr_svg_(self) -> str:
        with loading():
            from .pictures import cards_svg

        return cards_svg([self.id])


class BlackjackCard(Card):
    """A card with blackjack's points, ordered by rank alone."""

    __slots__ = ()

    def points(self) -> int:
        """Ace 11, faces 10, the rest their number."""
        return 11 if self.rank() == ACE else min(self.rank() + 2, 10)

    def _place(self) -> int:
        return self.rank()


AnyCard = TypeVar("AnyCard", bound=Card)


def new_deck(cls: type[AnyCard] = Card) -> list[AnyCard]:  # type: ignore[assignment]
    """The 52 cards in order."""
    return [cls(card) for card in range(52)]


def points(cards: Cards) -> int:
    """The sum of the cards' points."""
    given = parse_cards(cards) if isinstance(cards, str) else each_card(cards)
    return sum((card if isinstance(card, Card) else Card(card)).points() for card in given)


def card_id(card: CardLike) -> int:
    """The id of a `Card`, a card's text or an id."""
    if isinstance(card, str):
        return CARD_SPELLINGS[card] if card in CARD_SPELLINGS else parse_card(card)
    if type(card) is int and 0 <= card < 52:
        return card
    if isinstance(card, Card):
        return card.id
    number = whole_number(card)
    if number is not None and 0 <= number < 52:
        return number
    if is_missing(card):
        raise CardError("a card is missing")
    if printed_card(card) is not None:
        raise CardError(f"{quoted(card)} is another library's card: use interop.from_objects")
    raise CardError(f"{quoted(card)} is not a card: ids are integers from 0 to 51")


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


def each_card(cards: Any) -> Iterable[Any]:
    """The items of one hand. A table is refused: iterating it would give its column labels."""
    if type(cards) in (list, tuple):
        return cast(Iterable[Any], cards)
    if isinstance(cards, Card):
        return [cards]
    if len(getattr(cards, "shape", ())) > 1:
        raise CardError("a table is not one hand; score_many and equity_many take many")
    if not is_many(cards):
        raise CardError(f"cards are text or a list of cards, not {quoted(cards)}")
    return items_of(cards)


CARDS = tuple(new_deck(Card))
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


def cards_in(mask: int) -> tuple[Card, ...]:
    """The cards of a mask, from the highest rank down."""
    return tuple(sorted((CARDS[card] for card in ids_in(mask)), key=Card.rank, reverse=True))


def card_text(cards: Iterable[Card]) -> str:
    """Cards in plain letters: As Td."""
    return " ".join([CARD_NAMES[card.id] for card in cards])
