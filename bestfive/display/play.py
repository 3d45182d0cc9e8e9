"""The game of Hold'em, drawn as cards on the table."""

import sys
from collections.abc import Collection, Mapping, Sequence

from ..cards.card import Card
from ..cards.spellings import RANK_FACES, SUIT_SYMBOLS, SUITS
from ..hands.deal import STREETS, Deal
from ..pictures.colours import BLACK, RED, WHITE, is_red
from .plain import Piece, PlainTerminal

try:
    from .terminal import Terminal
except ModuleNotFoundError:  # a bare clone plays too, without colour
    Terminal = PlainTerminal  # type: ignore[assignment, misc]

_GAP = " " * 7
Line = list[Piece]


class Screen:
    def __init__(self, pause: bool, hide: bool, terminal: Terminal | None = None) -> None:
        self._terminal = terminal or Terminal()
        self._pause = pause and bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
        self._hide = hide

    def show_round(self, number: int, rounds: int) -> None:
        if number > 1:
            self._next_step()
        self._terminal.heading(f"Round {number} of {rounds}")

    def show_tally(self, tally: Mapping[str, int]) -> None:
        you, computer, ties = tally["you"], tally["computer"], tally["tie"]
        self._title(f"\nTally: you {you}, computer {computer}, ties {ties}")

    def show_deal(self, deal: Deal, odds: Mapping[str, tuple[float, float]]) -> None:
        theirs = [None, None] if self._hide else deal.computer
        for street, size in STREETS.items():
            if size:
                self._title(f"The {street}")
                self._draw([deal.board[:size]])
            else:
                self._title(f"{'Your cards':<22}Computer's cards")
                self._draw([deal.you, theirs])
            if odds:
                you, computer = odds[street]
                whose = "an unknown hand" if self._hide else "computer"
                self._terminal.print(f"Chances: you {you:.1%}, {whose} {computer:.1%}")
            self._next_step()
        self._show_showdown(deal)

    def _show_showdown(self, deal: Deal) -> None:
        result = deal.showdown()
        owners = "Your", "Computer's"
        for owner, hole, hand in zip(owners, (deal.you, deal.computer), result.hands, strict=True):
            self._title(f"{owner} seven cards" if hole == deal.you else f"\n{owner} seven cards")
            self._draw([hole, deal.board], picked=hand.cards)
        self._next_step()
        verdicts = {"you": "You win!", "computer": "The computer wins.", "tie": "It is a tie."}
        self._title(verdicts[deal.winner])
        self._terminal.print("You: {}. Computer: {}.".format(*result.hands))
        self._terminal.print(f"{result.reason[0].upper()}{result.reason[1:]}.")
        self._next_step()
        for winner in result.winners:
            self._title(f"{owners[winner]} best five")
            self._draw([result.hands[winner].cards])

    def _title(self, text: str) -> None:
        self._terminal.print(text, style="bold")

    def _next_step(self) -> None:
        if self._pause:
            self._terminal.print("[Enter]", end=" ", style="dim")
            self._pause = bool(sys.stdin.readline())
        self._terminal.print()

    def _draw(self, groups: Sequence[Sequence[Card | None]], picked: Collection[Card] = ()) -> None:
        """Cards side by side. The picked ones stand a line higher, in a heavier frame."""
        columns: list[list[Line]] = []
        for group in groups:
            if columns:
                columns.append([[(" " * 5, "")]] * (5 + bool(picked)))
            for card in group:
                face = self._face(card, card in picked, bool(picked) and card not in picked)
                if picked:
                    face.insert(5 if card in picked else 0, [(_GAP, "")])
                columns.append(face)
        for parts in zip(*columns, strict=True):
            spaced = [piece for part in parts for piece in [(" ", ""), *part]]
            self._terminal.draw(spaced[1:])

    def _face(self, card: Card | None, picked: bool, faded: bool) -> list[Line]:
        plain = self._terminal.plain
        frames = ("+-+|++", "#=####") if plain else ("╭─╮│╰╯", "┏━┓┃┗┛")
        top_left, across, top_right, side, bottom_left, bottom_right = list(frames[picked])
        # The card brings its own paper, so it looks the same on light and dark terminals.
        paper = "#c6c6c6" if faded else WHITE
        if card is None:
            inside, ink = [("/" if plain else "▒") * 5] * 3, "#1a5fb4"
        else:
            rank, suit = RANK_FACES[card.rank()], (SUITS if plain else SUIT_SYMBOLS)[card.suit()]
            inside = [f"{rank + suit:<5}", f"{suit:^5}", f"{rank + suit:>5}"]
            ink = RED if is_red(repr(card)) else BLACK
        frame = f"{BLACK if picked else '#767676'} on {paper}"
        return [
            [(top_left + across * 5 + top_right, frame)],
            *([(side, frame), (line, f"bold {ink} on {paper}"), (side, frame)] for line in inside),
            [(bottom_left + across * 5 + bottom_right, frame)],
        ]
