"""A player's best five cards."""

from __future__ import annotations

from functools import total_ordering

from ..cards.card import CARDS, Card, Cards, card_text
from ..cards.masks import RANK_MASK, SUIT_MASKS
from ..cards.reading import card_mask
from ..errors import MixedRulesError
from ..games import Game
from ..loading import loading
from ..rules import Category, Ranking, Rules
from .descriptions import describe
from .referee import Referee, referee_for


@total_ordering
class Hand:
    """The five cards that play. Hands compare by strength; suits never break a tie.

    Made by `best_hand`. In a hi-lo game this is the high hand, and `low` is the low one or None.
    """

    __slots__ = ("_board", "_cards", "_half", "_hole", "_ranking", "_referee")

    def __init__(self, referee: Referee, hole: int, board: int, half: int = 0) -> None:
        self._referee = referee
        self._hole = hole
        self._board = board
        self._half = half
        self._cards: tuple[Card, ...] = ()
        self._ranking = referee.rank(hole, board, half)

    @property
    def ranking(self) -> Ranking:
        return self._ranking

    @property
    def rules(self) -> Rules:
        return self._referee.scorers[self._half].rules

    @property
    def score(self) -> int:
        return self._referee.scorers[self._half].scores[self._ranking.strength]

    @property
    def category(self) -> Category:
        return self._ranking.category

    @property
    def size(self) -> int:
        """How many cards the five were chosen from."""
        return (self._hole | self._board).bit_count()

    @property
    def description(self) -> str:
        return describe(self._ranking, self.rules)

    @property
    def low(self) -> Hand | None:
        if self._half == len(self._referee.scorers) - 1:
            return None
        low = Hand(self._referee, self._hole, self._board, half=1)
        return low if self._referee.game.qualifies(low.ranking) else None

    @property
    def cards(self) -> tuple[Card, ...]:
        """The five, in reading order. A hole card plays only where the board's will not do."""
        self._cards = self._cards or self._pick_five()
        return self._cards

    def _pick_five(self) -> tuple[Card, ...]:
        hole, board, ranking = self._hole, self._board, self._ranking
        scorer = self._referee.scorers[self._half]
        if self._referee.game.must_play or scorer.rules.flushes_hurt:
            # Here the ranks alone do not say which cards play.
            useful = sum(RANK_MASK << rank for rank in set(ranking.ranks))
            hole, board = (
                max(self._referee.fives(hole & useful, board & useful), key=scorer.rank),
                0,
            )
        elif ranking.suited:
            suit = next(suit for suit in SUIT_MASKS if ((hole | board) & suit).bit_count() >= 5)
            hole, board = hole & suit, board & suit
        five = []
        for rank in ranking.ranks:
            of_rank = RANK_MASK << rank
            if board & of_rank:
                card = (board & of_rank).bit_length() - 1
                board ^= 1 << card
            else:
                card = (hole & of_rank).bit_length() - 1
                hole ^= 1 << card
            five.append(CARDS[card])
        return tuple(five)

    def to_dict(self) -> dict[str, object]:
        """Plain values, for JSON or a data frame."""
        return {
            "category": self.category.label,
            "score": self.score,
            "best_five": card_text(self.cards),
            "description": self.description,
        }

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self._ranking == other._ranking and self.rules == other.rules

    def __lt__(self, other: Hand) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        if self.rules != other.rules:
            raise MixedRulesError(
                f"a hand under {self.rules.name} rules cannot be ordered "
                f"against one under {other.rules.name} rules"
            )
        return self._ranking < other._ranking

    def __hash__(self) -> int:
        return hash(self._ranking)

    def __str__(self) -> str:
        return self.description

    def __repr__(self) -> str:
        return f"<Hand {' '.join(map(repr, self.cards))}: {self.description}>"

    def _repr_svg_(self) -> str:
        with loading():
            from ..pictures.svg import cards_svg

        return cards_svg([*map(repr, self.cards)], self.description)


def best_hand(
    cards: Cards,
    board: Cards = "",
    *,
    rules: str | Rules | None = None,
    game: str | Game = "holdem",
) -> Hand:
    """The best five of five to seven `cards`, or of hole `cards` and a `board`."""
    referee = referee_for(game, rules)
    hole = card_mask(cards)
    shared = card_mask(board, hole)
    referee.check(hole, shared)
    return Hand(referee, hole, shared)
