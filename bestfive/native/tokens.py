"""Bytes to cards, for the scanners of files and of columns of text.

A *token* is a number for a card, or for a kind of character:

    "10♠ | Kx"    is    47 (the ten of spades), SPACE, BAR, SPACE, OTHER, OTHER

It is found by walking a trie, a byte at a time. "K" leads from the root to a node, where "s" would
end a card; "x" is a dead end, so "K" alone is OTHER and the reading goes on from "x".

Every block that is scanned is valid UTF-8 and ends in CR or LF, so a scanner that stops at a line's
end never reads past the block.
`test_files_read_cards_as_the_library_does` holds this reading to Python's.
"""

from array import array
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from ..cards.spellings import (
    CARD_SPELLINGS,
    EMOJI_SELECTORS,
    SEPARATORS,
    SPACES,
    suit_first_spellings,
)
from ..text import CONTROLS
from .intrinsics import count_bits, signed, unsigned
from .jit import helper
from .types import Array

# A token below 52 is a card's id, and one below twice that is the card with its suit first.
SUIT_FIRST = 52
# Ranges of these are tested at once, so their order matters. SPACE to SEPARATOR separate cards (a
# SELECTOR is the unseen character that makes a suit an emoji), and LINE_END to SLASH end a run.
SPACE, SELECTOR, SEPARATOR, LINE_END, HASH, BAR, SLASH, EQUALS, CONTROL, OTHER = range(104, 114)
_DEAD_END = 114  # the longer spelling that was begun did not come
_NODE = 256  # a node's size; an entry from here up is no token, but the place of the next node

LF, CR, BLANK, COLON = b"\n\r :"


class Run(NamedTuple):
    """The cards read so far."""

    cards: int
    size: int  # with any repeats, which the mask does not show
    suit_first: int  # how many were written so


@cache
def trie() -> Array:
    """For each node and byte, the token that ends there or the next node."""
    tokens = (
        dict.fromkeys(SEPARATORS, SEPARATOR)
        | dict.fromkeys(EMOJI_SELECTORS, SELECTOR)
        | dict.fromkeys(SPACES, SPACE)
        | dict.fromkeys(CONTROLS, CONTROL)
        | {"\n": LINE_END, "\r": LINE_END, "#": HASH, "|": BAR, "/": SLASH, "=": EQUALS}
        | CARD_SPELLINGS
        | {text: SUIT_FIRST + card for text, card in suit_first_spellings().items()}
    )
    nodes = [[OTHER] * 256]
    for text, token in tokens.items():
        *stem, end = text.encode()
        node = nodes[0]
        for byte in stem:
            if node[byte] < _NODE:
                node[byte] = _NODE * len(nodes)
                nodes.append([_DEAD_END] * 256)
            node = nodes[node[byte] // _NODE]
        node[end] = token
    return np.frombuffer(array("H", chain(*nodes)), np.uint16)


@helper
def read_token(trie: Array, data: Array, start: int) -> tuple[int, int]:
    """The token at `start`, and where the next one begins."""
    token = signed(trie[data[unsigned(start)]])
    at = start + 1
    while token >= _NODE:
        token, at = signed(trie[unsigned(token + signed(data[unsigned(at)]))]), at + 1
        # After the loop this test would compile to a select, and `at` would wait for the look-up.
        if token == _DEAD_END:
            return OTHER, start + 1
    return token, at


@helper
def read_plain_card(trie: Array, data: Array, at: int) -> int:
    """`read_token` with no loop, for a card of two bytes. For all else, `is_card` denies it."""
    node = signed(trie[data[unsigned(at)]])
    return signed(trie[unsigned(node + signed(data[unsigned(at + 1)]))]) if node >= _NODE else OTHER


@helper
def is_card(token: int) -> bool:
    return token < SPACE


@helper
def ends_run(token: int) -> bool:
    return LINE_END <= token <= SLASH


@helper
def separates(token: int) -> bool:
    return SPACE <= token <= SEPARATOR


@helper
def ends_line(byte: int) -> bool:
    return byte in (LF, CR)


@helper
def is_digit(byte: int) -> bool:
    return ord("0") <= byte <= ord("9")


@helper
def id_of(token: int) -> int:
    return token if token < SUIT_FIRST else token - SUIT_FIRST


@helper
def with_card(run: Run, token: int) -> Run:
    suit_first = run.suit_first + (0 if token < SUIT_FIRST else 1)
    return Run(run.cards | (1 << id_of(token)), run.size + 1, suit_first)


@helper
def joined(one: Run, other: Run) -> Run:
    return Run(one.cards | other.cards, one.size + other.size, one.suit_first + other.suit_first)


@helper
def is_readable(run: Run, repeats: int = 0) -> bool:
    """Whether the cards are all written in one order, and differ but for so many `repeats`."""
    in_one_order = not run.suit_first or run.suit_first == run.size
    return in_one_order and count_bits(run.cards) + repeats == run.size


@helper
def is_printable_ascii(byte: int) -> bool:
    return BLANK <= byte <= ord("~")


@helper
def _may_be_space(byte: int) -> bool:
    return byte <= BLANK or byte > 127


@helper
def skip_spaces(trie: Array, data: Array, at: int) -> int:
    while _may_be_space(data[unsigned(at)]):
        token, after = read_token(trie, data, at)
        if token != SPACE:
            break
        at = after
    return at


@helper
def drop_spaces(trie: Array, data: Array, start: int, end: int) -> int:
    """Where a span ends, less any white space at its end."""
    while start < end and _may_be_space(data[unsigned(end - 1)]):
        last = end - 1
        while last > start and 0x80 <= data[last] <= 0xBF:  # UTF-8's continuation bytes
            last -= 1
        if read_token(trie, data, last)[0] != SPACE:
            break
        end = last
    return end
