"""CSV and TSV files, with the cards in some of the columns."""

from __future__ import annotations

import re
from functools import cache

from ..cards import Cards, card_mask
from ..errors import CardError, PokerError, quoted
from ..interop import UCI_IDS
from ..notation import LINE_LIMIT, SEPARATORS, SPACES
from .lines import Lines, Row, decode, encoding_error, too_long


@cache
def _cell_pattern(delimiter: bytes) -> re.Pattern[bytes]:
    inside = b'(?:[^"]|""){0,%d}' % LINE_LIMIT
    end = b"[\n%b]" % delimiter
    closed = b'"(%b)"%b%b' % (inside, b"" if delimiter == b" " else b" *", end)
    still_open = b'(")(?=%b\\Z)' % inside
    return re.compile(b" *(?:%b|%b|([^\n%b]*)%b)" % (closed, still_open, delimiter, end))


def split_cells(block: bytes, at: int, delimiter: bytes, final: bool) -> tuple[list[str], int]:
    """The cells of the row at `at`, and where the next row begins.

    Unlike the csv module, this takes a quote that is not closed at the end of a cell as plain
    text, so that a stray one cannot swallow the rows below it. While a quote is open at the end
    of the block, and more may come, there are no cells.
    """
    cells: list[str] = []
    match, start = _cell_pattern(delimiter).match, at
    while not cells or block[at - 1] != ord("\n"):
        found = match(block, at)
        assert found
        inside, still_open, plain = found.groups()
        if still_open:
            if not final:
                return [], start
            found = _plain_cell(delimiter).match(block, at)
            assert found
            plain = found[1]
        cells.append(decode(plain if inside is None else inside.replace(b'""', b'"')))
        at = found.end()
    return cells, at


@cache
def _plain_cell(delimiter: bytes) -> re.Pattern[bytes]:
    return re.compile(b" *([^\n%b]*)[\n%b]" % (delimiter, delimiter))


def _is_comment(cell: str) -> bool:
    """A "#" may also begin a hand's number, or a spreadsheet's error such as #N/A or #REF!."""
    return cell.startswith("#") and not re.match(r"#(\d|N/A|[A-Z/0]+[!?])", cell)


def number_in(cell: str) -> float | None:
    try:
        return float(cell.strip(SPACES))
    except ValueError:
        return None


class Table(Lines):
    """The layout of a table. With `uci`, its card columns are five pairs of numbers."""

    def __init__(self, delimiter: bytes, names: list[str], columns: list[int], uci: bool) -> None:
        self.delimiter = delimiter
        self.names = names
        self.columns = columns
        self.uci = uci

    def read(self, block: bytes, start: int, final: bool) -> tuple[Row | None, int]:
        width = len(self.names)
        cells, end = split_cells(block, start, self.delimiter, final)
        raw = block[start : max(start, end - 1)]
        if len(raw) > LINE_LIMIT:
            return too_long(raw, width), end
        text = decode(raw).strip(SPACES)
        if not "".join(cells).strip(SEPARATORS):
            return None, end
        while len(cells) > width and not cells[-1].strip(SPACES):
            cells.pop()
        error = encoding_error(raw)
        if len(cells) > width:
            error = error or PokerError(f"the row has {len(cells)} cells and the table {width}")
        chosen = self.chosen(cells)
        if _is_comment(cells[0].strip(SPACES)) and not self.holds_hand(chosen):
            return None, end
        cells[width - 1 :] = [self.delimiter.decode().join(cells[width - 1 :])]
        cells += [""] * (width - len(cells))
        return Row([text, *cells], error or self.cards(chosen)), end

    def chosen(self, cells: list[str]) -> list[str]:
        return [cells[column] if column < len(cells) else "" for column in self.columns]

    def cards(self, chosen: list[str]) -> Cards | PokerError:
        if not self.uci:
            return " ".join(chosen)
        numbers = list(map(number_in, chosen))
        pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
        for place, pair in enumerate(pairs):
            if pair not in UCI_IDS:
                given = quoted(",".join(chosen[2 * place : 2 * place + 2]))
                return CardError(f"{given} is not a UCI card: suits are 1-4 and ranks 1-13")
        return [UCI_IDS[pair] for pair in pairs]

    def holds_hand(self, chosen: list[str]) -> bool:
        cards = self.cards(chosen)
        try:
            return not isinstance(cards, PokerError) and 5 <= card_mask(cards).bit_count() <= 7
        except PokerError:
            return False
