"""A page of figures as SVG."""

import re
from collections.abc import Sequence
from itertools import accumulate, cycle
from typing import NamedTuple
from unicodedata import east_asian_width

from .colours import BLACK, Palette, percent
from .figures import Bars, Cell, Curves, Figure, Grid, Page, Table
from .svg import AS_TEXT, Picture, box, document, line, moved, text, with_tip

_MARGIN, _GAP, _ROW, _HEADING = 16, 22, 20, 24
_WIDE, _NARROW = 13 * 46, 360  # a grid or a plot; bars and tables
_LABELS = 130
_GREY, _PALE, _BAR = "#666666", "#f0f0f0", "#5f87af"
_LINES = ("#005faf", ""), ("#d75f00", "7 4"), ("#008700", "2 3"), ("#870087", "10 3 2 3")
_SYMBOLS = dict(zip("cdhs", "♣♦♥♠", strict=True))


class _Panel(NamedTuple):
    width: float
    height: float
    parts: list[str]


def page_svg(page: Page) -> Picture:
    sections = [
        _side_by_side([_stacked([*map(_draw, column)]) for column in section if column])
        for section in page.sections
    ]
    width = max([_NARROW, *(section.width for section in sections)])
    whole = _stacked([_headline(page, width), *sections])
    size = whole.width + 2 * _MARGIN, whole.height + 2 * _MARGIN
    return document(*size, [moved(_MARGIN, _MARGIN, whole.parts)])


def _stacked(panels: Sequence[_Panel]) -> _Panel:
    tops = [0, *accumulate(panel.height + _GAP for panel in panels)]
    parts = [moved(0, top, panel.parts) for top, panel in zip(tops, panels, strict=False)]
    return _Panel(max(panel.width for panel in panels), tops[-1] - _GAP, parts)


def _side_by_side(panels: Sequence[_Panel]) -> _Panel:
    lefts = [0, *accumulate(panel.width + _GAP for panel in panels)]
    parts = [moved(left, 0, panel.parts) for left, panel in zip(lefts, panels, strict=False)]
    return _Panel(lefts[-1] - _GAP, max(panel.height for panel in panels), parts)


def _room_for(words: str, size: int) -> float:
    """No font is at hand, so this errs on the wide side."""
    ems = (1 if east_asian_width(c) in "WF" or c in "WM@%" else 0.68 for c in words)
    return size * sum(ems)


def _wrapped(words: str, size: int, width: float) -> list[str]:
    """Lines that break after a space or a comma, since range text has no spaces."""
    lines = [""]
    for piece in re.findall(r"[^ ,]{1,20}[ ,]*|[ ,]+", words):
        if lines[-1] and _room_for(lines[-1] + piece, size) > width:
            lines.append("")
        lines[-1] += piece
    return lines


def _headline(page: Page, width: float) -> _Panel:
    parts, bottom = [], 0
    titles = [(page.title, 19, "start bold")] if page.title else []
    for words, size, style in titles + [(words, 14, "start") for words in page.headline]:
        for row in _wrapped(words, size, width):
            bottom += size + 6
            parts.append(text(0, bottom - 5, row, size, style=style))
    return _Panel(width, bottom - 8, parts)


def _draw(figure: Figure) -> _Panel:
    match figure:
        case Grid():
            body = _grid(figure)
        case Bars():
            body = _bars(figure)
        case Curves():
            body = _curves(figure)
        case Table():
            body = _table(figure)
    rows = _wrapped(figure.title, 14, body.width) if figure.title else []
    heading = [text(0, 15 + _ROW * n, row, 14, style="start bold") for n, row in enumerate(rows)]
    top = _HEADING + _ROW * (len(rows) - 1) if rows else 0
    return _Panel(body.width, top + body.height, [*heading, moved(0, top, body.parts)])


def _grid(grid: Grid) -> _Panel:
    side = _WIDE // len(grid.rows[0])
    parts = [
        moved(side * column, side * row, _cell(grid, cell, side - 2))
        for row, cells in enumerate(grid.rows)
        for column, cell in enumerate(cells)
    ]
    bottom = side * len(grid.rows)
    return _Panel(_WIDE, bottom + 38, [*parts, moved(0, bottom + 8, _legend(grid.palette))])


def _cell(grid: Grid, cell: Cell, side: int) -> list[str]:
    centre = side / 2
    if cell.value is None:
        return [
            box(0, 0, side, side, _PALE, 3),
            text(centre, centre + 4, cell.label, ink="#8a8a8a"),
        ]
    fill, ink = grid.palette.shade(cell.value)
    middle = centre - 6 if cell.is_split else centre
    parts = [
        box(0, 0, side, side, fill, 3),
        text(centre, middle - 2, cell.label, 13, ink, "bold"),
        text(centre, middle + 11, grid.figure(cell), 11, ink),
    ]
    if cell.is_split:  # a strip with a piece for each combo
        width = side / len(cell.parts)
        parts.append(box(0, side - 14, side, 14, "#ffffff"))
        for place, (combo, value) in enumerate(cell.parts.items()):
            is_left_out = not value and not grid.shows_spans
            fill, ink = (_PALE, "#8a8a8a") if is_left_out else grid.palette.shade(value)
            piece = box(width * place, side - 13, width - 0.5, 13, fill)
            if combo[1] == combo[3]:
                suit = _SYMBOLS[combo[1]] + AS_TEXT
                piece += text(width * (place + 0.5), side - 3, suit, 10, ink)
            parts.append(with_tip(f"{combo} {percent(value)}", piece))
    return parts


def _legend(palette: Palette) -> list[str]:
    left, steps = 64, len(palette.fills)
    width = 400 / steps
    return [
        text(0, 11, palette.name, style="start"),
        *(box(left + width * n, 0, width - 1, 13, fill) for n, fill in enumerate(palette.fills)),
        *(
            text(left + width * n, 27, f"{round(100 * at, 1):g}%", 11, _GREY)
            for n, at in enumerate(palette.bounds)
        ),
    ]


def _bars(figure: Bars) -> _Panel:
    """Labels, counts, shares and bars, in columns. A full bar is the whole."""
    wanted = (_room_for(bar.label, 11) + _room_for(bar.amount, 11) - 36 for bar in figure.bars)
    left = max([_LABELS, *wanted])
    start = left + (108 if figure.counts else 56)
    room = max(_NARROW - start, 110)
    parts = [text(left + 46, 10, figure.counts, 11, _GREY, "end")]
    top = 14 if figure.counts else 0
    for place, bar in enumerate(figure.bars):
        y = top + _ROW * place
        parts += [
            text(0, y + 14, bar.label, style="start"),
            text(left + 46, y + 14, bar.amount, ink=_GREY, style="end"),
            text(start - 8, y + 14, f"{bar.share:.1%}", style="end"),
            box(start, y + 3, room, 14, _PALE),
            box(start, y + 3, room * bar.share, 14, _BAR),
        ]
    return _Panel(start + room, top + _ROW * len(figure.bars), parts)


def _curves(figure: Curves) -> _Panel:
    left, top, width, height = 40, 6, _WIDE - 58, 240
    parts = []
    for step in range(5):
        x, y = left + width * step / 4, top + height * (1 - step / 4)
        parts += [
            line([(left, y), (left + width, y)], "#dddddd"),
            line([(x, top), (x, top + height)], "#dddddd"),
            text(left - 6, y + 4, f"{step / 4:.0%}", 11, _GREY, "end"),
            text(x, top + height + 16, f"{step / 4:.0%}", 11, _GREY),
        ]
    bottom = top + height + 34
    parts.append(text(left + width / 2, bottom, figure.across, 12, _GREY))
    for curve, (ink, dashes) in zip(figure.curves, cycle(_LINES), strict=False):
        steps = zip([0, *curve.ends], curve.ends, curve.heights, strict=False)
        points = [(x, y) for start, end, y in steps for x in (start, end)]
        drawn = [(left + width * x, top + height * (1 - y)) for x, y in points]
        parts += [
            line(drawn, ink, 2.2, dashes),
            line([(0, bottom + 15), (30, bottom + 15)], ink, 2.2, dashes),
        ]
        for row in _wrapped(curve.name, 13, width):
            bottom += _ROW
            parts.append(text(left, bottom, row, style="start"))
    return _Panel(_WIDE, bottom + 4, parts)


def _table(table: Table) -> _Panel:
    header = [title.removeprefix(">") for title in table.header]
    columns = zip(header, *table.rows, strict=True)
    widths = [max(_room_for(cell, 12) for cell in column) + 14 for column in columns]
    if table.shaded:  # such tables stand one above the other, with their columns in line
        widths[0] = max(widths[0], _LABELS)
    lefts = [0, *accumulate(widths)]
    parts = [line([(0, _ROW - 1), (lefts[-1] - 14, _ROW - 1)], "#cccccc")]
    shades = table.shades()
    for row, cells in enumerate([header, *table.rows]):
        for column, cell in enumerate(cells):
            is_number = table.header[column].startswith(">")
            x, style = (lefts[column + 1] - 14, "end") if is_number else (lefts[column], "start")
            ink = BLACK if row else _GREY
            if row and table.shaded and column == table.shaded[0]:
                fill, ink = shades[row - 1]
                parts.append(
                    box(lefts[column] - 4, _ROW * row + 1, widths[column] - 5, 18, fill, 2)
                )
            parts.append(text(x, _ROW * row + 14, cell, 13, ink, style))
    return _Panel(max(lefts[-1], _NARROW), _ROW * (len(table.rows) + 1), parts)
