"""A player's best five cards."""

from __future__ import annotations

from functools import total_ordering

from ..cards.card import CARDS, Card, Cards, card_text
from ..cards.masks import RANK_MASK, SUIT_MASKS
from ..cards.reading import card_mask
from ..errors import MixedRulesError
from ..games import Game
from ..loading import loading
from ..rules import AnyCategory, AnyRules, Ranking
from .boards import count_boards, read_boards
from .descriptions import describe
from .game_scorer import GameScorer, game_scorer


@total_ordering
class Hand:
    """The cards that play. Hands compare by strength; suits never break a tie.

    Made by `best_hand`. In a hi-lo game this is the high hand, and `low` is the low one or None.
    With two boards it is the hand on the first, and `second` is that on the other.
    """

    __slots__ = ("_boards", "_cards", "_game", "_half", "_hole", "_ranking")

    def __init__(
        self, game: GameScorer, hole: int, boards: tuple[int, ...], half: int, ranking: Ranking
    ) -> None:
        self._game = game
        self._hole = hole
        self._boards = boards
        self._half = half
        self._ranking = ranking
        self._cards: tuple[Card, ...] = ()

    @property
    def ranking(self) -> Ranking:
        return self._ranking

    @property
    def rules(self) -> AnyRules:
        return self._game.pots[self._half].rules

    @property
    def score(self) -> int:
        return self._game.scorers[self._half].scores[self._ranking.strength]

    @property
    def category(self) -> AnyCategory:
        return self._ranking.category

    @property
    def size(self) -> int:
        """How many cards those that play were chosen from."""
        return (self._hole | self._boards[0]).bit_count()

    @property
    def description(self) -> str:
        return describe(self._ranking, self.rules)

    @property
    def low(self) -> Hand | None:
        if self._half == len(self._game.scorers) - 1:
            return None
        return hand_for(self._game, self._hole, self._boards, half=1)

    @property
    def second(self) -> Hand | None:
        others = self._boards[1:]
        return hand_for(self._game, self._hole, others, self._half) if others else None

    @property
    def cards(self) -> tuple[Card, ...]:
        """In reading order. A hole card plays only where the board's will not do."""
        self._cards = self._cards or self._pick_cards()
        return self._cards

    def _pick_cards(self) -> tuple[Card, ...]:
        hole, board, ranking = self._hole, self._boards[0], self._ranking
        if not self._game.ranks_say_what_plays[self._half]:
            useful = sum(RANK_MASK << rank for rank in set(ranking.ranks))
            ways = self._game.ways_to_play(hole & useful, board & useful, len(ranking.ranks))
            hole, board = max(ways, key=self._game.scorers[self._half].rank), 0
        elif ranking.suited:
            suit = next(suit for suit in SUIT_MASKS if ((hole | board) & suit).bit_count() >= 5)
            hole, board = hole & suit, board & suit
        picked = []
        for rank in ranking.ranks:
            of_rank = RANK_MASK << rank
            if board & of_rank:
                card = (board & of_rank).bit_length() - 1
                board ^= 1 << card
            else:
                card = (hole & of_rank).bit_length() - 1
                hole ^= 1 << card
            picked.append(CARDS[card])
        return tuple(picked)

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


def hand_for(game: GameScorer, hole: int, boards: tuple[int, ...], half: int) -> Hand | None:
    """A player's hand on the first of the boards; None if none qualifies for that half."""
    ranking = game.rank(hole, boards[0], half)
    return ranking and Hand(game, hole, boards, half, ranking)


def high_hand(game: GameScorer, hole: int, *boards: int) -> Hand:
    """`hand_for` the first half, for which every hand qualifies."""
    ranking = game.rank(hole, boards[0])
    assert ranking
    return Hand(game, hole, boards, 0, ranking)


def best_hand(
    cards: Cards,
    board: Cards = "",
    *,
    rules: str | AnyRules | None = None,
    game: str | Game = "holdem",
    second_board: Cards | None = None,
) -> Hand:
    """The best five of five to seven `cards`, or of hole `cards` and a `board`."""
    scorer = game_scorer(game, rules, count_boards(second_board))
    boards = read_boards(board, second_board, scorer.game)
    hole = card_mask(cards, boards[0] | boards[-1])
    for shown in boards:
        scorer.check(hole, shown)
    ranking = scorer.rank(hole, boards[0])
    assert ranking  # every hand qualifies for the first half
    return Hand(scorer, hole, boards, 0, ranking)
