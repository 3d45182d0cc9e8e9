"""Keys: numbers that add up as cards do, so that one sum says all about a hand.

A *rank key* counts the cards of each rank, with a digit in base 5 for each. A *card key* has three
fields, and so does a sum of them:

    a bit for each card | four 4-bit counts of suits | rank key
    99 ............. 48 | 46 .................... 31 | 30 ... 0
"""

RANK_KEYS = tuple(5**rank for rank in range(13))
SUITS_SHIFT, MASK_SHIFT = 31, 48  # the bit between takes the carry from 13 spades
CARD_KEYS = tuple(
    (1 << (MASK_SHIFT + card)) | (1 << (SUITS_SHIFT + 4 * (card // 13))) | RANK_KEYS[card % 13]
    for card in range(52)
)
# A sum starts with each suit's count at 3, so that a suit's fifth card sets the count's top bit.
EMPTY_SUM = 0x3333 << SUITS_SHIFT
FLUSH_BITS = 0x8888 << SUITS_SHIFT
RANK_BITS = (1 << SUITS_SHIFT) - 1
