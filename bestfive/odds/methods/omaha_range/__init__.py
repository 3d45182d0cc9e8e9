"""Exact equity of one Omaha range among known hands, after the flop, high or hi-lo.

A hand beats the known hands on a board if any pair of its cards does. So each pair is *marked*
once with the boards on which it wins, a bit for each, and likewise with those on which it ties or
is blocked. A hand's marks are then the union of its pairs', which settles 64 boards at a time.

Say that As Ks wins on the boards 0011, Ks Qd on 0110, and the other pairs of As Ks Qd 2c on none,
and that the hand holds a card of the board 0001. It wins on 0110, which is two deals of three.

    marks.py   marks the pairs
    count.py   the kernel, which counts a block of the range's hands and pays the winners
"""

from math import ceil, comb

import numpy as np

from ....cards.masks import DECK_MASK, bits_in
from ....native.tables import has_pair_tables
from ....native.types import Array
from ....ranges.omaha.hand_set import HandSet
from ...spot import Spot
from ..method import CHUNK_SECONDS, Answer, Settings, add_up, empty_tally
from ..seating import seat
from .count import count_hands, room_for
from .marks import WORD, mark_pairs

# Rough seconds: for each pair of each hand, to find it and on each word of boards; then the rest.
_A_PAIR, _A_WORD, _A_BOARD = 4e-9, 1e-9, 8e-6
_SETUP = {4: 1e-3, 5: 4e-3, 6: 40e-3}  # by the size of a hand


def applies(spot: Spot) -> bool:
    return (
        spot.game.must_play == 2
        and len(spot.open_players) == 1
        and spot.hand_size(spot.open_players[0]) in _SETUP
        and len(spot.boards) == 1
        and spot.to_come <= 2
        and has_pair_tables(spot.game)
    )


def seconds(spot: Spot) -> float:
    (player,) = spot.open_players
    boards, size = comb(spot.live.bit_count(), spot.to_come), spot.hand_size(player)
    # Each group of boards with the same known winners leaves part of a word empty.
    words = min(boards, ceil(boards / WORD) + (len(spot.holes) - 1) ** len(spot.tables))
    to_mark = boards * len(spot.tables) * _A_BOARD
    return _SETUP[size] + to_mark + spot.choices(player) * _seconds_a_hand(spot, size, words)


def _seconds_a_hand(spot: Spot, size: int, words: int) -> float:
    return comb(size, 2) * (_A_PAIR + words * len(spot.tables) * _A_WORD)


def run(spot: Spot, settings: Settings) -> Answer:
    (player,) = spot.open_players
    holes, _, seats = seat(spot, [player])
    marks = mark_pairs(spot, holes)
    a_hand = _seconds_a_hand(spot, spot.hand_size(player), len(marks.known))
    blocks = [
        (weight, hands, rows)
        for weight, hands in _layers(spot, player)
        for rows in _rows_by_block(hands, ceil(CHUNK_SECONDS / a_hand))
    ]

    def count_block(number: int) -> tuple[Array]:
        (weight, hands, rows), tally = blocks[number], empty_tally(len(seats))
        count_hands(marks, hands.masks(rows), room_for(marks), tally)
        return (weight * tally,)

    (tally,) = add_up(count_block, range(len(blocks)), settings.threads, settings.progress)
    return Answer(tally[seats])


def _layers(spot: Spot, player: int) -> list[tuple[float, HandSet]]:
    if player in spot.omaha_ranges:
        return [(weight, own.hands) for weight, own in spot.omaha_ranges[player].layers.items()]
    hole = spot.holes[player]
    hands = HandSet.every(spot.hand_size(player)).without(DECK_MASK ^ (spot.live | hole))
    for card in bits_in(hole):
        hands -= hands.without(card)
    return [(1, hands)]


def _rows_by_block(hands: HandSet, size: int) -> list[Array]:
    """The rows of the grid that have hands, in runs of about `size` hands."""
    rows = np.flatnonzero(hands.row_counts)
    block = hands.row_counts[rows].cumsum() // size
    return np.split(rows, np.flatnonzero(np.diff(block)) + 1)
