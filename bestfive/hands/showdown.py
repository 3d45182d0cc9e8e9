"""Who wins a showdown, and why."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..cards.card import Card, Cards, cards_in
from ..cards.masks import ids_in
from ..cards.reading import card_mask
from ..cards.spellings import CARD_NAMES
from ..errors import CardError, DealError
from ..games import Game
from ..loading import loading
from ..rules import Rules
from .best_hand import Hand
from .descriptions import cards_to_come, listed, why_it_wins, why_they_split
from .players import check_players, read_names, shown_name, who
from .referee import Referee, referee_for


class Half(NamedTuple):
    """The contest for the high or the low half of a pot, or for all of it."""

    winners: tuple[int, ...]  # empty where no low qualifies
    hands: tuple[Hand | None, ...]  # None for a player with no low
    reason: str

    @property
    def best(self) -> Hand | None:
        return self.hands[self.winners[0]] if self.winners else None


class Showdown:
    """The result of `showdown`. Players are counted from 0, and from 1 in text for people.

    While board cards are `to_come`, it says how things stand: the `winners` only lead.
    """

    __slots__ = ("_assumed", "_board", "_halves", "_holes", "_names", "_referee", "_winners")

    def __init__(
        self,
        referee: Referee,
        holes: list[int],
        board: int,
        names: tuple[str, ...] = (),
        assumed: int = 0,  # the cards whose suits were not given
    ) -> None:
        self._names = names
        self._assumed = assumed
        self._referee = referee
        self._holes = holes
        self._board = board
        self._halves: list[Half] = []
        self._winners = [self._find_winners(0)]
        if len(referee.scorers) == 2:
            self._winners.append(self._find_winners(1))

    def _find_winners(self, half: int) -> tuple[int, ...]:
        rank, board = self._referee.rank, self._board
        rankings = [rank(hole, board, half) for hole in self._holes]
        best = max(rankings)
        if half and not self._referee.game.qualifies(best):
            return ()
        if rankings.count(best) == 1:
            return (rankings.index(best),)
        return tuple([player for player, ranking in enumerate(rankings) if ranking == best])

    @property
    def winners(self) -> tuple[int, ...]:
        """The players who get some of the pot."""
        if len(self._winners) == 1:
            return self._winners[0]
        return tuple(sorted({*self._winners[0], *self._winners[1]}))

    @property
    def shares(self) -> tuple[float, ...]:
        """Each player's share of the pot."""
        halves = [winners for winners in self._winners if winners]
        return tuple(
            sum((player in winners) / len(winners) for winners in halves) / len(halves)
            for player in range(len(self._holes))
        )

    @property
    def scoop(self) -> int | None:
        """The player who takes the whole pot, if one does."""
        return self.winners[0] if len(self.winners) == 1 else None

    @property
    def to_come(self) -> int:
        """How many board cards are still to be dealt."""
        return self._referee.game.board_cards - self._board.bit_count() if self._board else 0

    @property
    def names(self) -> tuple[str, ...]:
        """Each player's name, or else "Player 1" and so on."""
        return tuple(shown_name(self._names, player) for player in range(len(self._holes)))

    @property
    def suitless(self) -> tuple[Card, ...]:
        """The cards that were given without a suit, with the suits that stand in."""
        return cards_in(self._assumed)

    @property
    def holes(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(cards_in(hole) for hole in self._holes)

    @property
    def board(self) -> tuple[Card, ...]:
        return cards_in(self._board)

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Each player's best hand."""
        return tuple([Hand(self._referee, hole, self._board) for hole in self._holes])

    @property
    def high(self) -> Half:
        """The contest for the high half or, in a game that is not hi-lo, for the pot."""
        return self._explained()[0]

    @property
    def low(self) -> Half | None:
        """The contest for the low half; None in a game that is not hi-lo."""
        return self._explained()[1] if self._winners[1:] else None

    def _explained(self) -> list[Half]:
        if not self._halves:
            hands = self.hands
            lows = [self._half(1, [hand.low for hand in hands])] if self._winners[1:] else []
            self._halves = [self._half(0, hands), *lows]
        return self._halves

    def _half(self, half: int, hands: Sequence[Hand | None]) -> Half:
        winners = self._winners[half]
        rankings = sorted([hand.ranking for hand in hands if hand], reverse=True)
        scorer = self._referee.scorers[half]
        if not winners:
            reason = "no low qualifies"
        elif len(rankings) == 1:
            reason = "no other low qualifies"
        elif len(winners) == 1:
            reason = why_it_wins(rankings[0], rankings[1], scorer.rules)
        else:
            could_play = self._board.bit_count() == 5 and not self._referee.game.must_play
            board_plays = could_play and scorer.rank(self._board) == rankings[0]
            reason = why_they_split(rankings[0], len(winners), board_plays)
        return Half(winners, tuple(hands), reason)

    @property
    def reason(self) -> str:
        """Why the winners beat the next best hand, or why they split."""
        high, low = self.high, self.low
        return f"high: {high.reason}; low: {low.reason}" if low else high.reason

    @property
    def verdict(self) -> str:
        """Who wins: "Ann wins", "Players 1 and 2 split", "Bo leads, with one card to come"."""
        verbs = ("leads", "are level") if self.to_come else ("wins", "split")
        high, low = self._winners[0], self._winners[1] if self._winners[1:] else None
        if low is not None and self.scoop is not None and not self.to_come:
            return self._who(high, "scoops", "")
        if not low or self.scoop is not None:
            verdict = self._who(high, *verbs)
        else:
            verbs = ("leads for", "are level for") if self.to_come else verbs
            verdict = f"{self._who(high, *verbs)} the high, {self._who(low, *verbs)} the low"
        return f"{verdict}, {cards_to_come(self.to_come)}" if self.to_come else verdict

    def _who(self, players: tuple[int, ...], alone: str, together: str) -> str:
        if len(players) == 1:
            return f"{self.names[players[0]]} {alone}"
        if self._names:
            return f"{listed([self.names[player] for player in players])} {together}"
        return f"Players {listed([str(player + 1) for player in players])} {together}"

    @property
    def caveat(self) -> str:
        """What the result takes for granted, if anything."""
        return "no flush is assumed where suits are not given" if self._assumed else ""

    def spell(self, cards: Iterable[Card]) -> str:
        """Cards in plain letters, each with its suit only if that was given."""
        return " ".join([CARD_NAMES[c.id][: 1 if c in self.suitless else 2] for c in cards])

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each player, for JSON or a data frame."""
        rows: list[dict[str, object]] = [
            who(self._names, player)
            | {"cards": self.spell(hole), "share": share}
            | hand.to_dict()
            | {"best_five": self.spell(hand.cards)}
            for player, (hole, share, hand) in enumerate(
                zip(self.holes, self.shares, self.hands, strict=True)
            )
        ]
        if low := self.low:
            for row, hand in zip(rows, low.hands, strict=True):
                row["low_five"] = self.spell(hand.cards) if hand else None
                row["low"] = hand.description if hand else None
        return rows

    def __str__(self) -> str:
        said = f"{self.verdict} ({self.reason})" if self.low else f"{self.verdict}: {self.reason}"
        return f"{said}; {self.caveat}" if self.caveat else said

    def __repr__(self) -> str:
        return f"<Showdown {self}>"

    def _repr_html_(self) -> str:
        with loading():
            from ..pictures.html import table_html
            from ..pictures.svg import Picture, cards_svg

        def picture(hand: Hand | None) -> Picture | str:
            if hand and self._assumed:
                return f"{self.spell(hand.cards)}: {hand}"
            return cards_svg([*map(repr, hand.cards)], hand.description) if hand else "no low"

        halves = [self.high, self.low] if self.low else [self.high]
        rows = [
            [self.names[player], *(picture(half.hands[player]) for half in halves), f"{share:.0%}"]
            for player, share in enumerate(self.shares)
        ]
        titles = ["High", "Low"] if self.low else ["Best five"]
        return table_html(
            ["Player", *titles, "Pot if it ended now" if self.to_come else "Pot"], rows, str(self)
        )


def showdown(
    hands: Iterable[Cards],
    board: Cards = "",
    *,
    rules: str | Rules | None = None,
    game: str | Game = "holdem",
    names: Iterable[str] | None = None,
) -> Showdown:
    """Settle a pot between two or more players. With no board, each hand is five to seven cards.

    Cards in text may lack their suits, as in "AK", and then make no flush.
    """
    referee = referee_for(game, rules)
    if type(hands) is not list:
        check_players(hands)
        hands = list(hands)
    try:
        shared, assumed = card_mask(board), 0
        holes = read_holes(hands, shared, referee)
    except CardError:
        with loading():
            from .suitless import assume_suits, lacks_suits

        if not any(map(lacks_suits, [*hands, board])):
            raise
        masks, shared, assumed = assume_suits(hands, board)
        holes = read_holes([ids_in(mask) for mask in masks], shared, referee)
    return Showdown(referee, holes, shared, read_names(names, len(holes)), assumed)


def read_holes(hands: Iterable[Cards], board: int, referee: Referee) -> list[int]:
    """The masks of two or more hands that can be shown beside the board."""
    taken, holes = board, []
    for cards in hands:
        hole = card_mask(cards, taken)
        referee.check(hole, board)
        holes.append(hole)
        taken |= hole
    if len(holes) < 2:
        raise DealError(f"two or more hands are needed, not {len(holes)}")
    return holes
