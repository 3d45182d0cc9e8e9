"""Showdowns and summaries of files."""

from collections.abc import Mapping, Sequence
from typing import Any

from rich.text import Text

from ..winners import Showdown
from .terminal import Terminal, columns


def show_showdown(result: Showdown) -> None:
    terminal = Terminal()
    if result.board:
        terminal.print(Text("Board  ") + terminal.cards(result.board), end="\n\n")
    table = columns("Player", "Cards", "Best five", "Hand", ">Pot")
    for player, (hole, hand, share) in enumerate(
        zip(result.holes, result.hands, result.shares, strict=True)
    ):
        style = "bold" if share else ""
        best = terminal.cards(hand.cards), hand.description
        table.add_row(str(player + 1), terminal.cards(hole), *best, f"{share:.0%}", style=style)
        if result.low:
            low = (terminal.cards(hand.low.cards), str(hand.low)) if hand.low else ("", "no low")
            table.add_row("", "", *low, style=style)
    terminal.print(table)
    if result.low:
        terminal.print(f"\n{result.verdict}.", style="bold")
        terminal.print(f"High: {result.high.reason}.\nLow: {result.low.reason}.")
    else:
        terminal.print(f"\n{result}.", style="bold")


def show_shares(rows: Sequence[Mapping[str, Any]], bar: str, footer: str) -> None:
    """A table of labels, counts and shares, with a bar for the share named `bar`."""
    terminal = Terminal()
    if rows:
        label, *numbers = rows[0]
        table = columns(label.capitalize(), *(f">{name.capitalize()}" for name in numbers), "")
        longest = max(row[bar] for row in rows) or 1
        for row in rows:
            cells = [format(row[n], "," if isinstance(row[n], int) else ".4%") for n in numbers]
            table.add_row(row[label], *cells, terminal.bar(row[bar] / longest))
        terminal.print(table)
    terminal.print(footer)
