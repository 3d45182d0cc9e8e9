"""CSV and TSV files, with the cards in some of the columns."""

from __future__ import annotations

import re
from itertools import takewhile
from typing import NamedTuple

from ..cards.spellings import (
    CARD_SPELLINGS,
    RANKS,
    SEPARATORS,
    SPACES,
    find_cards,
    is_cards,
    is_ranks,
    parse_cards,
    split_cards,
)
from ..errors import CardError, DealError, PokerError, quoted
from ..interop import UCI_IDS
from .cells import Dialect
from .rows import Row, Shown, Status, too_long
from .source import LINE_LIMIT

COMMENT = "# "  # with no space, a # may begin a name, a number or a spreadsheet's #N/A
NOT_DEALT = "na", "n/a", "nan", "null", "none", "-"  # as programs and people write an empty cell


class Table(NamedTuple):
    """The layout of a table. With `uci`, its card columns are five pairs of numbers."""

    dialect: Dialect
    names: tuple[str, ...]
    columns: tuple[int, ...]  # those with cards, in the order that the cards are dealt
    uci: bool = False
    usual_hole_size: int = 0  # 0 where the cells are not hole cards and a board, but one hand

    def read(self, block: bytes, start: int, final: bool) -> tuple[Row | None, int]:
        """The row at `start`, or None for a blank line, and where the next begins.

        If a quoted cell runs past the block, and the block is not `final`, that is `start` again.
        """
        width = len(self.names)
        cells, end = self.dialect.split(block, start, final)
        raw = block[start : max(start, end - 1)]
        if len(raw) > LINE_LIMIT:
            return too_long(raw, width), end
        line = raw.decode().strip(SPACES)
        if not line:
            return None, end
        while len(cells) > width and not cells[-1].strip(SPACES):
            cells.pop()
        content: Shown | Status | PokerError
        try:
            content = self._content(line, cells)
        except PokerError as error:
            content = error
        # Cells past the header's are kept in its last column.
        cells[width - 1 :] = [self.dialect.delimiter.decode().join(cells[width - 1 :])]
        return Row([line, *cells, *[""] * (width - len(cells))], content), end

    def card_cells(self, cells: list[str]) -> list[str]:
        chosen = [cells[column] if column < len(cells) else "" for column in self.columns]
        return ["" if cell.lower() in NOT_DEALT and not self.uci else cell for cell in chosen]

    def holds_cards(self, cells: list[str]) -> bool:
        """Whether the card cells are meant as cards, even if some are mistyped."""
        chosen = self.card_cells(cells)
        if self.uci:
            return sum(number_in(cell) is not None for cell in chosen) > 5
        text = " ".join(chosen).strip(SEPARATORS)
        words = split_cards(text)
        # One card among other words may be the "as" of a heading.
        near = re.findall(rf"\b(?:[{RANKS}]|10)[a-z]\b", text)  # as in "Ax Kx" and "As-Ks"
        several = max(sum(word in CARD_SPELLINGS for word in words), len(near)) > 1
        suitless = any(len(word) > 1 and word.isupper() and is_ranks(word) for word in words)
        return several or suitless or (bool(text) and is_cards(text))

    def _content(self, line: str, cells: list[str]) -> Shown | Status:
        if not "".join(cells).strip(SEPARATORS):
            return Status.EMPTY_ROW
        if line.startswith(COMMENT) and not self.holds_cards(cells):
            return Status.COMMENT
        chosen, width = self.card_cells(cells), len(self.names)
        # A cell too many or too few shifts the rest. Cards that fill their columns show that a
        # short row only lacks cells at its end; UCI's numbers cannot show that.
        could_have_shifted = self.uci or not all(cell.strip(SEPARATORS) for cell in chosen)
        if len(cells) > width or (len(cells) < width and could_have_shifted):
            count = f"{len(cells)} cell{'s' * (len(cells) > 1)}"
            raise DealError(f"the row has {count} and the table {width}; rows have one width")
        return Shown([_uci_ids(chosen)]) if self.uci else self._hole_and_board(chosen)

    def _hole_and_board(self, chosen: list[str]) -> Shown:
        cards = parse_cards(" ".join(chosen))
        sizes = list(takewhile(bool, [len(find_cards(cell)) for cell in chosen]))
        has_board = self.usual_hole_size > 0
        if not sizes or sum(sizes) < len(cards):  # only the last cards can be still to come
            what = "hole cards" if has_board and not sizes else "cards"
            column = quoted(self.names[self.columns[len(sizes)]])
            raise DealError(f"the {what} are missing: {column} is empty")
        if not has_board:
            return Shown([cards])
        hole = _hole_size(sizes, self.usual_hole_size)
        return Shown([cards[:hole]], [cards[hole:]])


def _hole_size(sizes: list[int], usual: int) -> int:
    """How many cards are hole cards, from the number in each cell.

    (4, 3) and (1, 1, 1, 1, 3) both have four. Where all cells are alike, as in (1, 1, 1, 1, 1),
    nothing shows where the board begins, and the game decides.
    """
    if sizes[0] > 2:
        return sizes[0]
    alike = list(takewhile(lambda size: size == sizes[0], sizes))
    return sum(alike) if len(alike) < len(sizes) else min(sum(alike), usual)


def number_in(cell: str) -> float | None:
    try:
        return float(cell.strip(SPACES))
    except ValueError:
        return None


def _uci_ids(cells: list[str]) -> list[int]:
    ids = []
    for suit, rank in zip(cells[::2], cells[1::2], strict=True):
        pair = number_in(suit), number_in(rank)
        if pair not in UCI_IDS:
            given = quoted(f"{suit},{rank}")
            raise CardError(f"{given} is not a UCI card: suits are 1-4 and ranks 1-13")
        ids.append(UCI_IDS[pair])
    return ids
