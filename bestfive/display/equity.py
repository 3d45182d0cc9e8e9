"""The table of an equity."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .terminal import Terminal, columns

if TYPE_CHECKING:
    from ..odds.results import Equity


def show_equity(result: Equity) -> None:
    terminal = Terminal()
    header, rows, notes = result.table()
    words = len(header) - len(result.fields)
    table = columns(*header[:words], *(f">{title}" for title in header[words:]), "")
    taken = sum(max(map(len, column)) + 2 for column in zip(header, *rows, strict=True))
    for row, player in zip(rows, result.players, strict=True):
        table.add_row(*row, terminal.bar(player.equity, min(max(78 - taken, 8), 30)))
    terminal.print(table)
    for note in notes:
        terminal.print(f"({note})")
