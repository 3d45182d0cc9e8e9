"""Rows of output, copied together from the input's own bytes and from known phrases."""

import numpy as np

from .jit import helper, kernel
from .machine import copy_items, signed
from .scan import INVALID
from .tables import Array

# A piece is (its kind, its span or key, its first phrase). A template ends with END.
END, ECHO, SAY, TALLY = range(4)
# A phrase is (where it starts in the pool or 0 if unknown, its size or its tally).
# An escape is the one or two bytes to write for a byte, and 1 if a formula can begin with it.

_PLUS, _MINUS, _COMMA, _POINT, _ZERO, _NINE = b"+-,.09"


@helper
def _is_number(data: Array, start: int, end: int) -> bool:
    plain = end - start > 1 and (data[start] == _PLUS or data[start] == _MINUS)
    for at in range(start + 1, end):
        plain &= _ZERO <= data[at] <= _NINE or data[at] == _POINT or data[at] == _COMMA
    return bool(plain)


@helper
def _copy(out: Array, at: int, source: Array, start: int, size: int) -> None:
    if size <= 64 and start + 64 <= len(source):
        copy_items(out, at, source, start, 64)  # too much, but at a fixed size it needs no call
    else:
        copy_items(out, at, source, start, size)


@kernel
def write_rows(
    row: int,
    rows: int,
    stop_flags: int,
    out: Array,
    at: int,
    room: int,
    data: Array,
    flags: Array,
    spans: Array,
    keys: Array,
    templates: Array,
    phrases: Array,
    pool: Array,
    escapes: Array,
) -> tuple[int, int, int]:
    """Write from `row` on. Returns the next row, the next place in `out` and the invalid count.

    Stops early once past `room`, and at a row that Python must write: one with any of
    `stop_flags`, with a phrase that is not yet known, or with what might be a formula.
    """
    invalid = 0
    while row < rows and at < room and not flags[np.uint64(row)] & stop_flags:
        here, began = np.uint64(row), at
        which = signed(flags[here] & INVALID != 0)
        for piece in range(templates.shape[1]):
            kind, which_of = templates[which, piece, 0], templates[which, piece, 1]
            if kind == END:
                break
            if kind == ECHO:
                start, end = signed(spans[here, which_of, 0]), signed(spans[here, which_of, 1])
                if not len(escapes):
                    _copy(out, at, data, start, end - start)
                    at += end - start
                    continue
                if start < end and escapes[data[start], 2] and not _is_number(data, start, end):
                    return row, began, invalid
                for byte in data[start:end]:
                    out[np.uint64(at)], out[np.uint64(at + 1)] = escapes[byte, 0], escapes[byte, 1]
                    at += 1 + (escapes[byte, 1] != 0)
                continue
            phrase = np.uint64(templates[which, piece, 2] + keys[which_of, here])
            start, size = phrases[phrase, 0], phrases[phrase, 1]
            if not start:
                return row, began, invalid
            if kind == TALLY:
                phrases[phrase, 1] += 1
            else:
                _copy(out, at, pool, start, size)
                at += size
        invalid += which
        row += 1
    return row, at, invalid
