"""The deck as a figure: a row for each suit, from the ace down."""

from collections.abc import Mapping

from ..cards.card import CARDS, Card
from ..cards.masks import SUIT_MASKS, ids_in
from ..pictures.colours import Palette
from ..pictures.figures import Cell, Grid


def deck_grid(title: str, values: Mapping[Card, float], palette: Palette, deck: int) -> Grid:
    suits = [[CARDS[card] for card in ids_in(deck & suit)] for suit in reversed(SUIT_MASKS)]
    return Grid(
        title,
        [[Cell(repr(c), values.get(c)) for c in suit] for suit in suits],
        palette.fitted(values.values()),
    )
