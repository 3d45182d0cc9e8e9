"""Scores for arrays and columns of cards."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import prod
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .cards import Card, card_id, card_ids, card_mask
from .columns import as_array, integers, read_cells
from .errors import CardError, DealError, PokerError, quoted
from .games import Game
from .kernels import scan, scores
from .kernels.tables import Array, tables_for
from .notation import split_cards
from .referee import Referee, referee_for
from .rules import Rules
from .threads import check_threads, in_order
from .values import MISSING, in_row, is_many, is_missing

_CHUNK = 1 << 17  # rows


def score_many(
    ids: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    rules: str | Rules | None = None,
    game: str | Game = "holdem",
    threads: int | None = None,
) -> NDArray[np.uint16]:
    """The score of each row of an array of cards of shape (..., 5 to 7).

    With `boards`, of shape (..., 3 to 5) or one board for all, `ids` holds the hole cards.
    """
    check_threads(threads)
    referee = referee_for(game, rules)
    shape, holes, shared = rows_of(ids, boards)
    if holes.shape != (0, 0):  # what parse_many makes of no hands
        referee.game.check_hand(holes.shape[1], shared.shape[1])
    tables = tables_for(referee.game)
    found = np.empty(len(holes), np.uint16)

    def score_chunk(start: int) -> None:
        rows = slice(start, start + _CHUNK)
        if shared.shape[1]:
            bad = scores.score_rows_with_boards(
                tables, as_bytes(holes[rows]), as_bytes(shared[rows]), found[rows]
            )
        else:
            bad = scores.score_rows(tables, as_bytes(holes[rows]), found[rows])
        if bad >= 0:
            refuse_row(start + bad, shape, holes, shared, referee)

    for _ in in_order(score_chunk, range(0, len(holes), _CHUNK), threads):
        pass
    return found.reshape(shape)


def category_many(
    ids: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    rules: str | Rules | None = None,
    game: str | Game = "holdem",
    threads: int | None = None,
) -> NDArray[np.uint8]:
    """Like `score_many`, but the value of each row's `Category`."""
    found = score_many(ids, boards, rules=rules, game=game, threads=threads)
    categories: Array = tables_for(referee_for(game, rules).game)["category"][0]
    return np.asarray(categories[found])


def parse_many(hands: Iterable[str] | Iterable[Iterable[str]]) -> NDArray[np.uint8]:
    """The ids of hands with equally many cards, from a column of text or a table of it."""
    if not is_many(hands) and not hasattr(hands, "__array__"):
        raise CardError(f"give a column of hands, not {quoted(hands)}")
    cells = as_array(hands)
    if cells.ndim not in (1, 2):
        raise CardError(f"give a column or a table of hands, not an array of shape {cells.shape}")
    texts = cells.tolist() if cells.ndim == 1 else _joined(cells)
    ids = np.empty((len(texts), len(_parse_row(texts, 0)) if texts else 0), np.uint8)
    for start in range(0, len(texts), _CHUNK):
        rows = slice(start, start + _CHUNK)
        for row in _scan(texts[rows], ids[rows], start):
            cards = _parse_row(texts, row)
            if len(cards) != ids.shape[1]:
                raise DealError(f"row {row} has {len(cards)} cards, and row 0 has {ids.shape[1]}")
            ids[row] = cards
    return ids


def _joined(cells: Array) -> list[str]:
    """One text for each row of a table."""
    try:
        return list(map(" ".join, cells.tolist()))
    except TypeError:
        return list(map(" ".join, read_cells(cells, _text, object).tolist()))


def _text(cell: object) -> str:
    if isinstance(cell, str | Card):
        return str(cell)
    raise CardError(MISSING if is_missing(cell) else f"{quoted(cell)} is not text")


def _scan(texts: list[Any], ids: Array, first_row: int) -> Iterator[int]:
    """Fill `ids` with the compiled scanner, and yield each row that it leaves to Python."""
    data = np.frombuffer(_lines(texts), np.uint8)
    row = scan.scan_ids(scan.trie(), data, ids)
    if row < len(ids):
        next_lines = np.flatnonzero(data == ord("\n")) + 1
        while row < len(ids):
            yield first_row + row
            row += 1 + scan.scan_ids(scan.trie(), data[next_lines[row] :], ids[row + 1 :])


def _lines(texts: list[Any]) -> bytes:
    """Exactly one line for each text. What is not text becomes a line that the scanner leaves."""
    with suppress(TypeError):
        lines = "\n".join([*texts, ""]).encode(errors="replace")
        if lines.count(b"\n") == len(texts):
            return lines
    return _lines([text.replace("\n", " ") if isinstance(text, str) else "?" for text in texts])


def _parse_row(texts: list[Any], row: int) -> list[int]:
    try:
        cards = card_ids(_text(texts[row]))
        card_mask(cards)
    except PokerError as error:
        raise in_row((row,), error) from None
    return cards


def id_array(ids: ArrayLike) -> Array:
    """An array of integers, whose values are still to be checked."""
    if type(ids) is np.ndarray and ids.dtype.kind in "iu":
        return ids
    if isinstance(ids, str):
        return np.array(card_ids(ids), np.uint8)
    return integers(ids, _one_card)


def _one_card(cell: Any) -> int:
    if isinstance(cell, str) and len(split_cards(cell)) > 1:
        raise CardError(f"{quoted(cell)} is not one card; parse_many reads hands from text")
    return card_id(cell)


def rows_of(ids: ArrayLike, boards: ArrayLike | None) -> tuple[tuple[int, ...], Array, Array]:
    """The shape of the answer, and the hands and boards with one row for each of its places."""
    holes = np.atleast_1d(id_array(ids))
    if holes.shape == (0,) and not isinstance(ids, str):  # an empty list has no hands
        holes = holes.reshape(0, 0)
    shape = holes.shape[:-1]
    if boards is None:
        holes = holes.reshape(prod(shape), holes.shape[-1])
        return shape, holes, holes[:, :0]
    shared = np.atleast_1d(id_array(boards))
    try:
        shape = np.broadcast_shapes(shape, shared.shape[:-1])
    except ValueError:
        raise DealError(f"hands {holes.shape} do not pair up with boards {shared.shape}") from None
    holes, shared = (
        np.broadcast_to(part, (*shape, part.shape[-1])).reshape(prod(shape), part.shape[-1])
        for part in (holes, shared)
    )
    return shape, holes, shared


def as_bytes(rows: Array) -> Array:
    """Rows in the one form that kernels take: contiguous, read-only bytes."""
    if rows.dtype.itemsize == 1:
        ids = np.ascontiguousarray(rows).view(np.uint8)  # a negative byte is out of range too
    else:
        ids = np.empty(rows.shape, np.uint8)
        wide = np.require(rows, np.int64, ["C", "A"]).ravel()
        wide.flags.writeable = False
        scores.narrow(wide, ids.ravel())
    ids.flags.writeable = False
    return ids


def refuse_row(
    row: int, shape: tuple[int, ...], holes: Array, boards: Array, referee: Referee
) -> NoReturn:
    """Raise the error of a row that a kernel found bad."""
    place = tuple(map(int, np.unravel_index(row, shape)))
    try:
        referee.scorers[0].check_deck(card_mask(holes[row].tolist() + boards[row].tolist()))
    except PokerError as error:
        raise in_row(place, error) from None
    raise PokerError(f"row {row} changed while it was being read")
