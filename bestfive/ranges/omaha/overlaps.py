"""The weight of a hand that several parts of a range name.

The part with the fewest hands gives it, and among equals the later. In AA,KK@50,AAQQ@25 the hand
AAQQ has 0.25, and AAKK has 0.5.
"""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from .hand_set import HandSet
from .weighted import Named, joined


class Part(NamedTuple):
    weight: float
    find: Callable[[], Named]  # anew each time, since a grid for each part would be too big


def weigh(parts: Sequence[Part], size: int, off_deck: int) -> dict[float, Named]:
    """Layers that do not overlap, from parts in the order written."""
    latest_first = parts[::-1]
    narrowest_first = sorted(
        latest_first, key=lambda part: len(part.find().hands.without(off_deck))
    )
    layers: dict[float, Named] = {}
    # Text takes out parts as they were written. Taking out layers would double it each time.
    written: dict[float, list[str]] = {}
    free = HandSet.every(size)
    for weight, run in groupby(narrowest_first, lambda part: part.weight):
        named, texts = HandSet.none(size), []
        for part in run:
            hands, text = part.find()
            named |= hands
            texts.append(text)
        if not (won := named & free):
            continue
        text = ",".join(texts)
        rivals = [w for w, own in layers.items() if w != weight and own.hands.meets(named)]
        if rivals:
            text = joined(text, "!", ",".join(part for w in rivals for part in written[w]))
        layer, free = Named(won, text), free - won
        layers[weight] = layers[weight].union(layer) if weight in layers else layer
        written.setdefault(weight, []).extend(texts)
    return layers
