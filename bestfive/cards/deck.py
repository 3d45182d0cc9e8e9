"""A list of the 52 cards, and a deck to shuffle and deal from."""

from collections.abc import Iterator, Sequence
from operator import index
from random import Random, SystemRandom
from typing import Self, TypeVar, overload

from ..errors import DealError, quoted
from .card import CARDS, Card, Cards
from .reading import card_mask
from .values import whole_number

AnyCard = TypeVar("AnyCard", bound=Card)


@overload
def new_deck() -> list[Card]: ...
@overload
def new_deck(cls: type[AnyCard]) -> list[AnyCard]: ...
def new_deck(cls: type[Card] = Card) -> Sequence[Card]:
    """The 52 cards in order."""
    return [cls(card) for card in range(52)]


class Deck:
    """The 52 cards in order, less those in `without`.

    A deck has its own generator: repeatable given a `seed`, the system's entropy otherwise.
    """

    def __init__(self, without: Cards = "", *, seed: int | None = None) -> None:
        left_out = card_mask(without)
        self._cards = [card for card in CARDS if not left_out >> card.id & 1]
        self._seeded = None if seed is None else Random(index(seed))

    @property
    def _random(self) -> Random:
        return self._seeded or SystemRandom()

    def shuffle(self, seed: int | None = None) -> Self:
        """Shuffle the cards that are left. A `seed` restarts the deck's generator."""
        if seed is not None:
            self._seeded = Random(index(seed))
        self._random.shuffle(self._cards)
        return self

    def cut(self, count: int | None = None) -> Self:
        """Move `count` cards, or a random number of them, from the top to the bottom."""
        if count is None:
            count = self._random.randrange(1, max(len(self), 2))
        top = self._take(count, "cut")
        self._cards += top
        return self

    def deal(self, count: int = 1) -> list[Card]:
        """Take `count` cards off the top."""
        return self._take(count, "deal")

    def draw(self) -> Card:
        """Take one card from anywhere in the deck."""
        if not self._cards:
            raise DealError("cannot draw a card: the deck is empty")
        return self._cards.pop(self._random.randrange(len(self)))

    def _take(self, count: int, verb: str) -> list[Card]:
        if whole_number(count) is None:
            raise DealError(f"cannot {verb} {quoted(count)} cards: give a whole number")
        if not 0 <= count <= len(self):
            raise DealError(f"cannot {verb} {count} from a deck with {len(self)} cards left")
        top, self._cards = self._cards[:count], self._cards[count:]
        return top

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __repr__(self) -> str:
        return f"<Deck of {len(self)} cards>"
