"""The compiled path. It writes nothing of its own: it reuses words that the Python path chose.

Kernels scan a batch of rows, reduce each to keys, and copy out the phrases for those keys.
The first row with a new key, and any rare row, goes through Python, which supplies its phrases.
"""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from ...games import MOST_PLAYERS
from ...interop import UCI
from ...kernels import scan
from ...kernels.tables import Array, tables_for
from .. import keys
from ..formats import Say
from ..grammar import read_bare_cards, read_deal
from ..lines import Lines
from ..python_path import Labelled, PythonPath
from ..rows import Status
from ..source import LINE_LIMIT
from ..table import Table
from . import judge, scan_lines, scan_table, write
from .batch import Batch, new_batch
from .phrases import Phrases

_LONGEST_ROW = 4 * LINE_LIMIT  # besides fixed text: above a whole line of escapes and its phrases


class CompiledPath:
    """`PythonPath`, for many rows."""

    def __init__(self, python: PythonPath) -> None:
        self._python, self.layout = python, python.layout
        self._tables = tables_for(python.job.referee.game)
        self._deals = python.job.lines.read_line is read_deal
        self._picks_fives = any(
            isinstance(piece, Say) and piece.key in keys.BEST_FIVE
            for piece in python.template.pieces[Status.VALID]
        )
        self._verdicts = np.zeros(keys.VERDICT.bound if self._deals else 0, np.int64)
        cells = 0 if isinstance(self.layout, Lines) else len(self.layout.names)
        self._batches = [new_batch(cells, MOST_PLAYERS if self._deals else 1) for _ in range(2)]
        self._columns = _columns(self.layout) if isinstance(self.layout, Table) else None
        self._phrases = Phrases(python.template)
        self._out = np.empty(write.ROOM + _LONGEST_ROW + self._phrases.fixed_size, np.uint8)

    def label(self, block: bytes, start: int, final: bool, reasons: int) -> Iterator[Labelled]:
        """Each part must be used before the next is asked for, as they share their memory."""
        data = np.frombuffer(block, np.uint8)
        batch, spare = self._batches
        rows, end = self._fill(batch, data, start, final)
        with ThreadPoolExecutor(1) as scanner:
            while True:
                more = rows == len(batch.statuses)
                if more:  # the next batch is scanned while this one is written
                    filling = scanner.submit(self._fill, spare, data, end, final)
                for done in self._write(batch, rows, block, reasons):
                    reasons, done.end = reasons - len(done.reasons), end
                    yield done
                if not more:
                    break
                (rows, end), batch, spare = filling.result(), spare, batch
        last = Labelled()
        last.tallies, last.end = self._phrases.take_tallies(), end
        yield last

    def count_lines(self, block: bytes, end: int) -> int:
        return scan.count_lines(np.frombuffer(block, np.uint8, end))

    def _fill(self, batch: Batch, data: Array, start: int, final: bool) -> tuple[int, int]:
        """Scan and judge rows from `start`. Returns how many, and where the next begins."""
        if isinstance(self.layout, Lines):
            bare = self.layout.read_line is read_bare_cards
            rows, end = scan_lines.scan_lines(scan.trie(), data, start, bare, batch)
        else:
            assert self._columns
            rows, end = scan_table.scan_table(scan.trie(), data, start, final, self._columns, batch)
        if self._deals:
            judge.judge_deals(self._tables, batch, rows, self._verdicts)
        else:
            judge.judge_hands(self._tables, batch, rows)
        if self._picks_fives:
            judge.pick_fives(self._tables, batch, rows)
        return rows, end

    def _write(self, batch: Batch, rows: int, block: bytes, reasons: int) -> Iterator[Labelled]:
        data, row = np.frombuffer(block, np.uint8), 0
        while row < rows:
            done, at = Labelled(), 0
            counts = np.zeros(len(Status), np.int64)
            while row < rows and at < write.ROOM:
                began, explain = at, len(done.reasons) < reasons
                row, at = write.write_rows(
                    self._phrases.book, data, batch, (row, rows), explain, self._out, at, counts
                )
                done.output.append(self._out.data[began:at])
                if row < rows and at < write.ROOM:
                    self._ask_python(batch, row, block, done)
                    row += 1
            done.statuses.update(dict(zip(Status, counts.tolist(), strict=True)))
            yield done

    def _ask_python(self, batch: Batch, row: int, block: bytes, done: Labelled) -> None:
        start = int(batch.starts[row])
        if given := self.layout.read(block, start, True)[0]:
            result = self._python.label_row(given, start, done)
            if batch.statuses[row] == Status.VALID:
                self._phrases.learn(result, batch.keys[:, row].tolist())


def _columns(table: Table) -> scan_table.Columns:
    roles = np.full(len(table.names), -1)
    roles[list(table.columns)] = range(len(table.columns))
    uci_cards = np.zeros((16 if table.uci else 0, 16), np.int64)
    for card, pair in enumerate(UCI if table.uci else ()):
        uci_cards[pair] = 1 << card
    has_board = table.game.board_cards > 0 and len(table.columns) > 1
    return scan_table.Columns(
        delimiter=ord(table.dialect.delimiter),
        padded=table.dialect.padded,
        roles=roles,
        uci_cards=uci_cards,
        usual_hole_size=table.usual_hole_size if has_board else 0,
        cells=np.zeros(len(table.columns), scan_table.CARD_CELL),
    )
