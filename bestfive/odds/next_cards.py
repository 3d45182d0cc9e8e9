"""Outs: what the next card can do."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..cards import CARDS, Card, Cards, card_mask, card_text, cards_in
from ..errors import DealError
from ..games import Game
from ..hands import Hand
from ..pictures import table_html
from ..referee import Referee, referee_for
from ..rules import Category
from ..winners import Showdown, read_holes


class PlayerOuts(NamedTuple):
    wins: tuple[Card, ...]  # next cards that leave the player alone in the lead
    ties: tuple[Card, ...]  # next cards that leave the player sharing it


class Outs(tuple[PlayerOuts, ...]):
    """Each player's outs. `now` is the showdown as things stand."""

    now: Showdown
    _spot: tuple[Referee, list[int], int, int]

    @property
    def players(self) -> tuple[PlayerOuts, ...]:
        return tuple(self)

    def by_category(self, player: int) -> dict[Category, PlayerOuts]:
        """A player's outs by the hand that they make, best first."""
        referee, holes, board, _ = self._spot
        made = {
            card: Hand(referee, holes[player], board | 1 << card.id).category
            for card in self[player].wins + self[player].ties
        }
        return {
            category: PlayerOuts(
                *(tuple(c for c in cards if made[c] == category) for cards in self[player])
            )
            for category in referee.game.halves[0].best_first
            if category in made.values()
        }

    def equities(self, player: int = 0) -> dict[Card, float]:
        """A player's equity after each card that can come next."""
        from .chances import equity

        referee, _, _, dead = self._spot
        holes, board, gone, game = self.now.holes, self.now.board, cards_in(dead), referee.game
        return {
            card: equity(holes, [*board, card], gone, game=game).players[player].equity
            for card in CARDS
            if any(card in cards for outs in self for cards in outs)
        }

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each player and out, for JSON or a data frame."""
        return [
            {"player": player, "card": card_text([card]), "result": result, "makes": category.label}
            for player in range(len(self))
            for category, outs in self.by_category(player).items()
            for result, cards in zip(("win", "tie"), outs, strict=True)
            for card in cards
        ]

    def _repr_html_(self) -> str:
        rows = [
            [" ".join(map(repr, cards)) for cards in (hole, *outs)]
            for hole, outs in zip(self.now.holes, self, strict=True)
        ]
        return table_html(
            ["Hand", "Wins with", "Ties with"], rows, f"Outs after {card_text(self.now.board)}"
        )


def outs(
    hands: Iterable[Cards], board: Cards, dead: Cards = "", *, game: str | Game = "holdem"
) -> Outs:
    """On a flop or a turn, the next cards that leave each of the known hands in the lead."""
    referee = referee_for(game)
    shared = card_mask(board)
    if shared.bit_count() not in (3, 4):
        raise DealError(f"outs need a board of 3 or 4 cards, not {shared.bit_count()}")
    holes = read_holes(hands, shared, referee)
    gone = card_mask(dead, shared | sum(holes))
    referee.scorers[0].check_deck(gone)
    left = cards_in(referee.deck & ~(shared | sum(holes) | gone))
    leaders = {card: Showdown(referee, holes, shared | 1 << card.id).winners for card in left}
    found = Outs(
        PlayerOuts(
            tuple(card for card in left if leaders[card] == (player,)),
            tuple(card for card in left if player in leaders[card] and len(leaders[card]) > 1),
        )
        for player in range(len(holes))
    )
    found.now, found._spot = Showdown(referee, holes, shared), (referee, holes, shared, gone)
    return found
