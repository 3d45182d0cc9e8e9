"""Runs a job over files: in Python while they are small, and compiled once they are not."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from ..cards.spellings import SPACES
from ..errors import PokerError
from ..loading import loading
from .formats import Echo, Template, data_template, tally_template, text_template
from .job import Job
from .lines import Lines
from .python_path import Labelled, PythonPath
from .rows import Status
from .source import LINE_LIMIT, count_lines, decodes

if TYPE_CHECKING:
    from .fast.path import CompiledPath
    from .header import Top
    from .table import Table

# Up to this many bytes, Python is done before Numba has loaded. Richer output crosses sooner.
COMPILE_FROM = 600_000
MOST_REASONS = 20

FindTable = Callable[[bytes, bool], "Top | None"]


class Labeller:
    """Writes a row for each row of input, in `form`: one of `FORMATS`, or "summary" for none.

    Every line that is not blank is counted in `statuses`, but a sure header that is written.
    `warn` gets the first `reasons` for invalid rows, and any notice.
    """

    def __init__(
        self,
        job: Job,
        form: str,
        write: Callable[[bytes | memoryview], object],
        warn: Callable[[str], object],
        find_table: FindTable | None = None,
        reasons: int = MOST_REASONS,
    ) -> None:
        self.statuses: Counter[Status] = Counter()
        self.tallies: Counter[Any] = Counter()
        self.bytes_read = 0
        self._job, self._form, self._find_table = job, form, find_table
        self._write, self._warn, self._reasons_left = write, warn, reasons
        self._header: str | None = None
        self._compiled: CompiledPath | None = None
        self._can_compile = True

    def run(self, blocks: Iterator[bytes], name: str, expected: int = 0) -> Iterator[None]:
        """Label a file, yielding after each block. `expected` is the size of all the input."""
        try:
            yield from self._run(blocks, name, expected)
        except PokerError as error:
            raise type(error)(f"{name}: {error}") from None

    def is_utf8(self, block: bytes) -> bool:
        """For `read_blocks`: a faster check than its own, once the kernels are loaded."""
        return self._compiled.is_utf8(block) if self._compiled else decodes(block)

    def _run(self, blocks: Iterator[bytes], name: str, expected: int) -> Iterator[None]:
        block, layout, start = self._open(blocks)
        if layout is None:
            return
        python = PythonPath(self._job, layout, self._template(layout))
        self.bytes_read += len(block)
        line, final = 1, False  # `line` is the number of the block's first
        while block:
            path = self._path(python, max(expected, self.bytes_read))
            for done in path.label(block, start, final, self._reasons_left):
                self._take(done, block, name, line)
                start = done.end
            if self._reasons_left:
                line += path.count_lines(block, start)
            yield
            unfinished, fresh = block[start:], next(blocks, b"")
            if not unfinished and block.endswith(b"\r") and fresh.startswith(b"\n"):
                line -= 1  # the two halves of a CRLF end one line
            # A quoted cell that is far past the limit is not waited for any longer.
            final = not fresh or len(unfinished) > 4 * LINE_LIMIT
            block, start = unfinished + fresh, 0
            self.bytes_read += len(fresh)

    def _take(self, done: Labelled, block: bytes, name: str, line: int) -> None:
        for start, reason in done.reasons[: self._reasons_left]:
            if re.search(r"\\x[89a-f][0-9a-f]", reason):
                reason += "; if the file is not UTF-8, say what it is, as in --encoding cp1252"
            self._warn(f"{name}:{line + count_lines(block, start)}: {reason}")
            self._reasons_left -= 1
        self.statuses.update(done.statuses)
        self.tallies.update(done.tallies)
        self._write(done.output[0] if len(done.output) == 1 else b"".join(done.output))

    def _path(self, python: PythonPath, size: int) -> PythonPath | CompiledPath:
        pieces = min(len(python.template.pieces[Status.VALID]), 8)
        if not self._can_compile or size * pieces // 2 < COMPILE_FROM:
            return python
        # One serves all files of the same layout, so that its phrases are learnt once.
        if self._compiled is None or self._compiled.layout != python.layout:
            try:
                with loading("numpy"):
                    from .fast.path import CompiledPath
            except ImportError as error:
                self._can_compile = False
                missing = error.name if isinstance(error, ModuleNotFoundError) else None
                if missing not in ("numba", "numpy"):  # as they are from a bare clone
                    self._warn(f"this runs many times slower, as Numba did not load: {error}")
                return python
            self._compiled = CompiledPath(python)
        return self._compiled

    def _open(self, blocks: Iterator[bytes]) -> tuple[bytes, Lines | Table | None, int]:
        """The first blocks, the layout that they show, and where the rows begin in them."""
        if self._find_table is None:
            return next(blocks, b""), self._job.lines, 0
        head, top = b"", None
        while top is None:
            block = next(blocks, b"")
            head += block
            top = self._find_table(head, not block)
        if top.table is None:
            self.statuses[Status.EMPTY_ROW] += _filled_lines(head)
        self.statuses[Status.TITLE] += _filled_lines(head[: top.header.start])
        if top.header and (top.is_guess or self._form in ("text", "summary")):
            self.statuses[Status.HEADER] += 1
        return head, top.table, top.header.stop

    def _template(self, layout: Lines | Table) -> Template:
        if self._form == "summary":
            return tally_template(self._job.tally)
        if self._form == "text":
            return text_template(self._job.text)
        if isinstance(layout, Lines):
            echoes = [(layout.name, Echo(0))]
        else:
            echoes = [(name, Echo(place)) for place, name in enumerate(layout.names, 1)]
        template = data_template(self._form, echoes, self._job.columns)
        if self._header is None:
            self._header = template.header
            self._write(template.header.encode())
        elif self._header.casefold() != template.header.casefold():
            raise PokerError("its columns differ from the first file's; use --format jsonl")
        return template


def _filled_lines(text: bytes) -> int:
    return sum(bool(line.decode().strip(SPACES)) for line in text.splitlines())
