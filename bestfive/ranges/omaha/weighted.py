"""A range as *layers*: for each weight, the set of the hands that have it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import reduce
from itertools import chain
from typing import NamedTuple

import numpy as np

from ...native.types import Array
from .hand_set import HandSet
from .limits import check_weights


class Named(NamedTuple):
    """A set of hands, and range text for it. An operand that changes nothing leaves no text."""

    hands: HandSet
    text: str

    def union(self, other: Named) -> Named:
        if other.hands <= self.hands:
            return self
        if self.hands <= other.hands:
            return other
        return Named(self.hands | other.hands, f"{self.text},{other.text}")

    def within(self, other: Named) -> Named:
        if self.hands <= other.hands:
            return self
        if other.hands <= self.hands:
            return other
        return Named(self.hands & other.hands, joined(self.text, ":", other.text))

    def less(self, other: Named) -> Named:
        left = self.hands - other.hands
        return self if left == self.hands else Named(left, joined(self.text, "!", other.text))


def _outside_brackets(text: str) -> str:
    """Text less all that is in ( ), [ ] or { }."""
    depth, kept = 0, []
    for piece in re.split(r"([][(){}])", text):
        depth += {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}.get(piece, 0)
        kept.append("" if depth else piece)
    return "".join(kept)


def grouped(text: str, marks: str = ",") -> str:
    """In parentheses, if it has any of these operators outside them."""
    return f"({text})" if set(marks) & set(_outside_brackets(text)) else text


def joined(left: str, operator: str, right: str) -> str:
    return grouped(left) + operator + grouped(right, ",:!" if operator == "!" else ",")


class WeightedHands:
    """`layers` goes from the greatest weight down. None is empty, and no hand is in two."""

    def __init__(self, size: int, layers: Iterable[tuple[float, Named]], named_suits: int) -> None:
        """Where the given layers overlap, the first keeps the hand. A weight of 0 leaves it out."""
        self.size = size
        self.named_suits = named_suits  # a bit for each; the text treats the other suits alike
        self.written = ""  # the text that it was read from, if the parts of that overlap
        kept: dict[float, Named] = {}
        for weight, layer in layers:
            for earlier in kept.values():
                layer = layer.less(earlier)
            if layer.hands:
                kept[weight] = kept[weight].union(layer) if weight in kept else layer
                check_weights(kept, size)
        self.layers = {weight: kept[weight] for weight in sorted(kept, reverse=True) if weight > 0}

    def __len__(self) -> int:
        return sum(len(layer.hands) for layer in self.layers.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WeightedHands) and self._sets() == other._sets()

    def __hash__(self) -> int:
        return hash((*self._sets(),))

    def _sets(self) -> list[tuple[float, HandSet]]:
        return [(weight, layer.hands) for weight, layer in self.layers.items()]

    def __str__(self) -> str:
        by_layer = ",".join(part_text(own.text, weight) for weight, own in self.layers.items())
        return self.written or by_layer

    @property
    def total(self) -> float:
        """The sum of the hands' weights."""
        return sum(weight * len(hands) for weight, hands in self._sets())

    def weight(self, mask: int) -> float:
        return next((weight for weight, hands in self._sets() if mask in hands), 0.0)

    def at_least(self, least: float) -> Named:
        chosen = [layer for weight, layer in self.layers.items() if weight >= least]
        return reduce(Named.union, chosen) if chosen else Named(HandSet.none(self.size), "")

    def listed(self) -> tuple[Array, Array]:
        """Every mask, in rising order, and its weight. It takes 16 bytes a hand or more."""
        if len(self.layers) == 1:
            ((weight, hands),) = self._sets()
            masks = hands.masks()
            masks.sort()
            return masks, np.full(len(masks), weight)
        masks = np.concatenate([np.empty(0, np.int64), *(h.masks() for _, h in self._sets())])
        weights = np.repeat([*self.layers], [len(hands) for _, hands in self._sets()])
        order = masks.argsort()
        return masks[order], weights[order]

    def without(self, cards: int) -> WeightedHands:
        """For a spot in which these cards are gone. It has the same text, and the same suits."""
        layers = [
            (w, Named(hands.without(cards), text)) for w, (hands, text) in self.layers.items()
        ]
        made = self.with_layers(layers)
        made.written = self.written
        return made

    def with_layers(self, layers: Iterable[tuple[float, Named]]) -> WeightedHands:
        """Like this one, with other layers that are in order and do not overlap."""
        made = WeightedHands(self.size, [], self.named_suits)
        made.layers = {weight: layer for weight, layer in layers if layer.hands}
        return made

    def __or__(self, other: WeightedHands) -> WeightedHands:
        both = sorted([*self.layers.items(), *other.layers.items()], key=lambda pair: -pair[0])
        by_weight: dict[float, Named] = {}
        for weight, layer in both:
            by_weight[weight] = by_weight[weight].union(layer) if weight in by_weight else layer
        return self._combined(other, by_weight.items())

    def __and__(self, other: WeightedHands) -> WeightedHands:
        weights = sorted({*self.layers, *other.layers}, reverse=True)
        layers = ((least, self.at_least(least).within(other.at_least(least))) for least in weights)
        return self._combined(other, layers)

    def __sub__(self, other: WeightedHands) -> WeightedHands:
        theirs = other.at_least(0)
        meeting = [
            (round(weight - taken, 12), own, layer)
            for weight, own in self.layers.items()
            for taken, layer in other.layers.items()
            if taken < weight and own.hands.meets(layer.hands)
        ]
        left = [weight for weight, own in self.layers.items() if not own.hands <= theirs.hands]
        check_weights([*left, *(weight for weight, _, _ in meeting)], self.size)
        untouched = ((weight, self.layers[weight].less(theirs)) for weight in left)
        lightened = ((weight, own.within(layer)) for weight, own, layer in meeting)
        return self._combined(other, chain(untouched, lightened))

    def _combined(
        self, other: WeightedHands, layers: Iterable[tuple[float, Named]]
    ) -> WeightedHands:
        return WeightedHands(self.size, layers, self.named_suits | other.named_suits)


def part_text(text: str, weight: float) -> str:
    return text if weight == 1 else f"{grouped(text)}@{_percentage(weight)}"


def _percentage(weight: float) -> str:
    """With every digit, so that it reads back, and with a sign where it might be a fraction."""
    digits = f"{Decimal(repr(weight)).scaleb(2):f}"
    return digits if weight > 0.01 else f"{digits}%"
