"""Cards and charts as SVG."""

from collections.abc import Mapping, Sequence
from html import escape

from .colours import BLACK, RED, WHITE, is_red, percent, shade

_GRID_WIDTH = 13 * 46  # a smaller grid has larger cells, so its titles have the same room


class Picture(str):
    """Markup made here, which needs no more escaping."""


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


def cards_svg(cards: Sequence[str], caption: str = "") -> Picture:
    parts = []
    for place, card in enumerate(cards):
        x, ink = 3 + 46 * place, RED if is_red(card) else BLACK
        parts += [
            _box(x, 3, 42, 58, WHITE, 'rx="5" stroke="#777"'),
            _text(x + 21, 28, 20, ink, card[:-1]),
            _text(x + 21, 52, 22, ink, card[-1] + "\ufe0e"),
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
