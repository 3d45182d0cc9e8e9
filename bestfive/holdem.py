"""A game of Texas Hold'em, and helpers for programs that number the cards 1 to 52.

The numbers run hearts, diamonds, clubs, spades; in each, the ace is first and the king last.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from operator import index
from random import Random, SystemRandom

from .cards.card import CARDS, Card
from .cards.deck import Deck
from .cards.values import whole_number
from .errors import CardError, DealError, PokerError, quoted
from .hands.best_hand import best_hand
from .hands.deal import STREETS, Deal
from .interop import HOLDEM_NUMBERS
from .loading import loading

__all__ = ["Deal", "Deck", "card_eval", "draw_card", "play_poker", "show_card", "show_hand"]


def _card(number: int) -> Card:
    if whole_number(number) not in HOLDEM_NUMBERS:
        raise CardError(f"{quoted(number)} is not a card: numbers run from 1 to 52")
    return CARDS[HOLDEM_NUMBERS.index(number)]


def draw_card(deck: Deck | list[int]) -> int:
    """Take a card at random from a `Deck`, or from a list of numbers, and give its number."""
    if isinstance(deck, Deck):
        return HOLDEM_NUMBERS[deck.draw().id]
    if not deck:
        raise DealError("cannot draw a card: the deck is empty")
    return deck.pop(SystemRandom().randrange(len(deck)))


def show_card(number: int) -> str:
    return repr(_card(number))


def show_hand(numbers: Iterable[int]) -> str:
    return " ".join(map(show_card, numbers))


def card_eval(cards1: Iterable[int], cards2: Iterable[int]) -> tuple[str, str, int]:
    """The winner's hand, the loser's, and who won: 1, 2, or 0 for a tie.

    Each player has seven numbers, and the two may share the board.
    """
    sevens = [list(map(_card, numbers)) for numbers in (cards1, cards2)]
    for seven in sevens:
        if len(seven) != 7:
            raise DealError(f"each player needs seven cards, not {len(seven)}")
    first, second = map(best_hand, sevens)
    if second > first:
        return second.description, first.description, 2
    return first.description, second.description, int(first > second)


def deal_rounds(rounds: int = 1, seed: int | None = None) -> Iterator[Deal]:
    """The deals of a game, each from a newly shuffled deck."""
    if rounds < 1:
        raise PokerError(f"a game has 1 or more rounds, not {rounds}")
    seeds = Random(index(seed or 0))
    for _ in range(rounds):
        deck = Deck(seed=None if seed is None else seeds.getrandbits(128))
        yield Deal.from_deck(deck.shuffle())


def street_odds(deal: Deal, hide: bool = False) -> dict[str, tuple[float, float]]:
    """Each player's equity after each street. With `hide`, the computer's cards are unknown."""
    with loading("numpy"):
        from .odds.equity import equity

    hands = [deal.you, "random" if hide else deal.computer]
    results = {name: equity(hands, deal.board[:size]).players for name, size in STREETS.items()}
    return {name: (you.equity, computer.equity) for name, (you, computer) in results.items()}


def play_poker(
    *,
    seed: int | None = None,
    rounds: int = 1,
    hide: bool = False,
    odds: bool = False,
    pause: bool = True,
) -> None:
    """Play against the computer. On a terminal, Enter moves on unless `pause` is off."""
    with loading():
        from .display.play import Screen

    screen = Screen(pause, hide)
    tally: Counter[str] = Counter()
    for number, deal in enumerate(deal_rounds(rounds, seed), 1):
        if rounds > 1:
            screen.show_round(number, rounds)
        screen.show_deal(deal, street_odds(deal, hide) if odds else {})
        tally[deal.winner] += 1
        if rounds > 1:
            screen.show_tally(tally)
