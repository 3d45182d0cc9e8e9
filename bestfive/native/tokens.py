"""Bytes to tokens, and what the scanners of lines and of tables share.

A token is found by walking a trie, a byte at a time. Every block that is scanned is valid UTF-8
and ends in CR or LF, so a scanner that stops at a line's end never reads past the block.
"""

from array import array
from functools import cache
from itertools import chain

import numpy as np

from ..cards.spellings import (
    CARD_SPELLINGS,
    CONTROLS,
    EMOJI_SELECTORS,
    SEPARATORS,
    SPACES,
    suit_first_spellings,
)
from .intrinsics import count_bits, signed, unsigned
from .jit import helper, kernel
from .tables import Array

# A token below 52 is a card's id, and one below twice that is the card with its suit first.
SUIT_FIRST = 52
# The next three separate cards. Those after them are in the way of cards.
SPACE, SELECTOR, SEPARATOR, LINE_END, HASH, BAR, SLASH, EQUALS, CONTROL, OTHER = range(104, 114)
_DEAD_END = 114  # the longer spelling that was begun did not come
_NODE = 256  # its size; an entry from here up is no token, but the place of the next node

LF, CR, BLANK = b"\n\r "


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
        if token == _DEAD_END:  # as a branch in the loop, it keeps `at` from waiting for the trie
            return OTHER, start + 1
    return token, at


@helper
def read_plain_card(trie: Array, data: Array, at: int) -> int:
    """The id of a card such as "As" at `at`, or else 52 or more: `read_token` with no loop."""
    node = signed(trie[data[unsigned(at)]])
    return signed(trie[unsigned(node + signed(data[unsigned(at + 1)]))]) if node >= _NODE else OTHER


@helper
def is_card(token: int) -> bool:
    return token < SPACE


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
def is_readable(cards: int, count: int, suit_first: int) -> bool:
    """Whether `count` cards, which make this mask, all differ and are all written in one order."""
    return count_bits(cards) == count and suit_first in (0, count)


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
        while last > start and data[last] >> 6 == 2:  # inside a character
            last -= 1
        if read_token(trie, data, last)[0] != SPACE:
            break
        end = last
    return end


@kernel
def count_lines(data: Array) -> int:
    """How many lines end in the data, with a CRLF counted once."""
    if not len(data):
        return 0
    lines = 1 if ends_line(data[-1]) else 0
    for start in range(0, len(data) - 1, 192):
        # With no branch, and a sum that fits in a byte, this takes a vector of bytes a step.
        here, after, some = data[start : start + 192], data[start + 1 : start + 193], np.uint8(0)
        for at in range(len(after)):
            some = np.uint8(some + ((here[at] == LF) | ((here[at] == CR) & (after[at] != LF))))
        lines += signed(some)
    return lines


@kernel
def scan_ids(trie: Array, data: Array, ids: Array) -> int:
    """Fill each row from a line of different cards. Returns how many rows were read so."""
    at = 0
    for row in range(len(ids)):
        cards = seen = suit_first = 0
        while True:
            token, at = read_token(trie, data, at)
            if is_card(token) and cards < ids.shape[1]:
                if token >= SUIT_FIRST:
                    token, suit_first = token - SUIT_FIRST, suit_first + 1
                ids[row, cards] = token
                cards, seen = cards + 1, seen | 1 << token
            elif not separates(token):
                break
        if data[at - 1] != LF or cards != ids.shape[1] or not is_readable(seen, cards, suit_first):
            return row
    return len(ids)
