"""Columns of cells as masks of cards, with a reason for each row that has a fault."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from ..arrays.parsing import scan_cells
from ..cards.masks import ids_in
from ..cards.reading import card_mask, repeated
from ..cards.spellings import not_a_card, split_words
from ..errors import DealError, PokerError, quoted
from ..native.types import Array
from .items import Items, id_of, items_in, masks_of

_CHUNK = 1 << 17  # rows


class Faults:
    """The first reason that was found against each row."""

    def __init__(self, rows: int) -> None:
        self.codes = np.zeros(rows, np.intp)  # 0 for a sound row
        self.reasons: dict[str, int] = {}  # each with its code, from 1

    def code(self, error: PokerError) -> int:
        return self.reasons.setdefault(str(error), len(self.reasons) + 1)

    def note(self, rows: Any, codes: Any) -> None:
        earlier = self.codes[rows]
        self.codes[rows] = np.where(earlier, earlier, codes)

    def check(self, keys: Array, check: Callable[[int], object]) -> None:
        """Check each key but 0 once, for all the sound rows that have it."""
        rows = np.flatnonzero((keys != 0) & (self.codes == 0))
        distinct, places = np.unique(keys[rows], return_inverse=True)
        codes = np.zeros(len(distinct), np.intp)
        for place, key in enumerate(distinct.tolist()):
            try:
                check(key)
            except PokerError as error:
                codes[place] = self.code(error)
        self.note(rows, codes[places])


def read_cards(
    columns: Mapping[Hashable, list[Any] | Items], taken: Array, faults: Faults
) -> Array:
    """The mask of each row's cards, which must not be `taken`. Only its last cells may be empty."""
    cards, before = np.zeros_like(taken), None
    for name, cells in columns.items():
        masks = _read_column(cells, faults)
        if before:
            gap = DealError(f"the cards are missing: {quoted(before[0])} is empty")
            faults.note((before[1] == 0) & (masks != 0), faults.code(gap))
        faults.check(masks & (cards | taken), _refuse_repeat)
        cards, before = cards | masks, (name, masks)
    return cards


def _refuse_repeat(cards: int) -> None:
    raise repeated(ids_in(cards)[0])


def _read_column(cells: list[Any] | Items, faults: Faults) -> Array:
    if isinstance(cells, Items):
        return _read_items(cells, faults)
    kinds = set(map(type, cells))
    if kinds == {str}:
        return _read_texts(cells, faults)
    if not any(issubclass(kind, str) for kind in kinds):
        return _read_items(items_in(cells), faults)
    texts = [cell if isinstance(cell, str) else "" for cell in cells]
    others = [None if isinstance(cell, str) else cell for cell in cells]
    return np.asarray(_read_texts(texts, faults) | _read_items(items_in(others), faults))


def _read_texts(texts: list[str], faults: Faults) -> Array:
    masks, repeats = np.zeros((2, len(texts)), np.int64)

    @lru_cache(_CHUNK)
    def read(text: bytes, is_no_card: bool) -> tuple[int, int]:
        if is_no_card:
            return 0, faults.code(not_a_card(split_words(text.decode())[0]))
        try:
            return card_mask(text.decode()), 0
        except PokerError as error:
            return 0, faults.code(error)

    for start in range(0, len(texts), _CHUNK):
        part = slice(start, start + _CHUNK)
        masks[part], repeats[part], left = scan_cells(texts[part])
        if left.texts:
            found = map(read, left.texts, left.are_no_cards)
            masks[start + left.rows], codes = zip(*found, strict=True)
            faults.note(start + left.rows, codes)
    faults.check(repeats, _refuse_repeat)
    return masks


def _read_items(column: Items, faults: Faults) -> Array:
    masks, bad_rows = masks_of(column)
    masks[bad_rows] = 0
    for row in bad_rows.tolist():
        try:
            card_mask([id_of(item) for item in column.of_row(row)])
        except PokerError as error:
            faults.codes[row] = faults.codes[row] or faults.code(error)
    return masks
