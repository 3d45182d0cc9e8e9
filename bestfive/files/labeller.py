"""Runs a job over files: in Python while they are small, and compiled once they are not."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from io import BufferedIOBase
from itertools import chain
from typing import TYPE_CHECKING, Any

from ..errors import PokerError
from ..notation import LINE_LIMIT
from .blocks import read_blocks
from .formats import Echo, Say, Template, data_template, tally_template, text_template
from .jobs import Job
from .lines import Lines, Row

if TYPE_CHECKING:
    from .compiled import CompiledPath

# Up to this many bytes, Python is done before Numba has loaded. Richer output crosses sooner.
COMPILE_FROM = 600_000
MOST_REPORTS = 20

FindLayout = Callable[[bytes, bool], tuple[Lines, int] | None]


class Labeller:
    """Writes a row for each row of input, in `form`: one of `FORMATS`, or "summary" for none."""

    def __init__(
        self,
        job: Job,
        form: str,
        write: Callable[[bytes | memoryview], object],
        report: Callable[[str], object] | None = None,
        find_layout: FindLayout | None = None,
    ) -> None:
        self.job, self.form, self.write = job, form, write
        self.tallies: Counter[Any] = Counter()
        self.invalid = 0
        self.bytes_read = 0
        self._report = report
        self._find_layout = find_layout or (lambda head, final: (Lines(job.name), 0))
        self._header: str | None = None
        self._compiled: CompiledPath | None = None
        self._has_numba = True
        self._name = ""
        self._line = 1

    @property
    def wants_reasons(self) -> bool:
        return self._report is not None and self.invalid < MOST_REPORTS

    def run(self, stream: BufferedIOBase, name: str, expected: int = 0) -> Iterator[None]:
        """Label a stream, yielding after each block. `expected` is the size of all the input."""
        blocks = read_blocks(stream)
        head, layout, start = self._open(blocks, name)
        if not layout.names:  # an empty table
            return
        template = self._template(layout, name)
        self._name, self._line = name, 1 + head.count(b"\n", 0, start)
        rest = b""
        for fresh in chain([head[start:]], blocks, [None]):
            self.bytes_read += len(fresh or b"")
            effort = max(expected, self.bytes_read) * min(len(template.valid), 8) // 2
            compiled = self._compiled_path(layout, template) if effort >= COMPILE_FROM else None
            # A row that is far past the limit is not waited for any longer.
            block, final = rest + (fresh or b""), fresh is None or len(rest) > 4 * LINE_LIMIT
            if compiled:
                used, lines = compiled.label(block, final)
            else:
                used = self._label(block, final, layout, template)
                lines = block.count(b"\n", 0, used)
            self._line += lines
            rest = block[used:]
            yield
        if self._compiled:
            self.tallies += self._compiled.phrases.take_tallies()

    def _compiled_path(self, layout: Lines, template: Template) -> CompiledPath | None:
        """One for all files of the same layout, so that its phrases are learnt once."""
        if self._has_numba and not (self._compiled and vars(self._compiled.layout) == vars(layout)):
            try:
                from .compiled import CompiledPath
            except ImportError:  # a bare clone
                self._has_numba = False
            else:
                self._compiled = CompiledPath(self, layout, template)
        return self._compiled

    def _open(self, blocks: Iterator[bytes], name: str) -> tuple[bytes, Lines, int]:
        head, found = b"", None
        while not found:
            block = next(blocks, b"")
            head = (head + block).removeprefix(b"\xef\xbb\xbf")
            try:
                found = self._find_layout(head, not block)
            except PokerError as error:
                raise type(error)(f"{name}: {error}") from None
        return head, *found

    def _template(self, layout: Lines, name: str) -> Template:
        if self.form == "summary":
            return tally_template(self.job.tally)
        if self.form == "text":
            return text_template(self.job.text)
        first = 0 if type(layout) is Lines else 1
        template = data_template(self.form, layout.names, first, self.job.columns)
        if self._header is None:
            self._header = template.header
            self.write(template.header.encode())
        elif self._header.casefold() != template.header.casefold():
            raise PokerError(f"{name}: its columns differ from the first file's; use jsonl")
        return template

    def _label(self, block: bytes, final: bool, layout: Lines, template: Template) -> int:
        written = []
        start = 0
        while start < len(block):
            row, end = layout.read(block, start, final)
            if end == start:
                break
            if row:
                written.append(self.label_row(row, template, block, start)[1])
            start = end
        self.write("".join(written).encode())
        return start

    def label_row(self, row: Row, template: Template, block: bytes, start: int) -> tuple[Any, str]:
        """The result of the row at `start`, or None if it is invalid, and its output."""
        try:
            if isinstance(row.cards, PokerError):
                raise row.cards
            result, pieces = self.job.judge(row.cards), template.valid
        except PokerError as error:
            if self._report and self.wants_reasons:
                line = self._line + block.count(b"\n", 0, start)
                self._report(f"{self._name}:{line}: {error}")
            self.invalid += 1
            result, pieces = None, template.invalid
        output = ""
        for piece in pieces:
            if isinstance(piece, str):
                output += piece
            elif isinstance(piece, Echo):
                output += template.escape(row.texts[piece.place])
            elif isinstance(piece, Say):
                output += piece.words(result)
            else:
                self.tallies[piece.label(result)] += 1
        return result, output
