"""Random numbers, and the deck that they shuffle.

The deck holds card keys (`native/tables.py`), so that a sum gives a board's shape and its suits.
"""

import os
from hashlib import blake2b

from ....native.bits import without_lowest
from ....native.intrinsics import (
    copy_items,
    count_bits,
    high_product,
    highest_bit,
    low_product,
    lowest_bit,
    unsigned,
    wrapping_sum,
)
from ....native.jit import helper
from ....native.tables import ID_SHIFT
from ....native.types import Array, Record

PAST_THE_DECK = 52  # no shuffle moves what lies from this place on
RANDOM_FIELDS = [("random_state", "i8")]
DECK_FIELDS = [
    *RANDOM_FIELDS,
    ("deck", "i8", 64),
    ("choices", "i8", 64),  # by place: how many cards a shuffle may bring there
    ("new_deck", "i8", 52),  # the live cards, in the order of their ids
    ("new_deck_size", "i8"),
    ("place_in_new_deck", "u1", 52),  # by id
]

# The constants of the wyrand generator, as signed numbers.
_STEP, _MIX = 0xA0761D6478BD642F - (1 << 64), 0xE7037ED1A0B428DB - (1 << 64)
_CARDS_A_NUMBER = 8  # choosing them takes at most 45 of its 64 bits


def seeded(works: Array, seed: object, chunk: int) -> Array:
    """A working record, once it is given random numbers that are the chunk's own."""
    entropy = os.urandom(16) if seed is None else repr((seed, chunk)).encode()
    works["random_state"] = int.from_bytes(blake2b(entropy, digest_size=8).digest(), signed=True)
    return works


@helper
def random_bits(work: Record) -> int:
    """A random 64 bits. Read as a fraction of 1, `high_product(bits, n)` is a choice among n."""
    work.random_state = state = wrapping_sum(work.random_state, _STEP)
    return high_product(state, state ^ _MIX) ^ low_product(state, state ^ _MIX)


@helper
def bit_of(key: int) -> int:
    """The mask of the card that has this key."""
    return 1 << ((key >> ID_SHIFT) & 63)


@helper
def open_deck(t: Record, work: Record, live: int, shuffled_from: int) -> None:
    """Lay out the live cards. So many are `shuffled_from`, once the ranges have taken theirs."""
    work.new_deck_size = count_bits(live)
    for place in range(work.new_deck_size):
        card, live = lowest_bit(live), without_lowest(live)
        work.new_deck[place] = work.deck[place] = t.card_keys[card]
        work.place_in_new_deck[card] = place
    for place in range(shuffled_from):
        work.choices[place] = shuffled_from - place


@helper
def new_deck_without(work: Record, cards: int) -> None:
    """The deck's last card fills each gap. The highest goes first, so no filler is still to go."""
    copy_items(work.deck, 0, work.new_deck, 0, len(work.new_deck))
    size = work.new_deck_size
    while cards:
        card = highest_bit(cards)
        size -= 1
        work.deck[work.place_in_new_deck[unsigned(card)]] = work.deck[unsigned(size)]
        cards ^= 1 << card


@helper
def shuffle(work: Record, needed: int) -> None:
    """A Fisher-Yates shuffle of the top of the deck, at least as far as is needed.

    One random number serves several cards: what a choice leaves of the fraction makes the next.
    """
    for start in range(0, needed, _CARDS_A_NUMBER):
        bits = random_bits(work)
        for step in range(_CARDS_A_NUMBER):
            place = unsigned(start + step)
            choices = work.choices[place]
            other = unsigned(start + step + high_product(bits, choices))
            bits = low_product(bits, choices)
            work.deck[place], work.deck[other] = work.deck[other], work.deck[place]
