"""Keys: numbers that the compiled path works out for a row, each all that some words rest on.

Two rows with the same `SCORE`, say, have the same description, so it is written out only once.
"""

from typing import NamedTuple

from ..rules import Category


class Key(NamedTuple):
    place: int  # among a row's keys
    bound: int  # above any of its values


_SCORES = 7463

NOTHING = Key(0, 1)  # for fixed text

# Of a hand.
SCORE = Key(1, _SCORES)
CATEGORY_AND_SIZE = Key(2, len(Category) * 16)  # 16 * category + the number of cards
LOW_SCORE = Key(3, _SCORES)
BEST_FIVE = tuple(Key(4 + place, 53) for place in range(5))
NO_CARD = 52  # in the places that a badugi hand leaves empty

# Of a hand, only where they are asked for. An equity has six decimals, and a key for each three.
HOLDING = {"made": Key(9, 16), "draws": Key(10, 512), "extras": Key(11, 32)}
EQUITY = Key(12, 1001), Key(13, 1000)

# Of a deal.
VERDICT = Key(1, 1 << 17)  # the players' names, who wins what, and the cards to come
BEST_HAND = tuple(Key(2 + pot, _SCORES) for pot in range(4))  # for each of the game's pots
REASON = tuple(Key(6 + pot, 1 << 15) for pot in range(4))

MOST_KEYS = 14
