"""The 52 cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final, Self, SupportsIndex, cast

from ..compiled import Unchecked, freeze, i64, mypyc_attr
from ..errors import CardError, quoted
from ..loading import loading
from .keys import card_key
from .masks import ACE, ids_in
from .spellings import (
    CARD_FACES,
    CARD_NAMES,
    CARD_SPELLINGS,
    RANK_SPELLINGS,
    parse_card,
)
from .values import is_many, is_missing, items_of, printed_card, whole_number

CardLike = str | SupportsIndex
Cards = str | Iterable[CardLike]
_made: Final[dict[tuple[type, int], Any]] = {}


@mypyc_attr(allow_interpreted_subclasses=True)
class Card:
    """One of the 52 cards: `Card(51)`, `Card("as")`, `Card("A♠")` or `Card("A", "♠")`.

    Each class has one object for each card, so equal cards are the same object.
    """

    __slots__ = ("_bit", "_key", "id")
    id: int
    _bit: i64
    _key: i64

    def __new__(cls, card: CardLike, suit: str | Unchecked | None = None) -> Self:
        if suit is not None:
            if str(card) not in RANK_SPELLINGS:
                raise CardError(f"{quoted(card)} is not a rank")
            card = f"{card}{suit}"
        number = card_id(card)
        if (cls, number) not in _made:
            new = super().__new__(cls)
            object.__setattr__(new, "id", number)
            object.__setattr__(new, "_bit", 1 << number)
            object.__setattr__(new, "_key", card_key(number))
            _made.setdefault((cls, number), new)
        return cast(Self, _made[cls, number])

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

    def __lt__(self, other: Any) -> bool:
        return self._place() < other._place() if self._like(other) else NotImplemented

    def __le__(self, other: Any) -> bool:
        return self._place() <= other._place() if self._like(other) else NotImplemented

    def __ne__(self, other: object) -> Any:
        """The opposite of a subclass's `__eq__`. mypyc's own would hide the one in `object`."""
        return cast(Any, object).__ne__(self, other)  # it may be NotImplemented

    def _like(self, other: object) -> bool:
        return isinstance(other, Card) and type(self)._place is type(other)._place

    def __index__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return CARD_FACES[self.id]

    def __reduce__(self) -> tuple[type[Self], tuple[int]]:
        return type(self), (self.id,)

    def _repr_svg_(self) -> str:
        with loading():
            from ..pictures.svg import cards_svg

        return cards_svg([repr(self)])


freeze(Card, "a card cannot be changed")


@mypyc_attr(allow_interpreted_subclasses=True)
class BlackjackCard(Card):
    """A card with blackjack's points, ordered by rank alone."""

    __slots__ = ()

    def points(self) -> int:
        """Ace 11, faces 10, the rest their number."""
        return 11 if self.rank() == ACE else min(self.rank() + 2, 10)

    def _place(self) -> int:
        return self.rank()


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


CARDS: Final = tuple([Card(card) for card in range(52)])


def cards_in(mask: int) -> tuple[Card, ...]:
    """The cards of a mask, from the highest rank down."""
    return tuple(sorted((CARDS[card] for card in ids_in(mask)), key=Card.rank, reverse=True))


def card_text(cards: Iterable[Card]) -> str:
    """Cards in plain letters: As Td."""
    return " ".join([CARD_NAMES[card.id] for card in cards])
