"""SVG and HTML from plain values. All text is escaped here."""

from collections.abc import Mapping, Sequence
from html import escape

from .notation import RANK_FACES, SUIT_SYMBOLS

RED, BLACK, WHITE = "#c01c28", "#111111", "#ffffff"
# Purple through teal to yellow, like viridis. Lightness rises all the way, so the scale reads
# the same with any colour blindness, and in grey.
_SCALE = (68, 1, 84), (59, 82, 139), (33, 145, 140), (94, 201, 98), (253, 231, 37)
_GRID_WIDTH = 13 * 46  # a smaller grid has larger cells, so its titles have the same room


class Picture(str):
    """Markup made here, which needs no more escaping."""


def is_red(card: int) -> bool:
    return card // 13 in (1, 2)


def shade(value: float) -> tuple[str, str]:
    """The fill for a value from 0 to 1, and an ink that can be read on it."""
    step = min(int(value * 4), 3)
    part = value * 4 - step
    mixed = [round(a + (b - a) * part) for a, b in zip(*_SCALE[step : step + 2], strict=True)]
    return "#" + bytes(mixed).hex(), BLACK if value > 0.45 else WHITE


def _svg(width: int, height: int, parts: list[str]) -> Picture:
    return Picture(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">'
        f'<rect width="{width}" height="{height}" rx="5" fill="{WHITE}"/>{"".join(parts)}</svg>'
    )


def _text(x: float, y: float, size: int, ink: str, text: str) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{ink}">{escape(text)}</text>'


def _box(x: float, y: float, width: float, height: float, fill: str, more: str = "") -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" {more}/>'


def cards_svg(cards: Sequence[int], caption: str = "") -> Picture:
    parts = []
    for place, card in enumerate(cards):
        x, ink = 3 + 46 * place, RED if is_red(card) else BLACK
        parts += [
            _box(x, 3, 42, 58, WHITE, 'rx="5" stroke="#777"'),
            _text(x + 21, 28, 20, ink, RANK_FACES[card % 13]),
            _text(x + 21, 52, 22, ink, SUIT_SYMBOLS[card // 13] + "\ufe0e"),
        ]
    width = 2 + 46 * len(cards)
    if caption:
        parts.append(_text(width / 2, 78, 13, BLACK, caption))
    return _svg(width, 85 if caption else 64, parts)


def grid_svg(
    grid: Sequence[Sequence[str]], values: Mapping[str, float], titles: Sequence[str], legend: str
) -> Picture:
    """A grid of labels, shaded by their values from 0 to 1. One with no value is left grey."""
    cell, top = _GRID_WIDTH // len(grid[0]), 14 + 20 * len(titles)
    width, bottom = 20 + cell * len(grid[0]), top + cell * len(grid)
    parts = [
        _text(
            width / 2,
            24 + 20 * line,
            13 if line else 15,
            BLACK,
            title if len(title) < 76 else title[:72] + "...",
        )
        for line, title in enumerate(titles)
    ]
    for row, labels in enumerate(grid):
        for column, label in enumerate(labels):
            x, y = 10 + cell * column, top + cell * row
            fill, ink = shade(values[label]) if label in values else ("#f0f0f0", "#767676")
            parts.append(_box(x + 1, y + 1, cell - 2, cell - 2, fill, 'rx="3"'))
            centre, middle = x + cell / 2, y + cell // 2
            parts.append(_text(centre, middle + (-3 if label in values else 4), 13, ink, label))
            if label in values:
                parts.append(_text(centre, middle + 13, 12, ink, percent(values[label])))
    left = width / 2 - 150
    parts += [_box(left + 6 * step, bottom + 12, 6, 14, shade(step / 49)[0]) for step in range(50)]
    parts += [
        _text(left + 3 * tick, bottom + 41, 11, BLACK, f"{tick}%") for tick in range(0, 101, 25)
    ]
    parts.append(_text(left - 40, bottom + 24, 13, BLACK, legend))
    return _svg(width, bottom + 52, parts)


def percent(value: float) -> str:
    """A whole percentage that says 0% or 100% only when it is so."""
    if 1e-12 < value <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= value < 1 - 1e-12 else f"{value:.0%}"


def table_html(header: Sequence[str], rows: Sequence[Sequence[str]], caption: str) -> str:
    def line(tag: str, cells: Sequence[str]) -> str:
        inside = (cell if isinstance(cell, Picture) else escape(cell) for cell in cells)
        return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in inside) + "</tr>"

    body = "".join(line("td", row) for row in rows)
    return f"<table><caption>{escape(caption)}</caption>{line('th', header)}{body}</table>"
