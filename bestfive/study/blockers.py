"""`blockers`: how much of a part of a range each card takes away."""

from __future__ import annotations

from ..cards.card import CARDS, Card, Cards, card_text, cards_in
from ..cards.masks import ids_in
from ..cards.reading import card_mask
from ..errors import DealError, quoted
from ..games import Game
from ..pictures.colours import WEIGHT
from ..pictures.drawn import Drawn
from ..pictures.figures import Bar, Bars, Page, Section
from ..ranges.lookup import ByCard
from ..ranges.range import Range
from .deck_grid import deck_grid

_MOST_LISTED = 8


class Blockers(ByCard[float], Drawn):
    """For each live card, the share of `part` that holding it rules out. The best is first."""

    part: Range  # the live combos that match the filter
    filter: str
    board: tuple[Card, ...]

    @property
    def _weight(self) -> float:
        return sum(self.part.by_mask.values())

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
        bars = [Bar(repr(c), s, f"{round(s * total, 1):,g}") for c, s in most if s]
        summary = f"{round(total, 1):,g} combos match {self.filter} on {card_text(self.board)}"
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
    removed = dict.fromkeys(cards_in(part.game.deck & ~(shared | gone)), 0.0)
    total = sum(part.by_mask.values())
    for combo, weight in part.by_mask.items():
        for card in ids_in(combo):
            removed[CARDS[card]] += weight
    found = Blockers(sorted(((c, w / total) for c, w in removed.items()), key=lambda cw: -cw[1]))
    found.part, found.filter, found.board = part, filter, cards_in(shared)
    return found
