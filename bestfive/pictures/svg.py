"""The elements of SVG, and cards drawn with them."""

from collections.abc import Iterable, Sequence
from html import escape

from ..text import on_one_line
from .colours import BLACK, RED, WHITE, is_red

AS_TEXT = "\ufe0e"  # keeps a suit from being drawn as an emoji


class Picture(str):
    """Markup made here, which needs no more escaping."""


def document(width: float, height: float, parts: Iterable[str]) -> Picture:
    return Picture(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="sans-serif" text-anchor="middle">'
        f"{box(0, 0, width, height, WHITE, radius=5)}{''.join(parts)}</svg>"
    )


def text(x: float, y: float, words: str, size: int = 13, ink: str = BLACK, style: str = "") -> str:
    """`style` may have "start" or "end" for where the text is anchored, and "bold"."""
    more = "".join(
        ' font-weight="bold"' if word == "bold" else f' text-anchor="{word}"'
        for word in style.split()
    )
    # XML has no way to write a control character, nor half of a surrogate pair.
    shown = escape(on_one_line(words).encode(errors="backslashreplace").decode())
    return f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{ink}"{more}>{shown}</text>'


def box(x: float, y: float, width: float, height: float, fill: str, radius: int = 0) -> str:
    corners = f' rx="{radius}"' if radius else ""
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="{fill}"{corners}/>'
    )


def line(
    points: Iterable[tuple[float, float]], ink: str, width: float = 1, dashes: str = ""
) -> str:
    spelled = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    style = f'fill="none" stroke="{ink}" stroke-width="{width:g}"'
    return f'<polyline points="{spelled}" {style} stroke-dasharray="{dashes or "none"}"/>'


def moved(x: float, y: float, parts: Iterable[str]) -> str:
    return f'<g transform="translate({x:g} {y:g})">{"".join(parts)}</g>'


def with_tip(tip: str, part: str) -> str:
    return f"<g><title>{escape(tip)}</title>{part}</g>"


def cards_svg(cards: Sequence[str], caption: str = "") -> Picture:
    parts = []
    for place, card in enumerate(cards):
        x, ink = 3 + 46 * place, RED if is_red(card) else BLACK
        parts += [
            box(x - 0.5, 2.5, 43, 59, "#777777", radius=5),
            box(x + 0.5, 3.5, 41, 57, WHITE, radius=4),
            text(x + 21, 28, card[:-1], 20, ink),
            text(x + 21, 52, card[-1] + AS_TEXT, 22, ink),
        ]
    width = max(2 + 46 * len(cards), 7 * len(caption))
    if caption:
        parts.append(text(width / 2, 78, caption))
    return document(width, 85 if caption else 64, parts)
