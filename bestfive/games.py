"""The games: who gets which cards, which of them may play, and what pots there are."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

from .cards.masks import ACE, RANK_MASK, SUIT_MASKS, ids_in
from .cards.spellings import CARD_NAMES, RANKS
from .errors import DealError, PokerError, listed, quoted
from .rules import (
    ACE_TO_FIVE,
    BADUGI,
    DEUCE_TO_SEVEN,
    SHORT_DECK,
    STANDARD,
    AnyRules,
    Category,
    Ranking,
    Rules,
    find_rules,
)

MOST_PLAYERS = 10  # in an equity, and in a deal that a kernel settles
NUMBERS = "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"


class Pot(NamedTuple):
    """A part of the pot that is won by itself."""

    board: int  # 0 for the first board, 1 for the second
    half: int  # 0 for the high half, or for a board's whole part; 1 for the low half
    rules: AnyRules
    qualifier: int | None

    @property
    def cards(self) -> int:
        """The mask of the cards that a winning hand may hold: with a qualifier, ace up to it."""
        if self.qualifier is None:
            return self.rules.deck
        return sum(RANK_MASK << rank for rank in (ACE, *range(self.qualifier + 1)))

    def qualifies(self, ranking: Ranking) -> bool:
        """Whether a hand of the pot's `cards` may win it. With a qualifier, a pair may not."""
        return self.qualifier is None or ranking.category == Category.HIGH_CARD


class Game(NamedTuple):
    """A poker game, less its betting."""

    name: str
    hole_cards: tuple[int, ...]  # how many a player may be dealt; the first is the usual number
    board_cards: int = 5
    must_play: int | None = None  # exactly this many hole cards are among the best five
    high: AnyRules | None = STANDARD
    low: AnyRules | None = None  # with both high and low rules, each wins half
    qualifier: int | None = None  # the low half needs five different ranks, none above this one
    boards: int = 1  # with two, each takes half the pot
    early_cards: int = 0  # of the board, face up before the flop
    common_card: bool = False  # if the deck runs short, the last card is a board of one

    @property
    def halves(self) -> tuple[AnyRules, ...]:
        """The rules for each part of a board's pot, high first."""
        return tuple(rules for rules in (self.high, self.low) if rules)

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The boards share the whole equally, and a board's pots share its part if they are won."""
        return tuple(
            Pot(board, half, rules, self.qualifier if half else None)
            for board in range(self.boards)
            for half, rules in enumerate(self.halves)
        )

    @property
    def deck(self) -> int:
        """The mask of the cards in play."""
        return self.halves[0].deck

    @property
    def has_ranges(self) -> bool:
        """Range text is for games of two hole cards, and for those like Omaha."""
        is_omaha = self.must_play == 2 and self.board_cards == 5 and 4 <= self.hole_cards[0] <= 6
        return self.hole_cards == (2,) or is_omaha

    def to_dict(self) -> dict[str, object]:
        """What a program needs to lay out a table of this game."""
        suits = [[CARD_NAMES[card] for card in ids_in(self.deck & suit)] for suit in SUIT_MASKS]
        return {
            "name": self.name,
            "hole_cards": list(self.hole_cards),
            "board_cards": self.board_cards,
            "board_sizes": list(self.board_sizes),
            "has_ranges": self.has_ranges,
            "hi_lo": len(self.halves) == 2,
            "deck": suits[::-1],
        }

    def ways_to_play(self, hole: Sequence[Any], board: Sequence[Any], size: int = 5) -> list[Any]:
        """The sum of each choice of `size` cards that may play together.

        Cards are given as anything that adds up: their bits, their rank keys, or arrays of either.
        """
        if self.must_play is None:
            return sums_of([*hole, *board], size)
        from_board = sums_of(board, size - self.must_play)
        return [own + shared for own in sums_of(hole, self.must_play) for shared in from_board]

    @property
    def board_sizes(self) -> tuple[int, ...]:
        """How many cards a board may have, once it has any."""
        early = 1 if self.common_card else self.early_cards
        streets = range(min(3, self.board_cards), self.board_cards + 1)
        return tuple(sorted({early, *streets} - {0}))

    def hand_sizes(self, board: int) -> tuple[int, ...]:
        """How many cards a player may show, to make a hand beside a board of `board` cards."""
        size = self.halves[0].hand_size
        if board and board not in self.board_sizes:
            return ()
        if self.must_play:
            return self.hole_cards if self.must_play + board >= size else ()
        if not board:  # a player's cards and any board are then given together
            return tuple(range(size, max(self.hole_cards) + self.board_cards + 1))
        common = board if self.common_card else 0
        return tuple(hole - common for hole in self.hole_cards if hole - common + board >= size)

    def check_hand(self, hole: int, board: int) -> None:
        """Refuse numbers of hole and board cards that make no hand of this game."""
        sizes = self.hand_sizes(board)
        if hole in sizes:
            return
        self.check_board(board)
        if not sizes:
            enough = [size for size in self.board_sizes if self.hand_sizes(size)]
            raise DealError(f"a hand of {self.name} needs a board of {listed(enough, 'or')} cards")
        if board and self.common_card:
            own = listed(sizes, "or")
            raise DealError(f"beside a common card, a hand of {self.name} has {own}, not {hole}")
        if board:
            raise self.wrong_hole_cards(hole)
        fewest, most = NUMBERS[sizes[0]], NUMBERS[sizes[-1]]
        words = {1: fewest, 2: f"{fewest} or {most}"}.get(len(sizes), f"{fewest} to {most}")
        hint = "; is the board missing?" if self.board_cards and hole in self.hole_cards else ""
        raise DealError(f"{words} cards are needed, not {hole}{hint}")

    def check_hole(self, hole: int) -> None:
        if hole not in self.hole_cards:
            raise self.wrong_hole_cards(hole)

    def check_board(self, board: int) -> None:
        if not board or board in self.board_sizes:
            return
        if not self.board_cards:
            but = ", but for one common card" if self.common_card else ""
            raise DealError(f"{self.name} has no board{but}")
        raise DealError(f"a board has {listed(self.board_sizes, 'or')} cards, not {board}")

    def wrong_hole_cards(self, hole: int) -> DealError:
        """The error for a hand of the wrong size, with a game that it would fit."""
        fits = [game.name for game in GAMES.values() if hole in game.hole_cards]
        hint = f"; is the game {fits[0]}?" if fits else ""
        sizes = listed(self.hole_cards, "or")
        return DealError(f"{self.name} deals {sizes} hole cards, not {hole}{hint}")

    def too_many_players(self, players: int, cards: int, dead: int) -> DealError:
        """The error for a table that needs more `cards` than the deck has."""
        besides = f" besides the {dead} dead" if dead else ""
        return DealError(
            f"the deck cannot serve {players} players of {self.name}: "
            f"they need {cards} cards{besides}, and it has {self.deck.bit_count()}"
        )


def sums_of(cards: Sequence[Any], size: int) -> list[Any]:
    """The sum of each choice of so many of the cards."""
    return list(map(sum, combinations(cards, size)))


def hi_lo(game: Game) -> Game:
    """The game with half of the pot for the best eight-or-better low."""
    return game._replace(name=f"{game.name}-hilo", low=ACE_TO_FIVE, qualifier=RANKS.index("8"))


HOLDEM = Game("holdem", (2,))
_OMAHA = Game("omaha", (4, 5, 6), must_play=2)
_OMAHA5 = Game("omaha5", (5,), must_play=2)
_COURCHEVEL = Game("courchevel", (5,), must_play=2, early_cards=1)
_STUD = Game("stud", (7,), board_cards=0, common_card=True)
GAMES = {
    game.name: game
    for game in (
        HOLDEM,
        _OMAHA,
        hi_lo(_OMAHA),
        _OMAHA5,
        hi_lo(_OMAHA5),
        Game("omaha6", (6,), must_play=2),
        _COURCHEVEL,
        hi_lo(_COURCHEVEL),
        Game("short-deck", (2,), high=SHORT_DECK),
        _STUD,
        hi_lo(_STUD),
        _STUD._replace(name="razz", high=None, low=ACE_TO_FIVE),
        Game("five-card", (5,), board_cards=0),
        Game("deuce-to-seven", (5,), board_cards=0, high=None, low=DEUCE_TO_SEVEN),
        Game("ace-to-five", (5,), board_cards=0, high=None, low=ACE_TO_FIVE),
        Game("badugi", (4,), board_cards=0, high=None, low=BADUGI),
    )
}
NICKNAMES = {
    "plo": "omaha",
    "plo5": "omaha5",
    "plo6": "omaha6",
    "plo8": "omaha-hilo",
    "big-o": "omaha5-hilo",
}


def in_game(game: Game) -> str:
    """Words to end a caption with, for any game but Hold'em."""
    return "" if game.name == HOLDEM.name else f", in {game.name}"


def usual_name(name: str) -> str:
    return NICKNAMES.get(name.lower(), name.lower())


def find_game(game: str | Game, rules: str | AnyRules | None = None, boards: int = 1) -> Game:
    """The game of that name, or a user's own once checked.

    `rules` replace its main ones, and it has at least so many `boards`.
    """
    if not isinstance(game, Game):
        if usual_name(str(game)) not in GAMES:
            raise PokerError(f"no game is named {quoted(game)}; choose from {', '.join(GAMES)}")
        game = GAMES[usual_name(game)]
    if rules is not None:
        found = find_rules(rules)
        game = game._replace(high=found) if game.high else game._replace(low=found)
    high, low = (half and find_rules(half) for half in (game.high, game.low))
    game = game._replace(high=high, low=low, boards=max(game.boards, boards))
    _check_pots(game)
    _check_cards(game)
    # Compiled code takes only Python's own numbers, and not NumPy's.
    return game._replace(
        hole_cards=tuple(map(int, game.hole_cards)),
        board_cards=int(game.board_cards),
        must_play=None if game.must_play is None else int(game.must_play),
        qualifier=None if game.qualifier is None else int(game.qualifier),
        boards=int(game.boards),
        early_cards=int(game.early_cards),
    )


def _check_pots(game: Game) -> None:
    if not game.halves:
        raise PokerError("a game needs high rules, low rules or both")
    if len({half.deck for half in game.halves}) > 1:
        raise PokerError(f"the high and low rules of {game.name} must use the same deck")
    low = game.low
    is_ace_to_five = isinstance(low, Rules) and low.aces_low and low.lowest_wins
    if game.qualifier is not None and not (
        game.high
        and is_ace_to_five
        and game.halves[1].best_first[0] == Category.HIGH_CARD
        and game.qualifier in range(3, 12)
    ):
        raise PokerError(
            "a qualifier is a rank from 3 to 11, for a hi-lo game with an ace-to-five low"
        )
    if game.boards not in (1, 2):
        raise PokerError(f"a game has one board or two, not {game.boards}")
    if game.boards == 2 and not game.board_cards:
        raise DealError(f"{game.name} has no board, and so no second one")


def _check_cards(game: Game) -> None:
    if not game.hole_cards or not set(game.hole_cards) <= set(range(1, 8)):
        raise PokerError("a game deals each player 1 to 7 cards")
    if game.board_cards not in range(6) or game.early_cards not in range(game.board_cards + 1):
        raise PokerError("a game deals 0 to 5 board cards, and its early cards are among them")
    if game.common_card and game.board_cards:
        raise PokerError("only a game with no board has a common card")
    sizes = {rules.hand_size for rules in game.halves}
    fewest, most = min(game.hole_cards), max(game.hole_cards)
    if game.must_play is None:
        if fewest + game.board_cards < max(sizes) or most + game.board_cards > 9:
            raise PokerError(
                f"where any cards may play, a game deals {max(sizes)} to 9 to choose from"
            )
    elif sizes != {5} or game.must_play not in range(
        max(5 - game.board_cards, 1), min(fewest, 4) + 1
    ):
        raise PokerError("a game deals enough cards for 1 to 4 that must play to make five")
