"""The games: who gets which cards, and by what rules the pot is won."""

from __future__ import annotations

from typing import NamedTuple

from .cards.spellings import RANKS
from .errors import DealError, PokerError, quoted
from .rules import (
    ACE_TO_FIVE,
    DEUCE_TO_SEVEN,
    SHORT_DECK,
    STANDARD,
    Category,
    Ranking,
    Rules,
    find_rules,
)

MOST_PLAYERS = 10  # in an equity, and in a deal that the compiled path settles


class Game(NamedTuple):
    """A poker game, less its betting. With both `high` and `low` rules, each wins half the pot."""

    name: str
    hole_cards: tuple[int, ...]  # how many a player may be dealt; the first is the usual number
    board_cards: int = 5
    must_play: int | None = None  # exactly this many hole cards are among the best five
    high: Rules | None = STANDARD
    low: Rules | None = None
    qualifier: int | None = None  # the low half needs five different ranks, none above this one

    @property
    def halves(self) -> tuple[Rules, ...]:
        """The rules for each part of the pot, high first."""
        return tuple(rules for rules in (self.high, self.low) if rules)

    @property
    def deck(self) -> int:
        """The mask of the cards in play."""
        return self.halves[0].deck

    def qualifies(self, low: Ranking) -> bool:
        """Whether a low hand may play for the low half."""
        if self.qualifier is None:
            return True
        assert self.low
        worst = self.low.rank_five([self.qualifier - step for step in range(5)], False)
        return low.strength >= worst.strength

    def hand_sizes(self, board: int) -> tuple[int, ...]:
        """How many cards a player may show beside a board of `board` cards."""
        if not board:
            if self.must_play:
                return ()
            return tuple(range(5, max(self.hole_cards) + self.board_cards + 1))
        return self.hole_cards if 3 <= board <= self.board_cards else ()

    def check_hand(self, hole: int, board: int) -> None:
        """Refuse numbers of hole and board cards that make no hand of this game."""
        sizes = self.hand_sizes(board)
        if hole in sizes:
            return
        if not sizes:
            self.check_board(board)
            raise DealError(f"{self.name} needs a board of 3 to {self.board_cards} cards")
        if board:
            raise self.wrong_hole_cards(hole)
        words = {5: "five", 6: "five or six", 7: "five to seven"}[sizes[-1]]
        hint = "; is the board missing?" if self.board_cards and hole in self.hole_cards else ""
        raise DealError(f"{words} cards are needed, not {hole}{hint}")

    def check_hole(self, hole: int) -> None:
        if hole not in self.hole_cards:
            raise self.wrong_hole_cards(hole)

    def check_board(self, board: int) -> None:
        if board and not self.board_cards:
            raise DealError(f"{self.name} has no board")
        if board not in (0, 3, 4, 5):
            raise DealError(f"a board has 3, 4 or 5 cards, not {board}")

    def wrong_hole_cards(self, hole: int) -> DealError:
        """The error for a hand of the wrong size, with a game that it would fit."""
        sizes = " or ".join(", ".join(map(str, self.hole_cards)).rsplit(", ", 1))
        fits = [game.name for game in GAMES.values() if hole in game.hole_cards]
        hint = f"; is the game {fits[0]}?" if fits else ""
        return DealError(f"{self.name} deals {sizes} hole cards, not {hole}{hint}")

    def too_many_players(self, players: int, cards: int, dead: int) -> DealError:
        """The error for a table that needs more `cards` than the deck has."""
        besides = f" besides the {dead} dead" if dead else ""
        return DealError(
            f"the deck cannot serve {players} players of {self.name}: "
            f"they need {cards} cards{besides}, and it has {self.deck.bit_count()}"
        )


_EIGHT = RANKS.index("8")
HOLDEM = Game("holdem", (2,))
GAMES = {
    game.name: game
    for game in (
        HOLDEM,
        Game("omaha", (4, 5, 6), must_play=2),
        Game("omaha-hilo", (4, 5, 6), must_play=2, low=ACE_TO_FIVE, qualifier=_EIGHT),
        Game("short-deck", (2,), high=SHORT_DECK),
        Game("stud", (7,), board_cards=0),
        Game("stud-hilo", (7,), board_cards=0, low=ACE_TO_FIVE, qualifier=_EIGHT),
        Game("razz", (7,), board_cards=0, high=None, low=ACE_TO_FIVE),
        Game("five-card", (5,), board_cards=0),
        Game("deuce-to-seven", (5,), board_cards=0, high=None, low=DEUCE_TO_SEVEN),
    )
}


def _is_ace_to_five(rules: Rules) -> bool:
    return rules.aces_low and rules.lowest_wins and rules.order[-1] == Category.HIGH_CARD


def find_game(game: str | Game, rules: str | Rules | None = None) -> Game:
    """The game of that name, or a user's own once checked. `rules` replace its main ones."""
    if not isinstance(game, Game):
        if game not in GAMES:
            raise PokerError(f"no game is named {quoted(game)}; choose from {', '.join(GAMES)}")
        game = GAMES[game]
    if rules is not None:
        found = find_rules(rules)
        game = game._replace(high=found) if game.high else game._replace(low=found)
    high, low = (half and find_rules(half) for half in (game.high, game.low))
    game = game._replace(high=high, low=low)
    if not game.halves:
        raise PokerError("a game needs high rules, low rules or both")
    if len({half.deck for half in game.halves}) > 1:
        raise PokerError(f"the high and low rules of {game.name} must use the same deck")
    if game.qualifier is not None and not (
        game.high and game.low and _is_ace_to_five(game.low) and 3 <= game.qualifier <= 11
    ):
        raise PokerError(
            "a qualifier is a rank from 3 to 11, for a hi-lo game with an ace-to-five low"
        )
    sizes = {(0, None): {5, 6, 7}, (5, None): {2}, (5, 2): {2, 3, 4, 5, 6}}
    allowed = sizes.get((game.board_cards, game.must_play), set())
    if not game.hole_cards or not allowed.issuperset(game.hole_cards):
        raise PokerError(
            "a game deals 5 to 7 cards and no board, or a board of 5 and 2 hole cards, "
            "or a board of 5 and up to 6 hole cards of which 2 must play"
        )
    return game
