"""Ranges of Hold'em hands."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from types import MappingProxyType

from .cards import CARDS, Card, Cards, card_mask
from .errors import DealError, RangeError, quoted
from .notation import is_cards
from .range_text import (
    GRID,
    STARTING_HANDS,
    Weights,
    chart_order,
    combo_cards,
    combo_text,
    format_range,
    parse_range,
)


class Range:
    """Weights from 0 to 1 over the 1,326 combos: `Range("TT+, AKs, A5s-A2s:0.5")`.

    `|` keeps the greater weight of each combo, `&` the lesser, and `-` what is left over.
    """

    __slots__ = ("_weights",)

    def __init__(self, text: str | Range = "") -> None:
        if not isinstance(text, str | Range):
            raise RangeError(f"a range is made from text, not {quoted(text)}")
        self._weights: Weights = parse_range(text) if isinstance(text, str) else text._weights

    @classmethod
    def _of(cls, weights: Weights) -> Range:
        made = cls()
        made._weights = {combo: weight for combo, weight in weights.items() if weight > 0}
        return made

    @property
    def by_mask(self) -> Mapping[int, float]:
        """The weights, by the mask of each combo's two ids."""
        return MappingProxyType(self._weights)

    def weight(self, combo: Cards) -> float:
        """The weight of two cards; 0 if they are not in the range."""
        mask = card_mask(combo)
        if mask.bit_count() != 2:
            raise DealError(f"a combo is two cards, not {mask.bit_count()}")
        return self._weights.get(mask, 0.0)

    def starting_hands(self) -> dict[str, float]:
        """The mean weight of each starting hand, such as "AKs", that has any."""
        means = {
            label: sum(self._weights.get(combo, 0) for combo in combos) / len(combos)
            for label, combos in STARTING_HANDS.items()
        }
        return {label: mean for label, mean in means.items() if mean}

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each combo, for JSON or a data frame."""
        combos = sorted(self._weights, key=chart_order)
        return [{"combo": combo_text(combo), "weight": self._weights[combo]} for combo in combos]

    @property
    def summary(self) -> str:
        """The size in words: "34 combos, 2.6% of hands"."""
        weighted = sum(self._weights.values())
        by_weight = "" if weighted == len(self) else f" ({weighted:,.1f} by weight)"
        combos = f"{len(self):,} combo{'s' * (len(self) != 1)}"
        return f"{combos}{by_weight}, {weighted / 1326:.1%} of hands"

    def __len__(self) -> int:
        return len(self._weights)

    def __iter__(self) -> Iterator[tuple[Card, Card]]:
        for combo in sorted(self._weights, key=chart_order):
            high, low = combo_cards(combo)
            yield CARDS[high], CARDS[low]

    def __contains__(self, hand: Cards | Range) -> bool:
        """Whether two cards, or all the combos of a range or its text, are in this one."""
        if isinstance(hand, str | Range):
            try:
                combos = Range(hand)._weights.keys()
                return bool(combos) and combos <= self._weights.keys()
            except RangeError:
                if not is_cards(str(hand)):
                    raise
        return self.weight(hand) > 0  # type: ignore[arg-type]

    def __or__(self, other: Range | str) -> Range:
        theirs = Range(other)._weights
        return Range._of(theirs | {c: max(w, theirs.get(c, 0)) for c, w in self._weights.items()})

    def __and__(self, other: Range | str) -> Range:
        theirs = Range(other)._weights
        return Range._of({c: min(w, theirs.get(c, 0)) for c, w in self._weights.items()})

    def __sub__(self, other: Range | str) -> Range:
        theirs = Range(other)._weights
        mine = self._weights.items()
        return Range._of({c: round(w - theirs[c], 12) if c in theirs else w for c, w in mine})

    def __eq__(self, other: object) -> bool:
        return self._weights == other._weights if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._weights.items()))

    def __str__(self) -> str:
        return format_range(self._weights)

    def __repr__(self) -> str:
        return f"Range({str(self)!r})"

    def _repr_svg_(self) -> str:
        from .pictures import grid_svg

        return grid_svg(GRID, self.starting_hands(), [str(self), self.summary], "weight")
