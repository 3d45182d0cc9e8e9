"""Dicts of figures in which a card or a hand is found however it is spelled."""

from typing import Any, TypeVar

from ..cards.card import Card
from ..cards.reading import card_mask
from ..cards.spellings import RANKS
from ..errors import PokerError
from .chart import combo_text

Key = TypeVar("Key")
Value = TypeVar("Value")


class AnySpelling(dict[Key, Value]):
    def _usual(self, key: Any) -> Any:
        """The spelling under which a key is kept."""
        raise NotImplementedError

    def _find(self, key: Any) -> Any:
        try:
            return self._usual(key)
        except PokerError:
            return key

    def __getitem__(self, key: Any) -> Value:
        return super().__getitem__(self._find(key))

    def __contains__(self, key: object) -> bool:
        return super().__contains__(self._find(key))

    def get(self, key: Any, default: Any = None, /) -> Any:
        return super().get(self._find(key), default)


class ByCard(AnySpelling[Card, Value]):
    """Keyed by `Card`s. "As" finds the ace of spades too."""

    def _usual(self, key: Any) -> Any:
        return Card(key)


class ByCombo(AnySpelling[str, float]):
    """Keyed by text such as "AdKd". "Kd Ad", or the two `Card`s, find the same."""

    def _usual(self, key: Any) -> Any:
        combo = card_mask(key)
        return combo_text(combo) if combo.bit_count() == 2 else key


class ByStartingHand(AnySpelling[str, float]):
    """Keyed by text such as "ATs". "tas" and "A10s" find the same."""

    def _usual(self, key: Any) -> Any:
        if not isinstance(key, str):
            return key
        text = key.strip().upper().replace("10", "T")
        return "".join(sorted(text[:2], key=RANKS.find, reverse=True)) + text[2:].lower()
