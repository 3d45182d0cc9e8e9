"""One field of a spot, read by itself, so that a form can say what it holds or what is wrong."""

from __future__ import annotations

from collections.abc import Iterable
from math import comb
from typing import NamedTuple

from ..cards.card import card_text, cards_in
from ..cards.reading import card_ids, card_mask
from ..cards.spellings import CARD_NAMES
from ..errors import RangeError
from ..games import Game
from ..hands.game_scorer import game_scorer
from ..ranges.chart import STARTING_HANDS, chart_order, combo_text, grid_for
from ..ranges.range import Range
from .reading import read_hand, read_range, read_spot


class TypedPlayer(NamedTuple):
    cards: list[str]  # those that are known
    unknown: int  # how many more are to be dealt; 0 for a range
    range: Range | None  # every hand that the player may hold, where text can say it

    def to_dict(self) -> dict[str, object]:
        held = None if self.range is None else range_to_dict(self.range)
        return {"cards": self.cards, "unknown": self.unknown, "range": held}


def read_player(text: str, game: str | Game) -> TypedPlayer:
    """Cards, with any `?`; or range text; or "random"."""
    found = game_scorer(game).game
    hand = read_hand(text, 0, found)
    if not isinstance(hand, tuple):
        return TypedPlayer([], 0, read_range(hand, found.hole_cards[0], found))
    spot = read_spot([text], "", "", found)
    known, unknown = read_cards(text.replace("?", " "), found) if hand[0] else [], spot.unknown[0]
    if not found.has_ranges or (known and unknown and not found.must_play):
        return TypedPlayer(known, unknown, None)
    as_text = card_text(cards_in(hand[0])).replace(" ", "") or "random"
    return TypedPlayer(known, unknown, read_range(as_text, len(known) + unknown, found))


def read_cards(text: str, game: str | Game) -> list[str]:
    """The usual names of different cards of a game's deck, in the order given."""
    game_scorer(game).check_deck(card_mask(text))
    return [CARD_NAMES[card] for card in card_ids(text)]


def narrowed(text: str, steps: Iterable[tuple[str, str]], game: str | Game) -> Range:
    """A player's range, after each filter on its board."""
    held = read_player(text, game).range
    if held is None:
        raise RangeError("this needs a range, or all of a player's cards")
    for filter, board in steps:
        held = held.where(filter, board)
    return held


def range_to_dict(held: Range) -> dict[str, object]:
    """`to_dict`, with all that it takes to draw the range."""
    hands = comb(held.game.deck.bit_count(), held.game.hole_cards[0])
    found = held.to_dict() | {"summary": held.summary, "share": held.total / hands}
    if held.game.hole_cards == (2,):
        found["by_combo"] = {combo_text(combo): weight for combo, weight in held.by_mask.items()}
    return found


def game_to_dict(game: Game) -> dict[str, object]:
    """`to_dict`, with the chart of starting hands and their combos if the game has one."""

    def cell(label: str) -> dict[str, object]:
        combos = sorted(STARTING_HANDS[label], key=chart_order)
        return {"label": label, "combos": [*map(combo_text, combos)]}

    rows = grid_for(game.deck) if game.hole_cards == (2,) else []
    return game.to_dict() | {"chart": [[*map(cell, labels)] for labels in rows]}
