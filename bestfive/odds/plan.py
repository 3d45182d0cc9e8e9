"""The choice of a method."""

from math import inf

from ..errors import LimitError
from .methods import (
    dead_cards,
    every_deal,
    hand_by_hand,
    known_hands,
    many_ranges,
    match_ups,
    omaha_range,
    omaha_sweep,
    one_range,
    sampling,
    sweep,
)
from .methods.method import Answer, Method, Settings
from .rounding import CancellationError
from .spot import Spot

# Each exact method, and the most seconds that it may take when an exact answer is demanded.
# The size of the deck bounds the work of all but the last two.
EXACT_METHODS: dict[Method, float] = {
    known_hands: inf,
    match_ups: inf,
    one_range: inf,
    sweep: inf,
    hand_by_hand: inf,
    dead_cards: inf,
    omaha_range: inf,
    omaha_sweep: inf,
    many_ranges: 300,
    every_deal: 300,
}
QUICK_SECONDS = 2  # by default, a spot is solved exactly if that takes about this long
_INSTANT_SECONDS = 3e-4  # so quick that looking for a quicker method would not pay


def solve(spot: Spot, exact: bool | None, settings: Settings) -> Answer:
    if exact:
        if method := cheapest_exact_method(spot, inf):
            return method.run(spot, settings)
        raise LimitError(
            f"this spot has about {spot.size():.1e} deals, too many to count; sample it instead"
        )
    if exact is None and (method := cheapest_exact_method(spot, QUICK_SECONDS)):
        try:
            return method.run(spot, settings)
        except CancellationError:
            pass  # sampling subtracts nothing
    return sampling.run(spot, settings)


def cheapest_exact_method(spot: Spot, seconds_allowed: float) -> Method | None:
    cheapest = None
    for method, limit in EXACT_METHODS.items():
        if not method.applies(spot):
            continue
        seconds = method.seconds(spot)
        if seconds <= _INSTANT_SECONDS:
            return method
        if seconds <= min(limit, seconds_allowed):
            cheapest, seconds_allowed = method, seconds
    return cheapest
