"""One deal of heads-up Texas Hold'em, as a value."""

from __future__ import annotations

from typing import NamedTuple

from ..cards.card import Card, card_text
from ..cards.deck import Deck
from .showdown import showdown
from .showdown_result import Showdown

STREETS = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}  # and the board's size after each


class Deal(NamedTuple):
    you: tuple[Card, ...]
    computer: tuple[Card, ...]
    board: tuple[Card, ...]

    @classmethod
    def from_deck(cls, deck: Deck) -> Deal:
        """Deal nine cards off the top."""
        return cls(tuple(deck.deal(2)), tuple(deck.deal(2)), tuple(deck.deal(5)))

    def showdown(self) -> Showdown:
        return showdown([self.you, self.computer], self.board)

    @property
    def winner(self) -> str:
        """ "you", "computer" or "tie"."""
        return {(0,): "you", (1,): "computer", (0, 1): "tie"}[self.showdown().winners]

    def to_dict(self) -> dict[str, object]:
        result = self.showdown()
        cards = {name: card_text(cards) for name, cards in self._asdict().items()}
        return {
            **cards,
            "winner": self.winner,
            "reason": result.reason,
            "players": result.records(),
        }
