"""What the kernels pass to each other about a batch of rows."""

from typing import NamedTuple

import numpy as np

from ...games import MOST_PLAYERS
from ...native.intrinsics import signed
from ...native.jit import helper
from ...native.types import Array
from ..keys import BEST_HAND, MOST_KEYS
from ..rows import Status

VALID, TWO_BOARDS, PREFLOP = Status.VALID.value, Status.TWO_BOARDS.value, Status.PREFLOP.value
INVALID, COMMENT, EMPTY_ROW = Status.INVALID.value, Status.COMMENT.value, Status.EMPTY_ROW.value
FOR_PYTHON = 255  # in place of a status: the row is of a rare kind, which the Python path labels
NO_BOARD = -1  # nothing marks hole cards off from a board
_MOST_ROWS, _MOST_SPANS = 15_000, 1 << 18  # so that a batch stays in the processor's cache

# Bytes of the block that the output may echo.
SPAN = np.dtype([("start", "u4"), ("end", "u4"), ("quoted", "?")], align=True)
# Cards that stand together: a part of a line, or a cell of a table. Its first three fields are
# those of a `Run`, and a *stray* is anything but a card or a separator.
PART = np.dtype(
    [(name, "i8") for name in ("cards", "size", "suit_first", "start", "name_start", "name_end")]
    + [("is_board", "?"), ("has_stray", "?")],
    align=True,
)


class Batch(NamedTuple):
    """Some thousands of rows, field by field."""

    statuses: Array
    starts: Array  # in the block
    spans: Array  # of the line, trimmed, and then of a table's cells
    boards: Array
    second_boards: Array  # in a row of TWO_BOARDS
    holes: Array  # by player
    players: Array
    names: Array  # a hash of the players' names; 0 for none
    scores: Array  # by pot, row and player
    winners: Array  # for each pot in turn, a bit for each player
    keys: Array  # by key, and then by row
    parts: Array  # of the one row that is being scanned


@helper
def board_of(batch: Batch, row: int, second: bool = False) -> int:
    """The mask of a row's board, which is empty for NO_BOARD."""
    return signed(batch.second_boards[row] if second else max(batch.boards[row], 0))


def new_batch(cells: int, seats: int) -> Batch:
    """For rows of so many `cells`, or 0 for plain lines, and of at most `seats` players."""
    rows = max(1, min(_MOST_ROWS, _MOST_SPANS // (1 + cells)))
    return Batch(
        statuses=np.zeros(rows, np.uint8),
        starts=np.zeros(rows, np.uint32),
        spans=np.zeros((rows, 1 + cells), SPAN),
        boards=np.zeros(rows, np.int64),
        second_boards=np.zeros(rows, np.int64),
        holes=np.zeros((rows, seats), np.int64),
        players=np.zeros(rows, np.uint8),
        names=np.zeros(rows, np.int64),
        scores=np.zeros((len(BEST_HAND), rows, seats), np.uint16),
        winners=np.zeros(rows, np.int64),
        keys=np.zeros((MOST_KEYS, rows), np.uint32),
        parts=np.zeros(max(cells, MOST_PLAYERS + 6), PART),
    )
