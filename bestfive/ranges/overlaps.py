"""The weight of a combo that several parts of a range name."""

from collections import defaultdict
from collections.abc import Collection
from functools import reduce
from itertools import chain
from operator import and_

from .chart import Combos, Weights


def weigh(parts: dict[Combos, float]) -> Weights:
    """Each combo's weight, from parts that all differ, in the order written.

    Of the parts that name a combo, one that has another inside it gives way. The last of the rest
    sets the weight.
    """
    weights = list(parts.values())
    if len(set(weights)) == 1:
        return dict.fromkeys(chain.from_iterable(parts), weights[0])
    winners = {combo: place for place, combos in enumerate(parts) for combo in combos}
    if len(set(winners.values())) < len(parts):  # one is covered up, so it may lie inside another
        winners = _innermost(parts)
    return {combo: weights[place] for combo, place in winners.items()}


def _innermost(parts: Collection[Combos]) -> dict[int, int]:
    """For each combo, the place of the last part that names it and does not give way.

    A set of parts is a mask with a bit for each, which saves comparing them two by two.
    """
    naming: dict[int, int] = defaultdict(int)
    for place, combos in enumerate(parts):
        part = 1 << place
        for combo in combos:
            naming[combo] |= part
    standing = dict(naming)
    for place, combos in enumerate(parts):
        around = reduce(and_, map(naming.__getitem__, combos)) ^ (1 << place)
        if around:
            others = ~around
            for combo in combos:
                standing[combo] &= others
    return {combo: left.bit_length() - 1 for combo, left in standing.items()}
