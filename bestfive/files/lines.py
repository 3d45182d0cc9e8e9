"""Files with a hand, or a deal, on each line."""

from __future__ import annotations

from typing import NamedTuple

from ..cards import Cards
from ..errors import LimitError, PokerError
from ..notation import LINE_LIMIT, SEPARATORS, SPACES


class Row(NamedTuple):
    texts: list[str]  # the line as typed, then a table's cells
    cards: Cards | PokerError


def decode(raw: bytes) -> str:
    """Text in which bytes that are not UTF-8 stand as their escapes, so that none is lost."""
    return raw.decode(errors="backslashreplace")


def encoding_error(raw: bytes) -> PokerError | None:
    try:
        if "\0" not in raw.decode():  # as in UTF-16
            return None
    except UnicodeDecodeError:
        pass
    return PokerError("the line is not UTF-8 text; save the file as UTF-8")


def too_long(raw: bytes, cells: int = 0) -> Row:
    start = raw[:80].decode(errors="ignore").strip(SPACES) + "..."
    texts = [start, start, *[""] * cells][: cells + 1]
    return Row(texts, LimitError(f"the line is longer than {LINE_LIMIT // 1024} KiB"))


class Lines:
    """The layout of a plain file."""

    def __init__(self, name: str) -> None:
        self.names = [name]

    def read(self, block: bytes, start: int, final: bool) -> tuple[Row | None, int]:
        """The row at `start`, or None for one to skip, and where the next begins.

        A layout that must see more than the block holds gives `start` back, unless `final`.
        """
        end = block.index(b"\n", start)
        raw = block[start:end]
        if len(raw) > LINE_LIMIT:
            return too_long(raw), end + 1
        text = decode(raw).strip(SPACES)
        cards = text.partition("#")[0]
        if not cards.strip(SEPARATORS):
            return None, end + 1
        return Row([text], encoding_error(raw) or cards), end + 1
