"""`breakdown`: how often a range has each made hand and each draw."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, product
from math import comb
from typing import Any

import numpy as np

from ..cards.card import Cards, card_text, cards_in
from ..cards.reading import card_mask
from ..errors import DealError, quoted
from ..games import Game, in_game
from ..hands.classes import (
    MADE_BITS,
    TWO_CARD_BITS,
    Draw,
    Extra,
    Made,
    best_first,
    foreign_to,
    no_extras,
)
from ..hands.holding import check_street, scorer_with_classes
from ..native.holdings import holding_tables, weigh_traits
from ..native.threads import in_order
from ..native.types import Array
from ..odds.isomorphism import symmetry_of
from ..odds.reading import read_spot
from ..odds.subsets import card_sets
from ..pictures.drawn import Drawn
from ..pictures.figures import Bar, Bars, Figure, Page, Section
from ..ranges.figures import live_means, weight_chart
from ..ranges.filters import ByClass, read_filter
from ..ranges.omaha.range import OmahaRange
from ..ranges.on_board import on_board
from ..ranges.range import Range
from . import omaha_traits
from .amounts import amount

_FLOPS_A_CHUNK = 200
_OVERLAPS = "pair & flush draw", "pair & straight draw", "flush draw & straight draw"


class Breakdown(Drawn):
    """What a range holds. Shares are of the weight of its `live` combos.

    With no board, each figure is the mean over all flops.
    """

    def __init__(
        self, whole: Range, live: Range, cards: tuple[int, int], traits: Array, weights: Array
    ) -> None:
        self.range, self.live = whole, live
        self._board, self._dead = cards
        self._traits, self._weights, self._total = traits, weights, float(weights.sum())

    @property
    def made(self) -> dict[str, float]:
        """Each made hand's share, best first. They add up to 1."""
        return ByClass(map(str, best_first(self.live.game.halves[0])), self.share)

    @property
    def draws(self) -> dict[str, float]:
        """Each draw's share. A combo may have several, or none."""
        return self._shares(Draw)

    @property
    def extras(self) -> dict[str, float]:
        """In Omaha, each extra's share."""
        raise no_extras()

    def _shares(self, classes: Iterable[Draw | Extra]) -> dict[str, float]:
        foreign = {*foreign_to(self.live.game)}
        return ByClass((str(one) for one in classes if one not in foreign), self.share)

    def _by_kind(self) -> dict[str, dict[str, float]]:
        return {"made": self.made, "draw": self.draws}

    @property
    def combos(self) -> dict[str, float]:
        """How many combos have each class, counted by weight."""
        return ByClass(chain(*self._by_kind().values()), self._weight)

    @property
    def overlaps(self) -> dict[tuple[str, str], float]:
        """The share that has a made hand and a draw together, for the pairs that occur."""
        shares = ByClass(product(self.made, self.draws), self.share)
        return ByClass(filter(shares.get, shares), self.share)

    def share(self, filter: str) -> float:
        """The share that matches a filter, such as "pair & flush draw"."""
        return self._weight(filter) / self._total

    def _weight(self, filter: str) -> float:
        return float(self._weights @ read_filter(filter, self.live.game)(self._traits))

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each class, for JSON or a data frame."""
        combos = self.combos
        return [
            {"kind": kind, "name": str(trait), "combos": combos[trait], "share": share}
            for kind, shares in self._by_kind().items()
            for trait, share in shares.items()
        ]

    def to_dict(self) -> dict[str, object]:
        """Plain values, as `bestfive range --board --format json` prints them."""
        return self.live.to_dict() | {
            "range": str(self.range),
            "board": card_text(cards_in(self._board)),
            **self._own_values(),
            "made": dict(self.made),
            "draws": dict(self.draws),
            "class_combos": dict(self.combos),
            "overlaps": {f"{m} & {d}": share for (m, d), share in self.overlaps.items()},
        }

    def _own_values(self) -> dict[str, object]:
        deck = self.live.game.deck & ~(self._board | self._dead)
        return {"weights": live_means(self.live.by_mask, deck)}

    @property
    def text(self) -> str:
        return self.range.text_beside(cards_in(self._board | self._dead))

    @property
    def summary(self) -> str:
        """The size in words: "506 live combos of 570 on Kh 8h 3c"."""
        weighted = self.live.total
        words = f"{len(self.live):,} live combo{'s' * (len(self.live) != 1)}"
        words += f" ({weighted:,.1f} by weight)" if weighted != len(self.live) else ""
        words += f" of {len(self.range):,}" if len(self.range) != len(self.live) else ""
        where = f"on {card_text(cards_in(self._board))}" if self._board else "over all flops"
        dead = f", with {card_text(cards_in(self._dead))} dead" if self._dead else ""
        return f"{words} {where}{dead}{in_game(self.live.game)}"

    def page(self) -> Page:
        return Page([self.text, self.summary], [self._section()])

    def _bars(self, title: str, shares: dict[Any, float]) -> list[Figure]:
        shown = [Bar(str(n), s, amount(s * self._total)) for n, s in shares.items() if s]
        return [Bars(title, shown, "combos")] if shown else []

    def _section(self) -> Section:
        deck, bars = self.live.game.deck, self._bars
        chart = weight_chart("", {**self.live.by_mask}, deck, deck & ~(self._board | self._dead))
        overlaps = ByClass(_OVERLAPS, self.share)
        left = [chart, *bars("Together", overlaps)]
        return Section(left, bars("Made", self.made) + bars("Draws", self.draws))

    def __repr__(self) -> str:
        shares = [item for kind in self._by_kind().values() for item in kind.items()]
        return "\n".join([self.summary, *(f"{t:<20}{s:7.1%}" for t, s in shares if s)])


class OmahaBreakdown(Breakdown):
    """It has extras, and no chart."""

    @property
    def extras(self) -> dict[str, float]:
        return self._shares(Extra)

    def _by_kind(self) -> dict[str, dict[str, float]]:
        return {"made": self.made, "extra": self.extras, "draw": self.draws}

    def _own_values(self) -> dict[str, object]:
        return {"extras": dict(self.extras)}

    def _section(self) -> Section:
        bars, overlaps = self._bars, ByClass(_OVERLAPS, self.share)
        left = bars("Made", self.made) + bars("Extras", self.extras)
        return Section(left, bars("Draws", self.draws) + bars("Together", overlaps))


def breakdown(
    range: Range | str, board: Cards = "", dead: Cards = "", *, game: str | Game | None = None
) -> Breakdown:
    """The made hands and draws of a range on a board, or with none, on the average flop."""
    whole = Range(range, game)
    scorer = scorer_with_classes(whole.game)
    shared = card_mask(board)
    gone = card_mask(dead, shared)
    scorer.check_deck(shared | gone)
    live = whole.without(cards_in(shared | gone))
    if not live:
        why = "has no combo among the cards that are left" if whole else "is empty"
        raise DealError(f"the range {quoted(str(whole))} {why}")
    if isinstance(live, OmahaRange):
        if not shared:
            return OmahaBreakdown(whole, live, (0, gone), *omaha_traits.over_all_flops(live, gone))
        check_street(shared.bit_count())
        tally = omaha_traits.on_one_board(live, shared, gone)
        return OmahaBreakdown(whole, live, (shared, gone), *tally)
    if not shared:
        return Breakdown(whole, live, (0, gone), *_over_all_flops(live, gone))
    found = on_board({**live.by_mask}, live.game, cards_in(shared), cards_in(gone))
    return Breakdown(whole, live, (shared, gone), found.traits, found.weights)


def _over_all_flops(live: Range, dead: int) -> tuple[Array, Array]:
    """Each set of traits that occurs, and the weight that has it on a combo's average flop."""
    spot = read_spot([live], "", cards_in(dead), live.game)
    flops, copies = card_sets(spot.live, 3, symmetry_of(spot))
    combos = np.fromiter(live.by_mask, np.int64), np.fromiter(live.by_mask.values(), np.float64)
    known = holding_tables(live.game)

    def weigh_chunk(start: int) -> Array:
        part = slice(start, start + _FLOPS_A_CHUNK)
        table = np.zeros((1 << (TWO_CARD_BITS - MADE_BITS), len(Made)))
        weigh_traits(known, combos, (flops[part], copies[part]), spot.live, table)
        return table

    table = np.sum([*in_order(weigh_chunk, range(0, len(flops), _FLOPS_A_CHUNK), None)], axis=0)
    others, made = np.nonzero(table)
    flops_a_combo = comb(spot.live.bit_count() - 2, 3)
    return (others << MADE_BITS) | (1 << made), table[others, made] / flops_a_combo
