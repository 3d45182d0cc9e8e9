"""`parse_many`: columns of text as ids. `scan_cells` reads those of any sizes, as masks."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from ..cards.card import Card
from ..cards.reading import card_ids, card_mask
from ..cards.values import MISSING, in_row, is_many, is_missing
from ..errors import CardError, DealError, PokerError, quoted
from ..native.intrinsics import unsigned
from ..native.jit import kernel
from ..native.tokens import (
    CONTROL,
    LF,
    LINE_END,
    SELECTOR,
    Run,
    id_of,
    is_card,
    is_readable,
    read_token,
    separates,
    trie,
    with_card,
)
from ..native.types import Array
from .columns import as_array, read_cells

_CHUNK = 1 << 17  # rows


def parse_many(hands: Iterable[str] | Iterable[Iterable[str]]) -> NDArray[np.uint8]:
    """The ids of hands with equally many cards, from a column of text or a table of it."""
    if not is_many(hands) and not hasattr(hands, "__array__"):
        raise CardError(f"give a column of hands, not {quoted(hands)}")
    texts = _texts(hands)
    ids = np.empty((len(texts), len(_parse_row(texts, 0)) if texts else 0), np.uint8)
    for start in range(0, len(texts), _CHUNK):
        rows = slice(start, start + _CHUNK)
        for row in _scan(texts[rows], ids[rows], start):
            cards = _parse_row(texts, row)
            if len(cards) != ids.shape[1]:
                raise DealError(f"row {row} has {len(cards)} cards, and row 0 has {ids.shape[1]}")
            ids[row] = cards
    return ids


def _texts(hands: Any) -> list[Any]:
    """What stands for each hand. A list of text is taken as it is, which saves a third."""
    if type(hands) is list and hands and type(hands[0]) is str:
        return hands
    cells = as_array(hands)
    if cells.ndim not in (1, 2):
        raise CardError(f"give a column or a table of hands, not an array of shape {cells.shape}")
    return cast(list[Any], cells.tolist()) if cells.ndim == 1 else _joined(cells)


def _joined(cells: Array) -> list[str]:
    """One text for each row of a table, in which only the last cells may be empty."""
    try:
        texts = list(map(" ".join, cells.tolist()))
    except TypeError:
        cells = read_cells(cells, _text, object)
        texts = list(map(" ".join, cells.tolist()))
    empty = cells == ""
    gaps = np.flatnonzero((empty[:, :-1] & ~empty[:, 1:]).any(axis=1))
    if len(gaps):
        raise in_row((int(gaps[0]),), DealError("some cards are missing: a cell is empty"))
    return texts


def _text(cell: object) -> str:
    if isinstance(cell, str | Card):
        return str(cell)
    raise CardError(MISSING if is_missing(cell) else f"{quoted(cell)} is not text")


def _scan(texts: list[Any], ids: Array, first_row: int) -> Iterator[int]:
    """Fill `ids` with the compiled scanner, and yield each row that it leaves to Python."""
    data = np.frombuffer(_lines(texts), np.uint8)
    row = _scan_ids(trie(), data, ids)
    if row < len(ids):
        next_lines = np.flatnonzero(data == ord("\n")) + 1
        while row < len(ids):
            yield first_row + row
            row += 1 + _scan_ids(trie(), data[next_lines[row] :], ids[row + 1 :])


@kernel
def _scan_ids(trie: Array, data: Array, ids: Array) -> int:
    """Fill each row from a line of different cards. Returns how many rows were read so."""
    at, size = 0, ids.shape[1]
    for row in range(len(ids)):
        run = Run(0, 0, 0)
        while True:
            token, at = read_token(trie, data, at)
            if is_card(token) and run.size < size:
                ids[row, unsigned(run.size)] = id_of(token)
                run = with_card(run, token)
            elif not separates(token):
                break
        if data[at - 1] != LF or run.size != size or not is_readable(run):
            return row
    return len(ids)


class LeftToPython(NamedTuple):
    rows: Array
    texts: list[bytes]  # for each, the word that is no card, or else the whole text
    are_no_cards: list[bool]


def scan_cells(texts: list[str]) -> tuple[Array, Array, LeftToPython]:
    """Each text's mask, and that of its first repeated card."""
    lines = _lines(texts)
    masks, repeats = np.zeros((2, len(texts)), np.int64)
    spans = np.zeros((len(texts), 3), np.int64)
    _scan_masks(trie(), np.frombuffer(lines, np.uint8), masks, repeats, spans)
    rows = np.flatnonzero(spans[:, 1])
    starts, ends, are_words = spans[rows].T
    left = [lines[a:b] for a, b in zip(starts.tolist(), ends.tolist(), strict=True)]
    return masks, repeats, LeftToPython(rows, left, (are_words == 1).tolist())


@kernel
def _scan_masks(trie: Array, data: Array, masks: Array, repeats: Array, spans: Array) -> None:
    """From "Ah Kx 2c", a row's span is that of "Kx", and a 1. From "Ah D9", that of the line."""
    at = 0
    for row in range(len(masks)):
        run, line, word = Run(0, 0, 0), at, at
        stray = stray_end = -1
        is_rare = False
        while True:
            token, at = read_token(trie, data, at)
            if is_card(token):
                repeats[row] = repeats[row] or run.cards & (1 << id_of(token))
                run = with_card(run, token)
            elif token in (SELECTOR, CONTROL):  # to Python, these may join words or part them
                is_rare |= token == CONTROL or stray >= 0
            elif separates(token) or token == LINE_END:
                word = at
                if data[at - 1] == LF:
                    break
            elif stray < 0:
                stray = word
            if stray == word:
                stray_end = at
        masks[row] = run.cards
        if is_rare or (stray < 0 and 0 < run.suit_first < run.size):
            spans[row, 0], spans[row, 1] = line, at - 1
        elif stray >= 0:
            spans[row, 0], spans[row, 1], spans[row, 2] = stray, stray_end, 1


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
