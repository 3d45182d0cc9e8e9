"""Rows of output, copied together from the input's own bytes and from known phrases.

    pieces      ECHO of the line    SAY, fixed    SAY by the score      SAY, fixed
    output      As Ad 7c 4h 2s      " "           "A pair of Aces"      "\\n"

Each SAY owns a range of `phrases`, from its `first_phrase`, and the row's key picks one of them.
"""

from typing import NamedTuple

import numpy as np

from ...native.intrinsics import copy_items, signed, unsigned
from ...native.jit import helper, kernel
from ...native.tokens import is_digit
from ...native.types import Array, Record
from .batch import FOR_PYTHON, INVALID, Batch

ROOM = 1 << 19  # bytes of output between writes; a row that begins below it is finished
_STOPPED = -1

END, ECHO, SAY, TALLY = range(4)
# `source` is the place of an echo's span, or of the key whose value picks a phrase.
PIECE = np.dtype([("kind", "u4"), ("source", "u4"), ("first_phrase", "u4")])
# A phrase starts at 0 while it is unknown. A tally's size is its count.
PHRASE = np.dtype([("start", "i8"), ("size", "i8")])
# The two bytes that stand for a byte, unless the second is 0, and whether it may begin a formula.
ESCAPE = np.dtype([("first", "u1"), ("second", "u1"), ("starts_formula", "?")])


class Book(NamedTuple):
    """A template, and the phrases learnt for it."""

    pieces: Array  # by status; each row of them stops at END
    phrases: Array
    pool: Array  # the bytes of the phrases
    escapes: Array | None  # by byte; None where text is copied as it is


@helper
def _is_sign(byte: int) -> bool:
    return byte in (ord("+"), ord("-"))


@helper
def _is_signed_number(data: Array, start: int, end: int) -> bool:
    """As in "-1,200.5", "+1e-05" and "-3%", which are no formulas."""
    if data[end - 1] == ord("%"):
        end -= 1
    at = start + 1
    while at < end and (is_digit(data[at]) or data[at] in (ord("."), ord(","))):
        at += 1
    if not _is_sign(data[start]) or at == start + 1:
        return False
    if at < end and data[at] in (ord("e"), ord("E")):
        at = digits = at + (2 if _is_sign(data[at + 1]) else 1)
        while at < end and is_digit(data[at]):
            at += 1
        return digits < at == end
    return at == end


@helper
def _copy(out: Array, at: int, source: Array, start: int, size: int) -> int:
    if size <= 64 and start + 64 <= len(source):
        copy_items(out, at, source, start, 64)  # too much, but at a fixed size it needs no call
    else:
        copy_items(out, at, source, start, size)
    return at + size


@helper
def _echo(escapes: Array | None, data: Array, span: Record, out: Array, at: int) -> int:
    start, end = signed(span.start), signed(span.end)
    if escapes is None:  # Numba then compiles none of the rest
        return _copy(out, at, data, start, end - start)
    if start < end and escapes[data[start]].starts_formula:  # noqa: SIM102
        if not _is_signed_number(data, start, end):
            out[at], at = ord("'"), at + 1
    while start < end:
        byte = data[unsigned(start)]
        escape = escapes[byte]
        if not escape.second:
            out[unsigned(at)] = byte
            at, start = at + 1, start + 1
            continue
        out[unsigned(at)], out[unsigned(at + 1)] = escape.first, escape.second
        at += 2
        start += 2 if byte == ord('"') and span.quoted else 1  # in quotes, a quote is doubled
    return at


@helper
def _write_row(book: Book, data: Array, batch: Batch, row: int, out: Array, at: int) -> int:
    """Returns the next place in `out`, or `_STOPPED` for a phrase that is not yet known."""
    for place in range(book.pieces.shape[1]):
        piece = book.pieces[batch.statuses[row], place]
        if piece.kind == END:
            break
        if piece.kind == ECHO:
            at = _echo(book.escapes, data, batch.spans[row, piece.source], out, at)
            continue
        phrase = book.phrases[unsigned(piece.first_phrase + batch.keys[piece.source, row])]
        if not phrase.start:
            return _STOPPED
        if piece.kind == TALLY:
            phrase.size += 1
        else:
            at = _copy(out, at, book.pool, phrase.start, phrase.size)
    return at


@kernel
def write_rows(
    book: Book,
    data: Array,
    batch: Batch,
    rows: tuple[int, int],
    explain: bool,
    out: Array,
    at: int,
    counts: Array,
) -> tuple[int, int]:
    """Write some `rows`, and count them by status. Returns the next row and place in `out`.

    Stops early once past `ROOM`, and at a row that Python must write: a rare one, one with a
    phrase that is not yet known, or an invalid one while there are reasons to `explain`.
    """
    row, end = rows
    while row < end and at < ROOM:
        status = batch.statuses[unsigned(row)]
        if status == FOR_PYTHON or (explain and status == INVALID):
            break
        after = _write_row(book, data, batch, unsigned(row), out, at)
        if after == _STOPPED:
            break
        counts[status] += 1
        row, at = row + 1, after
    return row, at
