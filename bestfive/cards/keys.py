"""Keys: numbers that add up as cards do, so that one sum says much about a hand.

A *rank key* counts the cards of each rank, with a digit in base 5 for each. A *card key* holds that
in two halves, which are small enough to index tables. It and a sum of up to seven have the fields:

    nines to aces | check digit | four 4-bit counts of suits | twos to eights
    56 ....... 43 | 42 ..... 33 | 32 .................... 17 | 16 ......... 0

The check digit finds a repeated card, as casting out nines finds a slip in a sum. A card's key
plus its bit is a multiple of 127, and so the keys of different cards plus their mask are. A mask
leaves out the bits of any repeats, and it takes seven powers of two to make a multiple of 127.
"""

from typing import Final

RANK_KEYS: Final = tuple(5**rank for rank in range(13))
LOW_RANKS: Final = 7  # so many are in the lower half
SUITS_SHIFT: Final = 17
CHECK_SHIFT: Final = 33
HIGH_SHIFT: Final = 43
LOW_BITS: Final = (1 << SUITS_SHIFT) - 1
CHECK: Final = 127
# With 3 added to each suit's count, a suit's fifth card sets the count's top bit.
SUITS_AT_THREE: Final = 0x3333 << SUITS_SHIFT
FLUSH_BITS: Final = 0x8888 << SUITS_SHIFT


def card_key(card: int) -> int:
    suit, rank = divmod(card, 13)
    high, low = divmod(RANK_KEYS[rank], RANK_KEYS[LOW_RANKS])
    key: int = (high << HIGH_SHIFT) | (1 << (SUITS_SHIFT + 4 * suit)) | low
    digit = -(key + (1 << card)) * pow(1 << CHECK_SHIFT, -1, CHECK) % CHECK
    return key | (digit << CHECK_SHIFT)
