"""Clauses, such as {top set, wrap on Kh8h3c without 2c}: the live hands that match a filter."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...cards.card import Cards, card_text, cards_in
from ...cards.masks import DECK_MASK, suits_of
from ...errors import RangeError
from ...games import Game, hi_lo
from ...hands.classes import Draw, Extra, Made
from ..filters import Filter, read_filter
from ..on_board import read_cards
from .hand_set import HandSet
from .on_board import OmahaBoard

_CLAUSE = re.compile(r"\{(.*?) on (.*?)(?: without (.*))?\}", re.IGNORECASE)


class Clause(NamedTuple):
    board: OmahaBoard
    test: Filter
    text: str

    @property
    def named_suits(self) -> int:
        return sum(1 << suit for suit, ranks in enumerate(suits_of(self.board.gone)) if ranks)

    def among(self, hands: HandSet) -> HandSet:
        return self.board.matching(hands, self.test)


def clause_for(filter: str | Made | Draw | Extra, board: Cards, dead: Cards, game: Game) -> Clause:
    shared, gone = read_cards(board, dead, game)
    test = read_filter(filter, game)
    # On a command line, a | would end the player.
    words = " ".join(str(filter).replace("|", ",").split())
    cards = _spelled(shared) + (f" without {_spelled(gone)}" if gone else "")
    return Clause(OmahaBoard(game, shared, gone), test, f"{{{words} on {cards}}}")


def _spelled(cards: int) -> str:
    return card_text(cards_in(cards)).replace(" ", "")


def read_clause(text: str, game: Game) -> Clause:
    """It may speak of lows in any game, since a range keeps its text when it changes its game."""
    if not text.endswith("}"):
        raise RangeError("this { is never closed")
    if not (parts := _CLAUSE.fullmatch(" ".join(text.split()))):
        raise RangeError("a clause is a filter and a board, as in {top set, wrap on Kh8h3c}")
    if not game.low and game.deck == DECK_MASK:
        game = hi_lo(game)._replace(name=game.name)
    return clause_for(parts[1], parts[2], parts[3] or "", game)
