"""How cards are spelled. The Python parser and the compiled scanner both read these tables."""

import re
from functools import cache

from ..errors import CardError, quoted

RANKS = "23456789TJQKA"
SUITS = "cdhs"
RANK_FACES = tuple("10" if rank == "T" else rank for rank in RANKS)
SUIT_SYMBOLS = "♣♦♥♠"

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
_RANKS_ON_CARDS = RANK_SPELLINGS | {"0": RANKS.index("T")}
EMOJI_SELECTORS = "\ufe0e\ufe0f"  # one may follow a suit's symbol
CARD_SPELLINGS = {
    rank_text + suit_text: 13 * suit + rank
    for rank_text, rank in _RANKS_ON_CARDS.items()
    for suit_text, suit in SUIT_SPELLINGS.items()
}


@cache
def suit_first_spellings() -> dict[str, int]:
    """Cards written the other way round, as in H9."""
    return {
        suit_text + selector + rank_text: 13 * suit + rank
        for suit_text, suit in SUIT_SPELLINGS.items()
        for selector in ["", *("" if suit_text.isascii() else EMOJI_SELECTORS)]
        for rank_text, rank in _RANKS_ON_CARDS.items()
    }


# Unicode's white space, with the zero-width space and the byte order mark.
SPACES = (
    " \t\n\v\f\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff"
    "\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u200b"
)
SEPARATORS = SPACES + EMOJI_SELECTORS + ":,;" + "\"'`‘’“”" + "()[]{}"

_RANK = f"(?:[{RANKS}{RANKS.lower()}0]|10)"
_SUIT = f"[{''.join(SUIT_SPELLINGS)}]"
_SUIT_AND_SELECTOR = f"{_SUIT}(?:(?<![a-zA-Z])[{EMOJI_SELECTORS}])?"
ANY_CARD = f"(?:{_RANK}{_SUIT}|{_SUIT_AND_SELECTOR}{_RANK})"  # a pattern, for either order
_WORD_LETTER = f"[^{re.escape(SEPARATORS)}]"
_BLANKS = dict.fromkeys(map(ord, SEPARATORS), " ") | dict.fromkeys(map(ord, EMOJI_SELECTORS), "")
# A card, or else the rest of the word, so that nothing is ever passed over.
split_cards = re.compile(f"{_RANK}{_SUIT}|{_WORD_LETTER}+").findall


def split_words(text: str) -> list[str]:
    return text.translate(_BLANKS).split()


def find_cards(text: str) -> list[str]:
    """The cards, in either order, of text that holds nothing else."""
    return re.findall(ANY_CARD, text)


def parse_cards(text: str) -> list[int]:
    """The ids of the cards in `text`, in the order typed. All have the rank first, or the suit."""
    try:
        return [CARD_SPELLINGS[token] for token in split_cards(text)]
    except KeyError:
        pass
    if re.sub(ANY_CARD, "", text).strip(SEPARATORS):
        word = next((word for word in split_words(text) if re.sub(ANY_CARD, "", word)), text)
        raise not_a_card(word)
    cards = find_cards(text)
    check_one_order(cards)
    return [suit_first_spellings()[card] for card in cards]


def not_a_card(word: str) -> CardError:
    hint = "; give each card a suit" if is_ranks(word) else ""
    return CardError(f"{quoted(word)} is not a card{hint}")


def check_one_order(cards: list[str]) -> None:
    """Refuse "9H D9", which is more likely a slip than two nines."""
    rank_first = [card for card in cards if card in CARD_SPELLINGS]
    suit_first = [card for card in cards if card in suit_first_spellings()]
    if rank_first and suit_first:
        raise CardError(
            f"{quoted(rank_first[0])} has its rank first and {quoted(suit_first[0])} its suit; "
            "write all the cards one way"
        )


def parse_card(text: str) -> int:
    """The id of the one card in `text`."""
    if not is_cards(text) or len(cards := parse_cards(text)) != 1:
        raise CardError(f"{quoted(text)} is not a card")
    return cards[0]


def is_cards(text: str) -> bool:
    try:
        parse_cards(text)
    except CardError:
        return False
    return True


def is_ranks(word: str) -> bool:
    """Whether a word is cards without their suits, such as "AK" or "A7294"."""
    return bool(word) and not word.replace("10", "T").strip(RANKS + RANKS.lower())


def find_ranks(word: str) -> list[str]:
    return re.findall(f"10|[{RANKS}{RANKS.lower()}]", word)
