"""A player's equity by combo, and the curve that it makes."""

from __future__ import annotations

from bisect import bisect_left
from itertools import accumulate
from numbers import Real

from ..errors import PokerError, quoted
from ..games import Game
from ..pictures.drawn import Drawn
from ..pictures.figures import Curve, Curves, Page, Section
from ..ranges.chart import STARTING_HANDS, chart_order, combo_text
from ..ranges.figures import heat_map
from ..ranges.lookup import ByCombo, ByStartingHand
from .combos import ComboFigures

_SAME = 1e-9  # figures this close differ only by rounding


class ComboEquities(ByCombo, Drawn):
    """The equity of each of a player's combos that can be dealt."""

    chances: dict[str, float]  # how often the player holds each, given the others' cards
    stderr: dict[str, float]  # of each equity; 0 when exact
    headline: list[str]
    game: Game

    @classmethod
    def of(cls, figures: ComboFigures, game: Game, headline: list[str]) -> ComboEquities:
        masks = figures.masks.tolist()
        order = sorted(range(len(masks)), key=lambda place: chart_order(masks[place]))
        names = [combo_text(masks[place]) for place in order]
        made = cls(zip(names, figures.equities[order].tolist(), strict=True))
        made.chances = ByCombo(zip(names, figures.chances[order].tolist(), strict=True))
        made.stderr = ByCombo(zip(names, figures.errors[order].tolist(), strict=True))
        made.game, made.headline = game, headline
        return made

    def starting_hands(self) -> dict[str, float]:
        """The mean of each starting hand, such as "AKs", over its combos as they are dealt."""
        equities, chances, means = dict(self), dict(self.chances), ByStartingHand()
        for label, combos in STARTING_HANDS.items():
            if dealt := [name for name in map(combo_text, combos) if name in equities]:
                won = sum(equities[name] * chances[name] for name in dealt)
                means[label] = won / sum(chances[name] for name in dealt)
        return means

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each combo, for JSON or a data frame."""
        rows = zip(self.items(), self.chances.values(), self.stderr.values(), strict=True)
        return [
            {"combo": combo, "equity": equity, "chance": chance, "stderr": stderr}
            for (combo, equity), chance, stderr in rows
        ]

    def to_dict(self) -> dict[str, object]:
        return {"starting_hands": self.starting_hands(), "combos": self.records()}

    def page(self) -> Page:
        chart, by_suit = heat_map(
            "Equity by hand", self.starting_hands(), dict(self), self.game.deck
        )
        return Page(self.headline, [Section(chart, by_suit)])


class Distribution(Drawn):
    """A player's combos from the best down. `shares[i]` of the range is `combos[i]` or above it."""

    def __init__(self, name: str, by_combo: ComboEquities) -> None:
        rows = zip(by_combo.items(), by_combo.chances.values(), strict=True)
        best_first = sorted(rows, key=lambda row: -round(row[0][1], 12))
        self.name, self._headline = name, by_combo.headline
        self.combos = tuple(combo for (combo, _), _ in best_first)
        self.equities = tuple(equity for (_, equity), _ in best_first)
        self.chances = tuple(chance for _, chance in best_first)
        self.shares = (*accumulate(self.chances[:-1]), 1.0)

    def at(self, share: float) -> float:
        """The least equity in the best `share` of the range: 0.5 gives the median."""
        check_share(share, "a share of the range")
        return self.equities[bisect_left(self.shares, share - _SAME)]

    def above(self, equity: float) -> float:
        """The share of the range that has this equity or more."""
        check_share(equity, "an equity")
        count = self.count_above(equity)
        return self.shares[count - 1] if count else 0.0

    def count_above(self, equity: float) -> int:
        return sum(own >= equity - _SAME for own in self.equities)

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each combo, best first, for JSON or a data frame."""
        rows = zip(self.combos, self.equities, self.chances, self.shares, strict=True)
        return [dict(zip(("combo", "equity", "chance", "share"), row, strict=True)) for row in rows]

    def to_dict(self) -> dict[str, object]:
        return {"name": self.name, "combos": self.records()}

    def page(self) -> Page:
        return Distributions([self]).page()

    def __repr__(self) -> str:
        quartiles = ", ".join(f"{self.at(quarter / 4):.0%}" for quarter in range(5))
        return f"<Distribution of {self.name}: from the best down, by quarters, {quartiles}>"


class Distributions(tuple[Distribution, ...], Drawn):
    """Each player's, drawn together."""

    def to_dict(self) -> dict[str, object]:
        return {"curves": [one.to_dict() for one in self]}

    def page(self) -> Page:
        curves = [Curve(one.name, one.shares, one.equities) for one in self]
        figure = Curves("Equity curves", curves, "share of the range, best first")
        return Page(self[0]._headline, [Section([figure])])


def check_share(value: float, what: str) -> None:
    is_number = isinstance(value, Real)
    if not (is_number and 0 <= value <= 1):
        hint = f"; for {value:g}%, write {value / 100:g}" if is_number and 1 < value <= 100 else ""
        raise PokerError(f"{what} is from 0 to 1, not {quoted(value)}{hint}")
