"""Dealing Omaha ranges, from a small *pool* of each range's hands that is drawn for each batch.

Ranges are dealt in turn from their free hands, and a round is weighted by how many were free, as in
`hole_cards`. A whole range is too big to count in each round, but a pool is not. It has a bitset
for each card:

    pool       AsAhKd7c  AsKsQhJh  AdAc9s8s  KhKdQsQc
    As            1         1         0         0
    Kd            1         0         0         1
    neither       0         0         1         0        so after As and Kd, one hand is free

Each pool is a fair sample of its range, and independent of the others, so this is unbiased. Each
batch has pools of its own, so the spread among batches includes the luck of the pools.
"""

import numpy as np

from ....games import MOST_PLAYERS
from ....native.bits import without_lowest
from ....native.intrinsics import (
    count_bits,
    high_product,
    low_product,
    lowest_bit,
    signed,
    unsigned,
    wrapping_sum,
)
from ....native.jit import helper
from ....native.types import Record
from ....ranges.omaha.grid import WORD
from ..pairs import list_pairs
from .deck import new_deck_without, random_bits
from .strata import BLOCK, BLOCK_WORDS, LISTED, MOST_BLOCKS, Strata

_MOST_WORDS = MOST_BLOCKS * BLOCK_WORDS
POOL_FIELDS = [
    # The pools' blocks lie end to end, in the order that the ranges are dealt.
    ("pool_hands", "i8", MOST_PLAYERS * MOST_BLOCKS * BLOCK),
    ("pool_weights", "f8", MOST_PLAYERS * MOST_BLOCKS * BLOCK),
    ("holders", "i8", (MOST_PLAYERS * MOST_BLOCKS, 52, BLOCK_WORDS)),  # by block and card
    ("blocks", "i8"),  # in all
    ("gone", "u1", 56),  # the ids that the ranges have taken in this round
    ("free", "i8", _MOST_WORDS),  # of the pool whose turn it is: a bit for each free hand
    ("free_before", "i8", _MOST_WORDS),  # and how many there are before each word
]
_REDRAWS_A_CARD = 2  # what a failed round has wasted, for each card dealt and each block
_EACH_BYTE = 0x0101010101010101
# By a byte and n: the place of its n-th set bit.
_NTH_IN_BYTE = np.argsort(~np.arange(256)[:, None] >> np.arange(8) & 1, kind="stable").astype("u1")


@helper
def fill_pools(work: Record, strata: Strata) -> None:
    """Draw a hand from each stratum of each range, and start the walks through them."""
    first_block = 0
    for number in range(len(strata.turns)):
        turn = strata.turns[number]
        work.walks[number] = random_bits(work)
        _draw_pool(work, strata, turn, first_block * BLOCK)
        if number:  # no cards are gone before the first turn
            for block in range(first_block, first_block + turn.blocks):
                _note_holders(work, block)
        first_block += turn.blocks
    work.blocks = first_block


@helper
def _draw_pool(work: Record, strata: Strata, turn: Record, first: int) -> None:
    """In three short loops, so that the cache misses of each overlap."""
    size = turn.blocks * BLOCK
    hands, weights = work.pool_hands[first:], work.pool_weights[first:]
    for stratum in range(size):
        point = stratum * turn.entries + high_product(random_bits(work), turn.entries)
        hands[stratum] = strata.entries[unsigned(turn.first) + unsigned(point) // unsigned(size)]
    for stratum in range(size):
        cell = strata.cells[unsigned(hands[stratum])]
        hands[stratum], weights[stratum] = cell.source, cell.weight
    if turn.size != LISTED:
        for stratum in range(size):
            row = strata.rows[unsigned(hands[stratum])]
            hands[stratum] = _hand_in_row(work, strata, row, turn.size)


@helper
def _hand_in_row(work: Record, strata: Strata, row: Record, size: int) -> int:
    """One of a row's hands at random. Its column spells its suits, as in `omaha/grid.py`."""
    n, word = high_product(random_bits(work), row.hands), row.first_word
    while n >= count_bits(strata.words[unsigned(word)]):
        n, word = n - count_bits(strata.words[unsigned(word)]), word + 1
    column = (word - row.first_word) * WORD + _nth_bit(strata.words[unsigned(word)], n)
    cards = 0
    for place in range(size):
        cards |= 1 << (13 * ((column >> (2 * place)) & 3) + signed(row.ranks[place]))
    return cards


@helper
def _note_holders(work: Record, block: int) -> None:
    holders = work.holders[unsigned(block)]
    for card in range(52):
        for word in range(BLOCK_WORDS):
            holders[card, word] = 0
    for place in range(BLOCK):
        cards = work.pool_hands[unsigned(block * BLOCK + place)]
        while cards:
            holders[unsigned(lowest_bit(cards)), place // WORD] |= 1 << (place % WORD)
            cards = without_lowest(cards)


@helper
def deal_from_pools(t: Record, work: Record, strata: Strata) -> float:
    """Give each range a hand, and take those cards out of the deck.

    Returns the round's weight, which is 0 if some pool had no hand left.
    """
    used, gone, first_block, weight = 0, 0, 0, 1.0
    for number in range(len(strata.turns)):
        turn = strata.turns[number]
        work.walks[number] = fraction = wrapping_sum(work.walks[number], turn.stride)
        free = _find_free(work, first_block, turn.blocks, gone) if gone else BLOCK
        if not free:
            work.redraws += _REDRAWS_A_CARD * gone * work.blocks
            return 0.0
        n = high_product(fraction, free)
        place = unsigned(first_block * BLOCK + (_nth_free(work, turn.blocks, n) if gone else n))
        cards = work.pool_hands[place]
        weight *= free * work.pool_weights[place]
        gone = _give(t, work, turn.player, cards, gone)
        used, first_block = used | cards, first_block + turn.blocks
    new_deck_without(work, used)
    return weight


@helper
def _find_free(work: Record, first_block: int, blocks: int, gone: int) -> int:
    """Note which of a pool's hands hold none of the cards that are gone. Returns their number."""
    count = 0
    for block in range(blocks):
        holders = work.holders[unsigned(first_block + block)]
        a = b = c = d = 0  # a block's words, which so stay in registers
        left = gone
        while left:
            left -= 1
            words = holders[work.gone[unsigned(left)]]
            a, b, c, d = a | words[0], b | words[1], c | words[2], d | words[3]
        for word, taken in enumerate((a, b, c, d)):
            place = unsigned(block * BLOCK_WORDS + word)
            work.free[place], work.free_before[place] = ~taken, count
            count += count_bits(~taken)
    return count


@helper
def _nth_free(work: Record, blocks: int, n: int) -> int:
    """The place in its pool of the n-th free hand, by a binary search with no branch to guess."""
    word, span = 0, blocks * BLOCK_WORDS
    while span > 1:
        half = span >> 1
        word += half & ~((n - work.free_before[unsigned(word + half)]) >> 63)
        span -= half
    return word * WORD + _nth_bit(work.free[unsigned(word)], n - work.free_before[unsigned(word)])


@helper
def _nth_bit(word: int, n: int) -> int:
    """The place of a word's n-th set bit, from 0. This is Vigna's broadword selection."""
    counts = wrapping_sum(word, -((word >> 1) & (0x55 * _EACH_BYTE)))
    counts = (counts & (0x33 * _EACH_BYTE)) + ((counts >> 2) & (0x33 * _EACH_BYTE))
    # Each byte comes to hold the number of bits up to its own end.
    counts = low_product((counts + (counts >> 4)) & (0x0F * _EACH_BYTE), _EACH_BYTE)
    passed = (((n + 0x40) * _EACH_BYTE - counts) >> 6) & _EACH_BYTE  # 1 in each of n or fewer
    shift = 8 * (low_product(passed, _EACH_BYTE) >> 56)
    n -= ((counts << 8) >> shift) & 0xFF
    return shift + signed(_NTH_IN_BYTE[unsigned((word >> shift) & 0xFF), unsigned(n)])


@helper
def _give(t: Record, work: Record, player: int, cards: int, gone: int) -> int:
    """Give a player a hand. Returns how many cards the ranges have now taken."""
    seat, keys = unsigned(player), 0
    work.holes[seat] = cards
    list_pairs(t, work, seat, cards)
    while cards:
        work.gone[unsigned(gone)] = card = unsigned(lowest_bit(cards))
        keys, cards, gone = wrapping_sum(keys, t.card_keys[card]), without_lowest(cards), gone + 1
    work.hole_keys[seat] = keys
    return gone
