"""Finding a table's delimiter, header and card columns in its first lines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..errors import PokerError, quoted
from ..notation import CARD_SPELLINGS, LINE_LIMIT, SEPARATORS, SPACES, split_cards
from .lines import decode, encoding_error
from .table import Table, number_in, split_cells

DELIMITERS = b",", b"\t", b";", b"|"
NO_DELIMITER = b"\n"
SEARCHED_LINES = 100
MOST_COLUMNS = 16384  # as in a spreadsheet
UCI_NAMES = [f"{kind}{card}" for card in range(1, 6) for kind in "SC"]


class _Line(NamedTuple):
    start: int
    end: int
    delimiter: bytes
    cells: list[str]


def parse_columns(text: str) -> list[str | int]:
    """The names, and positions from 0, in text such as "hole,board" or "2-6"."""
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


def find_table(
    head: bytes, wanted: list[str | int] | None, final: bool
) -> tuple[Table, int] | None:
    """The table in a file's first lines, and where its rows begin; None if more must be seen.

    With no `wanted` columns, it is the UCI data set.
    """
    if final and not decode(head).strip(SEPARATORS):
        return Table(NO_DELIMITER, [], [], False), len(head)
    final = final or head.count(b"\n") >= SEARCHED_LINES
    uci = wanted is None
    by_name = wanted is not None and any(isinstance(column, str) for column in wanted)
    positions = [c for c in wanted if isinstance(c, int)] if wanted else list(range(10))
    lines: list[_Line] = []
    for line in _readings(head, (*DELIMITERS, b" ") if uci else DELIMITERS, final):
        lines.append(line)
        if (uci or by_name) and (columns := _find_names(line.cells, wanted or [*UCI_NAMES])):
            return Table(line.delimiter, _names(line.cells, columns), columns, uci), line.end
        table = Table(line.delimiter, [], positions, uci)
        if not by_name and table.holds_hand(table.chosen(line.cells)):
            return _with_header(table, line, lines)
    if not final:
        return None
    if not lines:
        raise PokerError(f"the first {SEARCHED_LINES} lines are all empty or too long")
    for line in [] if by_name else lines:  # no hand is valid, but some may be near it
        table = Table(line.delimiter, [], positions, uci)
        if _looks_like_data(table, line.cells) and any(table.chosen(line.cells)):
            return _with_header(table, line, lines)
    raise encoding_error(head[: lines[0].end]) or _not_found(wanted, by_name, lines)


def _readings(head: bytes, delimiters: tuple[bytes, ...], final: bool) -> Iterator[_Line]:
    """Each of the first lines, split at each delimiter that it has, the commonest first."""
    start = 0
    for _ in range(SEARCHED_LINES):
        end = head.find(b"\n", start)
        if end < 0:
            return
        line = head[start:end]
        if len(line) <= LINE_LIMIT and decode(line).strip(SEPARATORS):
            readings = []
            for delimiter in (*delimiters, NO_DELIMITER):
                cells, after = split_cells(head, start, delimiter, final)
                if not cells:
                    return
                if (
                    len(cells) > 1 or delimiter == NO_DELIMITER
                ) and after - start <= LINE_LIMIT + 1:
                    readings.append(_Line(start, after, delimiter, cells))
            yield from sorted(readings, key=lambda reading: -len(reading.cells))
        start = end + 1


def _plain(name: str) -> str:
    return name.strip(SEPARATORS).casefold()


def _find_names(cells: list[str], wanted: list[str | int]) -> list[int] | None:
    names = [_plain(cell) for cell in cells]
    if not all(isinstance(column, int) or _plain(column) in names for column in wanted):
        return None
    for column in wanted:
        if isinstance(column, str) and names.count(_plain(column)) > 1:
            raise PokerError(f"two columns are named {quoted(column)}; choose by position")
    columns = [c if isinstance(c, int) else names.index(_plain(c)) for c in wanted]
    return list(dict.fromkeys(columns))


def _names(header: list[str], columns: list[int], width: int = 0) -> list[str]:
    width = max(width, len(header), max(columns) + 1)
    given = [cell.strip(SPACES) for cell in header] + [""] * (width - len(header))
    return [name or f"column{place}" for place, name in enumerate(given, 1)]


def _looks_like_data(table: Table, cells: list[str]) -> bool:
    chosen = table.chosen(cells)
    if table.uci:
        return sum(number_in(cell) is not None for cell in chosen) > 5
    others = [cell for place, cell in enumerate(cells) if place not in table.columns]
    words = split_cards(" ".join(chosen))
    cards = sum(word in CARD_SPELLINGS for word in words)  # one may be the "as" of a name
    suitless = any(re.fullmatch("[2-9]*[TJQKA][2-9TJQKA]+[so]?", word) for word in words)
    numbered = any(number_in(cell) is not None for cell in others)
    return cards > 1 or cards == len(words) == 1 or suitless or numbered


def _with_header(table: Table, first_hand: _Line, lines: list[_Line]) -> tuple[Table, int]:
    """Of the lines above the data, the fullest is the header, and those above it are titles."""
    above = []
    for line in lines:
        if line.delimiter == table.delimiter:
            if line.start == first_hand.start or _looks_like_data(table, line.cells):
                break
            if not line.cells[0].startswith("# ") and any(map(_plain, table.chosen(line.cells))):
                above.append(line)
    header = max(above, key=lambda row: sum(map(bool, row.cells)), default=None)
    unnamed = [*UCI_NAMES, "CLASS"] if table.uci else []
    table.names = _names(header.cells if header else unnamed, table.columns, len(first_hand.cells))
    return table, header.end if header else line.start


def _not_found(wanted: list[str | int] | None, by_name: bool, lines: list[_Line]) -> PokerError:
    if wanted is None:
        return PokerError("no row near the top has the five suit and rank numbers of UCI data")
    columns = ", ".join(str(c + 1) if isinstance(c, int) else quoted(c) for c in wanted[:10])
    if not by_name:
        return PokerError(f"no row near the top has cards in the columns {columns}")
    fullest = max(lines, key=lambda line: sum(map(bool, line.cells)))
    found = ", ".join(map(quoted, fullest.cells[:12]))
    return PokerError(f"no header near the top has the columns {columns}; the file has {found}")
