"""A row of CSV as its cells. `fast/scan_table.py` splits rows in the same way."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

from .source import LINE_LIMIT

NO_DELIMITER = b"\n"  # that of a table with one column


class Dialect(NamedTuple):
    delimiter: bytes
    padded: bool = False  # spaces at the start of a cell are layout, and no part of its text

    def split(self, block: bytes, at: int, final: bool) -> tuple[list[str], int]:
        """The cells of the row at `at`, and where the next row begins.

        Unlike the csv module, this takes a quote that is not closed at the end of a cell as plain
        text, so that a stray one cannot swallow the rows below it. While a quote is open at the
        end of the block, and more may come, there are no cells.
        """
        cells: list[str] = []
        match, start = _cell_pattern(self, final).match, at
        while not cells or block[at - 1] not in b"\r\n":
            found = match(block, at)
            assert found
            if found.lastgroup == "open":
                return [], start
            inside = found["quoted"]
            text = found["plain"] if inside is None else inside.replace(b'""', b'"')
            cells.append(text.decode())
            at = found.end()
        return cells, at


@cache
def _cell_pattern(dialect: Dialect, final: bool) -> re.Pattern[bytes]:
    inside = b'(?:[^"]|""){0,%d}' % LINE_LIMIT
    ends = b"\r\n" + dialect.delimiter
    after_quote = b"" if dialect.delimiter == b" " else b" *"
    choices = [b' *"(?P<quoted>%b)"%b[%b]' % (inside, after_quote, ends)]
    if not final:
        choices.append(b' *(?P<open>")(?=%b\\Z)' % inside)
    choices.append(b"%b(?P<plain>[^%b]*)[%b]" % (b" *" if dialect.padded else b"", ends, ends))
    return re.compile(b"|".join(choices))
