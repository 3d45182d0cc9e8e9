"""Files with a hand, or a deal, on each line."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..cards.spellings import SPACES
from ..errors import PokerError
from .rows import Row, Shown, Status, too_long
from .source import LINE_LIMIT

_line_end = re.compile(b"[\r\n]").search


def end_of_line(block: bytes, start: int) -> int:
    """The place of the next CR or LF. A CRLF reads as a line end and then a blank line."""
    found = _line_end(block, start)
    assert found
    return found.start()


class Lines(NamedTuple):
    """The layout of a plain file."""

    name: str  # of the output column that holds the line
    read_line: Callable[[str], Shown | Status]

    def read(self, block: bytes, start: int, final: bool) -> tuple[Row | None, int]:
        """The row at `start`, or None for a blank line, and where the next begins."""
        end = end_of_line(block, start)
        if end - start > LINE_LIMIT:
            return too_long(block[start:end]), end + 1
        line = block[start:end].decode().strip(SPACES)
        if not line:
            return None, end + 1
        try:
            return Row([line], self.read_line(line)), end + 1
        except PokerError as error:
            return Row([line], error), end + 1
