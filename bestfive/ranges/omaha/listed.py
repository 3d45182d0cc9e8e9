"""Omaha ranges that are given hand by hand: a mapping, some hands, or records."""

import numpy as np

from ...cards.card import card_text
from ...cards.masks import DECK_MASK
from ...cards.reading import card_mask
from ...errors import DealError, LimitError
from ...games import NUMBERS, Game
from ..listed import entries
from .hand_set import HandSet
from .make_up import high_first
from .limits import LIMITS
from .weighted import Named, WeightedHands


def read_listed(given: object, game: Game) -> WeightedHands:
    size, by_weight = game.hole_cards[0], dict[float, list[int]]()
    for hand, weight in {card_mask(hand): weight for hand, weight in entries(given)}.items():
        if hand.bit_count() != size:
            raise DealError(f"a hand here is {NUMBERS[size]} cards, not {hand.bit_count()}")
        by_weight.setdefault(weight, []).append(hand)
    if len(by_weight) > (most := LIMITS[size].weights):
        raise LimitError(f"a range of {NUMBERS[size]} cards is limited to {most} different weights")
    layers = [(weight, named_hands(size, hands)) for weight, hands in by_weight.items()]
    return WeightedHands(size, layers, named_suits=0b1111).without(DECK_MASK ^ game.deck)


def named_hands(size: int, hands: list[int]) -> Named:
    return Named(HandSet.of(size, np.array(hands, np.int64)), ",".join(map(hand_text, hands)))


def hand_text(hand: int) -> str:
    return card_text(high_first(hand)).replace(" ", "")
