"""Tables of counts and shares, such as the summary of a file."""

from collections.abc import Mapping, Sequence
from typing import Any

from .terminal import Terminal, columns


def _figure(value: float | None) -> str:
    return "" if value is None else format(value, "," if isinstance(value, int) else ".4%")


def show_shares(rows: Sequence[Mapping[str, Any]], bar: str, footer: str) -> None:
    """A table of labels, counts and shares, with a bar for the share named `bar`."""
    terminal = Terminal()
    if rows:
        label, *numbers = rows[0]
        table = columns(label.capitalize(), *(f">{name.capitalize()}" for name in numbers), "")
        longest = max(row[bar] or 0 for row in rows) or 1
        for row in rows:
            cells = [_figure(row[n]) for n in numbers]
            table.add_row(row[label], *cells, terminal.bar((row[bar] or 0) / longest))
        terminal.print(table)
    terminal.print(footer)
