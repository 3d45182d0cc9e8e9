"""The compiled path. It writes nothing of its own: it reuses words that the Python path chose.

Kernels scan a batch of rows, reduce each to keys, and copy out the phrases for those keys.
Python supplies the phrases of the first row with a new key, and labels any rare row itself.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle

import numpy as np

from ...games import MOST_PLAYERS
from ...interop import UCI
from ...loading import loading
from ...native.tables import tables_for
from ...native.threads import one_ahead
from ...native.tokens import trie
from ...native.types import Array
from .. import keys
from ..formats import Say
from ..grammar import read_bare_cards, read_deal
from ..lines import Lines
from ..python_path import Labelled, PythonPath
from ..rows import Shown, Status
from ..source import LINE_LIMIT
from ..table import Table
from . import scan_lines, scan_plain, scan_table, utf8, write
from .batch import PREFLOP, TWO_BOARDS, VALID, Batch, new_batch
from .judge_deals import score_deals, settle_deals
from .judge_hands import judge_hands, pick_fives
from .phrases import Phrases

_LONGEST_ROW = 4 * LINE_LIMIT  # besides fixed text: above a whole line of escapes and its phrases
_WORTH_A_THREAD = 1 << 18  # bytes; a smaller block, as from a pipe, is about one batch


class CompiledPath:
    """`PythonPath`, for many rows."""

    def __init__(self, python: PythonPath) -> None:
        self._python, self.layout = python, python.layout
        self._tables = tables_for(python.job.game)
        self._deals = python.job.lines.read_line is read_deal
        self._bare = python.job.lines.read_line is read_bare_cards
        self._picks_fives = any(
            isinstance(piece, Say) and piece.key in keys.BEST_FIVE
            for piece in python.template.pieces[Status.VALID]
        )
        # Judging goes to the thread with less to do. Rows of many pieces take long to write.
        # Equity takes longer still, and stays with the thread that Ctrl-C stops.
        has_many_pieces = len(python.template.pieces[Status.VALID]) > 5
        self._judges_ahead = has_many_pieces and "equity" not in python.job.added
        self._add_keys = None
        if python.job.added:
            with loading():
                from .judge_additions import add_keys
            self._add_keys = add_keys
        self._verdicts = np.zeros(keys.VERDICT.bound if self._deals else 0, np.int64)
        cells = 0 if isinstance(self.layout, Lines) else len(self.layout.names)
        self._batches = [new_batch(cells, MOST_PLAYERS if self._deals else 1) for _ in range(2)]
        self._columns = _columns(self.layout) if isinstance(self.layout, Table) else None
        self._phrases = Phrases(python.template)
        self._out = np.empty(write.ROOM + _LONGEST_ROW + self._phrases.fixed_size, np.uint8)

    def label(self, block: bytes, start: int, final: bool, reasons: int) -> Iterator[Labelled]:
        """Each part must be used before the next is asked for, as they share their memory."""
        scans = self._scan(np.frombuffer(block, np.uint8), start, final)
        for batch, rows, end in one_ahead(scans) if len(block) > _WORTH_A_THREAD else scans:
            if not self._judges_ahead:
                self._judge(batch, rows)
            for done in self._write(batch, rows, block, reasons):
                reasons, done.end = reasons - len(done.reasons), end
                yield done
        last = Labelled()
        last.tallies, last.end = self._phrases.take_tallies(), end
        yield last

    def is_utf8(self, block: bytes) -> bool:
        return utf8.is_utf8(block)

    def count_lines(self, block: bytes, end: int) -> int:
        return scan_lines.count_lines(np.frombuffer(block, np.uint8, end))

    def _scan(self, data: Array, at: int, final: bool) -> Iterator[tuple[Batch, int, int]]:
        """Fill the two batches in turn. Each comes with its rows, and where the next begins."""
        for batch in cycle(self._batches):
            if self._columns:
                rows, at = scan_table.scan_table(trie(), data, at, final, self._columns, batch)
            else:
                rows, at = scan_plain.scan_plain(trie(), data, at, batch)
                if at < len(data) and rows < len(batch.statuses):
                    rows, at = scan_lines.scan_lines(trie(), data, at, self._bare, batch, rows)
            if self._deals:
                score_deals(self._tables, batch, rows)
            if self._judges_ahead:
                self._judge(batch, rows)
            yield batch, rows, at
            if rows < len(batch.statuses):
                return

    def _judge(self, batch: Batch, rows: int) -> None:
        if self._deals:
            settle_deals(self._tables, batch, rows, self._verdicts)
        else:
            judge_hands(self._tables, batch, rows)
        if self._add_keys:
            self._add_keys(self._python.job, batch, rows)
        if self._picks_fives:
            pick_fives(self._tables, batch, rows)

    def _write(self, batch: Batch, rows: int, block: bytes, reasons: int) -> Iterator[Labelled]:
        data, row = np.frombuffer(block, np.uint8), 0
        while row < rows:
            done, at = Labelled(), 0
            counts = np.zeros(len(Status), np.int64)
            while True:
                began, explain = at, len(done.reasons) < reasons
                row, at = write.write_rows(
                    self._phrases.book, data, batch, (row, rows), explain, self._out, at, counts
                )
                done.output.append(self._out.data[began:at])
                if row == rows or at >= write.ROOM:
                    break
                if batch.statuses[row] in (VALID, TWO_BOARDS, PREFLOP):
                    self._learn(batch, row, block)  # and the kernel tries the row again
                else:
                    self._ask_python(int(batch.starts[row]), block, done)
                    row += 1
            done.statuses.update(dict(zip(Status, counts.tolist(), strict=True)))
            yield done

    def _learn(self, batch: Batch, row: int, block: bytes) -> None:
        given = self.layout.read(block, int(batch.starts[row]), True)[0]
        assert given and isinstance(given.content, Shown)
        self._phrases.learn(*self._python.job.judge(given.content), batch.keys[:, row].tolist())

    def _ask_python(self, start: int, block: bytes, done: Labelled) -> None:
        if given := self.layout.read(block, start, True)[0]:
            self._python.label_row(given, start, done)


def _columns(table: Table) -> scan_table.Columns:
    roles = np.full(len(table.names), -1)
    roles[list(table.columns)] = range(len(table.columns))
    uci_cards = np.zeros((16 if table.uci else 0, 16), np.int64)
    for card, pair in enumerate(UCI if table.uci else ()):
        uci_cards[pair] = 1 << card
    return scan_table.Columns(
        delimiter=ord(table.dialect.delimiter),
        padded=table.dialect.padded,
        roles=roles,
        uci_cards=uci_cards,
        usual_hole_size=table.usual_hole_size,
        card_columns=len(table.columns),
    )
