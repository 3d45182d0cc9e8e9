"""A game's rules, applied to the cards that a player shows."""

from __future__ import annotations

from functools import cache

from .games import Game, find_game
from .notation import subsets
from .rules import Ranking, Rules
from .scoring import scorer_for, two_and_three


class Referee:
    """Checks and ranks hole and board masks in one game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.scorers = tuple(scorer_for(rules) for rules in game.halves)
        self.sizes = tuple(game.hand_sizes(board) for board in range(53))
        self.deck = game.deck

    def check(self, hole: int, board: int) -> None:
        """Refuse cards that make no hand of this game."""
        if hole.bit_count() not in self.sizes[board.bit_count()]:
            self.game.check_hand(hole.bit_count(), board.bit_count())
        if (hole | board) & ~self.deck:
            self.scorers[0].check_deck(hole | board)

    def rank(self, hole: int, board: int, half: int = 0) -> Ranking:
        """The player's best ranking for one half of the pot."""
        if self.game.must_play:
            return self.scorers[half].rank_two_and_three(hole, board)
        return self.scorers[half].rank(hole | board)

    def fives(self, hole: int, board: int) -> list[int]:
        """Every five cards that the player may choose."""
        return two_and_three(hole, board) if self.game.must_play else subsets(hole | board, 5)

    def __reduce__(self) -> tuple[object, tuple[Game]]:
        return referee_for, (self.game,)


@cache
def referee_for(game: str | Game, rules: str | Rules | None = None) -> Referee:
    return Referee(find_game(game, rules))
