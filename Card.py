"""Playing cards for the classroom: `from Card import *`."""

from bestfive.cards import BlackjackCard, Card, new_deck, points

__all__ = ["BlackjackCard", "Card", "new_deck", "points"]
