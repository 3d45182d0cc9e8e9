"""What a caller asks of the engine: the players and their spot, checked, and how to work."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from operator import index
from os import PathLike
from typing import NamedTuple

from ..cards.card import card_text, cards_in
from ..errors import LimitError
from ..games import HOLDEM, MOST_PLAYERS, Game, in_game
from ..hands.players import find_seat, shown_name, who
from ..native.threads import check_threads
from ..ranges.ordering_files import Ordering
from ..ranges.range import Range
from .methods.method import Progress, Settings
from .reading import Player, read_range
from .spot import Spot
from .weights import refuse_weights_as_players

FINEST_PRECISION = 1e-6


class Question(NamedTuple):
    hands: Sequence[Player]
    names: tuple[str, ...]  # empty if no player has one
    spot: Spot
    settings: Settings  # with no `progress`, which a result must not keep

    @property
    def labels(self) -> list[str]:
        """Each player's cards, or range, as text."""
        labels, spot = [], self.spot
        for player, hole in enumerate(spot.holes):
            if hole:
                labels.append(card_text(cards_in(hole)) + " ?" * spot.unknown[player])
            elif player in spot.ranges:
                labels.append(self.range_of(player).text_beside(cards_in(spot.board)))
            elif player in spot.omaha_ranges:
                size = spot.omaha_ranges[player].size
                labels.append(str(read_range(self.hands[player], size, spot.game)))  # type: ignore[arg-type]
            else:
                labels.append("random")
        return labels

    @property
    def titles(self) -> list[str]:
        """The players' names if any has one, and else their labels."""
        players = range(len(self.hands))
        return [shown_name(self.names, player) for player in players] if self.names else self.labels

    def seat_of(self, player: int | str) -> int:
        return find_seat(player, self.names, len(self.hands))

    def records(self, equities: Sequence[float]) -> list[dict[str, object]]:
        return [
            who(self.names, player) | {"hand": label, "equity": equity}
            for player, (label, equity) in enumerate(zip(self.labels, equities, strict=True))
        ]

    def range_of(self, player: int) -> Range:
        """The player's range with the weights as given, or else every hand."""
        given = self.hands[player] if player in self.spot.ranges else "random"
        return Range(given, self.spot.game)

    def headline(self, equities: Sequence[float], exact: bool) -> list[str]:
        """For a picture: a line for each player, and one that says where."""
        lines = [
            f"{equity:.2%}  "
            + (f"{shown_name(self.names, player)}: " if self.names else "")
            + label
            for player, (label, equity) in enumerate(zip(self.labels, equities, strict=True))
        ]
        boards = " and ".join(card_text(cards_in(board)) for board in self.spot.boards if board)
        where = f"on {boards}" if boards else "before the flop"
        return [
            f"{'Exact' if exact else 'Sampled'} equity {where}{in_game(self.spot.game)}",
            *lines,
        ]


def list_players(
    hands: Iterable[Player], game: str | Game | None, ordering: Ordering | None
) -> tuple[list[Player], str | Game]:
    """The players, and their game. With an `ordering`, text that has a percentage is read here."""
    refuse_weights_as_players(hands)
    hands = list(islice(hands, MOST_PLAYERS + 1))
    if not 2 <= len(hands) <= MOST_PLAYERS:
        given = len(hands) if len(hands) < 2 else "more"
        raise LimitError(f"equity is for 2 to {MOST_PLAYERS} players, not {given}")
    game = game_of(hands) if game is None else game
    if ordering is not None:
        source = ordering if isinstance(ordering, str | PathLike) else list(ordering)
        for player, hand in enumerate(hands):
            if isinstance(hand, str) and "%" in hand:
                hands[player] = Range(hand, game, ordering=source)
    return hands, game


def game_of(hands: Sequence[Player]) -> str | Game:
    """That of the first `Range` that was made for a game other than Hold'em, or else Hold'em."""
    for hand in hands:
        if isinstance(hand, Range) and hand.game != HOLDEM:
            return hand.game
    return HOLDEM.name


def read_settings(
    threads: int | None, progress: Progress, precision: float, seed: int | None
) -> Settings:
    if not FINEST_PRECISION <= precision < 1:
        raise LimitError(f"precision is at least {FINEST_PRECISION:g} and below 1, not {precision}")
    check_threads(threads)
    return Settings(threads, progress, precision, seed if seed is None else index(seed))
