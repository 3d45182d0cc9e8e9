"""Columns of cells as masks of cards, with a reason for each row that has a fault."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from ..arrays.parsing import scan_cells
from ..cards.card import card_id
from ..cards.masks import ids_in
from ..cards.reading import card_mask, repeated
from ..cards.spellings import CARD_NAMES
from ..cards.values import MISSING, is_many, is_missing, items_of
from ..errors import CardError, DealError, PokerError, quoted
from ..native.types import Array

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


def read_cards(columns: Mapping[Hashable, list[Any]], taken: Array, faults: Faults) -> Array:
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


def _read_column(cells: list[Any], faults: Faults) -> Array:
    masks, repeats = np.zeros((2, len(cells)), np.int64)

    @lru_cache(_CHUNK)
    def read(text: bytes) -> tuple[int, int]:
        try:
            return card_mask(text.decode()), 0
        except PokerError as error:
            return 0, faults.code(error)

    for start in range(0, len(cells), _CHUNK):
        part = slice(start, start + _CHUNK)
        texts = cells[part]
        if set(map(type, texts)) != {str}:
            texts = list(_texts(texts, start, faults))
        masks[part], repeats[part], rows, left = scan_cells(texts)
        if left:
            masks[start + rows], codes = zip(*map(read, left), strict=True)
            faults.note(start + rows, codes)
    faults.check(repeats, _refuse_repeat)
    return masks


def _texts(cells: Sequence[Any], first_row: int, faults: Faults) -> Iterator[str]:
    """Each cell as text, which is empty for a null and for a cell that holds no cards."""
    for row, cell in enumerate(cells, first_row):
        try:
            if isinstance(cell, str):
                yield cell
            elif cell is None or is_missing(cell):
                yield ""
            else:
                yield _spelled(cell)
        except PokerError as error:
            faults.codes[row] = faults.codes[row] or faults.code(error)
            yield ""


def _spelled(cell: Any) -> str:
    """A card or an id, or a list of them."""
    cards = cell if type(cell) is list else items_of(cell) if is_many(cell) else [cell]
    try:
        return " ".join(map(_known_name, cards))
    except TypeError:  # one cannot be hashed
        return " ".join(map(_name, cards))


def _name(card: Any) -> str:
    if is_missing(card):
        raise CardError(MISSING)
    if isinstance(card, float) and card.is_integer():  # a null makes pandas' integers floats
        card = int(card)
    return CARD_NAMES[card_id(card)]


_known_name = lru_cache(1024, typed=True)(_name)  # typed, since True == 1
