"""Sets of cards as numbers. A card's id is 13 * suit + rank, and a *mask* has a bit for each id:

bit  51 ... 39  38 ... 26  25 ... 13  12 ... 0
     A♠     2♠  A♥     2♥  A♦     2♦  A♣    2♣
"""

from itertools import combinations
from typing import Final

ACE = 12  # the highest rank; a two is 0
SUIT_MASK: Final = (1 << 13) - 1  # the clubs
SUIT_MASKS = tuple(SUIT_MASK << (13 * suit) for suit in range(4))
RANK_MASK = sum(1 << (13 * suit) for suit in range(4))  # the four twos
DECK_MASK = (1 << 52) - 1


def ids_in(mask: int) -> list[int]:
    """The ids in a mask, highest first."""
    ids = []
    while mask:
        ids.append(mask.bit_length() - 1)
        mask ^= 1 << ids[-1]
    return ids


def bits_in(mask: int) -> list[int]:
    """A mask for each card of a mask, highest first."""
    return [1 << card for card in ids_in(mask)]


def subsets(mask: int, size: int) -> list[int]:
    """Every way to take `size` cards from a mask, each as a mask."""
    return list(map(sum, combinations(bits_in(mask), size)))


def suits_of(mask: int) -> tuple[int, int, int, int]:
    """The ranks that a mask has in each suit, a bit for each rank."""
    return mask & SUIT_MASK, (mask >> 13) & SUIT_MASK, (mask >> 26) & SUIT_MASK, mask >> 39


def ranks_of(cards: int) -> int:
    """A bit for each rank that the cards have."""
    clubs, diamonds, hearts, spades = suits_of(cards)
    return clubs | diamonds | hearts | spades
