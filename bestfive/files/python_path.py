"""Labelling rows one by one, in plain Python. This is what the right output is."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING, Any

from ..errors import PokerError
from .formats import Echo, Say, Template
from .job import Job
from .lines import Lines
from .rows import Row, Shown, Status
from .source import count_lines

if TYPE_CHECKING:
    from .table import Table


class Labelled:
    """Some rows of a block, labelled."""

    def __init__(self) -> None:
        self.output: list[bytes | memoryview] = []
        self.statuses: Counter[Status] = Counter()
        self.tallies: Counter[Hashable] = Counter()  # of a summary
        self.reasons: list[tuple[int, str]] = []  # where an invalid row begins, and why it is
        self.end = 0  # where the next row begins


class PythonPath:
    def __init__(self, job: Job, layout: Lines | Table, template: Template) -> None:
        self.job, self.layout, self.template = job, layout, template

    def label(self, block: bytes, start: int, final: bool, reasons: int) -> Iterator[Labelled]:
        """Label a block from `start`, with at least so many `reasons`, if it has them."""
        done = Labelled()
        while start < len(block):
            row, end = self.layout.read(block, start, final)
            if end == start:
                break
            if row:
                self.label_row(row, start, done)
            start = end
        done.end = start
        yield done

    def label_row(self, row: Row, start: int, done: Labelled) -> None:
        """Add a row to those done."""
        status, result = self._judge(row.content)
        if isinstance(result, PokerError):
            done.reasons.append((start, str(result)))
        done.statuses[status] += 1
        output = ""
        for piece in self.template.pieces.get(status, ()):
            if isinstance(piece, str):
                output += piece
            elif isinstance(piece, Echo):
                output += self.template.escape(row.texts[piece.place])
            elif isinstance(piece, Say):
                output += piece.words(result)
            else:
                done.tallies[piece.label(result)] += 1
        done.output.append(output.encode())

    def _judge(self, content: Shown | PokerError | Status) -> tuple[Status, Any]:
        if isinstance(content, Status):
            return content, None
        if isinstance(content, PokerError):
            return Status.INVALID, content
        try:
            return self.job.judge(content)
        except PokerError as error:
            return Status.INVALID, error

    def count_lines(self, block: bytes, end: int) -> int:
        return count_lines(block, end)
