"""Running a job over the files that were named, to standard output."""

from __future__ import annotations

import codecs
import errno
import os
import stat
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BufferedIOBase, BytesIO, UnsupportedOperation
from typing import cast

from ..errors import PokerError, listed
from ..files.job import Job
from ..files.labeller import COMPILE_FROM, MOST_REASONS, FindTable, Labeller
from ..files.rows import Status
from ..files.source import read_blocks
from .guard import warn
from .output import progress

if sys.platform == "linux":
    import fcntl

_PIPE_SIZE = 1 << 20  # bytes; the most that Linux allows by default
_SKIPPED = Status.TITLE, Status.HEADER, Status.COMMENT, Status.EMPTY_ROW


class _Output:
    """Passes UTF-8 on at once. Only text for people is fitted to the terminal's encoding."""

    def __init__(self, form: str) -> None:
        is_utf8 = codecs.lookup(sys.stdout.encoding or "utf-8").name == "utf-8"
        # A notebook's output takes only text.
        self._as_text = not hasattr(sys.stdout, "buffer") or (form == "text" and not is_utf8)
        self._json = form == "json"
        self._opened = False
        sys.stdout.flush()

    def write(self, data: bytes | memoryview) -> None:
        if self._json and data and not self._opened:
            data, self._opened = b"[" + data[1:], True  # in place of the first row's comma
        if self._as_text:
            sys.stdout.write(str(data, "utf-8"))
        else:
            left = memoryview(data)
            while left:  # unbuffered output may take only a part
                left = left[sys.stdout.buffer.write(left) :]
        sys.stdout.flush()

    def finish(self) -> None:
        if self._json:
            print("\n]" if self._opened else "[]", flush=True)


def _size(name: str) -> int:
    """A file's size, or 0 if unknown. Refuses, before any output, a file that cannot be read."""
    if name == "-" and sys.stdin is None:
        raise PokerError("standard input is closed")
    try:
        status = os.fstat(sys.stdin.fileno()) if name == "-" else os.stat(name)
    except UnsupportedOperation:  # a stream that is no file
        return 0
    if stat.S_ISDIR(status.st_mode):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), name)
    if not stat.S_ISREG(status.st_mode):
        return 0
    if name != "-":
        open(name, "rb").close()
    with suppress(UnsupportedOperation, AttributeError):
        if os.path.samestat(status, os.fstat(sys.stdout.fileno())):
            raise PokerError(f"{name} is both the input and the output")
    return status.st_size


@contextmanager
def _opened(name: str) -> Iterator[BufferedIOBase]:
    if name != "-":
        with open(name, "rb") as file:
            yield file
    elif hasattr(sys.stdin, "buffer"):
        yield cast(BufferedIOBase, sys.stdin.buffer)
    else:
        yield BytesIO(sys.stdin.read().encode())


def _widen_pipe(file: BufferedIOBase) -> None:
    """Let a pipe's writer run further ahead, so that a long input soon shows itself to be long."""
    if sys.platform == "linux":
        with suppress(OSError):  # it is no pipe, or the system allows none so wide
            fcntl.fcntl(file, fcntl.F_SETPIPE_SZ, _PIPE_SIZE)


def label_files(
    job: Job,
    names: Sequence[str],
    form: str,
    find_table: FindTable | None = None,
    encoding: str | None = None,
    quiet: bool = False,
) -> Labeller:
    """Write a row for each row of the files; "-" is standard input."""
    sizes = [_size(name) for name in names]
    output = _Output(form)
    labeller = Labeller(job, form, output.write, warn, find_table, 0 if quiet else MOST_REASONS)
    total = sum(sizes) if all(sizes) else 0
    long = sum(sizes) > COMPILE_FROM or not total
    rows_on_screen = form != "summary" and sys.stdout.isatty()
    typing = "-" in names and sys.stdin.isatty()
    try:
        with progress("Reading", long and not (quiet or rows_on_screen or typing)) as advance:
            for name in names:
                with _opened(name) as file:
                    shown = "<stdin>" if name == "-" else name
                    _widen_pipe(file)
                    blocks = read_blocks(file, encoding, labeller.is_utf8)
                    for _ in labeller.run(blocks, shown, sum(sizes)):
                        advance(min(labeller.bytes_read / total, 1) if total else None)
    finally:  # whatever stops the run, what was written is whole and accounted for
        output.finish()
        if not quiet:
            _account_for(labeller.statuses)
    return labeller


def _account_for(statuses: Counter[Status]) -> None:
    def counted(status: Status, what: str) -> str:
        return f"{statuses[status]} {what}{'s' * (statuses[status] > 1)}"

    if skipped := [counted(s, s.name.lower().replace("_", " ")) for s in _SKIPPED if statuses[s]]:
        warn(f"skipped {listed(skipped)}")
    if invalid := statuses[Status.INVALID]:
        shown = f"; the first {MOST_REASONS} are above" if invalid > MOST_REASONS else ""
        warn(counted(Status.INVALID, "invalid line") + shown)
