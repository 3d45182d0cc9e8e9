"""A template in the arrays that the writing kernel takes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

import numpy as np

from ...native.types import Array
from ...text import printable
from ..formats import Echo, Say, Tally, Template
from ..keys import NOTHING
from ..rows import Status
from . import write


class Phrases:
    """The words met so far for each of a template's pieces and each value of its key."""

    def __init__(self, template: Template) -> None:
        # By status, each with its first phrase.
        self._keyed: dict[Status, list[tuple[Say | Tally, int]]] = {status: [] for status in Status}
        self._labels: dict[int, Hashable] = {}
        self._known: set[int] = set()
        longest = max(map(len, template.pieces.values()))
        pieces = np.zeros((len(Status), longest + 1), write.PIECE)
        fixed, first = {}, 0
        for status, own in template.pieces.items():
            for place, piece in enumerate(own):
                if isinstance(piece, Echo):
                    pieces[status, place] = write.ECHO, piece.place, 0
                    continue
                key = NOTHING if isinstance(piece, str) else piece.key
                kind = write.TALLY if isinstance(piece, Tally) else write.SAY
                pieces[status, place] = kind, key.place, first
                if isinstance(piece, str):
                    fixed[first] = piece
                else:
                    self._keyed[status].append((piece, first))
                first += key.bound
        pool = np.zeros(1 << 16, np.uint8)
        self.book = write.Book(pieces, np.zeros(first, write.PHRASE), pool, _escapes(template))
        self._used = 1  # a phrase that starts at 0 is unknown
        for phrase, text in fixed.items():
            self._add(phrase, text)
        self.fixed_size = self._used

    def learn(self, status: Status, result: object, keys: list[int]) -> None:
        """Keep the words of a result, for the later rows that share any of its keys."""
        for piece, first in self._keyed[status]:
            phrase = first + keys[piece.key.place]
            if phrase in self._known:
                continue
            if isinstance(piece, Tally):
                self._labels[phrase] = piece.label(result)
            self._add(phrase, piece.words(result) if isinstance(piece, Say) else "")

    def take_tallies(self) -> Counter[Hashable]:
        """What was counted since the last call."""
        counted: Counter[Hashable] = Counter()
        phrases, counts = list(self._labels), self.book.phrases["size"]
        for label, count in zip(self._labels.values(), counts[phrases].tolist(), strict=True):
            counted[label] += count
        counts[phrases] = 0
        return counted

    def _add(self, phrase: int, text: str) -> None:
        words = text.encode()
        start, self._used = self._used, self._used + len(words)
        if self._used > len(self.book.pool):
            self.book = self.book._replace(pool=np.resize(self.book.pool, 2 * self._used))
        self.book.pool.data[start : self._used] = words
        self.book.phrases[phrase] = start, len(words)
        self._known.add(phrase)


def _escapes(template: Template) -> Array | None:
    """The template's escapes, byte by byte. Rows with control characters go to Python."""
    if template.escape is printable:
        return None
    table = np.zeros(256, write.ESCAPE)
    table["first"] = range(256)
    for byte in *b"\t\r\n", *range(32, 127):
        inside = template.escape(f"x{chr(byte)}")[1:]
        table[byte] = *inside.ljust(2, "\0").encode(), template.escape(chr(byte)) != inside
    return table
