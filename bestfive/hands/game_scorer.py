"""A game's rules, applied to the hole cards and the board that a player shows."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any, cast

from ..cards.keys import RANK_KEYS
from ..cards.masks import SUIT_MASKS, bits_in, ids_in
from ..cards.spellings import CARD_NAMES
from ..compiled import Unchecked
from ..errors import CardError
from ..games import Game, find_game, sums_of
from ..rules import AnyRules, Ranking, Rules
from .memo import KEPT
from .scorers import FiveCardScorer, rank_keys_of, ranks_in, scorer_for

if TYPE_CHECKING:
    from .score_table import ScoreTable


class GameScorer:
    """Checks and ranks masks in one game. It has a scorer for each half of a board's pot."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.deck = game.deck
        self.pots = game.pots
        self.scorers = tuple(scorer_for(rules) for rules in game.halves)
        self.board_sizes = {0, *game.board_sizes}
        # By the board's size: a bit for each size of hand.
        self._sizes = [sum({1 << size for size in game.hand_sizes(board)}) for board in range(6)]
        self._playable = tuple(pot.cards for pot in self.pots)
        self.any_may_play = game.must_play is None
        self._from_hole = game.must_play or 0
        # By half: whether any cards of a hand's ranks will do, if they are of its suit in a flush.
        self.ranks_say_what_plays = tuple(
            self.any_may_play and isinstance(rules, Rules) and not rules.flushes_hurt
            for rules in game.halves
        )
        self.showdowns = 0  # so far; after many, `showdown.py` gives the game a table
        self.table: ScoreTable | None = None

    def check(self, hole: int, board: int) -> None:
        """Refuse cards that make no hand of this game."""
        shown = board.bit_count()
        if shown > 5 or not (self._sizes[shown] >> hole.bit_count()) & 1:
            self.game.check_hand(hole.bit_count(), shown)
        if (hole | board) & ~self.deck:
            self.check_deck(hole | board)

    def check_deck(self, cards: int) -> None:
        if cards & ~self.deck:
            card, rules = CARD_NAMES[ids_in(cards & ~self.deck)[0]], self.game.halves[0]
            raise CardError(
                f"{card} is not in the {self.deck.bit_count()}-card deck of {rules.name}; "
                "holdem and the standard rules use all 52"
            )

    def rank(self, hole: int, board: int, half: int = 0) -> Ranking | None:
        """The player's best ranking for one half of a board's pot; None if none qualifies."""
        scorer = self.scorers[half]
        if not half:  # it has no qualifier
            if self.any_may_play:
                return scorer.rank(hole | board)
            return self._best_way(half, hole, board)
        pot, playable = self.pots[half], self._playable[half]
        hole, board = hole & playable, board & playable
        if (hole | board).bit_count() < pot.rules.hand_size:
            return None
        if self.any_may_play:
            best: Ranking | None = scorer.rank(hole | board)
        else:
            best = self._best_way(half, hole, board)
        return best if best and pot.qualifies(best) else None

    def _best_way(self, half: int, hole: int, board: int) -> Ranking | None:
        """The best of the ways to play, by their ranks alone where that is enough."""
        scorer = self.scorers[half]
        if not self._can_play(hole, board):
            return None
        if not isinstance(scorer, FiveCardScorer) or scorer.flushes_hurt:
            return max(map(scorer.rank, self.ways_to_play(hole, board)))
        own = _choices(rank_keys_of(hole)[0], self._from_hole)
        shared = _choices(rank_keys_of(board)[0], 5 - self._from_hole)
        if self.table is None or half:
            best = max([scorer.unsuited(one + other) for one in own for other in shared])
        else:
            best = scorer.ladder[self.table.best_sum(own, shared) - 1]
        for suit in SUIT_MASKS:
            if self._can_play(hole & suit, board & suit):
                best = max(best, *map(scorer.rank, self.ways_to_play(hole & suit, board & suit)))
        return best

    def _can_play(self, hole: int, board: int) -> bool:
        return hole.bit_count() >= self._from_hole and board.bit_count() >= 5 - self._from_hole

    def ways_to_play(self, hole: int, board: int, size: int = 5) -> list[int]:
        """The mask of each choice of cards that may play together, from the highest down."""
        if self.any_may_play:
            hole, board = hole | board, 0
        return self.game.ways_to_play(bits_in(hole), bits_in(board), size)

    def __reduce__(self) -> tuple[object, tuple[Game]]:
        return game_scorer, (self.game,)


@lru_cache(1 << 15)  # room for every board and six-card hand
def _choices(key: int, size: int) -> list[int]:
    """The distinct rank keys of so many of the cards of a rank key."""
    return list(set(sums_of([RANK_KEYS[rank] for rank in ranks_in(key)], size)))


@lru_cache(2 * KEPT)  # a game is asked for both by name and as a value
def game_scorer(
    game: str | Game | Unchecked, rules: str | AnyRules | Unchecked = None, boards: int = 1
) -> GameScorer:
    return GameScorer(find_game(cast(Any, game), cast(Any, rules), boards))
