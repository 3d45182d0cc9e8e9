"""Orderings of starting hands, in ProPokerTools' format: any heading, and then a class a line.

A class is the hands that differ only in the names of their suits. Suited cards are written in
parentheses: (AJ)(AJ) is double-suited, and AK is offsuit.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from os import PathLike
from pathlib import Path

from ..cards.masks import ids_in, suits_of
from ..cards.spellings import RANKS
from ..errors import LimitError, RangeError, quoted
from ..games import NUMBERS

Ordering = str | PathLike[str] | Iterable[str]  # a file, or its lines
Classes = tuple[int, ...]  # best first: the mask of one hand of each

_MOST_CHARACTERS = 1_000_000
_GROUP = re.compile(rf"\(([{RANKS}]+)\)|([{RANKS}])")
_AS_IN_HOLDEM = re.compile(f"([{RANKS}]{{2}})(?:(S)|O)")


def read_ordering(ordering: Ordering, size: int) -> Classes:
    if not isinstance(ordering, str | PathLike):
        return _classes_in("\n".join(ordering), size)
    with Path(ordering).open(encoding="utf-8-sig", errors="replace") as file:
        return _classes_in(file.read(_MOST_CHARACTERS + 1), size)


@lru_cache(8)
def _classes_in(text: str, size: int) -> Classes:
    if len(text) > _MOST_CHARACTERS:
        raise LimitError(f"an ordering is limited to {_MOST_CHARACTERS:,} characters")
    lines: dict[int, int] = {}  # by class
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        hand = _hand_of(line.upper())
        if hand.bit_count() == size and lines.setdefault(hand, number) != number:
            raise RangeError(f"lines {lines[hand]} and {number} of the ordering are one class")
        if hand.bit_count() != size and lines and line:
            raise RangeError(f"line {number} of the ordering, {quoted(line)}, is {_no_class(size)}")
    if not lines:
        raise RangeError(f"the ordering has {_no_class(size)}")
    return tuple(lines)


def _no_class(size: int) -> str:
    return f"no class of {NUMBERS[size]} cards, such as {'(AK)' if size == 2 else '(AJ)(AJ)'}"


def _hand_of(line: str) -> int:
    """The same hand for every spelling of a class, and 0 for what is not one."""
    if found := _AS_IN_HOLDEM.fullmatch(line):
        line = f"({found[1]})" if found[2] else found[1]
    groups = [suited or lone for suited, lone in _GROUP.findall(line)]
    if _GROUP.sub("", line) or len(groups) > 4 or any(len(set(g)) < len(g) for g in groups):
        return 0
    suits = sorted(sum(1 << RANKS.index(rank) for rank in group) for group in groups)
    return sum(ranks << (13 * suit) for suit, ranks in enumerate(suits))


def class_text(hand: int) -> str:
    """A class as a term of Omaha range text: (AJ)(AJ) is AwJwAxJx."""
    return "".join(
        RANKS[rank] + letter
        for ranks, letter in zip(suits_of(hand), "wxyz", strict=True)
        for rank in ids_in(ranks)
    )
