"""The card columns that a user asks for, by name or by position."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import takewhile

from ..cards.spellings import SEPARATORS
from ..errors import PokerError, quoted
from ..games import Game
from .grammar import BOARD_NAMES

Wanted = Sequence[str | int]  # names, and positions from 0

MOST_COLUMNS = 16384  # as in a spreadsheet
UCI_NAMES = [f"{kind}{card}" for card in range(1, 6) for kind in "SC"]


def parse_columns(text: str) -> Wanted:
    """The columns in text such as "hole,board" or "2-6"."""
    columns: list[str | int] = []
    for part in map(str.strip, text.split(",")):
        if span := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part):
            first, last = int(span[1]), int(span[2] or span[1])
            if not 1 <= first <= last <= MOST_COLUMNS:
                raise PokerError(f"columns run upward from 1 to {MOST_COLUMNS}, unlike {part}")
            columns += range(first - 1, last)
        elif part:
            columns.append(part)
    if not columns or len(set(columns)) < len(columns):
        raise PokerError(f"name each card column once, unlike {quoted(text)}")
    return columns


def _plain(name: str) -> str:
    return name.strip(SEPARATORS).casefold()


def find_named(cells: list[str], wanted: Wanted) -> tuple[int, ...] | None:
    """The position of each wanted column, if these cells have all their names."""
    names = [_plain(cell) for cell in cells]
    if not all(isinstance(column, int) or _plain(column) in names for column in wanted):
        return None
    for column in wanted:
        if isinstance(column, str) and names.count(_plain(column)) > 1:
            raise PokerError(f"two columns are named {quoted(column)}; choose by position")
    columns = [c if isinstance(c, int) else names.index(_plain(c)) for c in wanted]
    return tuple(dict.fromkeys(columns))


def _is_of_the_board(name: str) -> bool:
    return any(word in _plain(name) for word in BOARD_NAMES)


def speaks_of_cards(name: str) -> bool:
    return _is_of_the_board(name) or bool(re.search("hand|hole|card|pocket", _plain(name)))


def hole_cards_first(columns: tuple[int, ...], names: tuple[str, ...]) -> tuple[int, ...]:
    """The columns in dealing order, where their names show that the board was given first."""
    for place, column in enumerate(columns):
        if not _is_of_the_board(names[column]):
            return columns[place:] + columns[:place]
    return columns


def usual_hole_size(names: list[str], game: Game) -> int:
    """How many of these card columns are for hole cards, if each holds one card.

    It is 0 where the cells are not hole cards and a board, but simply one hand.
    """
    if len(names) == 1 or not game.board_cards or all(map(_is_of_the_board, names)):
        return 0
    stems = [re.sub("[0-9]", "", _plain(name)) for name in names]  # of hole1, hole2, flop1
    numbered = len(list(takewhile(stems[0].__eq__, stems)))
    if 1 < numbered < len(names):
        return numbered
    return max(game.hole_cards[0], len(names) - game.board_cards)
