"""The lines that most files hold: valid cards, with no number, name, "vs" or comment.

    Ah Kd Ac 7d 2h                 a hand
    Ah Kd | As Qc / Ac 7d 2h       a deal

`scan_lines.py` reads these too, but it is slower, and takes several times as long to compile.
"""

from ...native.intrinsics import count_bits, unsigned
from ...native.jit import helper, kernel
from ...native.tokens import (
    BAR,
    BLANK,
    COLON,
    LINE_END,
    SLASH,
    SUIT_FIRST,
    drop_spaces,
    ends_line,
    read_plain_card,
    read_token,
    separates,
    skip_spaces,
)
from ...native.types import Array
from ..source import LINE_LIMIT
from .batch import NO_BOARD, VALID, Batch

_NOT_PLAIN = -1


@kernel
def scan_plain(trie: Array, data: Array, at: int, batch: Batch) -> tuple[int, int]:
    """Read lines from `at`, up to the first that is not plain. Returns the rows and the place."""
    rows = 0
    while at < len(data) and rows < len(batch.statuses):
        row, end = unsigned(rows), at
        if not ends_line(data[unsigned(at)]):  # a blank line is no row
            first = skip_spaces(trie, data, at)
            end = _read_line(trie, data, first, batch, row)
            if end == _NOT_PLAIN or end - at > LINE_LIMIT:
                break
            batch.statuses[row], batch.starts[row] = VALID, at
            span = batch.spans[row, 0]
            span.start, span.end = first, drop_spaces(trie, data, first, end)
            rows += 1
        at = end + 1
    return rows, at


@helper
def _read_line(trie: Array, data: Array, at: int, batch: Batch, row: int) -> int:
    """Fill in a row's hands and board. Returns the line's end, or `_NOT_PLAIN`."""
    seats = batch.holes.shape[1]
    part = earlier = 0  # the masks of the part being read, and of those before it
    players = size = 0  # `size` counts the cards of the whole line, with any repeats
    on_board = False
    while True:
        card = read_plain_card(trie, data, at)
        while card < SUIT_FIRST:  # the usual card, which is quicker to read than any token
            part, size, at = part | (1 << card), size + 1, at + 2
            card = read_plain_card(trie, data, at)
        token, at = read_token(trie, data, at)
        if token < SUIT_FIRST:
            part, size = part | (1 << token), size + 1
        elif separates(token):
            if data[unsigned(at)] == BLANK and data[unsigned(at - 1)] == COLON:  # as after a name
                return _NOT_PLAIN
        elif token == LINE_END:
            break
        elif BAR <= token <= SLASH and part and not on_board and players + 1 < seats:
            batch.holes[row, unsigned(players)] = part
            players, earlier, part, on_board = players + 1, earlier | part, 0, token == SLASH
        else:
            return _NOT_PLAIN
    if not part or count_bits(earlier | part) != size:
        return _NOT_PLAIN
    if seats > 1 and not players:  # ten cards may be two hands, if their spacing allows
        return _NOT_PLAIN
    if not on_board:
        batch.holes[row, unsigned(players)] = part
        players += 1
    batch.players[row], batch.names[row] = players, 0
    batch.boards[row] = part if on_board else NO_BOARD
    return at - 1
