from collections import Counter
from itertools import combinations, permutations

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from bestfive.games import HOLDEM
from bestfive.odds.isomorphism import canonical_hands, count_swaps, symmetry_of
from bestfive.odds.spot import Holdings, Spot
from bestfive.odds.subsets import card_sets

CARDS = [13 * suit + rank for suit in range(4) for rank in (0, 5, 11, 12)]


def mask(cards):
    return sum(1 << card for card in cards)


def renamed(cards, suits):
    return mask(13 * suits[card // 13] + card % 13 for card in CARDS if cards >> card & 1)


@st.composite
def spots(draw):
    """Known cards, dead cards, and a range of all combos in which some weigh less."""
    cards = draw(st.permutations(CARDS))
    board, hole, dead = (mask(cards[at : at + draw(st.integers(0, 2))]) for at in (0, 2, 4))
    live = [card for card in CARDS if not (board | hole | dead) >> card & 1]
    combos = sorted(map(mask, combinations(live, 2)))
    light = draw(st.sets(st.sampled_from(combos), max_size=1))
    held = Holdings(np.array(combos), np.array([0.5 if c in light else 1 for c in combos]))
    return Spot(HOLDEM, (board,), 5, mask(live), [hole, 0], [2 - hole.bit_count(), 0], {1: held})


@given(spots(), st.integers(0, 4))
def test_isomorphism_agrees_with_all_24_permutations(spot, size):
    combos, weights = (column.tolist() for column in spot.ranges[1])

    def seen_with(suits):
        held = {renamed(combo, suits): w for combo, w in zip(combos, weights, strict=True)}
        return [renamed(cards, suits) for cards in (spot.board, spot.live, *spot.holes)], held

    swaps = [suits for suits in permutations(range(4)) if seen_with(suits) == seen_with(range(4))]

    def least(cards):
        return min(renamed(cards, suits) for suits in swaps)

    symmetry = symmetry_of(spot)
    assert count_swaps(symmetry) == len(swaps)

    live = [card for card in CARDS if spot.live >> card & 1]
    expected = Counter(least(mask(cards)) for cards in combinations(live, size))
    sets, copies = (column.tolist() for column in card_sets(spot.live, size, symmetry))
    assert sorted(zip(map(least, sets), copies, strict=True)) == sorted(expected.items())

    hands = canonical_hands(np.array(combos), symmetry).tolist()
    assert list(map(least, hands)) == list(map(least, combos))
    assert len(set(hands)) == len(set(map(least, combos)))
