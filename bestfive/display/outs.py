"""Outs, and the deck shaded by equity."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rich.text import Text

from ..hands.players import shown_name
from ..text import on_one_line
from .pages import show_figure
from .terminal import Terminal, columns

if TYPE_CHECKING:
    from ..study.outs import Outs


def _standing(outs: Outs, player: int) -> str:
    share = outs.now.shares[player]
    if share in (0, 1):
        return "ahead" if share else "behind"
    return f"in line for {share:.0%} of the pot" if outs.hi_lo else "level"


def _what_outs_do(outs: Outs, player: int) -> str:
    """Such as "15 take the lead and 1 shares it". Only the river wins."""
    if outs.hi_lo and outs.decisive:
        deeds = "win{s} the whole pot", "win{s} part of it"
    elif outs.hi_lo:
        deeds = "lead{s} for the whole pot", "lead{s} for part of it"
    elif outs.decisive:
        deeds = "win{s} the pot", "split{s} it"
    elif outs.now.scoop == player:
        deeds = "keep{s} the lead", "share{s} it"
    else:
        deeds = "take{s} the lead", "share{s} it"
    return " and ".join(
        f"{len(cards)} {deed.format(s='s' if len(cards) == 1 else '')}"
        for cards, deed in zip(outs[player], deeds, strict=True)
    )


def show_outs(outs: Outs, title: str = "") -> None:
    terminal, hotness = Terminal(), outs.hotness()
    terminal.print(Text("Board  ") + terminal.cards(outs.now.board))
    for player, (hole, hand) in enumerate(zip(outs.now.holes, outs.now.hands, strict=True)):
        name, standing = shown_name(outs.names, player), _standing(outs, player)
        heading = Text.assemble(f"\n{name}  ", terminal.cards(hole), f"  {hand}, {standing}")
        terminal.print(heading, style="bold")
        terminal.print(f"Of {len(hotness)} next cards, {_what_outs_do(outs, player)}.")
        table = columns("Making", ">Outs", "")
        for category, (wins, ties) in outs.by_category(player).items():
            for share, cards in outs.by_share(player, wins + ties).items():
                note = "" if share == 1 else f" ({share:.0%} of the pot)"
                table.add_row(category.label + note, str(len(cards)), terminal.cards(cards))
        if table.rows:
            terminal.print(table)
    terminal.print()
    show_figure(terminal, hotness.grid(0))
    if title:
        terminal.print(on_one_line(title), style="bold")
