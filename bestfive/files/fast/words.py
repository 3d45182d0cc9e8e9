"""The words of a line: cards, a number, "vs" and names. Each reader says where its word ends."""

from ...cards.spellings import RANKS
from ...native.intrinsics import low_product, signed, unsigned
from ...native.jit import helper
from ...native.tokens import (
    BLANK,
    COLON,
    CONTROL,
    EQUALS,
    HASH,
    LINE_END,
    OTHER,
    SELECTOR,
    SPACE,
    SUIT_FIRST,
    Run,
    ends_line,
    ends_run,
    id_of,
    is_card,
    is_digit,
    is_printable_ascii,
    read_plain_card,
    read_token,
    separates,
    with_card,
)
from ...native.types import Array
from ..grammar import BULLETS

_DASH, _STAR, _DOT = BULLETS[0].encode()[0], BULLETS[1].encode()[0], tuple(BULLETS[2].encode())
_RANKS = tuple(RANKS.encode())
_LOWER_CASE = 32  # the bit that makes a letter so
_HASH_PRIME = 0x100000001B3  # of the FNV-1a hash


def keyword_numbers(keywords: tuple[str, ...]) -> tuple[int, ...]:
    """What `keyword_number` gives for each."""
    return tuple(sum(ord(c) << (7 * n) for n, c in enumerate(word)) for word in keywords)


@helper
def keyword_number(data: Array, start: int, end: int) -> int:
    """A short word of ASCII as one number, whatever its case; 0 for any other.

    Kernels have no strings to compare. Each letter takes seven bits, so nine of them fit.
    """
    number = 0
    for place in range(end - start if end - start <= 9 else 0):
        byte = signed(data[unsigned(start + place)])
        if byte > 127:
            return 0
        number |= (byte | _LOWER_CASE) << (7 * place)
    return number


@helper
def hash_bytes(so_far: int, data: Array, start: int, end: int) -> int:
    """A hash, with a span of bytes added to it."""
    for at in range(start, end):
        so_far = low_product(so_far ^ data[unsigned(at)], _HASH_PRIME)
    return so_far


@helper
def _ends_word(token: int) -> bool:
    return separates(token) or ends_run(token)


@helper
def read_cards(trie: Array, data: Array, at: int) -> tuple[Run, int]:
    """Whole words of cards. In "As Kd Ahmed" it stops before "Ahmed", which begins like a card."""
    run = Run(0, 0, 0)
    before_word = run, at  # what to return if the word being read turns out not to be cards
    while True:
        card = read_plain_card(trie, data, at)
        while card < SUIT_FIRST:  # the usual card, and any one-byte separator after it
            run, at = with_card(run, card), at + 2
            if separates(signed(trie[data[unsigned(at)]])):
                at += 1
                before_word = run, at
            card = read_plain_card(trie, data, at)
        token, after = read_token(trie, data, at)
        if ends_run(token):
            return run, at
        if separates(token):
            before_word = run, after
        elif is_card(token):
            run = with_card(run, token)
        else:
            return before_word
        at = after


@helper
def first_cards(trie: Array, data: Array, at: int, count: int) -> int:
    """The mask of so many cards from `at`, which are known to be there."""
    run = Run(0, 0, 0)
    while run.size < count:
        token, at = read_token(trie, data, at)
        if is_card(token):
            run = with_card(run, token)
    return run.cards


@helper
def after_number(trie: Array, data: Array, start: int) -> int:
    """Past any "3.", "3)", "(3)", "#3" or bullet at `start`."""
    first = data[unsigned(start)]
    digits = end = start + 1 if first in (ord("#"), ord("(")) else start
    while is_digit(data[unsigned(end)]):
        end += 1
    if end > digits:
        if data[unsigned(end)] in (ord("."), ord(")")):
            return end + 1
        return end if first == ord("#") and _ends_word(read_token(trie, data, end)[0]) else start
    if first in (_DASH, _STAR):
        end = start + 1
    elif first == _DOT[0] and data[start + 1] == _DOT[1] and data[start + 2] == _DOT[2]:
        end = start + 3
    else:
        return start
    return end if read_token(trie, data, end)[0] == SPACE else start


@helper
def after_versus(trie: Array, data: Array, start: int) -> int:
    """Past any "vs " or "vs. " at `start`."""
    if data[start] | _LOWER_CASE != ord("v") or data[start + 1] | _LOWER_CASE != ord("s"):
        return start
    token, after = read_token(trie, data, start + (3 if data[start + 2] == ord(".") else 2))
    return after if token == SPACE else start


@helper
def read_name(trie: Array, data: Array, start: int) -> tuple[int, int]:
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
            if at > word_start:  # a word has ended
                if all_cards:
                    return start, 0
                if not (all_digits and words):
                    words += 1
            if token == EQUALS:
                return at, words
            if data[at] == COLON and read_token(trie, data, after)[0] in (SPACE, LINE_END):
                return at, words
            if not separates(token):
                return start, 0
            word_start, all_cards, all_digits = after, True, True
        at = after


@helper
def may_be_initials(trie: Array, data: Array, at: int) -> bool:
    """Whether the first word from `at` is a short card before ": ", as in `AD: 9d 9c`."""
    while not is_card(read_plain_card(trie, data, at)):
        token, at = read_token(trie, data, at)
        if not separates(token):
            return False
    return bool(data[unsigned(at + 2)] == COLON and data[unsigned(at + 3)] == BLANK)


@helper
def may_be_ranks(data: Array, start: int, end: int) -> bool:
    """Whether a name is like `AK` or `AKs`."""
    return 2 <= end - start <= 3 and data[start] in _RANKS and data[start + 1] in _RANKS


@helper
def _split_spaced_fives(trie: Array, data: Array, at: int) -> int:
    """`split_fives` for the usual line, "5H 5C 6S ...", in a third of the time; else 0."""
    five = 0
    for place in range(9):
        card = read_plain_card(trie, data, at + 3 * place)
        if card >= SUIT_FIRST or data[unsigned(at + 3 * place + 2)] != BLANK:
            return 0
        if place < 5:
            five |= 1 << card
    return five if read_plain_card(trie, data, at + 27) < SUIT_FIRST else 0


@helper
def split_fives(trie: Array, data: Array, at: int) -> int:
    """The first five of ten cards; 0 if their spacing groups them in another way.

    The gaps inside each five must all be alike: "AsKs QsJs Ts9s 8s7s 6s5s" is five pairs.
    """
    five = _split_spaced_fives(trie, data, at)
    if five:
        return five
    count = gap = first_gap = 0  # a gap is the hash of the bytes between two cards
    while count < 10:
        token, after = read_token(trie, data, at)
        if is_card(token):
            if count == 1:
                first_gap = gap
            if count not in (0, 5) and gap != first_gap:
                return 0
            if count < 5:
                five |= 1 << id_of(token)
            count, gap = count + 1, 0
        elif token != SELECTOR:
            gap = hash_bytes(gap, data, at, after)
        at = after
    return five


@helper
def skip_line(trie: Array, data: Array, at: int) -> tuple[int, bool]:
    """The line's end, and whether there is a control character on the way."""
    has_control = False
    while not ends_line(data[unsigned(at)]):
        token, at = read_token(trie, data, at)
        has_control |= token == CONTROL
        while is_printable_ascii(data[unsigned(at)]):
            at += 1
    return at, has_control
