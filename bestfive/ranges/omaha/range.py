"""Ranges of four, five or six cards."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from math import comb
from types import MappingProxyType
from typing import Any

import numpy as np

from ...cards.card import Card, Cards, card_text
from ...cards.masks import ids_in
from ...cards.reading import card_mask
from ...cards.spellings import CARD_NAMES, find_cards, is_cards
from ...errors import LimitError, PokerError, RangeError
from ...games import Game
from ...native.types import Array
from ...pictures.figures import Bar, Bars, Figure, Page, Section, Table
from ..ordering_files import Ordering, read_ordering
from ..range import Range, range_game
from . import make_up
from .clauses import clause_for
from .listed import ALL_SUITS, hand_mask, hand_text, named_hands, read_listed
from .percentages import ordering_for
from .reading import read_omaha_range
from .weighted import Named, WeightedHands, joined

MOST_LISTED = 500_000  # hands, in a dict or in records; iterating has no limit
_SHARE = re.compile(r"(?<![@0-9.])[0-9.]+%")


class OmahaRange(Range):
    """What `Range` makes for a game in which two of four to six hole cards must play."""

    __slots__ = ("weighted",)

    def __init__(
        self,
        text: str | Range | Iterable[Any] = "",
        game: str | Game | None = None,
        *,
        ordering: Ordering | None = None,
    ) -> None:
        self._game = range_game(text, game)
        self.weighted = self._read(text, ordering)

    def _read(self, given: object, ordering: Ordering | None = None) -> WeightedHands:
        game, size = self._game, self._game.hole_cards[0]
        if not isinstance(given, Range):
            classes = None if ordering is None else read_ordering(ordering, size)
            if isinstance(given, str):
                return read_omaha_range(given, game, classes)
            return read_listed(given, game, classes)
        same_cards = given.game.hole_cards[0] == size and given.game.deck == game.deck
        if not (isinstance(given, OmahaRange) and same_cards):
            raise RangeError(f"a range of {given.game.name} has no hand of {game.name}")
        if ordering_for(given.game) != ordering_for(game) and _SHARE.search(str(given)):
            raise RangeError(
                f"this range has a percentage of the hands of {given.game.name}, not {game.name}; "
                "make it with game="
            )
        return given.weighted

    def _having(self, weighted: WeightedHands) -> OmahaRange:
        made = OmahaRange(self)
        made.weighted = weighted
        return made

    def _narrowed(self, narrow: Callable[[Named], Named], named_suits: int) -> OmahaRange:
        layers = ((weight, narrow(layer)) for weight, layer in self.weighted.layers.items())
        made = self._having(self.weighted.with_layers(layers))
        made.weighted.named_suits |= named_suits
        return made

    @property
    def by_mask(self) -> Mapping[int, float]:
        if len(self) > MOST_LISTED:
            raise LimitError(f"at most {MOST_LISTED:,} hands are listed at once; iterate instead")
        masks, weights = self.weighted.listed()
        return MappingProxyType(dict(zip(masks.tolist(), weights.tolist(), strict=True)))

    @property
    def total(self) -> float:
        return self.weighted.total

    def weight(self, combo: Cards) -> float:
        return self.weighted.weight(hand_mask(combo, self.weighted.size))

    def without(self, cards: Cards) -> Range:
        gone = ",".join(CARD_NAMES[card] for card in ids_in(card_mask(cards)))
        return self - gone

    def only(self, masks: Iterable[int]) -> Range:
        chosen = named_hands(self.weighted.size, list(masks))
        return self._narrowed(lambda layer: layer.within(chosen), ALL_SUITS)

    def where(self, filter: str, board: Cards, dead: Cards = "") -> Range:
        clause = clause_for(filter, board, dead, self._game)

        def narrowed(layer: Named) -> Named:
            kept = clause.among(layer.hands)
            return (
                layer if kept == layer.hands else Named(kept, joined(layer.text, ":", clause.text))
            )

        return self._narrowed(narrowed, clause.named_suits)

    def to_array(self) -> Array:
        raise PokerError(f"a vector of weights is for two cards, not for {self._game.name}")

    def starting_hands(self) -> dict[str, float]:
        raise PokerError(f"the chart of starting hands is for two cards, not for {self._game.name}")

    def records(self) -> list[dict[str, object]]:
        weights = self.by_mask
        return [{"combo": hand_text(mask), "weight": weights[mask]} for mask in self._masks()]

    def to_dict(self) -> dict[str, object]:
        return {
            "range": str(self),
            "combos": len(self),
            "share": self.total / comb(self._game.deck.bit_count(), self.weighted.size),
            "suits": make_up.by_suits(self.weighted),
            "pairs": make_up.by_pairs(self.weighted),
            "examples": [card_text(hand) for hand in make_up.examples(self.weighted)],
        }

    def __len__(self) -> int:
        return len(self.weighted)

    def _masks(self) -> Iterator[int]:
        """From the highest ranks down."""
        hands = self.weighted.at_least(0).hands
        for row in np.flatnonzero(hands.row_counts)[::-1]:
            yield from hands.masks(np.array([row]))[::-1].tolist()

    def __iter__(self) -> Iterator[tuple[Card, ...]]:
        return map(make_up.high_first, self._masks())

    def __contains__(self, hand: Cards | Range) -> bool:
        """Whether a hand, or all the hands of a range or its text, are in this one."""
        if not isinstance(hand, str | Range) or (isinstance(hand, str) and self._is_hand(hand)):
            return self.weight(hand) > 0
        theirs = self._read(hand).at_least(0).hands
        return bool(theirs) and theirs <= self.weighted.at_least(0).hands

    def _is_hand(self, text: str) -> bool:
        return is_cards(text) and len(find_cards(text)) == self.weighted.size and "," not in text

    def __or__(self, other: Range | str) -> Range:
        return self._having(self.weighted | self._read(other))

    def __and__(self, other: Range | str) -> Range:
        return self._having(self.weighted & self._read(other))

    def __sub__(self, other: Range | str) -> Range:
        return self._having(self.weighted - self._read(other))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Range):
            return NotImplemented
        return isinstance(other, OmahaRange) and self.weighted == other.weighted

    def __hash__(self) -> int:
        return hash(self.weighted)

    def __str__(self) -> str:
        return str(self.weighted)

    def text_beside(self, cards: Cards) -> str:
        return str(self)

    def page(self) -> Page:
        def bars(title: str, weights: dict[str, float]) -> Bars:
            shown = [Bar(n, w / self.total, f"{round(w):,}") for n, w in weights.items()]
            return Bars(title, shown, "combos")

        hands = [" ".join(map(repr, hand)) for hand in make_up.examples(self.weighted)]
        rows = [[*hands[start : start + 3], "", ""][:3] for start in range(0, len(hands), 3)]
        figures: list[Figure] = [
            bars("Suits", make_up.by_suits(self.weighted)),
            bars("Pairs", make_up.by_pairs(self.weighted)),
            Table("", ["Examples", "", ""], rows),
        ]
        return Page([str(self), self.summary], [Section(figures)] if self else [])
