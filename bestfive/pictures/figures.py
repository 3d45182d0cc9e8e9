"""What a picture shows, as plain values, to be drawn as SVG or on a terminal."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .colours import Palette, percent

_WORTH_SHOWING = 0.03  # a spread within a cell


class Cell(NamedTuple):
    label: str
    value: float | None  # None leaves the cell blank
    parts: Mapping[str, float] = {}  # the value of each combo that can be dealt, such as "AhKh"

    @property
    def spread(self) -> float:
        return max(self.parts.values()) - min(self.parts.values()) if self.parts else 0

    @property
    def is_split(self) -> bool:
        """Whether one figure for the whole cell would hide how its suits differ."""
        return self.value is not None and self.spread >= _WORTH_SHOWING

    @property
    def span(self) -> str:
        """The cell's value, or its least and greatest if it is split."""
        if self.is_split:
            return f"{min(self.parts.values()) * 100:.0f}-{max(self.parts.values()) * 100:.0f}"
        return "" if self.value is None else percent(self.value)


class Grid(NamedTuple):
    title: str
    rows: Sequence[Sequence[Cell]]
    palette: Palette
    shows_spans: bool = True  # else a split cell has its mean, with its parts only in colour

    def figure(self, cell: Cell) -> str:
        return cell.span if self.shows_spans or cell.value is None else percent(cell.value)


class Bar(NamedTuple):
    label: str
    share: float
    amount: str = ""


class Bars(NamedTuple):
    title: str
    bars: Sequence[Bar]
    counts: str = ""  # what the amounts are of


class Curve(NamedTuple):
    """Steps from left to right: each has a height, and ends at a share of the width."""

    name: str
    ends: Sequence[float]
    heights: Sequence[float]


class Curves(NamedTuple):
    title: str
    curves: Sequence[Curve]
    across: str  # what the width is


class Table(NamedTuple):
    title: str
    header: Sequence[str]  # one that starts with ">" heads a column of numbers
    rows: Sequence[Sequence[str]]
    shaded: tuple[int, Palette] | None = None  # a column of percentages, and its colours

    def shades(self) -> list[tuple[str, str]]:
        """For each row, the fill and the ink of the shaded column."""
        if self.shaded is None:
            return []
        column, palette = self.shaded
        return [palette.shade(float(row[column].removesuffix("%")) / 100) for row in self.rows]


Figure = Grid | Bars | Curves | Table


class Section(NamedTuple):
    """Figures one above the other, in one column or two."""

    left: Sequence[Figure]
    right: Sequence[Figure] = ()


class Page(NamedTuple):
    headline: Sequence[str]
    sections: Sequence[Section]
    title: str = ""  # the user's own

    def named(self, name: str) -> "Page":
        """With a player's name, if there is one, before the headline."""
        first, *rest = self.headline
        return self._replace(headline=[f"{name}: {first}", *rest]) if name else self

    def joined(self, other: "Page") -> "Page":
        return Page(
            [*self.headline, *other.headline], [*self.sections, *other.sections], self.title
        )
