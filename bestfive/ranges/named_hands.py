"""The combos that one part of a range names by their cards: AKs, TT+, AsJ, Axs, A5s-A2s."""

import re
from functools import lru_cache

from ..cards.masks import ACE
from ..cards.spellings import EMOJI_SELECTORS, RANK_SPELLINGS, SUIT_SPELLINGS
from ..errors import RangeError, quoted
from ..games import GAMES
from .chart import LABEL_OF, Combos, Pattern, combos_of

RANK = "(?:10|[2-9TJQKAtjqka])"
SUIT = f"[{''.join(SUIT_SPELLINGS)}]"
_SELECTOR = f"[{EMOJI_SELECTORS}]?"
_TWO_RANKS = re.compile(f"({RANK})({RANK})([soSO]?)")
_TWO_CARDS = re.compile(f"({RANK})(?:({SUIT}){_SELECTOR})?({RANK})(?:({SUIT}){_SELECTOR})?")
_FIRST_CARD = re.compile(f"({RANK})(?:{SUIT}{_SELECTOR})?")
_KICKER = re.compile(f"({RANK})(?:[oO]|{SUIT}{_SELECTOR})?")
_ANY_KICKER = re.compile(f"({RANK})[xX]([soSO]?)|({RANK}{SUIT}{_SELECTOR})[xX]({SUIT}{_SELECTOR})")
_MORE_CARDS = re.compile(f"(?:{RANK}{SUIT}?|[xX*]){{4,6}}(?:ds|ss|r)?|.+\\$[a-z]+")


@lru_cache(maxsize=4096)
def named_combos(first: str, last: str | None, deck: int) -> Combos:
    """The deck's combos, in order, that a word names, or the run from a first word to a last."""
    if last is None and first.lower() in ("random", "any"):
        combos = list(LABEL_OF)
    else:
        bottom, top = _word_ends(first) if last is None else _run_ends(first, last)
        combos = [combo for pattern in _between(bottom, top) for combo in combos_of(pattern)]
    return tuple(sorted([combo for combo in combos if combo & deck == combo]))


def _between(bottom: Pattern, top: Pattern) -> list[Pattern]:
    """The kicker climbs, and the high card climbs with it unless both ends share that."""
    high, low, suits = bottom
    climb = 1 if top.high > high else 0
    return [Pattern(high + climb * step, low + step, suits) for step in range(top.low - low + 1)]


def _word_ends(word: str) -> tuple[Pattern, Pattern]:
    """The lowest and highest hands that one word names."""
    if found := _ANY_KICKER.fullmatch(word):
        card, suits = filter(lambda group: group is not None, found.groups())
        if card.startswith("2"):
            raise RangeError(f"x is a lower card, and {word} has none; name the other rank")
        bottom = _pattern(f"{card}2{suits}")
    elif word.endswith("+"):
        hand = word[:-1] or word
        bottom = _pattern(hand)
        if bottom.high - bottom.low == 1 and bottom.high != ACE:
            climbed = Pattern(ACE, ACE - 1, bottom.suits).text
            raise RangeError(
                f"tools disagree on {word}; write {hand} for it alone, or {climbed}-{hand}"
            )
    else:
        alone = _pattern(word)
        return alone, alone
    high, low, suits = bottom
    return bottom, Pattern(ACE, ACE, suits) if high == low else Pattern(high, high - 1, suits)


def _run_ends(first: str, last: str) -> tuple[Pattern, Pattern]:
    """The lowest and highest hands of a run, which may be written from either end."""
    ends = _pattern(first), _pattern(_spelled_out(first, last))
    if {end.suits for end in ends} in ({"", "s"}, {"", "o"}):  # AK-T9s says it once for both
        suits = ends[0].suits or ends[1].suits
        ends = ends[0]._replace(suits=suits), ends[1]._replace(suits=suits)
    bottom, top = sorted(ends, key=lambda end: (end.high, end.low))
    if (
        bottom.suits != top.suits
        or (bottom.high == bottom.low) != (top.high == top.low)
        or top.high - bottom.high not in (0, top.low - bottom.low)
    ):
        raise RangeError(
            "the ends of a run must share their top card or their gap, and their suits"
        )
    return bottom, top


def _spelled_out(first: str, last: str) -> str:
    """The last hand of a run, of which A2s-5s gives only the kicker."""
    card, kicker = _FIRST_CARD.match(first), _KICKER.fullmatch(last)
    if not (card and kicker):
        return last
    if RANK_SPELLINGS[card[1]] <= max(_pattern(first).low, RANK_SPELLINGS[kicker[1]]):
        raise RangeError("write both ends of this run in full, as in 55-22 or A5s-A2s")
    return card[0] + last


def _pattern(text: str) -> Pattern:
    if found := _TWO_RANKS.fullmatch(text):
        low, high = sorted((RANK_SPELLINGS[found[1]], RANK_SPELLINGS[found[2]]))
        if high != low or not found[3]:
            return Pattern(high, low, found[3].lower())
    elif found := _TWO_CARDS.fullmatch(text):
        rank, suit, other_rank, other_suit = found.groups()
        one = RANK_SPELLINGS[rank], SUIT_SPELLINGS.get(suit)
        other = RANK_SPELLINGS[other_rank], SUIT_SPELLINGS.get(other_suit)
        if one == other:
            raise RangeError(f"{rank}{suit} appears twice")
        if not suit and one[0] != other[0]:
            card = other_rank + other_suit
            raise RangeError(
                f"{text} can be read in two ways; write {rank}{other_suit}{card} for one combo, "
                f"or {card}{rank} for the {card} with any {rank}"
            )
        (low, second), (high, first) = sorted((one, other), key=_card_order)
        return Pattern(high, low, (first, second))
    fault = f"cannot read {quoted(text)} as hands such as AKs, TT+, 99-22, Axs or AhKh"
    if _MORE_CARDS.fullmatch(text):
        name = next(g.name for g in GAMES.values() if g.has_ranges and g.hole_cards != (2,))
        fault += f'; for more than two cards, give --game {name} or game="{name}"'
    raise RangeError(fault)


def _card_order(card: tuple[int, int | None]) -> tuple[int, int]:
    rank, suit = card
    return rank, -1 if suit is None else suit
