"""`blockers`: how much of a part of a range each card takes away."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ..cards.card import Card, Cards, card_text, cards_in
from ..cards.masks import ids_in
from ..cards.reading import card_mask
from ..errors import DealError, quoted
from ..games import Game
from ..loading import loading
from ..pictures.colours import WEIGHT
from ..pictures.drawn import Drawn
from ..pictures.figures import Bar, Bars, Page, Section
from ..ranges.lookup import ByCard
from ..ranges.range import Range
from .amounts import amount
from .deck_grid import deck_grid

if TYPE_CHECKING:
    from ..ranges.omaha.range import OmahaRange

_MOST_LISTED = 8


class Blockers(ByCard[float], Drawn):
    """For each live card, the share of `part` that holding it rules out. The best is first."""

    part: Range  # the live combos that match the filter
    filter: str
    board: tuple[Card, ...]

    @property
    def _weight(self) -> float:
        return self.part.total

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each card, for JSON or a data frame."""
        total = self._weight
        return [
            {"card": card_text([card]), "share": share, "combos": round(share * total, 9)}
            for card, share in self.items()
        ]

    def to_dict(self) -> dict[str, object]:
        """Plain values, as `bestfive blockers --format json` prints them."""
        spot = {"filter": self.filter, "board": card_text(self.board), "range": str(self.part)}
        return {**spot, "combos": self._weight, "cards": self.records()}

    def page(self) -> Page:
        total = self._weight
        grid = deck_grid(
            "The share that each card removes",
            {card: share for card, share in self.items() if share},
            WEIGHT._replace(name="Share"),
            self.part.game.deck,
        )
        most = [*self.items()][:_MOST_LISTED]
        bars = [Bar(repr(c), s, amount(s * total)) for c, s in most if s]
        summary = f"{amount(total)} combos match {self.filter} on {card_text(self.board)}"
        sections = [Section([grid]), Section([Bars("The best blockers", bars, "combos")])]
        return Page([summary], sections)


def blockers(
    range: Range | str,
    filter: str,
    board: Cards,
    dead: Cards = "",
    *,
    game: str | Game | None = None,
) -> Blockers:
    """For each card, how much of the combos that match the filter it removes, by weight."""
    shared = card_mask(board)
    gone = card_mask(dead, shared)
    part = Range(range, game).where(filter, cards_in(shared), cards_in(gone))
    if not part:
        raise DealError(f"no live combo of the range matches {quoted(filter)}")
    removed, total = _weights_by_card(part), part.total
    live = cards_in(part.game.deck & ~(shared | gone))
    found = Blockers(sorted(((c, removed[c.id] / total) for c in live), key=lambda cw: -cw[1]))
    found.part, found.filter, found.board = part, filter, cards_in(shared)
    return found


def _weights_by_card(part: Range) -> list[float]:
    """By id, the weight of the combos that hold each card."""
    if part.game.must_play:
        with loading("numpy"):
            from ..ranges.omaha.on_board import weights_by_card

        return weights_by_card(cast("OmahaRange", part).weighted)
    weights = [0.0] * 52
    for combo, weight in part.by_mask.items():
        for card in ids_in(combo):
            weights[card] += weight
    return weights
