"""Heads-up equity combo by combo."""

from math import comb

from ..games import HOLDEM
from ..native.types import Array
from .methods import one_range, sweep
from .methods.method import Progress, Settings
from .rounding import count_accurately
from .spot import Spot, pots_won

TWO_RANDOM_HANDS = Spot(HOLDEM, (0,), 5, HOLDEM.deck, [0, 0], [2, 2], {})


def combo_equities(
    spot: Spot, player: int, threads: int | None = None, progress: Progress = None
) -> tuple[Array, Array, Array]:
    """The player's holdings that can be dealt, their exact equities, and how likely each is."""
    opponent = 1 - player

    def pots_by_combo(tier: Spot, settings: Settings) -> Array:
        if spot.open_players == [player]:
            return one_range.pots_by_combo(tier, settings)
        if spot.open_players == [opponent]:  # the player's known hand is the only combo
            return pots_won(one_range.raw_tally(tier, settings))[[player]]
        return sweep.pots_by_combo(tier, player, settings)

    pots = count_accurately(pots_by_combo, spot, Settings(threads, progress), [opponent])
    own, opposing = spot.holdings(player), spot.holdings(opponent)
    unblocked = ((own.masks[:, None] & opposing.masks) == 0) @ opposing.weights
    dealt = unblocked > 0
    equities = pots[dealt] / (unblocked[dealt] * comb(spot.spare, spot.to_come))
    return own.masks[dealt], equities.clip(0, 1), (own.weights * unblocked)[dealt]


def against_random(threads: int | None = None) -> tuple[Array, Array]:
    """All 1,326 combos, and the equity of each against a random hand before the flop."""
    return combo_equities(TWO_RANDOM_HANDS, 0, threads)[:2]
