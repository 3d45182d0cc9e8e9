"""A game's rules, applied to the cards that a player shows."""

from __future__ import annotations

from functools import lru_cache

from ..cards.masks import ACE, RANK_MASK, subsets
from ..games import Game, find_game
from ..rules import Category, Ranking, Rules
from .scoring import KEPT, scorer_for, two_and_three

_NO_LOW = Ranking(-(14**7), Category.HIGH_CARD, ())  # below any five cards


class Referee:
    """Checks and ranks hole and board masks in one game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.scorers = tuple(scorer_for(rules) for rules in game.halves)
        self.sizes = tuple(game.hand_sizes(board) for board in range(53))
        self.deck = game.deck
        # Cards above the qualifier cannot be in a low that wins, so they need not be tried.
        highest = ACE if game.qualifier is None else game.qualifier
        self._low_cards = RANK_MASK * ((2 << highest) - 1 | 1 << ACE)

    def check(self, hole: int, board: int) -> None:
        """Refuse cards that make no hand of this game."""
        if hole.bit_count() not in self.sizes[board.bit_count()]:
            self.game.check_hand(hole.bit_count(), board.bit_count())
        if (hole | board) & ~self.deck:
            self.scorers[0].check_deck(hole | board)

    def rank(self, hole: int, board: int, half: int = 0) -> Ranking:
        """The player's best ranking for one half of the pot."""
        if half:
            hole, board = hole & self._low_cards, board & self._low_cards
            too_few = self.game.must_play and (hole.bit_count() < 2 or board.bit_count() < 3)
            if too_few or (hole | board).bit_count() < 5:
                return _NO_LOW
        if self.game.must_play:
            return self.scorers[half].rank_two_and_three(hole, board)
        return self.scorers[half].rank(hole | board)

    def fives(self, hole: int, board: int) -> list[int]:
        """Every five cards that the player may choose."""
        return two_and_three(hole, board) if self.game.must_play else subsets(hole | board, 5)

    def __reduce__(self) -> tuple[object, tuple[Game]]:
        return referee_for, (self.game,)


@lru_cache(2 * KEPT)  # a game is asked for both by name and as a value
def referee_for(game: str | Game, rules: str | Rules | None = None) -> Referee:
    return Referee(find_game(game, rules))
