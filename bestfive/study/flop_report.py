"""`flop_report`: the players' equity and strong hands on every flop, and by texture."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from math import comb
from typing import Any

import numpy as np

from ..cards.card import Cards, card_text, cards_in
from ..cards.reading import card_mask
from ..errors import DealError, LimitError, PokerError
from ..games import Game, in_game
from ..hands.classes import Made, or_better
from ..hands.game_scorer import game_scorer
from ..hands.holding import holding_scorer, rules_of
from ..hands.players import read_names, shown_name
from ..native.holdings import holding_tables, share_made
from ..native.types import Array
from ..odds.blocking import unblocked
from ..odds.cases import solve_after
from ..odds.isomorphism import FULL_SYMMETRY, NO_SYMMETRY, canonical_hands, symmetry_of
from ..odds.methods.method import USUAL_PRECISION, Progress
from ..odds.question import Question, list_players, read_settings
from ..odds.reading import Player, read_spot
from ..odds.spot import Spot
from ..odds.subsets import card_sets
from ..pictures.colours import EQUITY
from ..pictures.drawn import Drawn
from ..pictures.figures import Page, Section, Table
from ..ranges.ordering_files import Ordering
from .textures import TEXTURES, Texture, texture_of

MOST_RANGES, MOST_FLOPS = 3, comb(52, 3)
_TITLES = "Suits", "Pairing", "High card", "Connectedness"


class FlopReport(Drawn):
    """A row for each flop that can come. `equities` are the players' means over all of them."""

    def __init__(self, question: Question, flops: Array, weights: Array, equities: Array) -> None:
        spot = question.spot
        self._question, self._flops, self._weights = question, flops.tolist(), weights
        self.equities = tuple(np.average(equities, 0, weights).tolist())
        rules = rules_of(spot.game).unnamed
        self._textures = [texture_of(flop, rules) for flop in self._flops]
        players = range(len(spot.holes))
        others = players[1:] if len(players) > 2 else ()  # heads-up, the second has what is left
        self._columns = {
            "equity": equities[:, 0],
            **{f"equity_{player + 1}": equities[:, player] for player in others},
            **{f"top_pair_{player + 1}": _top_pair(spot, player, flops) for player in players},
        }

    def __len__(self) -> int:
        return len(self._flops)

    def records(self) -> list[dict[str, Any]]:
        """A row of plain values for each flop, for JSON or a data frame."""
        equity, *others = self._columns
        names = "flop", "weight", equity, *Texture._fields, *others
        figures = [column.tolist() for column in (self._weights, *self._columns.values())]
        rows = zip(self._flops, self._textures, *figures, strict=True)
        return [
            dict(zip(names, (_flop_text(flop), weight, own, *texture, *rest), strict=True))
            for flop, texture, weight, own, *rest in rows
        ]

    def by_texture(self) -> list[dict[str, Any]]:
        """A row for each texture, such as monotone: its flops, their weight, and their means."""
        rows = []
        for part, values in zip(TEXTURES, np.array(self._textures).T, strict=True):
            for value in TEXTURES[part]:
                if (chosen := values == value).any():
                    weights = self._weights[chosen]
                    row = {"texture": part, "value": value, "flops": len(weights)}
                    means = {
                        name: float(np.average(column[chosen], weights=weights))
                        for name, column in self._columns.items()
                    }
                    rows.append(row | {"weight": float(weights.sum())} | means)
        return rows

    def to_dict(self) -> dict[str, object]:
        """Plain values, as `bestfive flops --format json` prints them."""
        players = self._question.records(self.equities)
        return {"players": players, "textures": self.by_texture(), "flops": self.records()}

    def page(self) -> Page:
        question, textures = self._question, self.by_texture()
        ranked = sorted(self.records(), key=lambda row: -row["equity"])
        palette = EQUITY.fitted([ranked[0]["equity"], ranked[-1]["equity"]])
        names = [shown_name(question.names, player) for player in range(len(self.equities))]
        figures = "equity", *(column for column in self._columns if column.startswith("top_pair"))

        def table(title: str, rows: list[dict[str, Any]], label: str) -> Table:
            header = [title, ">Chance", ">Equity", *(f">{name[:10]} TP+" for name in names)]
            cells = [
                [row[label], f"{row['weight']:.2%}", *(f"{row[name]:.1%}" for name in figures)]
                for row in rows
            ]
            return Table("", header, cells, (2, palette))

        flops = [table("Best flops", ranked[:5], "flop"), table("Worst flops", ranked[-5:], "flop")]
        flops = flops if len(ranked) > 10 else [table("Flop", ranked, "flop")]
        by_part = {
            part: table(title, [row for row in textures if row["texture"] == part], "value")
            for part, title in zip(TEXTURES, _TITLES, strict=True)
        }
        high_cards = by_part.pop("high_card")
        key = f"Equity is {names[0]}'s. TP+ is how often a player has top pair or better."
        mean = f"Mean equity over {len(self):,} flop{'s' * (len(self) != 1)}"
        lines = question.headline(self.equities, exact=True)[1:]
        return Page(
            [key, mean + in_game(question.spot.game), *lines],
            [Section([*flops, high_cards], [*by_part.values()])],
        )

    def __repr__(self) -> str:
        return (
            f"<FlopReport of {len(self):,} flops: {' v '.join(f'{e:.2%}' for e in self.equities)}>"
        )


@lru_cache(MOST_FLOPS)
def _flop_text(flop: int) -> str:
    return card_text(sorted(cards_in(flop), key=lambda card: (-(card.id % 13), -card.id)))


def _top_pair(spot: Spot, player: int, flops: Array) -> Array:
    """On each flop, the share of a player's live combos that have top pair or better."""
    wanted = or_better(Made.TOP_PAIR, spot.game.halves[0])
    shares = np.empty(len(flops))
    share_made(holding_tables(spot.game), (*spot.holdings(player),), flops, wanted, shares)
    return shares


def flop_report(
    hands: Iterable[Player],
    flops: Iterable[Cards] | None = None,
    dead: Cards = "",
    *,
    game: str | Game | None = None,
    names: Iterable[str] | None = None,
    ordering: Ordering | None = None,
    threads: int | None = None,
    progress: Progress = None,
) -> FlopReport:
    """Exact equity on every flop, or on a list of `flops`, for hands and up to three ranges.

    Where nothing tells the suits apart, one flop stands for all that differ from it only by suit.
    """
    hands, game = list_players(hands, game, ordering)
    settings = read_settings(threads, None, USUAL_PRECISION, None)
    if (found := game_scorer(game).game).hole_cards != (2,):
        raise PokerError(f"a flop report is for Hold'em and short deck, not {found.name}")
    holding_scorer(game)
    named, spot = read_names(names, len(hands)), read_spot(hands, "", dead, game)
    if len(spot.open_players) > MOST_RANGES:
        raise LimitError(f"a flop report is for up to three ranges, not {len(spot.open_players)}")
    masks, copies = _every_flop(spot) if flops is None else _listed_flops(spot, flops)
    pots = solve_after(spot, masks, True, settings._replace(progress=progress)).pots
    deals = pots.sum(axis=1)
    if flops is not None and not deals.all():
        raise DealError(f"the flop {_flop_text(int(masks[deals.argmin()]))} leaves a range no hand")
    can_come = deals > 0
    weights = (copies * deals / _weight_of_all_deals(spot))[can_come]
    equities = pots[can_come] / deals[can_come, None]
    return FlopReport(Question(hands, named, spot, settings), masks[can_come], weights, equities)


def _every_flop(spot: Spot) -> tuple[Array, Array]:
    """The flops from the highest down, and how many each stands for."""
    symmetry = FULL_SYMMETRY if symmetry_of(spot) == FULL_SYMMETRY else NO_SYMMETRY
    masks, copies = card_sets(spot.live, 3, symmetry)
    ranks = np.sort(np.nonzero((masks[:, None] >> np.arange(52)) & 1)[1].reshape(-1, 3) % 13)
    order = np.lexsort(ranks.T)[::-1]
    return masks[order], copies[order]


def _listed_flops(spot: Spot, flops: Iterable[Cards]) -> tuple[Array, Array]:
    """Listed flops that stand for the same ones share them equally."""
    if isinstance(flops, str):
        raise PokerError('the flops are a list, such as ["Kh 8h 3c", "As 7d 2c"]')
    scorer = holding_scorer(spot.game)
    masks = [card_mask(flop, scorer.deck ^ spot.live) for flop in islice(flops, MOST_FLOPS + 1)]
    if not 1 <= len(masks) <= MOST_FLOPS:
        raise LimitError(f"a list of flops has 1 to {MOST_FLOPS:,} of them")
    for mask in masks:
        scorer.check_deck(mask)
        if mask.bit_count() != 3:
            raise DealError(f"a flop is three cards, unlike {card_text(cards_in(mask)) or 'none'}")
    if symmetry_of(spot) != FULL_SYMMETRY:
        return np.array(masks), 1 / _times_listed(np.array(masks))
    classes = canonical_hands(np.array(masks), FULL_SYMMETRY)
    every, copies = card_sets(spot.live, 3, FULL_SYMMETRY)
    return np.array(masks), copies[every.searchsorted(classes)] / _times_listed(classes)


def _times_listed(masks: Array) -> Array:
    _, place, counts = np.unique(masks, return_inverse=True, return_counts=True)
    return np.asarray(counts[place])


def _weight_of_all_deals(spot: Spot) -> float:
    """Of the hands, a flop and then the two cards to come."""
    player = (spot.open_players or [0])[0]
    hands = float(spot.holdings(player).weights @ unblocked(spot, player))
    return hands * comb(spot.spare, 3) * comb(spot.spare - 3, 2)
