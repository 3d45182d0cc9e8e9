"""Equity tables, outs and range charts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rich.text import Text

from ..cards import CARDS, Card
from ..notation import RANK_FACES, SUIT_SYMBOLS, SUITS
from ..pictures import percent, shade
from ..range_text import GRID
from .terminal import Terminal, columns

if TYPE_CHECKING:
    from ..odds.next_cards import Outs
    from ..odds.results import Equity

_CELL = 6  # thirteen of them fit in 80 columns


def show_equity(result: Equity) -> None:
    terminal = Terminal()
    (first, *figures), rows, note = result.table()
    table = columns(first, *(f">{name}" for name in figures), "")
    taken = sum(max(map(len, column)) + 2 for column in zip([first, *figures], *rows, strict=True))
    for row, player in zip(rows, result.players, strict=True):
        table.add_row(*row, terminal.bar(player.equity, min(max(78 - taken, 8), 30)))
    terminal.print(table)
    terminal.print(f"({note})")


def _cell(text: str, value: float | None, width: int = _CELL, bold: bool = False) -> Text:
    style = "dim" if value is None else "{1} on {0}".format(*shade(value))
    return Text(text.center(width), f"bold {style}" if bold else style)


def _legend(terminal: Terminal, title: str) -> None:
    steps = (_cell(f"{step * 10}%", step / 10) for step in range(11))
    terminal.print(Text.assemble(f"{title:<8}", *steps), no_wrap=True, overflow="crop")


def show_chart(values: Mapping[str, float], titles: Sequence[str], legend: str) -> None:
    """The 13 × 13 chart of starting hands, with each one's value under its name."""
    terminal = Terminal()
    for title in titles:
        terminal.print(title, overflow="fold")
    terminal.print()
    for labels in GRID:
        names = [_cell(label, values.get(label), bold=label in values) for label in labels]
        figures = [_cell(percent(values[n]) if n in values else "", values.get(n)) for n in labels]
        for line in names, figures:
            terminal.print(Text.assemble(*line), no_wrap=True, overflow="crop")
    terminal.print()
    _legend(terminal, legend.capitalize())


def show_outs(outs: Outs, equities: Mapping[Card, float]) -> None:
    terminal = Terminal()
    terminal.print(Text("Board  ") + terminal.cards(outs.now.board))
    for player, (wins, ties) in enumerate(outs):
        standing = (
            "behind"
            if player not in outs.now.winners
            else "ahead"
            if outs.now.scoop == player
            else "level"
        )
        heading = f"\nPlayer {player + 1}  ", terminal.cards(outs.now.holes[player])
        terminal.print(
            Text.assemble(*heading, f"  {outs.now.hands[player]}, {standing}"), style="bold"
        )
        terminal.print(f"Of {len(equities)} next cards, {len(wins)} win and {len(ties)} tie.")
        table = columns("Making", ">Outs", "")
        for category, made in outs.by_category(player).items():
            for cards, note in zip(made, ("", " (tie)"), strict=True):
                if cards:
                    table.add_row(category.label + note, str(len(cards)), terminal.cards(cards))
        if table.rows:
            terminal.print(table)
    terminal.print("\nPlayer 1's equity after each next card", style="bold")
    terminal.print("  " + "".join(rank.center(_CELL - 1) for rank in reversed(RANK_FACES)))
    for suit in reversed(range(4)):
        values = [equities.get(card) for card in reversed(CARDS[13 * suit : 13 * suit + 13])]
        cells = (
            _cell("." if value is None else percent(value), value, _CELL - 1) for value in values
        )
        terminal.print(
            Text.assemble(f"{(SUITS if terminal.plain else SUIT_SYMBOLS)[suit]} ", *cells)
        )
    terminal.print()
    _legend(terminal, "Equity")
