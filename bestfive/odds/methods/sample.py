"""Sampled equity, for any game and any mix of hands and ranges.

Ranges are dealt in turn, each from the combos still free. That alone would be biased, so a deal
is weighted by how much of each range was free: unbiased, and no deal is redone for a clash.
Within a batch, first tries walk evenly round each range from a random start, and each deal takes
several boards from one shuffle. Only batches are independent, so the spread is measured on them.
"""

import numpy as np

from ...cards.masks import SUIT_MASK
from ...games import MOST_PLAYERS
from ...native.intrinsics import (
    LANES,
    copy_items,
    count_bits,
    high_product,
    highest_bit,
    low_product,
    lowest_bit,
    mark_greatest,
    signed,
    wrapping_sum,
)
from ...native.jit import helper, kernel
from ...native.pots import PART, WHOLE, award, contest
from ...native.scoring import score_flush, score_hand, slot_of
from ...native.tables import FIVE_OF_A_SUIT, ID_SHIFT, SUITS_AT_THREE
from ...native.types import Array, Record
from .pairs import PAIR_FIELDS, list_pairs

TICKETS_A_COMBO = 3.9  # on average, before rounding up
MOST_BOARDS = LANES
SHOWN = 56
_EACH_SUIT, _SUITS = 0x11110, 0xFFFF0
# A range is a drum of tickets, each naming a combo, with a weight that undoes the rounding.
DRUM = np.dtype(
    [
        ("player", "u1"),
        ("size", "i8"),
        ("stride", "i8"),
        ("tickets", "i8", 5 * 1326),
        ("by_card", "u2", 52),
        ("by_combo", "u2", (52, 52)),
        ("weight", "f8", (52, 52)),
    ],
    align=True,
)
# Cards are dealt as their keys, so that a sum gives a board's shape and its suit counts.
SAMPLE_WORK = np.dtype(
    [
        *PAIR_FIELDS,
        ("holes", "i8", MOST_PLAYERS),
        ("keys", "i8", MOST_PLAYERS),
        ("known_keys", "i8", MOST_PLAYERS),
        ("turns", "i8", MOST_PLAYERS),  # where each drum stands
        ("drawn", "u1", (MOST_PLAYERS, 2)),
        ("new_deck", "i8", 52),
        ("place", "u1", 64),  # of each card in the new deck
        ("deck", "i8", 64),
        ("lefts", "i8", 64),  # how many cards lie from each place down
        ("shapes", "u2", MOST_BOARDS),
        ("suits", "i8", MOST_BOARDS),
        ("scores", "i2", (MOST_PLAYERS, MOST_BOARDS)),
        ("winners", "i2", (2, MOST_BOARDS)),
        ("won", "f8", MOST_PLAYERS),  # before this batch
        # Sums over batches, with w for its weight and x for what a player won of that.
        ("xx", "f8", MOST_PLAYERS),
        ("xw", "f8", MOST_PLAYERS),
        ("ww", "f8"),
        ("squares", "f8"),  # of each single deal's weight
        ("redraws", "i8"),  # tickets drawn again, since their cards were gone
    ],
    align=True,
)

# The wyrand generator, with its constants as signed numbers.
_STEP, _MIX = 0xA0761D6478BD642F - (1 << 64), 0xE7037ED1A0B428DB - (1 << 64)


@helper
def _random(state: int) -> tuple[int, int]:
    """The next state, and 64 random bits."""
    state = wrapping_sum(state, _STEP)
    return state, high_product(state, state ^ _MIX) ^ low_product(state, state ^ _MIX)


@helper
def _deal_ranges(t: Record, work: Record, drums: Array, state: int) -> tuple[int, int, float]:
    """Returns the next state, the cards dealt and the deal's weight, which is 0 at a dead end."""
    used, weight = 0, 1.0
    for number in range(len(drums)):
        drum = drums[number]
        free = drum.size
        for later in range(number):
            u, v = work.drawn[later, 0], work.drawn[later, 1]
            free -= signed(drum.by_card[u] + drum.by_card[v] - drum.by_combo[u, v])
            earlier = later
            while earlier:  # a combo of two dealt cards was taken off twice
                earlier -= 1
                x, y = work.drawn[earlier & 15, 0], work.drawn[earlier & 15, 1]
                free += signed(drum.by_combo[u, x] + drum.by_combo[u, y])
                free += signed(drum.by_combo[v, x] + drum.by_combo[v, y])
        if not free:
            return state, used, 0.0
        work.turns[number] = bits = wrapping_sum(work.turns[number], drum.stride)
        cards = drum.tickets[np.uint64(high_product(bits, drum.size))]
        while cards & used:
            work.redraws += 1
            state, bits = _random(state)
            cards = drum.tickets[np.uint64(high_product(bits, drum.size))]
        u, v = lowest_bit(cards) & 63, highest_bit(cards) & 63
        used |= cards
        weight *= free * drum.weight[u, v]
        work.drawn[number, 0], work.drawn[number, 1] = u, v
        work.holes[drum.player], work.pairs[drum.player, 0] = cards, t.pair[u, v]
        work.keys[drum.player] = wrapping_sum(t.card_keys[u], t.card_keys[v])
    return state, used, weight


@helper
def _shuffle(work: Record, needed: int, state: int) -> int:
    """Shuffle the top of the deck, eight cards to a random number, which uses 45 of its bits."""
    for start in range(0, needed, 8):
        state, bits = _random(state)
        for step in range(8):
            place = start & 56 | step
            left = work.lefts[place]
            other, bits = np.uint64(place + high_product(bits, left)), low_product(bits, left)
            work.deck[place], work.deck[other] = work.deck[other], work.deck[place]
    return state


@helper
def _card(key: int) -> int:
    return key >> ID_SHIFT & 63


@helper
def _settle_boards(tables: Array, work: Record, players: int, picks: Array) -> None:
    """Fill in each board's winners. A player's scores on all boards make one vector."""
    t = tables[0]
    doubles = flushy = 0
    for player in range(players):
        doubles |= work.keys[player]
    # Count one card of each suit as held, and two where anyone has as many: a flush is then
    # possible only on a board that takes a count to five.
    held = SUITS_AT_THREE + _EACH_SUIT + ((doubles >> 1 | doubles >> 2) & _EACH_SUIT)
    for board in range(len(picks)):
        key = held
        for place in range(5):
            key = wrapping_sum(key, work.deck[picks[board, place]])
        work.shapes[board], work.suits[board] = t.shapes[slot_of(t, key)], key
        flushy |= signed(key & FIVE_OF_A_SUIT != 0) << board

    for half in range(len(tables)):
        t = tables[half]
        for player in range(players):
            pair = work.pairs[player, 0]
            for board in range(len(picks)):
                work.scores[player, board] = t.with_board[work.shapes[board], pair]
            for other in range(1, work.pair_count[player]):
                pair = work.pairs[player, other]
                for board in range(len(picks)):
                    score = signed(t.with_board[work.shapes[board], pair])
                    work.scores[player, board] = max(signed(work.scores[player, board]), score)
        while flushy:
            board, flushy = lowest_bit(flushy) & 15, flushy & flushy - 1
            shift, cards = 13 * (lowest_bit(work.suits[board] & FIVE_OF_A_SUIT) // 4 - 1), 0
            for place in range(5):
                cards |= 1 << _card(work.deck[picks[board, place]])
            for player in range(players):
                flush = score_flush(
                    t, work.holes[player] >> shift & SUIT_MASK, cards >> shift & SUIT_MASK
                )
                work.scores[player, board] = max(signed(work.scores[player, board]), flush)
        mark_greatest(work.scores, players, work.winners[half])


@helper
def _settle_hands(tables: Array, work: Record, players: int) -> tuple[int, int]:
    high = low = 0
    for half in range(len(tables) - 1, -1, -1):
        low, best, high = high, 0, 0
        for player in range(players):
            best, high = contest(
                best, high, score_hand(tables[half], work.holes[player], signed(0)), player
            )
        high = high if best else 0
    return high, low


@kernel
def sample_deals(
    tables: Array,
    holes: Array,
    unknown: Array,
    pools: Array,
    drums: Array,
    board: int,
    live: int,
    picks: Array,
    for_boards: int,
    batches: int,
    batch: int,
    state: int,
    works: Array,
    tally: Array,
) -> None:
    """Tally random deals. Each row of `picks` is a board: five places in the shuffled deck.

    The known board lies from SHOWN on. A player's `unknown` cards come from after the boards'.
    The spread is that of `pools` times what the players won.
    """
    t, work, players = tables[0], works[0], len(holes)
    size = count_bits(live)
    for place in range(size):
        work.new_deck[place] = work.deck[place] = t.card_keys[lowest_bit(live)]
        work.place[lowest_bit(live)] = place
        work.lefts[place] = max(size - 2 * len(drums) - place, 0)
        live &= live - 1
    for place in range(count_bits(board)):
        work.deck[SHOWN + place] = t.card_keys[lowest_bit(board)]
        board &= board - 1
    needed = for_boards
    for player in range(players):
        needed += unknown[player]
        work.holes[player] = cards = holes[player]
        while cards:
            work.known_keys[player] += t.card_keys[lowest_bit(cards)] & _SUITS
            cards &= cards - 1
        work.keys[player] = work.known_keys[player]
        if len(picks):
            list_pairs(t, work, player, holes[player])

    for _ in range(batches):
        for number in range(len(drums)):
            state, work.turns[number] = _random(state)
        dealt = 0.0
        for _ in range(batch):
            weight, left = 1.0, size
            if len(drums):
                state, used, weight = _deal_ranges(t, work, drums, state)
                if not weight:
                    continue
                copy_items(work.deck, 0, work.new_deck, 0, 52)
                while used:  # from the highest down, so that the last card is never one still to go
                    card, left = highest_bit(used) & 63, left - 1
                    work.deck[work.place[card]] = work.deck[left & 63]
                    used ^= 1 << card
            state = _shuffle(work, needed, state)
            top = for_boards
            for player in range(players):
                if not unknown[player]:
                    continue
                cards, keys, end = holes[player], work.known_keys[player], top + unknown[player]
                while top < end:
                    key, top = work.deck[top & 63], top + 1
                    cards, keys = cards | 1 << _card(key), wrapping_sum(keys, key)
                work.holes[player], work.keys[player] = cards, keys
                if t.must_play:
                    list_pairs(t, work, player, cards)
                else:
                    work.pairs[player, 0] = t.pair[lowest_bit(cards) & 63, highest_bit(cards) & 63]
            if len(picks):
                _settle_boards(tables, work, players, picks)
                for board in range(len(picks)):
                    award(
                        tally,
                        weight,
                        signed(work.winners[0, board]),
                        signed(work.winners[1, board]),
                    )
            else:
                high, low = _settle_hands(tables, work, players)
                award(tally, weight, high, low)
            dealt += weight
            work.squares += weight * weight

        dealt *= max(len(picks), 1)
        work.ww += dealt * dealt
        for player in range(players):
            total = 0.0
            for other in range(players):
                total += (tally[other, WHOLE] + tally[other, PART]) * pools[player, other]
            won, work.won[player] = total - work.won[player], total
            work.xx[player] += won * won
            work.xw[player] += won * dealt
