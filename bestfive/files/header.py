"""Finding a table's delimiter, header and card columns in its first lines.

Given names, the header is the first row that has them all. Given positions, it is the first row
above the cards that has words in the card columns and most others, and no number; unless those
words speak of cards, no row as wide as the table may be above it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..cards.spellings import SEPARATORS, SPACES, find_cards, is_cards
from ..errors import PokerError, quoted
from ..games import Game
from .cells import NO_DELIMITER, Dialect
from .columns import (
    UCI_NAMES,
    Wanted,
    find_named,
    hole_cards_first,
    speaks_of_cards,
    usual_hole_size,
)
from .source import LINE_LIMIT
from .table import COMMENT, Table, number_in

SEARCHED_LINES = 100
_DELIMITERS = b",", b"\t", b";", b"|"


class Top(NamedTuple):
    """What the top of a file holds. A file with no rows has no `table`."""

    table: Table | None
    header: range = range(0)  # of bytes; titles are above it, and the rows begin at its stop
    is_guess: bool = False  # nothing in the header's words shows that it is one


class _Reading(NamedTuple):
    """A line, as it is with one delimiter."""

    place: range
    delimiter: bytes
    cells: list[str]


def find_table(head: bytes, wanted: Wanted | None, game: Game, final: bool) -> Top | None:
    """None if more of the file must be seen. With no `wanted` columns, it is UCI's data."""
    uci = wanted is None
    positions = range(10) if wanted is None else [c for c in wanted if isinstance(c, int)]
    by_position = uci or positions == wanted
    unnamed = Table(Dialect(NO_DELIMITER), (), tuple(positions), uci)
    seen: list[_Reading] = []
    for readings in _first_lines(head, (*_DELIMITERS, b" ") if uci else _DELIMITERS, final):
        for row in readings if uci or not by_position else ():
            if columns := find_named(row.cells, wanted or UCI_NAMES):
                return _top(unnamed._replace(columns=columns), game, row, is_header=True)
        with_cards = [row for row in readings if by_position and unnamed.holds_cards(row.cells)]
        if with_cards:
            first = max(with_cards, key=lambda row: _fit(unnamed.card_cells(row.cells)))
            return _by_position(unnamed, game, first, seen)
        seen += readings
    if not final and len(head.splitlines()) < SEARCHED_LINES:
        return None
    if final and not head.decode().strip(SEPARATORS):
        return Top(None)
    raise _not_found(wanted, by_position, seen)


def _first_lines(
    head: bytes, delimiters: tuple[bytes, ...], final: bool
) -> Iterator[list[_Reading]]:
    """Each line split at each delimiter that it has, the commonest first, or else left whole."""
    for line in islice(re.finditer(b"[^\r\n]*(?:\r\n?|\n)", head), SEARCHED_LINES):
        readings = []
        for delimiter in (*delimiters, NO_DELIMITER):
            cells, end = Dialect(delimiter, delimiter == b" ").split(head, line.start(), final)
            if not cells:  # a quote is still open
                return
            if end - line.start() <= LINE_LIMIT + 1:
                readings.append(_Reading(range(line.start(), end), delimiter, cells))
        split = [row for row in readings if len(row.cells) > 1]
        yield sorted(split, key=lambda row: -len(row.cells)) or readings[-1:]


def _fit(card_cells: list[str]) -> tuple[bool, int]:
    """Cards may have commas or semicolons between them too: the right delimiter keeps most."""
    text = " ".join(card_cells)
    return is_cards(text), len(find_cards(text))


def _by_position(table: Table, game: Game, first: _Reading, above: list[_Reading]) -> Top:
    may_be_data = False
    for row in above:
        if row.delimiter != first.delimiter or row.cells[0].startswith(COMMENT):
            continue
        is_sure = any(map(speaks_of_cards, table.card_cells(row.cells)))
        if _is_header(row, first, table) and (is_sure or not may_be_data):
            return _top(table, game, row, is_header=True)._replace(is_guess=not is_sure)
        may_be_data |= len(row.cells) >= len(first.cells) and bool("".join(row.cells).strip())
    return _top(table, game, first, is_header=False)


def _is_header(row: _Reading, first: _Reading, table: Table) -> bool:
    words = [cell for cell in row.cells if cell.strip(SEPARATORS)]
    others = [cell for place, cell in enumerate(row.cells) if place not in table.columns]
    return (
        all(cell.strip(SEPARATORS) for cell in table.card_cells(row.cells))
        and 2 * len(words) > len([cell for cell in first.cells if cell.strip(SEPARATORS)])
        and all(number_in(cell) is None for cell in others)
    )


def _top(table: Table, game: Game, row: _Reading, is_header: bool) -> Top:
    """The table whose width and dialect are those of its header, or else of its first hand."""
    names = [cell.strip(SPACES) for cell in row.cells]
    while table.uci and not names[-1]:
        names.pop()
    if not is_header:
        usual = [*UCI_NAMES, "CLASS"] if table.uci else []
        names = (usual + [""] * len(names))[: len(names)]
    names += [""] * (max(table.columns) + 1 - len(names))
    named = tuple(name or f"column{place}" for place, name in enumerate(names, 1))
    spaced = is_header and len(row.cells) > 1 and all(c.startswith(" ") for c in row.cells[1:])
    columns = hole_cards_first(table.columns, named)
    table = table._replace(
        dialect=Dialect(row.delimiter, padded=spaced or row.delimiter == b" "),
        names=named,
        columns=columns,
        usual_hole_size=usual_hole_size([named[column] for column in columns], game),
    )
    return Top(table, row.place) if is_header else Top(table)


def _not_found(wanted: Wanted | None, by_position: bool, seen: list[_Reading]) -> PokerError:
    top = f"in the first {SEARCHED_LINES} lines"
    if wanted is None:
        return PokerError(f"no row {top} has the five suit and rank numbers of UCI data")
    columns = ", ".join(str(c + 1) if isinstance(c, int) else quoted(c) for c in wanted[:10])
    if by_position:
        return PokerError(f"no row {top} has cards in the columns {columns}")
    fullest = max(([*filter(None, row.cells)] for row in seen), key=len, default=[])
    found = ", ".join(map(quoted, fullest[:12])) or "no names"
    return PokerError(f"no header {top} has the columns {columns}; the file has {found}")
