"""A page of figures on a terminal of 80 columns."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from rich.console import Group, RenderableType
from rich.table import Table as RichTable
from rich.text import Text

from ..cards.spellings import SUIT_SYMBOLS, SUITS
from ..pictures.colours import Palette
from ..pictures.figures import Bars, Cell, Curves, Figure, Grid, Page, Table
from ..text import on_one_line
from .terminal import Terminal, columns

_CELL, _SMALL_CELL = 6, 4  # thirteen fit in 80 columns; and beside a column of figures
_SIDE = 80 - 13 * _SMALL_CELL - 1
_LEFT_BARS, _RIGHT_BARS = 37, 41  # side by side; the longest labels are on the right
_LONGEST = 2 * 80  # of a line of the headline, so that even ten players' are on the screen
_PLOT_WIDTH, _PLOT_HEIGHT = 60, 11
_MARKS = ("*", "blue"), ("o", "dark_orange"), ("+", "green"), ("x", "magenta")


def show_page(page: Page) -> None:
    """The headline comes last, so that it is on the screen however tall the rest is."""
    terminal = Terminal()
    for left, right in page.sections:
        is_chart_and_bars = right and isinstance(left[0], Grid) and isinstance(right[0], Bars)
        if is_chart_and_bars and terminal.width >= 80:
            both = RichTable.grid(padding=(0, 1, 0, 0))
            both.add_column(width=13 * _SMALL_CELL)
            both.add_column(min_width=_SIDE)
            both.add_row(*(_column(terminal, side, compact=True) for side in (left, right)))
            terminal.print(both)
        elif right and all(isinstance(f, Bars) for f in (*left, *right)) and terminal.width >= 80:
            both = RichTable.grid(padding=(0, 2, 0, 0))
            both.add_row(_beside(left, _LEFT_BARS), _beside(right, _RIGHT_BARS))
            terminal.print(both)
        else:
            terminal.print(_column(terminal, [*left, *right], compact=False))
        terminal.print()
    if page.title:
        terminal.print(on_one_line(page.title), style="bold")
    for words in page.headline:
        shown = words if len(words) <= _LONGEST else f"{words[: _LONGEST - 3]}..."
        terminal.print(Text(on_one_line(shown)), soft_wrap=True)


def show_figure(terminal: Terminal, figure: Figure) -> None:
    terminal.print(_column(terminal, [figure], compact=False))


def _column(terminal: Terminal, figures: Sequence[Figure], compact: bool) -> RenderableType:
    parts: list[RenderableType] = []
    for figure in figures:
        parts += [""] if parts and not compact else []
        if figure.title and not (compact and isinstance(figure, Bars)):
            parts.append(Text(on_one_line(figure.title), "bold"))
        match figure:
            case Grid():
                parts += _small_grid(terminal, figure) if compact else _grid(terminal, figure)
            case Bars():
                parts += _small_bars(figure) if compact else [_bars(terminal, figure)]
            case Curves():
                parts += _curves(figure)
            case Table():
                parts.append(_table(figure))
    return Group(*parts)


def _beside(figures: Sequence[Figure], width: int) -> RenderableType:
    """Bars that stand beside others, with room for counts of Omaha hands."""
    blocks = [_small_bars(bars, width, 8) for bars in figures if isinstance(bars, Bars)]
    return Group(*[line for block in blocks for line in (Text(), *block)][1:])


def _style(palette: Palette, value: float | None) -> str:
    return "dim" if value is None else "{1} on {0}".format(*palette.shade(value))


def _line(pieces: Sequence[Text | tuple[str, str] | str]) -> Text:
    return Text.assemble(*pieces, no_wrap=True, overflow="crop")


def _grid(terminal: Terminal, grid: Grid) -> list[Text]:
    """Two lines a row: the labels, and the figures."""
    lines, width = [], max(min(_CELL, terminal.width // 13), _SMALL_CELL)
    for cells in grid.rows:
        lines.append(_line([(c.label.center(width), _style(grid.palette, c.value)) for c in cells]))
        lines.append(_line([_figure(grid, cell, width) for cell in cells]))
    return [*lines, _legend(grid.palette, width)]


def _figure(grid: Grid, cell: Cell, width: int) -> Text:
    """Under a split cell's figure, the colours run from its worst combo to its best."""
    has_room = len(grid.figure(cell)) <= width
    letters = grid._replace(shows_spans=grid.shows_spans and has_room).figure(cell).center(width)
    if not (cell.is_split and grid.shows_spans):
        return Text(letters, _style(grid.palette, cell.value))
    values = sorted(cell.parts.values())
    shown = [values[round(place * (len(values) - 1) / (width - 1))] for place in range(width)]
    return _line([(a, _style(grid.palette, v)) for a, v in zip(letters, shown, strict=True)])


def _small_grid(terminal: Terminal, grid: Grid) -> list[Text]:
    """A line a row, with a mark for a cell that is not whole. A blank cell is a dot."""
    lines = []
    for cells in grid.rows:
        texts = [" ." if c.value is None else c.label + _mark(terminal, c) for c in cells]
        styles = [_style(grid.palette, cell.value) for cell in cells]
        lines.append(_line([(t.ljust(_SMALL_CELL), s) for t, s in zip(texts, styles, strict=True)]))
    if any(cell.value not in (None, 1) for cells in grid.rows for cell in cells):
        lines.append(_legend(grid.palette, _CELL) + Text("  ~ in part", "dim"))
    return lines


def _mark(terminal: Terminal, cell: Cell) -> str:
    """The suit of a suited hand that is there in only one, or else ~ for a part of the hand."""
    there = [combo for combo, weight in cell.parts.items() if weight]
    if len(there) == 1 < len(cell.parts) and there[0][1] == there[0][3]:
        return there[0][1] if terminal.plain else SUIT_SYMBOLS[SUITS.index(there[0][1])]
    return "" if cell.value == 1 else "~"


def _legend(palette: Palette, width: int) -> Text:
    steps = pairwise(palette.bounds)
    ends = [
        (f"{round(100 * end, 1):g}%".rjust(width), _style(palette, (start + end) / 2))
        for start, end in steps
    ]
    return _line([f"{palette.name} to", " ", *ends])


def _bars(terminal: Terminal, figure: Bars) -> RichTable:
    table = columns("", f">{figure.counts}", ">", "")
    table.show_header = bool(figure.counts)
    for bar in figure.bars:
        table.add_row(
            on_one_line(bar.label), bar.amount, f"{bar.share:.1%}", terminal.bar(bar.share, 36)
        )
    return table


def _small_bars(figure: Bars, width: int = _SIDE, digits: int = 6) -> list[Text]:
    """With no room beside them, the bars lie behind the words."""
    labels = [bar.label.replace("backdoor flush draw", "backdoor flush") for bar in figure.bars]
    room = max([width - digits - 7, *map(len, labels)])
    lines = [Text(figure.title.ljust(room - 1) + figure.counts.rjust(digits + 1), "bold")]
    for label, bar in zip(labels, figure.bars, strict=True):
        lines.append(_line([f"{label:<{room}}{bar.amount:>{digits}}{bar.share:>7.1%}"]))
        lines[-1].stylize("#111111 on #afd7ff", 0, round(bar.share * len(lines[-1])))
    return lines


def _curves(figure: Curves) -> list[Text]:
    plot = [[(" ", "")] * _PLOT_WIDTH for _ in range(_PLOT_HEIGHT)]
    marks = [_MARKS[number % len(_MARKS)] for number in range(len(figure.curves))]
    for curve, mark in zip(figure.curves, marks, strict=True):
        for column in range(_PLOT_WIDTH):
            step = min(bisect_left(curve.ends, (column + 0.5) / _PLOT_WIDTH), len(curve.ends) - 1)
            row = plot[round((1 - curve.heights[step]) * (_PLOT_HEIGHT - 1))]
            row[column] = mark if row[column][0] == " " else ("#", "")
    lines = [
        _line([f"{1 - number / (_PLOT_HEIGHT - 1):4.0%} |", *row])
        for number, row in enumerate(plot)
    ]
    lines.append(Text(f"      0%{figure.across:-^{_PLOT_WIDTH - 6}}100%", "dim"))
    for curve, mark in zip(figure.curves, marks, strict=True):
        lines.append(Text.assemble("      ", mark, f" {on_one_line(curve.name)}"))
    return [*lines, Text("      # where curves meet", "dim")] if len(marks) > 1 else lines


def _table(figure: Table) -> RichTable:
    table = columns(*map(on_one_line, figure.header))
    shades = figure.shades()
    if figure.shaded:  # such tables stand one above the other, with their columns in line
        table.columns[0].min_width = 14
    for number, row in enumerate(figure.rows):
        cells = [Text(on_one_line(cell)) for cell in row]
        if figure.shaded is not None:
            cells[figure.shaded[0]].stylize("{1} on {0}".format(*shades[number]))
        table.add_row(*cells)
    return table
