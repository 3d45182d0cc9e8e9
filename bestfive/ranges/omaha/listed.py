"""Omaha ranges that are given entry by entry: a mapping, some hands, or records."""

import numpy as np

from ...cards.card import Cards, card_text
from ...cards.masks import DECK_MASK
from ...cards.reading import card_mask
from ...errors import DealError, LimitError
from ...games import NUMBERS, Game
from ..listed import entries, is_range_text
from ..ordering_files import Classes
from .hand_set import HandSet
from .limits import LIMITS, check_weights
from .make_up import high_first
from .reading import read_omaha_range
from .weighted import Named, WeightedHands, grouped, part_text

ALL_SUITS = 0b1111


def read_listed(given: object, game: Game, ordering: Classes | None) -> WeightedHands:
    """Where entries overlap, they are weighed as the parts of text are."""
    size, weights, texts = game.hole_cards[0], dict[int, float](), []
    for entry, weight in entries(given):
        if is_range_text(entry):
            texts.append((entry, weight))
        else:
            weights[hand_mask(entry, size)] = weight
    check_weights(weights.values(), size)
    by_text = _read_texts(texts, game, ordering)
    if not weights:
        return by_text
    by_weight: dict[float, list[int]] = {}
    for hand, weight in weights.items():
        by_weight.setdefault(weight, []).append(hand)
    layers = [(weight, named_hands(size, hands)) for weight, hands in by_weight.items()]
    whole = WeightedHands(size, [*layers, *by_text.layers.items()], ALL_SUITS)
    return whole.without(DECK_MASK ^ game.deck)


def _read_texts(
    texts: list[tuple[str, float]], game: Game, ordering: Classes | None
) -> WeightedHands:
    """Each is read alone, for its faults and its own weights, and then all as one text."""
    size = game.hole_cards[0]
    limits = LIMITS[size]
    if len(texts) > limits.terms or sum(len(text) for text, _ in texts) > limits.characters:
        raise LimitError(
            f"a range of {NUMBERS[size]} cards is limited to {limits.terms:,} texts, "
            f"with {limits.characters:,} characters in all"
        )
    parts = [
        part_text(grouped(layer.text), own * weight)
        for text, weight in texts
        for own, layer in read_omaha_range(text, game, ordering).layers.items()
    ]
    return read_omaha_range(",".join(parts), game)


def hand_mask(hand: Cards, size: int) -> int:
    mask = card_mask(hand)
    if mask.bit_count() != size:
        raise DealError(f"a hand here is {NUMBERS[size]} cards, not {mask.bit_count()}")
    return mask


def named_hands(size: int, hands: list[int]) -> Named:
    return Named(HandSet.of(size, np.array(hands, np.int64)), ",".join(map(hand_text, hands)))


def hand_text(hand: int) -> str:
    return card_text(high_first(hand)).replace(" ", "")
