"""Showdowns and summaries of files."""

from collections.abc import Mapping, Sequence
from typing import Any

from rich.text import Text

from ..cards.card import Card
from ..cards.spellings import RANK_FACES
from ..hands.showdown import Showdown
from .terminal import Terminal, columns


def show_showdown(result: Showdown) -> None:
    terminal = Terminal()

    def cards(some: Sequence[Card]) -> Text:
        return Text(" ").join(
            Text(RANK_FACES[card.rank()]) if card in result.suitless else terminal.card(card)
            for card in some
        )

    if result.board:
        terminal.print(Text("Board  ") + cards(result.board), end="\n\n")
    pot = () if result.to_come else (">Pot",)  # nobody has won any of it yet
    table = columns("Player", "Cards", "Best five", "Hand", *pot)
    for name, hole, hand, share in zip(
        result.names, result.holes, result.hands, result.shares, strict=True
    ):
        style = "bold" if share else ""
        row = name.removeprefix("Player "), cards(hole), cards(hand.cards), hand.description
        table.add_row(*row, *[f"{share:.0%}" for _ in pot], style=style)
        if result.low:
            low = (cards(hand.low.cards), str(hand.low)) if hand.low else ("", "no low")
            table.add_row("", "", *low, style=style)
    terminal.print(table)
    if result.low:
        terminal.print(f"\n{result.verdict}.", style="bold")
        terminal.print(f"High: {result.high.reason}.\nLow: {result.low.reason}.")
    else:
        terminal.print(f"\n{result.verdict}: {result.reason}.", style="bold")
    if result.caveat:
        terminal.print(f"{result.caveat.capitalize()}.")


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
