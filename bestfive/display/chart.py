"""The chart of starting hands, and the shaded cells that it is made of."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rich.text import Text

from ..pictures.colours import percent, shade
from .terminal import Terminal

CELL = 6  # thirteen of them fit in 80 columns


def shaded(text: str, value: float | None, width: int = CELL, bold: bool = False) -> Text:
    style = "dim" if value is None else "{1} on {0}".format(*shade(value))
    return Text(text.center(width), f"bold {style}" if bold else style)


def show_legend(terminal: Terminal, title: str) -> None:
    steps = (shaded(f"{step * 10}%", step / 10) for step in range(11))
    terminal.print(Text.assemble(f"{title:<8}", *steps), no_wrap=True, overflow="crop")


def show_chart(
    grid: Sequence[Sequence[str]], values: Mapping[str, float], titles: Sequence[str], legend: str
) -> None:
    """The chart of starting hands, with each one's value under its name."""
    terminal = Terminal()
    for title in titles:
        terminal.print(title, overflow="fold")
    terminal.print()
    for labels in grid:
        names = [shaded(label, values.get(label), bold=label in values) for label in labels]
        figures = [shaded(percent(values[n]) if n in values else "", values.get(n)) for n in labels]
        for line in names, figures:
            terminal.print(Text.assemble(*line), no_wrap=True, overflow="crop")
    terminal.print()
    show_legend(terminal, legend.capitalize())
