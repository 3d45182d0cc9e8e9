"""From a word of range text, such as AxAyxy, TT-77, [T+][T+] or JT98ds, to *terms*.

A term is some wanted cards. A hand matches if each of them can take a different card of it.
"""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from ...cards.masks import ACE, SUIT_MASK
from ...cards.spellings import EMOJI_SELECTORS, RANKS, SUIT_SYMBOLS, SUITS
from ...errors import RangeError, quoted
from ...games import NUMBERS

SUIT_VARIABLES, RANK_VARIABLES = "wxyz", "RON"
_MOST_CHOICES = 1024  # of suits, from the lists of one word

_USUAL = str.maketrans(
    {c.upper(): c for c in SUITS + SUIT_VARIABLES}
    | {c.lower(): c for c in RANKS + RANK_VARIABLES}
    | dict(zip(SUIT_SYMBOLS + "♧♢♡♤", SUITS * 2, strict=True))
    | dict.fromkeys(EMOJI_SELECTORS + " \t")
    | {"–": "-"}
)
_SUIT = f"[{SUITS}{SUIT_VARIABLES}]"
_CARD = re.compile(
    rf"\[[^]]*{_SUIT}[^]]*\] | (?: \[[^]]*\] | [{RANKS}{RANK_VARIABLES}*] ) {_SUIT}? | {_SUIT}",
    re.VERBOSE,
)
_LISTED = re.compile(rf"([{RANKS}*]?)({_SUIT}?)(?:([+-])|-([{RANKS}])({_SUIT}?))?")
_ENDS = re.compile(r"((?:\[[^]]*\]|[^+-])*)(?:([+-])(.*))?", re.DOTALL)
_PADDED = re.compile(f"([{RANKS}]+)x+")
# As in AhKhxx, where the last card has a suit already, so that no x can be its suit.
_PADDED_AFTER_SUIT = re.compile(f"((?:[{RANKS}][{SUITS}]?)+[{RANKS}][{SUITS}])x+")
_SHORT_IDIOM = re.compile(f"(?P<hand>(?P<ranks>[{RANKS}]{{2,}})x*)(?P<suffix>ds|ss)?")
# What players write after a whole hand, and the text that it stands for.
_SUITEDNESS = {"ds": ":xxyy", "ss": ":xxyz", "R": ":wxyz"}


class Wanted(NamedTuple):
    ranks: int  # a bit for each that will do
    rank_variable: str  # "" for none, as in the next
    suit: str  # a suit or a variable


Term = tuple[Wanted, ...]


class Word(NamedTuple):
    text: str  # as ProPokerTools would write it, less `suitedness`
    terms: list[Term]  # a hand must match any one of them
    suitedness: str  # more text that it must match, such as ":xxyy"


class WordError(RangeError):
    """A fault in a word, so many characters from its start."""

    def __init__(self, message: str, offset: int = 0) -> None:
        super().__init__(message)
        self.offset = offset


@lru_cache(1024)
def read_word(word: str, size: int) -> Word:
    if word.lower() in ("random", "any"):
        word = "*"
    ends = _ENDS.fullmatch(word.translate(_USUAL).replace("10", "T"))
    assert ends
    first, mark, last = ends[1], ends[2] or "", ends[3] or ""
    if not first:
        raise WordError(f"cards go before {quoted(mark)}, as in TT{mark}")
    if mark and last in _SUITEDNESS:  # JT98-ds
        first, last = first + last, ""
    cards, suitedness = _cards_of(first, size)
    if not mark:
        return Word("".join(cards), _terms_of(cards), suitedness)
    if mark == "+" and last:
        raise WordError("nothing follows a +; join two parts by , or :", len(first) + 1)
    other, other_suitedness = _cards_of(last, size, len(first) + 1) if last else ([], "")
    if suitedness and other_suitedness not in ("", suitedness):
        raise WordError("the ends of a run must have the same suits")
    terms = [term for slid in _slid(cards, mark, other) for term in _terms_of(slid)]
    return Word("".join([*cards, mark, *other]), terms, suitedness or other_suitedness)


def _cards_of(text: str, size: int, offset: int = 0) -> tuple[list[str], str]:
    """The text of each card, with players' idioms read as they mean them."""
    _refuse_idiom_of_fewer_cards(text, size, offset)
    hand, suitedness = text, ""
    for suffix, meaning in _SUITEDNESS.items():
        if text.endswith(suffix) and _is_whole_hand(text.removesuffix(suffix), size):
            hand, suitedness = text.removesuffix(suffix), meaning
    if suitedness == ":wxyz" and size > 4:
        raise WordError(f"{NUMBERS[size]} cards cannot be rainbow", offset + len(hand))
    if suitedness == ":xxyz" and size > 4:
        suitedness += "!xxyy"
    if len(hand) == size and (padded := _PADDED.fullmatch(hand)):
        if len(rank := padded[1]) == 1:
            raise WordError(
                f"{hand} can be read in two ways; write {rank} for any hand with that card, "
                f"or {rank}x{'*x' * (size - 2)} for {NUMBERS[size - 1]} cards of its suit",
                offset,
            )
        hand = padded[1]
    elif (padded := _PADDED_AFTER_SUIT.fullmatch(hand)) and _is_whole_hand(hand, size):
        hand = padded[1]
    cards, at = list[str](), 0
    while at < len(hand):
        if not (card := _CARD.match(hand, at)):
            words = (
                "this [ is never closed" if hand[at] == "[" else f"cannot read {quoted(hand[at])}"
            )
            raise WordError(words, offset + at)
        if len(cards) == size:
            raise WordError(f"{text} has more than a hand's {NUMBERS[size]} cards", offset + at)
        cards.append(card[0])
        at = card.end()
    return cards, suitedness


def _refuse_idiom_of_fewer_cards(text: str, size: int, offset: int) -> None:
    """AAxx or AAKKds, in a game of five or six cards."""
    idiom = _SHORT_IDIOM.fullmatch(text)
    if not idiom or not 4 <= len(idiom["hand"]) < size:
        return
    ranks, suffix = idiom["ranks"], idiom["suffix"] or ""
    if len(suits := text.removeprefix(ranks)) > 1:  # AKQx is the same either way
        raise WordError(
            f"{text} can be read in two ways with {NUMBERS[size]} cards; "
            f"write {ranks}{suffix and '$'}{suffix} as players mean it, "
            f"or {ranks}{'*'.join(suits)} for a suit by each letter",
            offset,
        )


def with_suitedness(hand: str, suffix: str, size: int) -> str:
    """How to write a hand and a ds, ss or r that stands apart from it; "" for any other word."""
    usual = suffix.translate(_USUAL)
    if usual not in _SUITEDNESS:
        return ""
    if _is_whole_hand(hand.translate(_USUAL).replace("10", "T"), size):
        return hand + suffix
    return hand + (_SUITEDNESS[usual] if usual == "R" else f"${usual}")


def _is_whole_hand(text: str, size: int) -> bool:
    return len(text) == size if _PADDED.fullmatch(text) else len(_CARD.findall(text)) == size


def _slid(cards: list[str], mark: str, other: list[str]) -> list[list[str]]:
    """The cards with all their ranks moved together: up, down, or as far as the other end."""
    ranks = [RANKS.index(card[0]) for card in cards if card[0] in RANKS]
    if not ranks or any(card[0] == "[" for card in cards):
        raise WordError(f"{mark} moves plain ranks, as in TT{mark} or JT98{mark}")

    def moved(step: int) -> list[str]:
        return [RANKS[RANKS.index(c[0]) + step] + c[1:] if c[0] in RANKS else c for c in cards]

    steps = range(-min(ranks), ACE - max(ranks) + 1)
    if not other:
        return [moved(step) for step in steps if (step >= 0 if mark == "+" else step <= 0)]
    for end in steps:
        if sorted(moved(end)) == sorted(other):
            return [moved(step) for step in range(min(end, 0), max(end, 0) + 1)]
    raise WordError("the ends of a run must have the same gaps and suits, as in T8-53")


def _terms_of(cards: list[str]) -> list[Term]:
    choices = [*map(_choices_for, cards)]
    if prod(map(len, choices)) > _MOST_CHOICES:
        raise WordError(f"the lists of a word are limited to {_MOST_CHOICES} choices of suits")
    terms = list({tuple(sorted(term)) for term in product(*choices)})
    named = [card for card in cards if card[0] in RANKS and card[1:] and card[1] in SUITS]
    if len(set(named)) < len(named):
        raise WordError(f"{max(named, key=named.count)} appears twice")
    return terms


def _choices_for(card: str) -> list[Wanted]:
    """One, but for a list whose parts differ in their suits."""
    if card[0] == "[":
        inside, _, suit = card[1:].partition("]")
        by_suit: dict[str, int] = {}
        for part in inside.split(","):
            ranks, own_suit = _listed(part)
            by_suit[own_suit or suit] = by_suit.get(own_suit or suit, 0) | ranks
        return [Wanted(ranks, "", suit) for suit, ranks in by_suit.items()]
    rank, suit = ("*", card) if card[0].islower() else (card[0], card[1:])
    ranks = 1 << RANKS.index(rank) if rank in RANKS else SUIT_MASK
    return [Wanted(ranks, rank if rank in RANK_VARIABLES else "", suit)]


def _listed(part: str) -> tuple[int, str]:
    """The ranks and the suit of a part of a list: T, s, Jc, T+, 5c- or A-J."""
    found = _LISTED.fullmatch(part)
    if not part or not found or (found[1] in "*" and (found[3] or found[4])):
        raise WordError(f"cannot read {quoted(part)} in a list such as [A-J], [T+] or [2s,Jc,T]")
    rank, suit, mark, last, last_suit = found.groups("")
    if rank in "*":
        return SUIT_MASK, suit
    if suit and last_suit and suit != last_suit:
        raise WordError(f"the ends of {part} must have the same suit")
    end = {"+": ACE, "-": 0}.get(mark, RANKS.index(last or rank))
    low, high = sorted((RANKS.index(rank), end))
    return (2 << high) - (1 << low), suit or last_suit
