"""What `showdown` gives back: who wins, and why."""

from __future__ import annotations

from collections.abc import Iterable

from ..cards.card import Card, cards_in
from ..cards.spellings import CARD_NAMES
from ..compiled import mypyc_attr
from ..errors import listed
from ..loading import loading
from .best_hand import Hand, high_hand
from .descriptions import cards_to_come
from .game_scorer import GameScorer
from .players import shown_name, who
from .pots import PotResult, explain, split_pot


@mypyc_attr(allow_interpreted_subclasses=True)
class Showdown:
    """The result of `showdown`. Players are counted from 0, and from 1 in text for people.

    While board cards are `to_come`, it says how things stand: the `winners` only lead.
    """

    __slots__ = ("_assumed", "_boards", "_game", "_holes", "_names", "_pots", "_winners")

    def __init__(
        self,
        game: GameScorer,
        holes: list[int],
        boards: tuple[int, ...],
        winners: list[tuple[int, ...]],  # of each of the game's pots
        names: tuple[str, ...],
        assumed: int,  # the cards whose suits were not given
    ) -> None:
        self._game = game
        self._holes = holes
        self._boards = boards
        self._names = names
        self._assumed = assumed
        self._pots: tuple[PotResult, ...] = ()
        self._winners = winners

    @property
    def winners(self) -> tuple[int, ...]:
        """The players who get some of the pot."""
        if len(self._winners) == 1:
            return self._winners[0]
        return tuple(sorted({player for winners in self._winners for player in winners}))

    @property
    def shares(self) -> tuple[float, ...]:
        """Each player's share of the pot."""
        return split_pot(self._game.pots, self._winners, len(self._holes))

    @property
    def scoop(self) -> int | None:
        """The player who takes the whole pot, if one does."""
        return self.winners[0] if len(self.winners) == 1 else None

    @property
    def to_come(self) -> int:
        """How many board cards are still to be dealt."""
        full = self._game.game.board_cards
        return sum(max(full - board.bit_count(), 0) for board in self._boards if board)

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
    def boards(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(cards_in(board) for board in self._boards)

    @property
    def board(self) -> tuple[Card, ...]:
        return self.boards[0]

    @property
    def hands(self) -> tuple[Hand, ...]:
        """Each player's best hand."""
        return tuple([high_hand(self._game, hole, *self._boards) for hole in self._holes])

    @property
    def pots(self) -> tuple[PotResult, ...]:
        """The contest for each part of the pot: by board, and on each the high before the low."""
        self._pots = self._pots or tuple(
            explain(self._game, pot, self._holes, self._boards[pot.board], winners)
            for pot, winners in zip(self._game.pots, self._winners, strict=True)
        )
        return self._pots

    @property
    def high(self) -> PotResult:
        """The contest for the first board's high half or, if the game is not hi-lo, its pot."""
        return self.pots[0]

    @property
    def low(self) -> PotResult | None:
        """The contest for the first board's low half; None in a game that is not hi-lo."""
        return self.pots[1] if len(self._game.scorers) == 2 else None

    @property
    def reason(self) -> str:
        """Why the winners beat the next best hand, or why they split."""
        return "; ".join(f"{p.title}: {p.reason}" if p.title else p.reason for p in self.pots)

    @property
    def verdict(self) -> str:
        """Who wins: "Ann wins", "Players 1 and 2 split", "Bo leads, with one card to come"."""
        won = [pot for pot in self.pots if pot.winners]
        if self.to_come:
            alone, together, before_title = "leads", "are level", " for the "
        else:
            alone, together, before_title = "wins", "split", " the "
        if self.scoop is not None and len(self.pots) > 1 and not self.to_come:
            verdict = self._who(self.winners, "scoops", together)
        elif self.scoop is not None or len(won) == 1:
            verdict = self._who(self.winners, alone, together)
        else:
            parts = [self._who(p.winners, alone, together) + before_title + p.title for p in won]
            verdict = ", ".join(parts)
        return f"{verdict}, {cards_to_come(self.to_come)}" if self.to_come else verdict

    def _who(self, players: tuple[int, ...], alone: str, together: str) -> str:
        if len(players) == 1:
            return f"{self.names[players[0]]} {alone}"
        if self._names:
            return f"{listed([self.names[player] for player in players])} {together}"
        return f"Players {listed([player + 1 for player in players])} {together}"

    @property
    def caveat(self) -> str:
        """What the result takes for granted, if anything."""
        return "no flush is assumed where suits are not given" if self._assumed else ""

    def spell(self, cards: Iterable[Card]) -> str:
        """Cards in plain letters, each with its suit only if that was given."""
        return " ".join([CARD_NAMES[c.id][: 1 if c in self.suitless else 2] for c in cards])

    def records(self) -> list[dict[str, object]]:
        """A row of plain values for each player, for JSON or a data frame."""
        rows = []
        for player, (hole, share) in enumerate(zip(self.holes, self.shares, strict=True)):
            row = who(self._names, player) | {"cards": self.spell(hole), "share": share}
            for pot, result in zip(self._game.pots, self.pots, strict=True):
                hand = result.hands[player]
                cards = hand and self.spell(hand.cards)
                if hand and not pot.half:
                    fields = hand.to_dict() | {"best_five": cards}
                else:
                    fields = {"low_five": cards, "low": hand and hand.description}
                row |= {("second_" if pot.board else "") + name: fields[name] for name in fields}
            rows.append(row)
        return rows

    def to_dict(self) -> dict[str, object]:
        """Plain values, as `bestfive showdown --format json` prints them."""
        names = ("board", "second_board")[: len(self._boards)]
        answer: dict[str, object] = dict(zip(names, map(self.spell, self.boards), strict=True))
        answer |= {"to_come": self.to_come, "verdict": self.verdict}
        answer |= {"winners": list(self.winners), "reason": self.reason}
        if self.caveat:
            answer["caveat"] = self.caveat
        if self.low:
            answer |= {"high_winners": [*self.high.winners], "low_winners": [*self.low.winners]}
        return answer | {"pots": [pot.to_dict() for pot in self.pots], "players": self.records()}

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        """By default, the compiled form and the plain one could not load each other's pickles."""
        settled = self._game, self._holes, self._boards, self._winners
        return Showdown, (*settled, self._names, self._assumed)

    def __str__(self) -> str:
        several = len(self._winners) > 1
        said = f"{self.verdict} ({self.reason})" if several else f"{self.verdict}: {self.reason}"
        return f"{said}; {self.caveat}" if self.caveat else said

    def __repr__(self) -> str:
        return f"<Showdown {self}>"

    def _repr_html_(self) -> str:
        with loading():
            from ..pictures.html import table_html
            from ..pictures.svg import cards_svg

        def picture(hand: Hand | None) -> str:
            if hand and self._assumed:
                return f"{self.spell(hand.cards)}: {hand}"
            return cards_svg([*map(repr, hand.cards)], hand.description) if hand else "no low"

        rows = [
            [name, *[picture(pot.hands[player]) for pot in self.pots], f"{share:.0%}"]
            for player, (name, share) in enumerate(zip(self.names, self.shares, strict=True))
        ]
        titles = [pot.title.capitalize() or "Hand" for pot in self.pots]
        last = "Pot if it ended now" if self.to_come else "Pot"
        return table_html(["Player", *titles, last], rows, str(self))
