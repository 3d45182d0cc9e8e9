"""The compiled path. It writes nothing of its own: it reuses words that the Python path chose.

Kernels scan a batch of rows, reduce each to keys, and copy out the phrases for those keys.
The first row with a new key, and any odd row, goes through Python, which supplies its phrases.
"""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from typing import Any, Protocol

import numpy as np

from ..games import MOST_PLAYERS
from ..interop import UCI
from ..kernels import scan, scores, verdicts, write
from ..kernels.tables import Array, tables_for
from ..notation import LINE_LIMIT
from .formats import Echo, Say, Template
from .jobs import Job
from .lines import Lines, Row, encoding_error
from .phrases import Phrases
from .table import Table

_ROOM = 1 << 19  # bytes of output between writes
_LONGEST_ROW = 8 * LINE_LIMIT  # besides fixed text: above a whole line of escapes and its phrases


class PythonPath(Protocol):
    job: Job
    invalid: int

    @property
    def wants_reasons(self) -> bool: ...
    def write(self, data: memoryview, /) -> object: ...
    def label_row(
        self, row: Row, template: Template, block: bytes, start: int
    ) -> tuple[Any, str]: ...


class Batch:
    """Room for some thousands of rows, and the kernels that fill it from a block."""

    def __init__(self, job: Job, layout: Lines, template: Template) -> None:
        self._layout = layout
        self._tables = tables_for(job.referee.game)
        self._deals = job.name == "deal"
        self._picks_fives = any(isinstance(p, Say) and p.key == "card0" for p in template.valid)
        self._trie = scan.trie()
        self.bounds = verdicts.DEAL_KEYS if self._deals else verdicts.HAND_KEYS
        spans = 1 + isinstance(layout, Table) * len(layout.names)
        room = max(1, min(15_000, (1 << 18) // spans))
        self.rows = self.end = 0
        self.flags = np.zeros(room, np.uint16)
        self.starts = np.zeros(room, np.uint32)
        self.spans = np.zeros((room, spans, 2), np.uint32)
        self.keys = np.zeros((len(self.bounds), room), np.uint32)
        self._hands = np.zeros((room, 1 + (MOST_PLAYERS if self._deals else 1)), np.int64)
        self._scores = np.zeros(self._hands.shape, np.uint16)
        if isinstance(layout, Table):
            self._roles = np.full(len(layout.names), -1)
            self._roles[layout.columns] = range(len(layout.columns))
            self._uci_cards = np.zeros((16 * layout.uci, 16), np.int64)
            for card, pair in enumerate(UCI if layout.uci else ()):
                self._uci_cards[pair] = 1 << card

    def fill(self, data: Array, at: int, final: bool) -> None:
        common = self._trie, data, at, self.flags, self.starts, self.spans, self._hands
        if isinstance(self._layout, Table):
            columns = ord(self._layout.delimiter), self._roles, self._uci_cards
            self.rows, self.end = scan.scan_table(*common, *columns, final)
        else:
            self.rows, self.end = scan.scan_lines(*common)
        scanned = self._tables, self.rows, self.flags, self._hands
        if self._deals:
            verdicts.judge_deals(*scanned, self._scores, self.keys)
        else:
            verdicts.judge_hands(*scanned, self.keys)
        if self._picks_fives:
            found = self.keys[1, : self.rows]
            scores.pick_fives(self._tables, self._hands[:, 1], found, self.keys[3:])


class CompiledPath:
    def __init__(self, python: PythonPath, layout: Lines, template: Template) -> None:
        self._python, self.layout, self._template = python, layout, template
        self._batches = [Batch(python.job, layout, template) for _ in range(2)]
        self.phrases = Phrases(template, self._batches[0].bounds)
        echoes_cells = any(isinstance(p, Echo) and p.place > 0 for p in template.valid)
        self._odd = scan.ODD | scan.NESTED * echoes_cells
        self._out = np.empty(_ROOM + _LONGEST_ROW + self.phrases.fixed_size, np.uint8)

    def label(self, block: bytes, final: bool) -> tuple[int, int]:
        """Label a block. Returns how many of its bytes, and of its lines, are done with."""
        data = np.frombuffer(block, np.uint8)
        batch, spare = self._batches
        batch.fill(data, 0, final)
        with ThreadPoolExecutor(1) as scanner:
            while batch.rows == len(batch.flags):  # the next is scanned while this is written
                filling = scanner.submit(spare.fill, data, batch.end, final)
                self._write(batch, block, data)
                filling.result()
                batch, spare = spare, batch
        self._write(batch, block, data)
        return batch.end, int(np.count_nonzero(data[: batch.end] == ord("\n")))

    def _write(self, batch: Batch, block: bytes, data: Array) -> None:
        python, phrases, out, odd = self._python, self.phrases, self._out, self._odd
        wide = (batch.flags[: batch.rows] & scan.WIDE).any()
        if wide and encoding_error(block[batch.starts[0] : batch.end]):
            odd |= scan.WIDE
        row = at = 0
        while row < batch.rows:
            row, at, invalid = write.write_rows(
                row, batch.rows, odd | scan.INVALID * python.wants_reasons, out, at, _ROOM,
                data, batch.flags, batch.spans, batch.keys,
                phrases.templates, phrases.index, phrases.pool, phrases.escapes,
            )  # fmt: skip
            python.invalid += invalid
            if at >= _ROOM:
                python.write(out.data[:at])
                at = 0
            elif row < batch.rows:
                start = int(batch.starts[row])
                if given := self.layout.read(block, start, True)[0]:
                    result, text = python.label_row(given, self._template, block, start)
                    if result and not batch.flags[row] & (scan.ODD | scan.INVALID):
                        phrases.learn(result, batch.keys[:, row].tolist())
                    written = text.encode()
                    out.data[at : at + len(written)] = written
                    at += len(written)
                row += 1
        python.write(out.data[:at])
