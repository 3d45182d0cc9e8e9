"""The card columns that a user asks for, by name or by position."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ..cards.spellings import SEPARATORS
from ..errors import PokerError, quoted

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


def hole_cards_first(columns: tuple[int, ...], names: tuple[str, ...]) -> tuple[int, ...]:
    """The columns in dealing order, where their names show that the board was given first."""
    for place, column in enumerate(columns):
        if not re.search("board|community|flop|turn|river", _plain(names[column])):
            return columns[place:] + columns[:place]
    return columns
