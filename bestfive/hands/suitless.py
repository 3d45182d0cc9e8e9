"""Cards given without suits, as in "AK" on "A7294". They get suits that make no flush."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from ..cards.card import Cards
from ..cards.masks import RANK_MASK, SUIT_MASKS, ids_in
from ..cards.reading import card_mask
from ..cards.spellings import RANK_SPELLINGS, find_ranks, is_ranks, split_words
from ..errors import CardError, DealError, quoted
from ..games import Game
from ..rules import Rules
from .descriptions import PLURALS

_MOST_TRIES = 20_000


def can_assume_suits(given: Sequence[Cards], game: Game) -> bool:
    """Whether some cards lack suits, in a game where those decide nothing but flushes."""
    if game.boards > 1 or not all(isinstance(rules, Rules) for rules in game.halves):
        return False
    return any(is_ranks(word) for text in given if isinstance(text, str) for word in _words(text))


def assume_suits(hands: Sequence[Cards], board: Cards) -> tuple[list[int], int, int]:
    """The masks of the hands, of the board, and of the cards whose suits are made up."""
    masks: list[int] = []  # the board's first, as each hand must fit beside it
    wanted: list[tuple[int, int]] = []  # whose card lacks a suit, and its rank
    for owner, cards in enumerate([board, *hands]):
        if isinstance(cards, str):
            words = _words(cards)
            bare = [rank for word in words if is_ranks(word) for rank in find_ranks(word)]
            wanted += [(owner, RANK_SPELLINGS[rank]) for rank in bare]
            cards = " ".join(word for word in words if not is_ranks(word))
        masks.append(card_mask(cards, sum(masks)))
    known = sum(masks)
    held = Counter([rank for _, rank in wanted] + [card % 13 for card in ids_in(known)])
    for rank, count in held.items():
        if count > 4:
            raise DealError(f"a deck has four {PLURALS[rank]}, not {count}")
    tries = iter(range(_MOST_TRIES))

    def fill(place: int) -> bool:
        if place == len(wanted):
            return True
        owner, rank = wanted[place]
        for card in ids_in(RANK_MASK << rank & ~sum(masks)):
            suit = SUIT_MASKS[card // 13]
            holes = [masks[owner]] if owner else masks[1:]
            if all(((hole | masks[0]) & suit).bit_count() < 4 for hole in holes):
                masks[owner] |= 1 << card
                if next(tries, None) is not None and fill(place + 1):
                    return True
                masks[owner] ^= 1 << card
        return False

    if not fill(0):
        raise DealError("no suits were found that rule out a flush; give each card its suit")
    return masks[1:], masks[0], sum(masks) ^ known


def _words(text: str) -> list[str]:
    words = split_words(text)
    for word in words:
        # "AKs" may be suited, or hold the king of spades, and either might make a flush.
        if word[-1] in "so" and is_ranks(word[:-1]) and len(find_ranks(word)) > 1:
            raise CardError(f"{quoted(word)} is not a hand; give both suits, or neither")
    return words
