"""Scores for NumPy arrays of card ids."""

from collections.abc import Iterable
from math import prod
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .cards import card_ids, card_mask
from .errors import CardError, DealError, PokerError, quoted
from .games import Game
from .kernels import scan, scores
from .kernels.tables import Array, tables_for
from .referee import Referee, referee_for
from .rules import Rules
from .threads import check_threads, in_order

_CHUNK = 1 << 17  # rows


def score_many(
    ids: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    rules: str | Rules | None = None,
    game: str | Game = "holdem",
    threads: int | None = None,
) -> NDArray[np.uint16]:
    """The score of each row of an integer array of shape (..., 5 to 7).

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


def parse_many(hands: Iterable[str]) -> NDArray[np.uint8]:
    """The ids of hands with equally many cards, from a column of text or a table of it."""
    if isinstance(hands, str):
        raise CardError("give a column of hands, not one piece of text")
    if len(getattr(hands, "shape", ())) == 2:
        hands = [" ".join(map(str, row)) for row in np.asarray(hands).tolist()]
    to_list = getattr(hands, "to_list", None) or getattr(hands, "tolist", None)
    texts: list[Any] = to_list() if to_list else list(hands)
    ids = np.empty((len(texts), len(_parse_row(texts, 0)) if texts else 0), np.uint8)
    for start in range(0, len(texts), _CHUNK):
        chunk, done = texts[start : start + _CHUNK], 0
        try:
            lines = "\n".join([*chunk, ""]).encode(errors="replace")
            if lines.count(b"\n") == len(chunk):
                data = np.frombuffer(lines, np.uint8)
                done = scan.scan_ids(scan.trie(), data, ids[start : start + _CHUNK])
        except TypeError:
            pass  # something that is not text, which the loop below names
        for row in range(start + done, start + len(chunk)):
            cards = _parse_row(texts, row)
            if len(cards) != ids.shape[1]:
                raise DealError(f"row {row} has {len(cards)} cards, and row 0 has {ids.shape[1]}")
            ids[row] = cards
    return ids


def _parse_row(texts: list[Any], row: int) -> list[int]:
    try:
        if not isinstance(texts[row], str):
            raise CardError(f"{quoted(texts[row])} is not text")
        card_mask(texts[row])
    except PokerError as error:
        raise type(error)(f"row {row}: {error}") from None
    return card_ids(texts[row])


def id_array(ids: ArrayLike) -> Array:
    """An array of integers, whose values are still to be checked."""
    if isinstance(ids, str):
        return np.array(card_ids(ids), np.uint8)
    if np.ma.is_masked(ids):
        raise CardError("some ids are masked")
    try:
        array = np.asarray(ids)
    except ValueError:
        raise DealError("every row needs the same number of cards") from None
    if array.dtype == object and not any(isinstance(item, str) for item in array.flat[:1]):
        return np.array(card_ids(array.ravel()), np.uint8).reshape(array.shape)
    if array.dtype.kind not in "iu" and array.size:
        hint = "; parse_many reads text" if array.dtype.kind in "UTO" else ""
        raise CardError(f"card ids are integers, not {array.dtype}{hint}")
    return array


def rows_of(ids: ArrayLike, boards: ArrayLike | None) -> tuple[tuple[int, ...], Array, Array]:
    """The shape of the answer, and the hands and boards with one row for each of its places."""
    holes = np.atleast_1d(id_array(ids))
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
        raise type(error)(f"row {place if len(place) > 1 else row}: {error}") from None
    raise PokerError(f"row {row} changed while it was being read")
