"""How cards are spelled. The Python parser and the compiled scanner both read these tables.

A card's id is 13 * suit + rank, and a *mask* holds a set of cards, one bit an id:

    bit  51 ... 39  38 ... 26  25 ... 13  12 ... 0
         A♠     2♠  A♥     2♥  A♦     2♦  A♣    2♣
"""

import re
from itertools import combinations

from .errors import CardError, quoted

RANKS = "23456789TJQKA"
SUITS = "cdhs"
RANK_FACES = tuple("10" if rank == "T" else rank for rank in RANKS)
SUIT_SYMBOLS = "♣♦♥♠"
ACE = 12
SUIT_MASK = (1 << 13) - 1
SUIT_MASKS = tuple(SUIT_MASK << 13 * suit for suit in range(4))
RANK_MASK = sum(1 << 13 * suit for suit in range(4))  # the four twos
DECK_MASK = (1 << 52) - 1

CARD_NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
CARD_FACES = tuple(rank + suit for suit in SUIT_SYMBOLS for rank in RANK_FACES)

RANK_SPELLINGS = {
    spelling: rank
    for faces in (RANKS, RANKS.lower(), RANK_FACES)
    for rank, spelling in enumerate(faces)
}
SUIT_SPELLINGS = {
    spelling: suit
    for faces in (SUITS, SUITS.upper(), SUIT_SYMBOLS, "♧♢♡♤")
    for suit, spelling in enumerate(faces)
} | {"❤": 2}
CARD_SPELLINGS = {
    rank_text + suit_text: 13 * suit + rank
    for rank_text, rank in RANK_SPELLINGS.items()
    for suit_text, suit in SUIT_SPELLINGS.items()
}

# Unicode's white space, with the zero-width space and the byte order mark.
SPACES = (
    " \t\n\v\f\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff"
    "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u200b"
)
EMOJI_SELECTORS = "\ufe0e\ufe0f"
SEPARATORS = SPACES + EMOJI_SELECTORS + ":,;" + "\"'`‘’“”" + "()[]{}"
# What a terminal might act on. Tab and newline are left alone.
CONTROLS = "".join(map(chr, [*range(9), *range(11, 32), *range(127, 160)]))
LINE_LIMIT = 64 * 1024  # bytes

_CARD = f"(?:[{RANKS}{RANKS.lower()}]|10)[{''.join(SUIT_SPELLINGS)}]"
_WORD_LETTER = f"[^{re.escape(SEPARATORS)}]"
# A card, or else the rest of the word, so that nothing is ever passed over.
split_cards = re.compile(f"{_CARD}|{_WORD_LETTER}+").findall
split_words = re.compile(f"{_WORD_LETTER}+").findall


def parse_cards(text: str) -> list[int]:
    """The ids of the cards in `text`, in the order typed."""
    try:
        return [CARD_SPELLINGS[token] for token in split_cards(text)]
    except KeyError:
        word = next(word for word in split_words(text) if not is_cards(word))
        raise CardError(f"{quoted(word)} is not a card") from None


def parse_card(text: str) -> int:
    """The id of the one card in `text`."""
    tokens = split_cards(text)
    if len(tokens) != 1 or tokens[0] not in CARD_SPELLINGS:
        raise CardError(f"{quoted(text)} is not a card")
    return CARD_SPELLINGS[tokens[0]]


def is_cards(text: str) -> bool:
    return all(token in CARD_SPELLINGS for token in split_cards(text))


def ids_in(mask: int) -> list[int]:
    """The ids in a mask, highest first."""
    ids = []
    while mask:
        ids.append(mask.bit_length() - 1)
        mask ^= 1 << ids[-1]
    return ids


def subsets(mask: int, size: int) -> list[int]:
    """Every way to take `size` cards from a mask, each as a mask."""
    return list(map(sum, combinations([1 << card for card in ids_in(mask)], size)))
