"""Bytes to cards. Every block that is scanned ends in a newline, its only kind of line end."""

from functools import cache

import numpy as np

from ..games import MOST_PLAYERS
from ..notation import CARD_SPELLINGS, CONTROLS, LINE_LIMIT, SEPARATORS, SPACES
from .jit import helper, kernel
from .machine import count_bits, signed
from .tables import Array

# A token is a card's id or one of these kinds, with any of the flags below.
_SEPARATOR, _SPACE, _NEWLINE, _HASH, _BAR, _SLASH, _OTHER = range(64, 71)
_KIND = 127
# Flags of a token, and of the row that holds it.
INVALID = 1 << 7
WIDE = 1 << 8  # bytes past ASCII that are no card or separator: they may not be UTF-8
ODD = 1 << 9  # rare, and left to the Python path
NESTED = 1 << 10  # a cell with quotes or lines inside it
_ONE_BYTE = 1 << 14  # the longer spelling that this began did not come
_NODE = 1 << 15

_LF, _BLANK, _QUOTE, _ZERO = b'\n "0'


@cache
def trie() -> Array:
    """For each node and byte, the token that ends there or the next node."""
    root = np.full(256, _OTHER, np.uint16)
    root[128:] |= WIDE
    tokens = dict.fromkeys(CONTROLS, _OTHER) | dict.fromkeys(SEPARATORS, _SEPARATOR)
    tokens |= dict.fromkeys(SPACES, _SPACE) | CARD_SPELLINGS
    tokens |= {"\n": _NEWLINE, "#": _HASH, "|": _BAR, "/": _SLASH}
    nodes = [root.copy()]
    for text, token in tokens.items():
        *stem, end = spelling = text.encode()
        node = nodes[0]
        for byte in stem:
            if not node[byte] & _NODE:
                node[byte] = _NODE | len(nodes)
                nodes.append(np.full(256, root[spelling[0]] | _ONE_BYTE, np.uint16))
            node = nodes[node[byte] ^ _NODE]
        node[end] = token | ODD * (text in CONTROLS)
    return np.concatenate(nodes)


@helper
def _read(trie: Array, data: Array, start: int) -> tuple[int, int]:
    """The token at `start`, and where the next one begins."""
    token = signed(trie[data[np.uint64(start)]])
    at = start + 1
    while token >= _NODE:
        token = signed(trie[(token & 255) << 8 | data[np.uint64(at)]])
        at += 1
        if token & _ONE_BYTE:
            return token ^ _ONE_BYTE, start + 1
    return token, at


@helper
def _trim(trie: Array, data: Array, start: int, end: int) -> tuple[int, int]:
    while start < end and (data[start] <= _BLANK or data[start] > 127):
        token, after = _read(trie, data, start)
        if token & _KIND != _SPACE:
            break
        start = after
    while start < end and (data[end - 1] <= _BLANK or data[end - 1] > 127):
        last = end - 1
        while last > start and data[last] >> 6 == 2:  # inside a character
            last -= 1
        if _read(trie, data, last)[0] & _KIND != _SPACE:
            break
        end = last
    return start, end


@kernel
def scan_lines(
    trie: Array, data: Array, at: int, flags: Array, starts: Array, spans: Array, hands: Array
) -> tuple[int, int]:
    """Read lines from `at` until the data or the room runs out. Returns the rows and the place.

    A row of `hands` is the board, then the players' masks, then 0 if there is room. With room
    for one player it is a line of cards; with more, it is a deal.
    """
    deals = hands.shape[1] > 2
    rows = 0
    while at < len(data) and rows < len(flags):
        start = at
        found = cards = seen = hand = five = players = 0
        on_board = comment = False
        while True:
            token, at = _read(trie, data, at)
            if token < 52:
                if not comment:
                    hand |= 1 << token
                    cards += 1
                    five = hand if cards == 5 else five
            elif token > _SPACE:
                if token == _NEWLINE:
                    break
                found |= token & ~_KIND
                if token == _HASH:
                    comment = True
                elif comment or token & _KIND == _SPACE:
                    pass
                elif deals and _BAR <= token <= _SLASH and not on_board:
                    on_board = token == _SLASH
                    found |= INVALID * (hand == 0) | ODD * (players >= MOST_PLAYERS - 1 + on_board)
                    players = min(players + 1, MOST_PLAYERS - 1 + on_board)
                    hands[rows, players] = hand
                    seen, hand = seen | hand, 0
                else:
                    found |= INVALID
        if at - 1 - start > LINE_LIMIT:
            found |= ODD
        elif not cards and not found & INVALID:
            continue
        if count_bits(seen | hand) != cards:
            found |= INVALID
        if deals and cards == 10 and not players:
            hands[rows, 1], hand, players = five, hand ^ five, 1
        hands[rows, 0] = hand if on_board else 0
        if not on_board:
            players += 1
            hands[rows, players] = hand
            found |= INVALID * (hand == 0)
        if players + 1 < hands.shape[1]:
            hands[rows, players + 1] = 0
        flags[rows], starts[rows] = found, start
        spans[rows, 0, 0], spans[rows, 0, 1] = _trim(trie, data, start, at - 1)
        rows += 1
    return rows, at


@helper
def _find_cell(data: Array, at: int, delimiter: int, final: bool) -> tuple[int, int, int, int]:
    """A cell's text from and to, its delimiter's place (-1 if more data is needed), and flags."""
    while data[at] == _BLANK:
        at += 1
    if data[at] == _QUOTE:
        end, found = at + 1, 0
        for _ in range(LINE_LIMIT + 1):
            if end == len(data):
                if not final:
                    return 0, 0, -1, 0
                break
            if data[end] == _QUOTE:
                after = end + 1
                while data[after] == _BLANK != delimiter:
                    after += 1
                if data[after] == delimiter or data[after] == _LF:
                    return at + 1, end, after, found
                if data[end + 1] != _QUOTE:
                    break
                end, found = end + 1, found | NESTED
            elif data[end] == _LF:
                found |= NESTED
            end += 1
    end = at
    while data[np.uint64(end)] != delimiter and data[np.uint64(end)] != _LF:
        end += 1
    return at, end, end, 0


@kernel
def scan_table(
    trie: Array,
    data: Array,
    at: int,
    flags: Array,
    starts: Array,
    spans: Array,
    hands: Array,
    delimiter: int,
    roles: Array,
    uci_cards: Array,
    final: bool,
) -> tuple[int, int]:
    """`scan_lines` for a table. A column's role is its place among the card columns, or -1.

    Given `uci_cards`, the mask of each suit and rank number, the card columns hold those numbers.
    """
    rows = 0
    while at < len(data) and rows < len(flags):
        if data[at] == _LF:
            at += 1
            continue
        found = cards = hand = numbers = column = 0
        empty = True
        after = at - 1
        while not column or data[after] != _LF:
            start, end, after, nested = _find_cell(data, after + 1, delimiter, final)
            if after < 0:
                return rows, at
            found |= nested
            role = roles[column] if column < len(roles) else -1
            column += 1
            if column <= len(roles):
                spans[rows, column, 0], spans[rows, column, 1] = start, end
            elif end > start:
                found |= ODD
            if role >= 0 and len(uci_cards):
                number = 0
                for place in range(start, end):
                    digit = signed(data[place]) - _ZERO
                    found |= ODD * (not 0 <= digit <= 9)
                    number = min(number * 10 + (digit & 15), 15)
                numbers |= number << 4 * role
                empty &= not number
                continue
            while start < end:
                token, start = _read(trie, data, start)
                found |= token & ~_KIND
                empty &= _SEPARATOR <= token & _KIND <= _NEWLINE
                if role >= 0 and token < 52:
                    hand |= 1 << token
                    cards += 1
                elif role >= 0 and token & _KIND > _NEWLINE:
                    found |= INVALID
        for missing in range(column + 1, len(roles) + 1):
            spans[rows, missing, 0] = spans[rows, missing, 1] = 0
        if len(uci_cards):
            for _ in range(5):
                hand |= uci_cards[numbers & 15, numbers >> 4 & 15]
                numbers >>= 8
            cards = 5
        if count_bits(hand) != cards or not 5 <= cards <= 7:
            found |= INVALID
        start = _trim(trie, data, signed(spans[rows, 1, 0]), signed(spans[rows, 1, 1]))[0]
        if after - at > LINE_LIMIT or (found & INVALID and (empty or trie[data[start]] == _HASH)):
            found |= ODD  # the last two may be rows to skip
        flags[rows], starts[rows], hands[rows, 0], hands[rows, 1] = found, at, 0, hand
        spans[rows, 0, 0], spans[rows, 0, 1] = _trim(trie, data, at, after)
        rows, at = rows + 1, after + 1
    return rows, at


@kernel
def scan_ids(trie: Array, data: Array, ids: Array) -> int:
    """Fill each row from a line of different cards. Returns how many rows were read so."""
    at = 0
    for row in range(len(ids)):
        cards = seen = 0
        while True:
            token, at = _read(trie, data, at)
            if token < 52 and cards < ids.shape[1]:
                ids[row, cards] = token
                cards, seen = cards + 1, seen | 1 << token
            elif token != _SEPARATOR and token != _SPACE:
                break
        if token != _NEWLINE or count_bits(seen) != ids.shape[1]:
            return row
    return len(ids)
