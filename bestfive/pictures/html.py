"""Tables for notebooks."""

from collections.abc import Sequence
from html import escape

from .svg import Picture


def table_html(header: Sequence[str], rows: Sequence[Sequence[str]], caption: str) -> str:
    def line(tag: str, cells: Sequence[str]) -> str:
        inside = (cell if isinstance(cell, Picture) else escape(cell) for cell in cells)
        return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in inside) + "</tr>"

    body = "".join(line("td", row) for row in rows)
    return f"<table><caption>{escape(caption)}</caption>{line('th', header)}{body}</table>"
