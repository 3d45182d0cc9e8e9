"""The compiled path. It writes nothing of its own: it reuses words that the Python path chose.

Kernels scan a batch of rows, reduce each to keys, and copy out the phrases for those keys.
The first row with a new key, and any odd row, goes through Python, which supplies its phrases.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from typing import Any, Protocol

import numpy as np

from ..interop import UCI
from ..kernels import scan, scores, verdicts, write
from ..kernels.tables import Array, tables_for
from .formats import Echo, Say, Tally, Template, printable
from .jobs import Job
from .lines import Lines, Row, encoding_error
from .table import Table

_ROOM = 1 << 19  # bytes of output between writes
_LONGEST_ROW = 1 << 21  # above a line and its header at their limits, fully escaped


class PythonPath(Protocol):
    job: Job
    invalid: int

    @property
    def wants_reasons(self) -> bool: ...
    def write(self, data: memoryview, /) -> object: ...
    def label_row(
        self, row: Row, template: Template, block: bytes, start: int
    ) -> tuple[Any, str]: ...


class Phrases:
    """A template in arrays, and the words met so far for each of its pieces and keys."""

    def __init__(self, template: Template, bounds: dict[str, int]) -> None:
        self.pool = np.zeros(1 << 16, np.uint8)
        self.labels: dict[int, Hashable] = {}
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

    def learn(self, result: object, keys: list[int]) -> None:
        for piece, key, first in self._keyed:
            phrase = first + keys[key]
            if self.index[phrase, 0]:
                continue
            if isinstance(piece, Tally):
                self.labels[phrase] = piece.label(result)
            self._add(phrase, piece.words(result) if isinstance(piece, Say) else "")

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


class CompiledPath:
    def __init__(self, python: PythonPath, layout: Lines, template: Template) -> None:
        self._python, self._layout, self._template = python, layout, template
        self._tables = tables_for(python.job.referee.game)
        self._deals = python.job.name == "deal"
        bounds = verdicts.DEAL_KEYS if self._deals else verdicts.HAND_KEYS
        self._phrases = Phrases(template, bounds)
        self._escapes = _escapes(template)
        self._picks_fives = any(isinstance(p, Say) and p.key == "card0" for p in template.valid)
        self._odd = scan.ODD | scan.NESTED * any(
            isinstance(p, Echo) and p.place > 0 for p in template.valid
        )

        spans = 1 + isinstance(layout, Table) * len(layout.names)
        batch = max(1, min(1 << 14, (1 << 18) // spans))
        self._flags = np.zeros(batch, np.uint16)
        self._starts = np.zeros(batch, np.uint32)
        self._spans = np.zeros((batch, spans, 2), np.uint32)
        self._hands = np.zeros((batch, 1 + (scan.MOST_HANDS if self._deals else 1)), np.int64)
        self._keys = np.zeros((len(bounds), batch), np.uint32)
        self._out = np.empty(_ROOM + _LONGEST_ROW, np.uint8)

        if isinstance(layout, Table):
            self._roles = np.full(len(layout.names), -1)
            self._roles[layout.columns] = range(len(layout.columns))
            self._uci_cards = np.zeros((16 * layout.uci, 16), np.int64)
            for card, pair in enumerate(UCI if layout.uci else ()):
                self._uci_cards[pair] = 1 << card

    def label(self, block: bytes, final: bool) -> tuple[int, int]:
        """Label a block. Returns how many of its bytes, and of its lines, are done with."""
        data = np.frombuffer(block, np.uint8)
        odd, at = self._odd, 0
        while True:
            rows, at = self._scan(data, at, final)
            if not rows:
                return at, int(np.count_nonzero(data[:at] == ord("\n")))
            if not odd & scan.WIDE and (self._flags[:rows] & scan.WIDE).any():
                part = block[self._starts[0] : at]
                odd |= scan.WIDE * bool(encoding_error(part))
            self._judge(rows)
            self._write(block, data, rows, odd)

    def _scan(self, data: Array, at: int, final: bool) -> tuple[int, int]:
        common = scan.trie(), data, at, self._flags, self._starts, self._spans, self._hands
        if isinstance(self._layout, Table):
            delimiter = ord(self._layout.delimiter)
            return scan.scan_table(*common, delimiter, self._roles, self._uci_cards, final)
        return scan.scan_lines(*common)

    def _judge(self, rows: int) -> None:
        judge = verdicts.judge_deals if self._deals else verdicts.judge_hands
        judge(self._tables, rows, self._flags, self._hands, self._keys)
        if self._picks_fives:
            scores.pick_fives(self._tables, self._hands[:, 1], self._keys[1, :rows], self._keys[3:])

    def _write(self, block: bytes, data: Array, rows: int, odd: int) -> None:
        python, phrases, out = self._python, self._phrases, self._out
        row = at = 0
        while row < rows:
            row, at, invalid = write.write_rows(
                row, rows, odd | scan.INVALID * python.wants_reasons, out, at, _ROOM,
                data, self._flags, self._spans, self._keys,
                phrases.templates, phrases.index, phrases.pool, self._escapes,
            )  # fmt: skip
            python.invalid += invalid
            if at >= _ROOM:
                python.write(out.data[:at])
                at = 0
            elif row < rows:
                start = int(self._starts[row])
                if given := self._layout.read(block, start, True)[0]:
                    result, text = python.label_row(given, self._template, block, start)
                    if result and not self._flags[row] & (scan.ODD | scan.INVALID):
                        phrases.learn(result, self._keys[:, row].tolist())
                    written = text.encode()
                    out.data[at : at + len(written)] = written
                    at += len(written)
                row += 1
        python.write(out.data[:at])

    def tallies(self) -> Counter[Hashable]:
        counted: Counter[Hashable] = Counter()
        for phrase, label in self._phrases.labels.items():
            counted[label] += int(self._phrases.index[phrase, 1])
        return counted
