"""The choice among the exact methods."""

from __future__ import annotations

from collections.abc import Callable
from math import comb
from typing import NamedTuple

import numpy as np

from ..errors import LimitError
from ..native.pots import LOW
from ..native.tables import has_pair_tables
from ..native.types import Array
from .isomorphism import count_swaps, sort_twins, symmetry_of
from .methods import every_deal, exact, sampling
from .methods.method import Answer, Progress, Settings
from .rounding import TooFaintError, count_soundly
from .spot import Spot

# For one hand against a range, in rough seconds: to set up, and for each group of combos.
_SETUP = 5e-5
_A_GROUP = {5: 2.2e-4, 2: 4.5e-7, 1: 4.5e-8, 0: 3e-9}  # by the cards to come


QUICK_SECONDS = 2  # by default, a spot is solved exactly if that takes about this long
HOPELESS_SECONDS = 300


def solve(spot: Spot, exact: bool | None, settings: Settings) -> Answer:
    if exact is None or exact:
        method = plan(spot)
        if method.seconds <= QUICK_SECONDS or (
            exact and (method.always_allowed or method.seconds <= HOPELESS_SECONDS)
        ):
            try:
                return Answer(method.run(settings.threads, settings.progress))
            except TooFaintError:
                if exact:
                    raise
        if exact:
            raise LimitError(
                f"this spot has about {spot.size():.1e} deals, too many to count; sample it instead"
            )
    return sampling.run(spot, settings)


class Plan(NamedTuple):
    seconds: float  # a rough guess; infinite for a spot that would not fit in memory
    run: Callable[[int | None, Progress], Array]  # from threads and progress to the tally
    always_allowed: bool = True


def plan(spot: Spot) -> Plan:
    """The fastest exact method for a spot."""
    players = spot.open_players
    if not players and has_pair_tables(spot.game) and len(spot.boards) == 1:
        return Plan(0, lambda *how: exact.count_known(spot))
    if spot.is_like_holdem and len(players) == 1:
        return _subtracting(
            0, spot, lambda part, *how: exact.count_versus(part, players[0], *how)[0]
        )
    twins = symmetry_of(spot)
    swaps = count_swaps(twins)
    boards = max(1, comb(spot.live.bit_count(), spot.to_come) // swaps)
    choices = [spot.choices(player) for player in range(len(spot.holes))]
    if not spot.is_like_holdem or len(players) > 3:
        return Plan(
            every_deal.seconds(spot), lambda *how: every_deal.run(spot, Settings(*how)).tally, False
        )

    combos = sum(choices) if len(players) == 3 else min(sum(choices), 1326)  # two share their steps
    seconds = boards * combos * exact.SWEEP_STEP[len(players)]
    if len(players) == 2:
        narrow, wide = sorted(players, key=spot.choices)
        hands = len(set(sort_twins(spot.holdings(narrow).masks, twins).tolist()))
        by_hand = hands * (_SETUP + _A_GROUP[spot.to_come] * min(choices[wide] + 40, 338))
        if by_hand < seconds:
            return _subtracting(
                by_hand,
                spot,
                lambda part, *how: exact.count_hand_by_hand(part, [narrow, wide], twins, *how),
            )
    return _subtracting(
        seconds, spot, lambda part, *how: exact.sweep_ranges(part, players, twins, *how)[0]
    )


def _subtracting(
    seconds: float, spot: Spot, method: Callable[[Spot, int | None, Progress], Array]
) -> Plan:
    """The plan for a method that subtracts, and so must mind its rounding. None has a low half."""

    def run(threads: int | None, progress: Progress) -> Array:
        def count(part: Spot, progress: Progress) -> Array:
            return method(part, threads, progress)[:, :LOW]

        tally = np.zeros((len(spot.holes), 4))
        tally[:, :LOW] = count_soundly(count, spot, spot.open_players, progress, seconds)
        return tally

    return Plan(seconds, run)
