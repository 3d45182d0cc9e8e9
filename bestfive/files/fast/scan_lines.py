"""Lines to masks of cards, by the grammar that `files/grammar.py` states."""

from ...native.intrinsics import low_product, signed, unsigned, wrapping_sum
from ...native.jit import helper, kernel
from ...native.tables import Array
from ...native.tokens import (
    BAR,
    BLANK,
    CONTROL,
    EQUALS,
    HASH,
    LINE_END,
    OTHER,
    SELECTOR,
    SLASH,
    SPACE,
    SUIT_FIRST,
    drop_spaces,
    ends_line,
    is_card,
    is_digit,
    is_printable_ascii,
    is_readable,
    read_plain_card,
    read_token,
    separates,
    skip_spaces,
)
from ..grammar import BOARD, BULLETS
from ..source import LINE_LIMIT
from .batch import COMMENT, EMPTY_ROW, FOR_PYTHON, INVALID, NO_BOARD, VALID, Batch

_BOARD = tuple(BOARD.encode())
_DASH, _STAR, _DOT = BULLETS[0].encode()[0], BULLETS[1].encode()[0], tuple(BULLETS[2].encode())
_LOWER_CASE = 32  # the bit that makes a letter so
_LONGEST_NAME = 100  # bytes; the phrases of a row with a longer one are not worth keeping
_HASH_PRIME = 0x100000001B3  # of the FNV-1a hash


@helper
def _hash(so_far: int, data: Array, start: int, end: int) -> int:
    for at in range(start, end):
        so_far = low_product(so_far ^ data[unsigned(at)], _HASH_PRIME)
    return so_far


@helper
def _ends_word(token: int) -> bool:
    return SPACE <= token <= SLASH


@helper
def _read_cards(trie: Array, data: Array, at: int) -> tuple[int, int, int, int]:
    """Whole words of cards: their mask, their number, how many are suit first, and their end.

    In "As Kd Ahmed" it stops before "Ahmed", though that begins like a card.
    """
    cards = count = suit_first = 0
    before_word = cards, count, suit_first, at
    while True:
        card = read_plain_card(trie, data, at)
        while card < SUIT_FIRST:  # the usual card, and any one-byte separator after it
            cards, count, at = cards | 1 << card, count + 1, at + 2
            if separates(signed(trie[data[unsigned(at)]])):
                at += 1
                before_word = cards, count, suit_first, at
            card = read_plain_card(trie, data, at)
        token, after = read_token(trie, data, at)
        if LINE_END <= token <= SLASH:
            return cards, count, suit_first, at
        if separates(token):
            before_word = cards, count, suit_first, after
        elif token < SUIT_FIRST:
            cards, count = cards | 1 << token, count + 1
        elif is_card(token):
            cards, count, suit_first = cards | 1 << (token - SUIT_FIRST), count + 1, suit_first + 1
        else:
            return before_word
        at = after


@helper
def _after_number(trie: Array, data: Array, start: int) -> int:
    """Past any "3.", "3)", "#3" or bullet at `start`."""
    first = data[unsigned(start)]
    digits = end = start + 1 if first == ord("#") else start
    while is_digit(data[unsigned(end)]):
        end += 1
    if end > digits:
        if data[unsigned(end)] in (ord("."), ord(")")):
            return end + 1
        return end if digits > start and _ends_word(read_token(trie, data, end)[0]) else start
    if first in (_DASH, _STAR):
        end = start + 1
    elif first == _DOT[0] and data[start + 1] == _DOT[1] and data[start + 2] == _DOT[2]:
        end = start + 3
    else:
        return start
    return end if read_token(trie, data, end)[0] == SPACE else start


@helper
def _after_versus(trie: Array, data: Array, start: int) -> int:
    """Past any "vs " or "vs. " at `start`."""
    if data[start] | _LOWER_CASE != ord("v") or data[start + 1] | _LOWER_CASE != ord("s"):
        return start
    token, after = read_token(trie, data, start + (3 if data[start + 2] == ord(".") else 2))
    return after if token == SPACE else start


@helper
def _read_name(trie: Array, data: Array, start: int) -> tuple[int, int]:
    """Where the ":" or "=" after a name stands, and how many words it has; 0 if it is no name.

    Numbers after the first word are not counted, so "Player 2" has one.
    """
    at = word_start = start
    words, all_cards, all_digits = 0, True, True
    while True:
        token, after = read_token(trie, data, at)
        if token == OTHER or (token == HASH and is_digit(data[after])):
            all_cards, all_digits = False, all_digits and is_digit(data[at])
        elif is_card(token):
            all_digits = False
        else:
            if at > word_start:
                if all_cards:
                    return start, 0
                if not (all_digits and words):
                    words += 1
            if token == EQUALS:
                return at, words
            if data[at] == ord(":") and read_token(trie, data, after)[0] in (SPACE, LINE_END):
                return at, words
            if not separates(token):
                return start, 0
            word_start, all_cards, all_digits = after, True, True
        at = after


@helper
def _is_board(data: Array, start: int, end: int) -> bool:
    same = end - start == len(_BOARD)
    for place in range(len(_BOARD) if same else 0):
        same &= data[start + place] | _LOWER_CASE == _BOARD[place]
    return same


@helper
def _split_spaced_fives(trie: Array, data: Array, at: int) -> int:
    """`_split_fives` for the usual line, "5H 5C 6S ...", in a third of the time; else 0."""
    five = 0
    for place in range(9):
        card = read_plain_card(trie, data, at + 3 * place)
        if card >= SUIT_FIRST or data[unsigned(at + 3 * place + 2)] != BLANK:
            return 0
        if place < 5:
            five |= 1 << card
    return five if read_plain_card(trie, data, at + 27) < SUIT_FIRST else 0


@helper
def _split_fives(trie: Array, data: Array, at: int) -> int:
    """The first five of ten cards; 0 if their spacing groups them in another way."""
    five = _split_spaced_fives(trie, data, at)
    if five:
        return five
    count = gap = first_gap = 0
    while count < 10:
        token, after = read_token(trie, data, at)
        if is_card(token):
            if count == 1:
                first_gap = gap
            if count not in (0, 5) and gap != first_gap:
                return 0
            if count < 5:
                five |= 1 << (token if token < SUIT_FIRST else token - SUIT_FIRST)
            count, gap = count + 1, 0
        elif token != SELECTOR:
            gap = _hash(gap, data, at, after)
        at = after
    return five


@helper
def _read_parts(trie: Array, data: Array, at: int, batch: Batch, row: int) -> tuple[int, int]:
    """Fill in a row's hands and board. Returns its status, and where the reading stopped."""
    seats = batch.holes.shape[1]
    seen = total = suit_first = players = named = names = 0
    board, has_name, is_board, after_slash = NO_BOARD, False, False, False
    while True:
        began = at
        cards, count, turned, at = _read_cards(trie, data, at)
        token, after = read_token(trie, data, at)
        is_last = token in (LINE_END, HASH) or (token == SLASH and data[after] == ord("/"))
        name_start = name_end = at
        if not is_last and token not in (BAR, SLASH):
            after = _after_versus(trie, data, at)
            if after == at:
                mark, words = _read_name(trie, data, at)
                if not words or (words > 1 and (count or has_name)):
                    return INVALID, at
                name_end, after = drop_spaces(trie, data, at, mark), mark + 1
                if name_end - name_start > _LONGEST_NAME:
                    return FOR_PYTHON, at

        is_named_next = name_end > name_start
        if count or has_name or not is_named_next:  # else the name is this part's own
            seen, total, suit_first = seen | cards, total + count, suit_first + turned
            if is_board:
                if board != NO_BOARD:
                    return INVALID, at
                board = cards
            elif not count:
                if is_last and not (has_name or players) and board == NO_BOARD:
                    return EMPTY_ROW if token == LINE_END else COMMENT, at
                return INVALID, at
            elif players == seats:
                return INVALID if seats == 1 else FOR_PYTHON, at
            else:
                batch.holes[row, players] = cards
                players += 1
            if is_last:
                break
            if after_slash:
                return INVALID, at

        after_slash = token == SLASH
        has_name = is_named_next or after_slash
        is_board = after_slash or _is_board(data, name_start, name_end)
        if is_named_next and not is_board:
            named, names = named + 1, _hash(wrapping_sum(names, 256), data, name_start, name_end)
        at = after

    if not players or not is_readable(seen, total, suit_first):
        return INVALID, at
    if seats > 1 and players == 1 and board == NO_BOARD and total == 10:
        five = _split_fives(trie, data, began)
        if not five:
            return INVALID, at
        batch.holes[row, 0], batch.holes[row, 1], players = five, seen ^ five, 2
    batch.boards[row], batch.players[row] = board, players
    batch.names[row] = names if named == players else 0
    return VALID, at


@helper
def _read_bare_cards(trie: Array, data: Array, at: int, batch: Batch, row: int) -> tuple[int, int]:
    """`_read_parts` for a line that must hold nothing but cards."""
    cards, count, suit_first, at = _read_cards(trie, data, at)
    batch.holes[row, 0], batch.boards[row] = cards, NO_BOARD
    is_whole = count and ends_line(data[unsigned(at)]) and is_readable(cards, count, suit_first)
    return VALID if is_whole else INVALID, at


@helper
def _skip_line(trie: Array, data: Array, at: int) -> tuple[int, bool]:
    """The line's end, and whether there is a control character on the way."""
    has_control = False
    while not ends_line(data[unsigned(at)]):
        token, at = read_token(trie, data, at)
        has_control |= token == CONTROL
        while is_printable_ascii(data[unsigned(at)]):
            at += 1
    return at, has_control


@kernel
def scan_lines(trie: Array, data: Array, at: int, bare: bool, batch: Batch) -> tuple[int, int]:
    """Read lines from `at` until the data or the batch runs out. Returns the rows and the place.

    A batch with room for one player takes hands, and one with more takes deals.
    """
    rows = 0
    while at < len(data) and rows < len(batch.statuses):
        row, start = unsigned(rows), at
        first = at = skip_spaces(trie, data, at)
        if ends_line(data[unsigned(first)]):
            status = EMPTY_ROW
        elif bare or batch.holes.shape[1] == 1:
            status, at = _read_bare_cards(trie, data, first, batch, row)  # most lines are no more
        else:
            status = INVALID
        if status == INVALID and not bare:
            after_number = _after_number(trie, data, first)
            status, at = _read_parts(trie, data, after_number, batch, row)
            if after_number > first and status in (COMMENT, EMPTY_ROW):
                status = INVALID
        at, has_control = _skip_line(trie, data, at)
        if has_control or at - start > LINE_LIMIT:
            status = FOR_PYTHON
        if at > first or status == FOR_PYTHON:
            batch.statuses[row], batch.starts[row] = status, start
            span = batch.spans[row, 0]
            span.start, span.end = first, drop_spaces(trie, data, first, at)
            rows += 1
        at += 1
    return rows, at
