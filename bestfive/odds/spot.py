"""A spot: what is known of a deal, and what the rest may be."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from math import comb, prod
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..games import Game
from ..native.pots import PART, WHOLE
from ..native.tables import AT_ONCE, BADUGI, BY_PAIRS, has_pair_tables, tables_for
from ..native.types import Array
from .subsets import card_sets

if TYPE_CHECKING:
    from ..ranges.omaha.weighted import WeightedHands

_SECONDS_TO_SCORE = {AT_ONCE: 8e-9, BY_PAIRS: 16e-9, BADUGI: 16e-9}
_SECONDS_A_CHOICE = 12e-9  # where every choice of five cards is tried


class Holdings(NamedTuple):
    """The masks that a player may hold, in rising order, and the weight of each."""

    masks: Array
    weights: Array

    def without(self, cards: int) -> Holdings:
        is_live = self.masks & cards == 0
        return Holdings(self.masks[is_live], self.weights[is_live])


class Spot(NamedTuple):
    game: Game
    boards: tuple[int, ...]  # the known cards of each
    board_size: int  # how many cards each board ends with; 1 for stud's common card
    live: int  # the cards that are not known to be anywhere
    holes: list[int]  # each player's known cards
    unknown: list[int]  # how many more each is dealt from the deck
    ranges: dict[int, Holdings]  # by player, less the combos that known cards block
    omaha_ranges: Mapping[int, WeightedHands] = {}  # likewise, but too big to keep as lists

    @property
    def board(self) -> int:
        """The first board, which for most methods is the only one."""
        return self.boards[0]

    @property
    def tables(self) -> Array:
        return tables_for(self.game)

    @property
    def is_like_holdem(self) -> bool:
        """Whether each player has two cards that play freely with a board, for one whole pot."""
        game = self.game
        return has_pair_tables(game) and not game.must_play and len(game.pots) == 1

    @property
    def to_come(self) -> int:
        """How many cards the first board has still to get."""
        return self.board_size - self.board.bit_count()

    @property
    def to_come_by_board(self) -> list[int]:
        return [self.board_size - board.bit_count() for board in self.boards]

    @property
    def seconds_to_score(self) -> float:
        """A rough time for `score_hand` to score one player's hand for every pot."""
        game = self.game
        choices = len(game.ways_to_play([0] * max(game.hole_cards), [0] * game.board_cards))
        a_board = sum(
            _SECONDS_TO_SCORE.get(scoring, choices * _SECONDS_A_CHOICE)
            for scoring in self.tables["scoring"].tolist()
        )
        return a_board * len(self.boards)

    @property
    def spare(self) -> int:
        """How many cards are left for the boards once every player has a full hand."""
        in_ranges = 2 * len(self.ranges) + sum(held.size for held in self.omaha_ranges.values())
        return self.live.bit_count() - sum(self.unknown) - in_ranges

    @property
    def open_players(self) -> list[int]:
        """The players whose cards are not all known."""
        ranged = {*self.ranges, *self.omaha_ranges}
        return [player for player, count in enumerate(self.unknown) if count or player in ranged]

    def hand_size(self, player: int) -> int:
        if player in self.omaha_ranges:
            return self.omaha_ranges[player].size
        return 2 if player in self.ranges else self.holes[player].bit_count() + self.unknown[player]

    def choices(self, player: int) -> int:
        if player in self.ranges:
            return len(self.ranges[player].masks)
        if player in self.omaha_ranges:
            return len(self.omaha_ranges[player])
        return comb(self.live.bit_count(), self.unknown[player])

    def holdings(self, player: int) -> Holdings:
        if player in self.ranges:
            return self.ranges[player]
        if player in self.omaha_ranges:
            return Holdings(*self.omaha_ranges[player].listed())
        masks = card_sets(self.live, self.unknown[player])[0]
        masks |= self.holes[player]
        return Holdings(masks, np.ones(len(masks)))

    def after(self, cards: int) -> Spot:
        """The spot once these cards have come on the first board."""
        return self._without(cards)._replace(boards=(self.board | cards, *self.boards[1:]))

    def showing(self, player: int, hand: int) -> Spot:
        """The spot once a player is known to have this hand."""
        holes, unknown = self.holes.copy(), self.unknown.copy()
        holes[player], unknown[player] = hand, 0
        others = {other: held for other, held in self.ranges.items() if other != player}
        return self._replace(holes=holes, unknown=unknown, ranges=others)._without(hand)

    def _without(self, cards: int) -> Spot:
        ranges = {player: held.without(cards) for player, held in self.ranges.items()}
        omaha = {player: held.without(cards) for player, held in self.omaha_ranges.items()}
        return self._replace(live=self.live & ~cards, ranges=ranges, omaha_ranges=omaha)

    def lightest_deal(self, players: Collection[int]) -> float:
        """The product of the least weights in these players' ranges."""
        two_cards = [float(self.ranges[p].weights.min()) for p in players if p in self.ranges]
        omaha = [min(self.omaha_ranges[p].layers) for p in players if p in self.omaha_ranges]
        return prod(two_cards + omaha)

    def first_alike(self, player: int) -> int:
        """The first player who is dealt just as this one is, and so has the same chances."""

        def dealt(p: int) -> object:
            held = [part.tobytes() for part in self.ranges.get(p, ())]
            return self.holes[p], self.unknown[p], held, self.omaha_ranges.get(p)

        return next(p for p in range(player + 1) if dealt(p) == dealt(player))

    def size(self) -> int:
        """The number of deals, counting those in which the players' cards clash."""
        second = comb(self.spare - self.to_come, sum(self.to_come_by_board[1:]))
        return (
            comb(self.spare, self.to_come)
            * second
            * prod(map(self.choices, range(len(self.holes))))
        )


def pots_won(tally: Array) -> Array:
    """What each player won in all, from a tally or a stack of them."""
    return np.asarray(tally[..., WHOLE] + tally[..., PART])
