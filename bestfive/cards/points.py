"""`points`. It is not compiled, so a subclass of `Card` may count them in any kind of number."""

from .card import Card, Cards, each_card
from .spellings import parse_cards


def points(cards: Cards) -> int:
    """The sum of the cards' points."""
    given = parse_cards(cards) if isinstance(cards, str) else each_card(cards)
    return sum((card if isinstance(card, Card) else Card(card)).points() for card in given)
