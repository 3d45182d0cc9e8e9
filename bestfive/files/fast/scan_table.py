"""Rows of CSV to masks of cards, as `files/cells.py` and `files/table.py` read them.

    7,Ann,"Ah Kd",Ac 7d 2h,won        with the `roles` -1, -1, 0, 1, -1

Each cell is found, and read as text or as cards. The card cells are then joined into hole cards
and a board. UCI's Poker Hand data set gives a card as two cells, its suit's number and its rank's.
"""

from typing import NamedTuple

from ...native.intrinsics import count_bits, signed, unsigned
from ...native.jit import helper, kernel
from ...native.tokens import (
    BLANK,
    CONTROL,
    LINE_END,
    SUIT_FIRST,
    Run,
    drop_spaces,
    ends_line,
    is_card,
    is_digit,
    is_printable_ascii,
    is_readable,
    joined,
    read_plain_card,
    read_token,
    separates,
    skip_spaces,
    with_card,
)
from ...native.types import Array, Record
from ..source import LINE_LIMIT
from ..table import NOT_DEALT
from .batch import EMPTY_ROW, FOR_PYTHON, INVALID, NO_BOARD, VALID, Batch
from .words import keyword_number, keyword_numbers

_QUOTE = ord('"')
_STILL_OPEN = -1
_TOO_GREAT = 15  # for a suit or a rank, and the last place in `uci_cards`

_NOT_DEALT = keyword_numbers(NOT_DEALT)


class Columns(NamedTuple):
    delimiter: int
    padded: bool  # whether blanks after a delimiter are dropped
    roles: Array  # by column: its place among the card columns, or -1
    uci_cards: Array  # the mask of each suit and rank number; empty for other tables
    usual_hole_size: int  # 0 where the cards are not split into hole cards and a board
    card_columns: int


@helper
def _ends_cell(byte: int, columns: Columns) -> bool:
    return byte == columns.delimiter or ends_line(byte)


@helper
def _find_cell(data: Array, at: int, columns: Columns, final: bool) -> tuple[int, int, int]:
    """Where a cell's text starts and ends, and its delimiter's place or `_STILL_OPEN`.

    A cell is still open if its closing quote may come in a later block, unless this is `final`.
    """
    first = at
    while data[unsigned(first)] == BLANK:
        first += 1
    if data[unsigned(first)] == _QUOTE:
        end = first + 1
        for _ in range(LINE_LIMIT + 1):
            if end == len(data):
                if not final:
                    return 0, 0, _STILL_OPEN
                break
            if data[unsigned(end)] == _QUOTE:
                after = end + 1
                while data[after] == BLANK and columns.delimiter != BLANK:
                    after += 1
                if _ends_cell(data[after], columns):
                    return first + 1, end, after
                if data[end + 1] != _QUOTE:
                    break  # a stray quote: the cell is plain text
                end += 1
            end += 1
    start = end = first if columns.padded else at
    while not _ends_cell(data[unsigned(end)], columns):
        end += 1
    return start, end, end


@helper
def _read_text(trie: Array, data: Array, at: int, end: int) -> tuple[bool, bool]:
    """Whether a cell holds more than separators, and whether it holds a control character."""
    filled = False
    while at < end:
        if filled and is_printable_ascii(data[unsigned(at)]):  # nothing to learn from it
            at += 1
            continue
        token, at = read_token(trie, data, at)
        if token == CONTROL:
            return True, True
        filled |= not separates(token) and token != LINE_END
    return filled, False


@helper
def _read_cards(trie: Array, data: Array, at: int, end: int, cell: Record) -> tuple[bool, bool]:
    """`_read_text` for a cell of cards, which it fills in."""
    run, has_stray, start = Run(0, 0, 0), False, at
    while at < end:
        token, at = read_plain_card(trie, data, at), at + 2
        if token >= SUIT_FIRST:
            token, at = read_token(trie, data, at - 2)
        if is_card(token):
            run = with_card(run, token)
        elif token == CONTROL:
            return True, True
        elif not separates(token) and token != LINE_END:
            has_stray = True
    cell.cards, cell.size, cell.suit_first = run
    cell.has_stray = has_stray and keyword_number(data, start, end) not in _NOT_DEALT
    return run.size > 0 or has_stray, False


@helper
def _read_number(data: Array, at: int, end: int, cell: Record) -> tuple[bool, bool]:
    """`_read_text` for a cell of UCI's data. It keeps the number as the cell's cards.

    Anything but a whole number is left to Python.
    """
    while at < end and data[unsigned(at)] == BLANK:
        at += 1
    number = 0
    for place in range(at, end):
        if not is_digit(data[unsigned(place)]):
            return True, True
        number = min(number * 10 + signed(data[unsigned(place)]) - ord("0"), _TOO_GREAT)
    cell.cards = number
    return at < end, False


@helper
def _hole_cells(cells: Array, filled: int, usual: int) -> int:
    """How many of the filled cells hold the hole cards, or 0 if those end inside a cell.

    In Hold'em, cells of sizes 2, 3, 1, 1 give 1, and seven cells of one card give 2.
    """
    size = cells[0].size
    alike = 1
    while size <= 2 and alike < filled and cells[alike].size == size:
        alike += 1
    if size > 2 or alike < filled or alike * size <= usual:
        return alike
    return 0 if usual % size else signed(usual // size)


@helper
def _join_cards(columns: Columns, is_short: bool, batch: Batch, row: int) -> int:
    """Fill in a row's hole cards and board from its card cells. Returns its status."""
    cells = batch.parts[: columns.card_columns]
    run, filled = Run(0, 0, 0), 0
    for place in range(len(cells)):
        cell = cells[place]
        if cell.has_stray or (cell.size and filled < place):  # the second has a gap before it
            return INVALID
        if cell.size:
            run, filled = joined(run, Run(cell.cards, cell.size, cell.suit_first)), filled + 1
    if not filled or (is_short and filled < len(cells)) or not is_readable(run):
        return INVALID
    cards = run.cards
    batch.holes[row, 0], batch.boards[row] = cards, NO_BOARD
    if columns.usual_hole_size:
        hole = 0
        for place in range(_hole_cells(cells, filled, columns.usual_hole_size)):
            hole |= cells[place].cards
        if not hole:
            return FOR_PYTHON
        batch.holes[row, 0], batch.boards[row] = hole, cards ^ hole
    return VALID


@helper
def _join_numbers(columns: Columns, is_short: bool, batch: Batch, row: int) -> int:
    """`_join_cards` for UCI's data."""
    if is_short:
        return INVALID
    cards = 0
    for suit in range(0, 10, 2):
        cards |= columns.uci_cards[batch.parts[suit].cards, batch.parts[suit + 1].cards]
    batch.holes[row, 0], batch.boards[row] = cards, NO_BOARD
    return VALID if count_bits(cards) == 5 else INVALID


@kernel
def scan_table(
    trie: Array, data: Array, at: int, final: bool, columns: Columns, batch: Batch
) -> tuple[int, int]:
    """Read rows from `at` until the data or the batch runs out. Returns the rows and the place."""
    rows, width, is_uci = 0, len(columns.roles), len(columns.uci_cards) > 0
    while at < len(data) and rows < len(batch.statuses):
        if ends_line(data[unsigned(at)]):
            at += 1
            continue
        row, column, after = unsigned(rows), 0, at - 1
        is_filled = is_rare = has_extra_cell = False
        while not column or not ends_line(data[unsigned(after)]):
            start, end, after = _find_cell(data, after + 1, columns, final)
            if after == _STILL_OPEN:
                return rows, at
            role = columns.roles[column] if column < width else -1
            if role < 0:
                filled, rare = _read_text(trie, data, start, end)
            elif is_uci:
                filled, rare = _read_number(data, start, end, batch.parts[unsigned(role)])
            else:
                filled, rare = _read_cards(trie, data, start, end, batch.parts[unsigned(role)])
            is_filled, is_rare = is_filled | filled, is_rare | rare
            column += 1
            if column <= width:
                span = batch.spans[row, unsigned(column)]
                span.start, span.end, span.quoted = start, end, end < after
            elif end > start:
                has_extra_cell = True
        for missing in range(column, width):
            batch.spans[row, missing + 1].start = batch.spans[row, missing + 1].end = 0
            if columns.roles[missing] >= 0:
                _read_cards(trie, data, signed(0), signed(0), batch.parts[columns.roles[missing]])

        first = skip_spaces(trie, data, at)
        last = drop_spaces(trie, data, first, after)
        may_be_comment = data[first] == ord("#") and data[first + 1] == BLANK
        is_blank_or_long = first == last or after - at > LINE_LIMIT
        if is_rare or has_extra_cell or may_be_comment or is_blank_or_long:
            status = FOR_PYTHON
        elif not is_filled:
            status = EMPTY_ROW
        elif is_uci:
            status = _join_numbers(columns, column < width, batch, row)
        else:
            status = _join_cards(columns, column < width, batch, row)
        batch.statuses[row], batch.starts[row] = status, at
        batch.spans[row, 0].start, batch.spans[row, 0].end = first, last
        rows, at = rows + 1, after + 1
    return rows, at
