"""Lines to masks of cards, by the grammar that `files/grammar.py` states.

A line is first cut into parts, and those are then seated:

    3. Ann: Ah Kd vs As Qc / Ac 7d 2h / 9s  // a note
       ----------    -----   --------   --
       a named hand  a hand  a board, and one more card of it
"""

import numpy as np

from ...native.intrinsics import count_bits, signed, unsigned, wrapping_sum
from ...native.jit import helper, kernel
from ...native.tokens import (
    BAR,
    CR,
    HASH,
    LF,
    LINE_END,
    SLASH,
    Run,
    drop_spaces,
    ends_line,
    is_readable,
    joined,
    read_token,
    skip_spaces,
)
from ...native.types import Array
from ..grammar import BOARD_NAMES
from ..source import LINE_LIMIT
from .batch import COMMENT, EMPTY_ROW, FOR_PYTHON, INVALID, NO_BOARD, TWO_BOARDS, VALID, Batch
from .words import (
    after_number,
    after_versus,
    first_cards,
    hash_bytes,
    keyword_number,
    keyword_numbers,
    may_be_initials,
    may_be_ranks,
    read_cards,
    read_name,
    skip_line,
    split_fives,
)

_STRETCH = 192  # bytes: a whole number of vectors, and too few for their count to overflow a byte
_BOARD_NAMES = keyword_numbers(BOARD_NAMES)
_LONGEST_NAME = 100  # bytes; the phrases of a row with a longer one are not worth keeping
_NEXT_NAME = 256  # goes into the hash between names, so that "Al", "ex" differs from "A", "lex"


@kernel
def scan_lines(
    trie: Array, data: Array, at: int, bare: bool, batch: Batch, rows: int
) -> tuple[int, int]:
    """Read lines from `at` until the data or the batch runs out. Returns the rows and the place.

    The batch has so many `rows` already. With room for one player it takes hands, and with more
    it takes deals. A `bare` line may hold nothing but cards.
    """
    while at < len(data) and rows < len(batch.statuses):
        row, start = unsigned(rows), at
        first = at = skip_spaces(trie, data, at)
        status = INVALID
        if ends_line(data[unsigned(first)]):
            status = EMPTY_ROW
        elif batch.holes.shape[1] == 1 and (bare or not may_be_initials(trie, data, first)):
            status, at = _read_bare_cards(trie, data, first, batch, row)  # most lines are no more
        if status == INVALID and not bare:
            status, at = _read_line(trie, data, first, batch, row)
        at, has_control = skip_line(trie, data, at)
        if has_control or at - start > LINE_LIMIT:
            status = FOR_PYTHON
        if at > first or status == FOR_PYTHON:  # a blank line is no row
            batch.statuses[row], batch.starts[row] = status, start
            span = batch.spans[row, 0]
            span.start, span.end = first, drop_spaces(trie, data, first, at)
            rows += 1
        at += 1
    return rows, at


@helper
def _read_bare_cards(trie: Array, data: Array, at: int, batch: Batch, row: int) -> tuple[int, int]:
    run, at = read_cards(trie, data, at)
    batch.holes[row, 0], batch.boards[row] = run.cards, NO_BOARD
    is_whole = run.size and ends_line(data[unsigned(at)]) and is_readable(run)
    return VALID if is_whole else INVALID, at


@helper
def _read_line(trie: Array, data: Array, first: int, batch: Batch, row: int) -> tuple[int, int]:
    """Fill in a row's hands and boards. Returns its status, and where the reading stopped."""
    start = after_number(trie, data, first)
    status, count, at = _cut_into_parts(trie, data, start, batch.parts)
    if status != VALID:
        return status, at
    parts, only = batch.parts[:count], batch.parts[0]
    if count == 1 and not only.size and only.name_end == only.name_start and start == first:
        # The line has no cards, name or number.
        return EMPTY_ROW if ends_line(data[at]) else COMMENT, at
    status = _seat_hands(trie, data, parts, batch, row)
    if status != VALID:
        return status, at
    status, shared = _lay_boards(trie, data, parts, batch, row)
    run = Run(0, 0, 0)
    for place in range(count):
        run = joined(run, Run(parts[place].cards, parts[place].size, parts[place].suit_first))
    if not is_readable(run, shared):  # what two boards share is written twice, and is no repeat
        return INVALID, at
    if count == 1 and run.size == 10 and batch.holes.shape[1] > 1:  # a deal of two fives
        five = split_fives(trie, data, only.start)
        batch.holes[row, 0], batch.holes[row, 1] = five, run.cards ^ five
        batch.players[row], batch.names[row] = 2, 0
        return VALID if five else INVALID, at
    return status, at


@helper
def _cut_into_parts(trie: Array, data: Array, at: int, parts: Array) -> tuple[int, int, int]:
    """Returns a status, the number of parts, and where the reading stopped."""
    count, after_slash = 0, False
    name_start = name_end = at
    while count < len(parts):
        start = at
        run, at = read_cards(trie, data, at)
        token, after = read_token(trie, data, at)
        is_last = token in (LINE_END, HASH) or (token == SLASH and data[after] == ord("/"))
        is_new_part = not run.size and name_end == name_start and not after_slash
        next_name_end = at  # a name, if one follows these cards, runs from `at` to here
        if not is_last and token not in (BAR, SLASH):
            after = after_versus(trie, data, at)
            if after == at:
                mark, words = read_name(trie, data, at)
                if not words or (words > 1 and not is_new_part):
                    return INVALID, count, at
                next_name_end, after = drop_spaces(trie, data, at, mark), mark + 1

        if next_name_end == at or not is_new_part:  # else the name is this part's own
            part = parts[unsigned(count)]
            part.cards, part.size, part.suit_first = run
            part.start, part.name_start, part.name_end = start, name_start, name_end
            part.is_board = after_slash or (
                name_end > name_start and keyword_number(data, name_start, name_end) in _BOARD_NAMES
            )
            count += 1
            if is_last:
                return VALID, count, at
            if after_slash and token != SLASH:
                return INVALID, count, at
        name_start, name_end, after_slash, at = at, next_name_end, token == SLASH, after
    return FOR_PYTHON, count, at


@helper
def _seat_hands(trie: Array, data: Array, parts: Array, batch: Batch, row: int) -> int:
    """Give each part that is no board to a player. Returns the row's status."""
    seats = batch.holes.shape[1]
    players = named = names = 0
    for place in range(len(parts)):
        part = parts[place]
        if part.is_board:
            continue
        if not part.size:
            return INVALID
        if players == seats:
            return INVALID if seats == 1 else FOR_PYTHON
        start, end = part.name_start, part.name_end
        if end > start:
            if end - start > _LONGEST_NAME or may_be_ranks(data, start, end):
                return FOR_PYTHON
            names = hash_bytes(wrapping_sum(names, _NEXT_NAME), data, start, end)
            named += 1
        elif may_be_initials(trie, data, part.start):
            return FOR_PYTHON
        batch.holes[row, unsigned(players)] = part.cards
        players += 1
    batch.players[row], batch.names[row] = players, names if named == players else 0
    return VALID if players else INVALID


@helper
def _lay_boards(trie: Array, data: Array, parts: Array, batch: Batch, row: int) -> tuple[int, int]:
    """Add streets up into boards. Returns the row's status, and how many cards two boards share.

    In "/ Ac 7d 2h 9s / Ac 7d 2h Ks" a second flop begins a second board, which shares three.
    """
    first = second = NO_BOARD
    first_start = second_start = streets = 0
    for place in range(len(parts)):
        part = parts[place]
        if not part.is_board:
            continue
        streets += 1
        if first == NO_BOARD:
            first, first_start = part.cards, part.start
        elif second != NO_BOARD:
            if part.size >= 3:
                return INVALID, 0
            second |= part.cards
        elif part.size >= 3 and count_bits(first) >= 3:
            second, second_start = part.cards, part.start
        else:
            first |= part.cards
    batch.boards[row] = first
    if second == NO_BOARD:
        return VALID, 0
    batch.second_boards[row], shared = second, first & second
    size = count_bits(shared)
    if shared and streets > 2:
        return FOR_PYTHON, size
    for start in first_start, second_start:  # only the cards that both begin with may be shared
        if first_cards(trie, data, start, size) != shared:
            return INVALID, size
    return TWO_BOARDS, size


@kernel
def count_lines(data: Array) -> int:
    """How many lines end in the data, with a CRLF counted once."""
    if not len(data):
        return 0
    lines = 1 if ends_line(data[-1]) else 0
    for start in range(0, len(data) - 1, _STRETCH):
        # With no branch, and a sum that fits in a byte, this takes a vector of bytes a step.
        here, after = data[start : start + _STRETCH], data[start + 1 : start + 1 + _STRETCH]
        some = np.uint8(0)
        for at in range(len(after)):
            some = np.uint8(some + ((here[at] == LF) | ((here[at] == CR) & (after[at] != LF))))
        lines += signed(some)
    return lines
