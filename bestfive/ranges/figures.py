"""The chart of starting hands as a figure, shaded by weight or by equity."""

from collections.abc import Mapping

from ..cards.masks import DECK_MASK
from ..pictures.colours import EQUITY, WEIGHT, percent
from ..pictures.figures import Cell, Figure, Grid, Table
from .chart import STARTING_HANDS, Weights, chart_order, combo_text, grid_for

_MOST_LISTED = 8


def weight_chart(title: str, weights: Weights, deck: int, live: int) -> Grid:
    """A cell's weight is the mean over those of its combos that the `live` cards allow."""

    def cell(label: str) -> Cell:
        combos = [combo for combo in _combos(label) if combo & live == combo]
        parts = {combo_text(combo): weights.get(combo, 0.0) for combo in combos}
        return Cell(label, sum(parts.values()) / len(parts) if any(parts.values()) else None, parts)

    rows = [list(map(cell, labels)) for labels in grid_for(deck)]
    return Grid(title, rows, WEIGHT, shows_spans=False)


def live_means(weights: Mapping[int, float], live: int) -> dict[str, float]:
    """The figures of `weight_chart`, by starting hand."""
    rows = weight_chart("", {**weights}, DECK_MASK, live).rows
    return {cell.label: cell.value for row in rows for cell in row if cell.value}


def heat_map(
    title: str, means: Mapping[str, float], by_combo: Mapping[str, float], deck: int
) -> tuple[list[Figure], list[Figure]]:
    """The chart shaded by equity, and a table of the hands whose suits matter most, if any do."""

    def cell(label: str) -> Cell:
        parts = {n: by_combo[n] for n in map(combo_text, _combos(label)) if n in by_combo}
        return Cell(next(iter(parts)) if len(parts) == 1 else label, means.get(label), parts)

    rows = [list(map(cell, labels)) for labels in grid_for(deck)]
    split = sorted((c for row in rows for c in row if c.is_split), key=lambda c: -c.spread)
    listed = [
        [c.label, *_extreme(c, best=True), *_extreme(c, best=False)] for c in split[:_MOST_LISTED]
    ]
    table = Table("Where suits matter most", ["Hand", "Best", ">", "Worst", ">"], listed)
    return [Grid(title, rows, EQUITY)], [table] if listed else []


def _combos(label: str) -> list[int]:
    return sorted(STARTING_HANDS[label], key=chart_order)


def _extreme(cell: Cell, best: bool) -> tuple[str, str]:
    combo = (max if best else min)(cell.parts, key=cell.parts.__getitem__)
    return combo, percent(cell.parts[combo])
