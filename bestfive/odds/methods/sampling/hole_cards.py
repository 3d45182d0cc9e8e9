"""Dealing the players' cards: first from their ranges, then from the top of the shuffled deck.

Ranges are dealt in turn, each from its combos that are still free. That alone would be biased.
Beside "AA,KK", the range "AK,QQ" always has 14 of its 22 combos free, but "AA,QQ" has 7 of 12
after aces and all 12 after kings. So a round is weighted by how much of each range was free, here
7 or 12. That is unbiased, and no round is begun again for a clash.
"""

from typing import NamedTuple

from ....games import MOST_PLAYERS
from ....native.bits import without_lowest
from ....native.intrinsics import (
    high_product,
    highest_bit,
    low_product,
    lowest_bit,
    signed,
    unsigned,
    wrapping_sum,
)
from ....native.jit import helper
from ....native.types import Array, Record
from ..pairs import PAIR_FIELDS, list_pairs
from .deck import bit_of, new_deck_without, random_bits

# Whether a try is free cannot be guessed, so several share a branch. Each takes 13 bits of 64.
_TRIES_AT_ONCE = 3
DRAW_FIELDS = [
    # By range, in the order that they are dealt.
    ("walks", "i8", MOST_PLAYERS),  # how far through its proposal the walk is, as a fraction of 1
    ("drawn", "u1", (MOST_PLAYERS, 2)),  # the ids of its combo in this round, the lower first
    ("redraws", "i8"),  # how often more tries were needed, since a combo's cards were gone
]
PLAYER_FIELDS = [
    # What a round leaves for the boards, by player: a mask, its rank pairs, and its keys' sum.
    ("holes", "i8", MOST_PLAYERS),
    *PAIR_FIELDS,
    ("hole_keys", "i8", MOST_PLAYERS),
    ("known_keys", "i8", MOST_PLAYERS),  # that sum for the known cards alone
    *DRAW_FIELDS,
]


class Players(NamedTuple):
    known: Array  # by player: a mask
    unknown: Array  # by player: how many more cards come from the deck
    proposals: Array  # one for each range, in the order that they are dealt
    with_pairs: bool  # whether the boards will need each hand's rank pairs and keys


@helper
def seat_players(t: Record, work: Record, players: Players) -> None:
    """Give the players their known cards."""
    for player in range(len(players.known)):
        cards, keys = players.known[player], 0
        work.holes[player] = cards
        list_pairs(t, work, player, cards)
        while cards:
            keys, cards = wrapping_sum(keys, t.card_keys[lowest_bit(cards)]), without_lowest(cards)
        work.known_keys[player] = work.hole_keys[player] = keys


@helper
def start_walks(work: Record, proposals: Array) -> None:
    """Each batch walks through the ranges from a random start, and so is a fair sample alone."""
    for turn in range(len(proposals)):
        work.walks[turn] = random_bits(work)


@helper
def deal_ranges(t: Record, work: Record, players: Players) -> float:
    """Give each range a combo, and take those cards out of the deck. Returns the round's weight."""
    used, weight = draw_combos(work, players.proposals)
    for turn in range(len(players.proposals) if weight else 0):
        player, low, high = players.proposals[turn].player, work.drawn[turn, 0], work.drawn[turn, 1]
        work.holes[player] = (1 << signed(low)) | (1 << signed(high))
        work.pairs[player, 0] = t.pair[low, high]
        work.hole_keys[player] = wrapping_sum(t.card_keys[low], t.card_keys[high])
    if used:
        new_deck_without(work, used)
    return weight


@helper
def draw_combos(work: Record, proposals: Array) -> tuple[int, float]:
    """Fill in `drawn`. Returns the cards and their weight, or zeros if a range had none left."""
    used, weight = 0, 1.0
    for turn in range(len(proposals)):
        proposal = proposals[turn]
        free = _free_entries(work, proposal, turn)
        if not free:
            return 0, 0.0
        cards = _draw(work, proposal, turn, used)
        low, high = unsigned(lowest_bit(cards)), unsigned(highest_bit(cards))
        used |= cards
        weight *= free * proposal.weight[low, high]
        work.drawn[turn, 0], work.drawn[turn, 1] = low, high
    return used, weight


@helper
def _free_entries(work: Record, proposal: Record, turn: int) -> int:
    """How many of a proposal's entries hold none of the cards drawn before this turn.

    By inclusion and exclusion: take off those that each combo blocks, and put back any that two do.
    """
    free: int = proposal.size
    for later in range(turn):
        a, b = work.drawn[later, 0], work.drawn[later, 1]
        free -= signed(proposal.blocked_by[a, b])
        earlier = later
        while earlier:  # LLVM would make vector code of a `for`, which is slower for so few turns
            earlier -= 1
            c, d = work.drawn[unsigned(earlier), 0], work.drawn[unsigned(earlier), 1]
            free += signed(proposal.by_combo[a, c] + proposal.by_combo[a, d])
            free += signed(proposal.by_combo[b, c] + proposal.by_combo[b, d])
    return free


@helper
def _draw(work: Record, proposal: Record, turn: int, used: int) -> int:
    """A free combo. The first try is the next step of an even walk, and any others are random.

    The walk meets each part of the range about as often as it should, which lowers the variance.
    """
    work.walks[turn] = fraction = wrapping_sum(work.walks[turn], proposal.stride)
    cards: int = proposal.entries[unsigned(high_product(fraction, proposal.size))]
    while cards & used:
        work.redraws += 1
        bits = random_bits(work)
        for _ in range(_TRIES_AT_ONCE):
            other = proposal.entries[unsigned(high_product(bits, proposal.size))]
            bits = low_product(bits, proposal.size)
            cards = other if cards & used else cards
    return cards


@helper
def deal_unknown_cards(t: Record, work: Record, players: Players) -> None:
    """Fill up each hand from the top of the shuffled deck."""
    top = 0
    for player in range(len(players.known)):
        if not players.unknown[player]:
            continue
        cards, keys = players.known[player], work.known_keys[player]
        end = top + players.unknown[player]
        while top < end:  # not a `for`, as in `_free_entries`
            key = work.deck[unsigned(top)]
            cards |= bit_of(key)
            keys = wrapping_sum(keys, key)
            top += 1
        work.holes[player] = cards
        if players.with_pairs:
            work.hole_keys[player] = keys
            _note_pairs(t, work, player, cards)


@helper
def _note_pairs(t: Record, work: Record, player: int, cards: int) -> None:
    if t.must_play:
        list_pairs(t, work, player, cards)
    else:  # a hand of two cards has just one pair, and needs no loop
        low, high = unsigned(lowest_bit(cards)), unsigned(highest_bit(cards))
        work.pairs[player, 0] = t.pair[low, high]
