"""A showdown."""

from collections.abc import Sequence

from rich.text import Text

from ..cards.card import Card
from ..cards.spellings import RANK_FACES
from ..hands.showdown_result import Showdown
from .terminal import Terminal, columns


def show_showdown(result: Showdown) -> None:
    terminal = Terminal()

    def cards(some: Sequence[Card]) -> Text:
        return Text(" ").join(
            Text(RANK_FACES[card.rank()]) if card in result.suitless else terminal.card(card)
            for card in some
        )

    titles = ["Board"] if len(result.boards) == 1 else ["First board ", "Second board"]
    if result.board:
        for title, board in zip(titles, result.boards, strict=True):
            terminal.print(Text(f"{title}  ") + cards(board))
        terminal.print()
    shares = () if result.to_come else (">Pot",)  # nobody has won any of it yet
    table = columns("Player", "Cards", "Plays", "Hand", *shares)
    for player, (name, share) in enumerate(zip(result.names, result.shares, strict=True)):
        # A line for each part of the pot, with the player's own details on the first.
        own: list[Text | str] = [name.removeprefix("Player "), cards(result.holes[player])]
        pot_share = [f"{share:.0%}" for _ in shares]
        for pot in result.pots:
            hand = pot.hands[player]
            played = (cards(hand.cards), hand.description) if hand else ("", "no low")
            table.add_row(*own, *played, *pot_share, style="bold" if share else "")
            own, pot_share = ["", ""], []
    terminal.print(table)
    if len(result.pots) > 1:
        terminal.print(f"\n{result.verdict}.", style="bold")
        for pot in result.pots:
            terminal.print(f"{pot.title.capitalize()}: {pot.reason}.")
    else:
        terminal.print(f"\n{result.verdict}: {result.reason}.", style="bold")
    if result.caveat:
        terminal.print(f"{result.caveat.capitalize()}.")
