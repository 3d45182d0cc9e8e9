"""What is read from one line of a file, or one row of a table."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from ..cards.card import Cards
from ..cards.spellings import SPACES
from ..errors import LimitError, PokerError
from .source import LINE_LIMIT


class Status(IntEnum):
    """What becomes of a line that is not blank. The first four are written, the rest counted."""

    VALID = 0
    PREFLOP = 1  # hole cards with no board: valid, with no category yet
    TWO_BOARDS = 2  # a valid deal, with more to say than one on a single board
    INVALID = 3
    COMMENT = 4
    EMPTY_ROW = 5  # nothing but separators
    TITLE = 6
    HEADER = 7


class Shown(NamedTuple):
    """The cards that a row shows, not yet checked against a game."""

    hands: Sequence[Cards]
    boards: Sequence[Cards] = ()  # none where nothing marks hole cards off from a board
    names: Sequence[str] = ()


class Row(NamedTuple):
    texts: list[str]  # the line as typed, then a table's cells
    content: Shown | PokerError | Status  # a status for a row that is skipped


def too_long(raw: bytes, cells: int = 0) -> Row:
    start = raw[:80].decode(errors="ignore").strip(SPACES) + "..."
    texts = [start, start, *[""] * cells][: cells + 1]
    return Row(texts, LimitError(f"the line is longer than {LINE_LIMIT // 1024} KiB"))
