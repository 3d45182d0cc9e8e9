"""Running a job over the files that were named, to standard output."""

from __future__ import annotations

import codecs
import errno
import os
import stat
import sys
from collections.abc import Sequence

from ..errors import PokerError
from ..files.jobs import Job
from ..files.labeller import COMPILE_FROM, MOST_REPORTS, FindLayout, Labeller
from .guard import warn
from .output import progress


class _Output:
    """Passes UTF-8 on at once. Only text for people is fitted to the terminal's encoding."""

    def __init__(self, form: str) -> None:
        self._recode = form == "text" and codecs.lookup(sys.stdout.encoding).name != "utf-8"
        self._json = form == "json"
        self._opened = False

    def write(self, data: bytes | memoryview) -> None:
        if self._recode:
            data = str(data, "utf-8").encode(sys.stdout.encoding, "letters")
        if self._json and data and not self._opened:
            data, self._opened = b"[" + data[1:], True  # in place of the first row's comma
        left = memoryview(data)
        while left:  # unbuffered output may take only a part
            left = left[sys.stdout.buffer.write(left) :]
        sys.stdout.buffer.flush()

    def finish(self) -> None:
        if self._json:
            print("\n]" if self._opened else "[]")


def _size(name: str) -> int:
    """A file's size, or 0 if unknown. Refuses, before any output, a file that cannot be read."""
    if name == "-" and sys.stdin is None:
        raise PokerError("standard input is closed")
    status = os.fstat(sys.stdin.fileno()) if name == "-" else os.stat(name)
    if stat.S_ISDIR(status.st_mode):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), name)
    if not stat.S_ISREG(status.st_mode):
        return 0
    if name != "-":
        open(name, "rb").close()
    if os.path.samestat(status, os.fstat(sys.stdout.fileno())):
        raise PokerError(f"{name} is both the input and the output")
    return status.st_size


def label_files(
    job: Job,
    names: Sequence[str],
    form: str,
    find_layout: FindLayout | None = None,
    quiet: bool = False,
) -> Labeller:
    """Write a row for each row of the files; "-" is standard input."""
    sizes = [_size(name) for name in names]
    output = _Output(form)
    labeller = Labeller(job, form, output.write, None if quiet else warn, find_layout)
    total = sum(sizes) if all(sizes) else 0
    long = sum(sizes) > COMPILE_FROM or not total
    rows_on_screen = form != "summary" and sys.stdout.isatty()
    typing = "-" in names and sys.stdin.isatty()
    with progress("Reading", long and not (quiet or rows_on_screen or typing)) as advance:
        for name in names:
            with open(
                sys.stdin.fileno() if name == "-" else name, "rb", closefd=name != "-"
            ) as file:
                for _ in labeller.run(file, "<stdin>" if name == "-" else name, sum(sizes)):
                    advance(labeller.bytes_read / total if total else None)
    output.finish()
    if labeller.invalid and not quiet:
        shown = f"; the first {MOST_REPORTS} are above" if labeller.invalid > MOST_REPORTS else ""
        warn(f"{labeller.invalid} invalid line{'s' * (labeller.invalid > 1)}{shown}")
    return labeller
