"""`hotness`: the players' equities after each card that can come next."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from ..cards.card import CARDS, Card, Cards, card_text, cards_in
from ..errors import DealError
from ..games import Game
from ..hands.players import read_names, shown_name, who
from ..odds.cases import solve_after
from ..odds.methods.method import Progress
from ..odds.question import Question, list_players, read_settings
from ..odds.reading import Player, read_spot
from ..pictures.colours import EQUITY
from ..pictures.drawn import Drawn
from ..pictures.figures import Grid, Page, Section, Table
from ..ranges.lookup import ByCard
from ..ranges.ordering_files import Ordering
from .deck_grid import deck_grid

_MOST_LISTED = 5


class Hotness(ByCard[tuple[float, ...]], Drawn):
    """For each card that can come next, every player's equity after it."""

    now: tuple[float, ...]  # the equities before it
    chances: dict[Card, float]  # of each card, given the cards that the players may hold
    stderr: dict[Card, tuple[float, ...]]  # 0 when exact
    exact: bool
    _question: Question

    def equities(self, player: int | str = 0) -> dict[Card, float]:
        """One player's, from the best card down."""
        seat = self._question.seat_of(player)
        own = ((card, equities[seat]) for card, equities in self.items())
        return ByCard(sorted(own, key=lambda pair: -round(pair[1], 12)))

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each card and player, for JSON or a data frame."""
        return [
            {
                "card": card_text([card]),
                "chance": self.chances[card],
                **who(self._question.names, player),
                "equity": equity,
                "change": equity - self.now[player],
                "stderr": self.stderr[card][player],
            }
            for card, equities in self.items()
            for player, equity in enumerate(equities)
        ]

    def to_dict(self) -> dict[str, object]:
        """Plain values, as `bestfive outs --format json` prints them for ranges."""
        players = self._question.records(self.now)
        board = card_text(cards_in(self._question.spot.board))
        return {"board": board, "exact": self.exact, "players": players, "cards": self.records()}

    def grid(self, player: int) -> Grid:
        question = self._question
        title = f"{shown_name(question.names, player)}'s equity after each next card"
        return deck_grid(title, self.equities(player), EQUITY, question.spot.game.deck)

    def page(self) -> Page:
        """Heads-up, the second player's deck would only mirror the first's."""
        players = range(len(self.now) if len(self.now) > 2 else 1)
        sections = [Section([self.grid(player), self._extremes(player)]) for player in players]
        return Page(self._question.headline(self.now, self.exact), sections)

    def _extremes(self, player: int) -> Table:
        rows = [
            [repr(card), f"{equity:.1%}", f"{100 * (equity - self.now[player]):+.1f}"]
            for card, equity in self.equities(player).items()
        ]
        both = [[*best, *worst] for best, worst in zip(rows, reversed(rows), strict=True)]
        header = ["Best", ">Equity", ">Change", "Worst", ">Equity", ">Change"]
        return Table("", header, both[: min(_MOST_LISTED, len(both) // 2)])


def hotness(
    hands: Iterable[Player],
    board: Cards,
    dead: Cards = "",
    *,
    game: str | Game | None = None,
    names: Iterable[str] | None = None,
    ordering: Ordering | None = None,
    exact: bool | None = None,
    precision: float = 1e-3,
    seed: int | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> Hotness:
    """On a flop or a turn, the equities after each next card, for any mix of hands and ranges.

    The options are those of `equity`, and `precision` is that of each card's figures.
    """
    hands, game = list_players(hands, game, ordering)
    settings = read_settings(threads, None, precision, seed)
    named, spot = read_names(names, len(hands)), read_spot(hands, board, dead, game)
    if len(spot.boards) > 1 or spot.board.bit_count() < 3 or not spot.to_come:
        raise DealError(f"hot cards need one board of 3 or 4 cards, not {spot.board.bit_count()}")
    cards = [card for card in CARDS if spot.live >> card.id & 1]
    masks = np.array([1 << card.id for card in cards])
    pots, errors = solve_after(spot, masks, exact, settings._replace(progress=progress))
    weights = pots.sum(axis=1)
    can_come = np.flatnonzero(weights)
    cards = [cards[row] for row in can_come]

    def by_card(rows: list[list[float]]) -> Iterable[tuple[Card, tuple[float, ...]]]:
        return zip(cards, map(tuple, rows), strict=True)

    found = Hotness(by_card((pots[can_come] / weights[can_come, None]).tolist()))
    found.now = tuple((pots.sum(axis=0) / weights.sum()).tolist())
    found.chances = ByCard(zip(cards, (weights[can_come] / weights.sum()).tolist(), strict=True))
    found.stderr = ByCard(by_card((0 * pots if errors is None else errors)[can_come].tolist()))
    found.exact, found._question = errors is None, Question(hands, named, spot, settings)
    return found
