"""A template in the arrays that the writing kernel takes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable

import numpy as np

from ..kernels import write
from ..kernels.tables import Array
from .formats import Echo, Say, Tally, Template, printable


class Phrases:
    """The words met so far for each of a template's pieces and keys."""

    def __init__(self, template: Template, bounds: dict[str, int]) -> None:
        self.pool = np.zeros(1 << 16, np.uint8)
        self._labels: dict[int, Hashable] = {}
        self.escapes = _escapes(template)
        self._used = 1
        self._keyed: list[tuple[Say | Tally, int, int]] = []
        longest = max(len(template.valid), len(template.invalid))
        self.templates = np.zeros((2, longest + 1, 3), np.uint32)
        fixed, first = {}, 0
        for which, pieces in enumerate((template.valid, template.invalid)):
            for place, piece in enumerate(pieces):
                if isinstance(piece, Echo):
                    self.templates[which, place] = write.ECHO, piece.place, 0
                    continue
                name = "" if isinstance(piece, str) else piece.key
                key = list(bounds).index(name)
                kind = write.TALLY if isinstance(piece, Tally) else write.SAY
                self.templates[which, place] = kind, key, first
                if isinstance(piece, str):
                    fixed[first] = piece
                else:
                    self._keyed.append((piece, key, first))
                first += bounds[name]
        self.index = np.zeros((first, 2), np.int64)
        for phrase, text in fixed.items():
            self._add(phrase, text)
        self.fixed_size = self._used

    def learn(self, result: object, keys: list[int]) -> None:
        for piece, key, first in self._keyed:
            phrase = first + keys[key]
            if self.index[phrase, 0]:
                continue
            if isinstance(piece, Tally):
                self._labels[phrase] = piece.label(result)
            self._add(phrase, piece.words(result) if isinstance(piece, Say) else "")

    def take_tallies(self) -> Counter[Hashable]:
        """What was counted since the last call."""
        counted: Counter[Hashable] = Counter()
        for phrase, label in self._labels.items():
            counted[label] += int(self.index[phrase, 1])
            self.index[phrase, 1] = 0
        return counted

    def _add(self, phrase: int, text: str) -> None:
        words = text.encode()
        start, self._used = self._used, self._used + len(words)
        if self._used > len(self.pool):
            self.pool = np.resize(self.pool, 2 * self._used)
        self.pool.data[start : self._used] = words
        self.index[phrase] = start, len(words)


def _escapes(template: Template) -> Array:
    """The template's escapes for single bytes. Those that need more make a row odd."""
    if template.escape is printable:
        return np.zeros((0, 3), np.uint8)
    table = np.zeros((256, 3), np.uint8)
    table[:, 0] = range(256)
    for byte in 9, *range(32, 127):
        inside = template.escape(f"x{chr(byte)}")[1:]
        table[byte] = *inside.ljust(2, "\0").encode(), template.escape(chr(byte)) != inside
    return table
