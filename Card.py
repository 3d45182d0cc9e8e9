"""Playing cards for the classroom: `from Card import *`."""

from bestfive.cards.card import BlackjackCard, Card
from bestfive.cards.deck import new_deck
from bestfive.cards.points import points

__all__ = ["BlackjackCard", "Card", "new_deck", "points"]
