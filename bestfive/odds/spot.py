"""A spot: what is known of a deal, and what the rest may be."""

from __future__ import annotations

from collections.abc import Iterable
from math import comb, prod
from typing import NamedTuple, TypeVar

import numpy as np

from ..cards.masks import SUIT_MASK
from ..games import Game
from ..native.pots import PART, WHOLE
from ..native.tables import Array, tables_for
from .methods.boards import list_subsets

Masks = TypeVar("Masks", int, Array)
NO_TWINS = (-1, -1, -1, -1)


class Holdings(NamedTuple):
    """The masks that a player may hold, in rising order, and the weight of each."""

    masks: Array
    weights: Array


class Spot(NamedTuple):
    game: Game
    board: int
    live: int  # the cards that are not known to be anywhere
    holes: list[int]  # each player's known cards
    unknown: list[int]  # how many more each is dealt from the deck
    ranges: dict[int, Holdings]  # by player, less the combos that known cards block

    @property
    def tables(self) -> Array:
        return tables_for(self.game)

    @property
    def is_like_holdem(self) -> bool:
        """Whether each player has two cards that play freely with a board, for one whole pot."""
        game = self.game
        return game.board_cards > 0 and not game.must_play and len(game.halves) == 1

    @property
    def to_come(self) -> int:
        return self.game.board_cards - self.board.bit_count()

    @property
    def spare(self) -> int:
        """How many cards are left for the board once every player has a full hand."""
        return self.live.bit_count() - sum(self.unknown) - 2 * len(self.ranges)

    @property
    def open_players(self) -> list[int]:
        """The players whose cards are not all known."""
        return [p for p, count in enumerate(self.unknown) if count or p in self.ranges]

    def choices(self, player: int) -> int:
        if player in self.ranges:
            return len(self.ranges[player].masks)
        return comb(self.live.bit_count(), self.unknown[player])

    def holdings(self, player: int) -> Holdings:
        if player in self.ranges:
            return self.ranges[player]
        masks = card_sets(self.live, self.unknown[player])[0]
        masks |= self.holes[player]
        return Holdings(masks, np.ones(len(masks)))

    def lightest_deal(self, players: Iterable[int]) -> float:
        """The product of the least weights in these players' ranges."""
        return prod([float(self.ranges[player].weights.min()) for player in players])

    def first_alike(self, player: int) -> int:
        """The first player who is dealt just as this one is, and so has the same chances."""

        def dealt(p: int) -> object:
            held = [part.tobytes() for part in self.ranges.get(p, ())]
            return self.holes[p], self.unknown[p], held

        return next(p for p in range(player + 1) if dealt(p) == dealt(player))

    def size(self) -> int:
        """The number of deals, counting those in which the players' cards clash."""
        return comb(self.spare, self.to_come) * prod(map(self.choices, range(len(self.holes))))

    def twins(self) -> tuple[int, ...]:
        """For each suit, the nearest earlier one that it can swap with unnoticed, or -1."""

        def unnoticed(one: int, other: int) -> bool:
            if any(swap_suits(m, one, other) != m for m in (self.board, self.live, *self.holes)):
                return False
            for masks, weights in self.ranges.values():
                swapped = swap_suits(masks, one, other)
                order = swapped.argsort()
                if (swapped[order] != masks).any() or (weights[order] != weights).any():
                    return False
            return True

        return tuple(next((t for t in reversed(range(s)) if unnoticed(s, t)), -1) for s in range(4))


def swap_suits(masks: Masks, one: int, other: int) -> Masks:
    different = (masks >> 13 * one ^ masks >> 13 * other) & SUIT_MASK
    swapped: Masks = masks ^ different << 13 * one ^ different << 13 * other
    return swapped


def sort_twins(masks: Array, twins: tuple[int, ...]) -> Array:
    """The same mask for all that twin suits turn into each other."""
    suits = [masks >> 13 * suit & SUIT_MASK for suit in range(4)]
    for _ in range(3):
        for suit, twin in enumerate(twins):
            if twin >= 0:
                pair = suits[twin], suits[suit]
                suits[twin], suits[suit] = np.maximum(*pair), np.minimum(*pair)
    return np.asarray(sum(ranks << 13 * suit for suit, ranks in enumerate(suits)))


def card_sets(cards: int, size: int, twins: tuple[int, ...] = NO_TWINS) -> tuple[Array, Array]:
    """The masks of `size` of the cards, one for each class up to twin suits, and their copies."""
    most = comb(cards.bit_count(), size)
    found, copies = np.empty(most, np.int64), np.empty(most, np.uint8)
    listed = list_subsets(cards, size, np.array(twins), found, copies)
    return found[:listed], copies[:listed]


def pots_won(tally: Array) -> Array:
    """What each player won in all, from a tally or a stack of them."""
    return np.asarray(tally[..., WHOLE] + tally[..., PART])
