"""Outs: what the next card can do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from ..cards.card import CARDS, Card, Cards, card_text, cards_in
from ..cards.reading import card_mask
from ..errors import DealError
from ..games import Game
from ..hands.best_hand import high_hand
from ..hands.game_scorer import GameScorer, game_scorer
from ..hands.players import read_names, shown_name, who
from ..hands.showdown import read_holes, settle
from ..hands.showdown_result import Showdown
from ..loading import loading
from ..odds.weights import refuse_weights, refuse_weights_as_players
from ..pictures.html import table_html
from ..ranges.lookup import ByCard
from ..rules import AnyCategory

if TYPE_CHECKING:
    from .hotness import Hotness


class PlayerOuts(NamedTuple):
    wins: tuple[Card, ...]  # next cards that leave the player alone in the lead
    ties: tuple[Card, ...]  # next cards that leave the player some of the pot, but not all

    def to_dict(self) -> dict[str, object]:
        return {"wins": card_text(self.wins).split(), "ties": card_text(self.ties).split()}


class Outs(tuple[PlayerOuts, ...]):
    """Each player's outs. `now` is the showdown as things stand."""

    now: Showdown
    names: tuple[str, ...]  # empty if no player has one
    _spot: tuple[GameScorer, list[int], int, int]
    _shares: dict[Card, tuple[float, ...]]

    @property
    def players(self) -> tuple[PlayerOuts, ...]:
        return tuple(self)

    @property
    def decisive(self) -> bool:
        """Whether the next card is the river. Before it, a hand only leads."""
        return self.now.to_come == 1

    @property
    def hi_lo(self) -> bool:
        return self.now.low is not None

    def shares(self, player: int = 0) -> dict[Card, float]:
        """The share of the pot that each of a player's outs gives, if no other card follows it."""
        return ByCard({card: pot[player] for card, pot in self._shares.items() if pot[player]})

    def by_category(self, player: int) -> dict[AnyCategory, PlayerOuts]:
        """A player's outs by the hand that they make, best first."""
        scorer, holes, board, _ = self._spot
        made = {
            card: high_hand(scorer, holes[player], board | 1 << card.id).category
            for card in self[player].wins + self[player].ties
        }
        return {
            category: PlayerOuts(
                *(tuple(c for c in cards if made[c] == category) for cards in self[player])
            )
            for category in scorer.game.halves[0].best_first
            if category in made.values()
        }

    def hotness(self) -> Hotness:
        """Every player's equity after each card that can come next."""
        with loading("numpy"):
            from .hotness import hotness

        scorer, _, _, dead = self._spot
        now, names = self.now, self.names or None
        return hotness(now.holes, now.board, cards_in(dead), game=scorer.game, names=names)

    def equities(self, player: int = 0) -> dict[Card, float]:
        """A player's equity after each card that can come next."""
        return ByCard((card, equities[player]) for card, equities in self.hotness().items())

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each player and out, for JSON or a data frame."""
        results = "win" if self.decisive else "lead", "part" if self.hi_lo else "tie"
        return [
            {
                **who(self.names, player),
                "card": card_text([card]),
                "result": result,
                "makes": category.label,
                "share": self._shares[card][player],
            }
            for player in range(len(self))
            for category, outs in self.by_category(player).items()
            for result, cards in zip(results, outs, strict=True)
            for card in cards
        ]

    def to_dict(self) -> dict[str, object]:
        """Plain values, as `bestfive outs --format json` prints them."""
        players = [
            who(self.names, player) | outs.to_dict() | {"shares": _by_name(self.shares(player))}
            for player, outs in enumerate(self)
        ]
        after = _by_name(self.equities())
        return {"players": players, "outs": self.records(), "first_equity_after": after}

    def by_share(self, player: int, cards: Iterable[Card]) -> dict[float, list[Card]]:
        """Some of a player's outs by their share of the pot, greatest first."""
        groups: dict[float, list[Card]] = {}
        for card in cards:
            groups.setdefault(round(self._shares[card][player], 12), []).append(card)
        return dict(sorted(groups.items(), reverse=True))

    def _repr_html_(self) -> str:
        def spelled(cards: Iterable[Card]) -> str:
            return " ".join(map(repr, cards))

        rows = []
        for player, (hole, (wins, ties)) in enumerate(zip(self.now.holes, self, strict=True)):
            parts = self.by_share(player, ties).items()
            shared = "; ".join(f"{spelled(cards)} ({share:.0%})" for share, cards in parts)
            name = [shown_name(self.names, player)] if self.names else []
            rows.append([*name, spelled(hole), spelled(wins), shared])
        verb = "Wins" if self.decisive else "Leads for"
        header = ["Hand", f"{verb} the whole pot with", f"{verb} part of it with"]
        caption = f"Outs after {card_text(self.now.board)}"
        return table_html(["Player", *header] if self.names else header, rows, caption)


def _by_name(figures: dict[Card, float]) -> dict[str, float]:
    return {card_text([card]): figure for card, figure in figures.items()}


def outs(
    hands: Iterable[Cards],
    board: Cards,
    dead: Cards = "",
    *,
    game: str | Game = "holdem",
    names: Iterable[str] | None = None,
) -> Outs | Any:  # a plain union would make callers with known hands test for a `Hotness`
    """On a flop or a turn, the next cards that leave each of the known hands in the lead.

    If a hand has a `?`, no card is sure to, and the result is the hands' `hotness`.
    """
    refuse_weights_as_players(hands)
    hands = list(islice(hands, len(CARDS)))  # more than any deck serves
    if any(map(_has_unknown_card, hands)):
        with loading("numpy"):
            from .hotness import hotness

        return hotness(hands, board, dead, game=game, names=names)
    scorer = game_scorer(game)
    shared = card_mask(board)
    if scorer.game.boards > 1:
        raise DealError("outs are for one board")
    if shared.bit_count() not in (3, 4) or shared.bit_count() == scorer.game.board_cards:
        raise DealError(f"outs need a board of 3 or 4 cards, not {shared.bit_count()}")
    holes = read_holes(_without_weights(hands), (shared,), scorer)
    gone = card_mask(dead, shared | sum(holes))
    scorer.check_deck(gone)
    left = cards_in(scorer.deck & ~(shared | sum(holes) | gone))
    shares = {card: settle(scorer, holes, (shared | 1 << card.id,)).shares for card in left}
    found = Outs(
        PlayerOuts(
            tuple(card for card in left if shares[card][player] == 1),
            tuple(card for card in left if 0 < shares[card][player] < 1),
        )
        for player in range(len(holes))
    )
    found.now, found.names = settle(scorer, holes, (shared,)), read_names(names, len(holes))
    found._spot, found._shares = (scorer, holes, shared, gone), shares
    return found


def _has_unknown_card(hand: Cards) -> bool:
    cards = hand if isinstance(hand, list | tuple) else [hand]
    return any(isinstance(card, str) and "?" in card for card in cards)


def _without_weights(hands: Iterable[Cards]) -> Iterator[Cards]:
    for hand in hands:
        refuse_weights(hand)
        yield hand
