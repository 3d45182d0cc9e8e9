"""One player's equity, combo by combo."""

from math import comb
from typing import NamedTuple

import numpy as np

from ..errors import PokerError
from ..games import Game
from ..native.types import Array
from .blocking import unblocked
from .cases import solve_each
from .methods import dead_cards, match_ups, one_range, sweep
from .methods.method import Method, Settings
from .methods.sampling.by_combo import sample_combos
from .rounding import count_accurately
from .spot import Spot


class ComboFigures(NamedTuple):
    """For the player's holdings that can be dealt."""

    masks: Array
    chances: Array  # how often each is held, given the cards that the others may hold
    equities: Array
    errors: Array


def check_has_combos(game: Game) -> None:
    if game.hole_cards != (2,):
        raise PokerError(f"equity by combo is for Hold'em and short deck, not {game.name}")


def combo_figures(spot: Spot, player: int, exact: bool, settings: Settings) -> ComboFigures:
    """For a player whose cards are not all known."""
    masks, weights = spot.holdings(player)
    if exact:
        (pots, deals), errors = _count(spot, player, settings), np.zeros(len(masks))
    else:
        pots, deals, errors = sample_combos(spot, player, settings)
    dealt, chances = deals > 0, weights * deals
    equities = (pots[dealt] / deals[dealt]).clip(0, 1)
    return ComboFigures(masks[dealt], chances[dealt] / chances.sum(), equities, errors[dealt])


def _count(spot: Spot, player: int, settings: Settings) -> tuple[Array, Array]:
    """The pots that each holding wins, and the weight of its deals."""
    if not (one_range.applies(spot) or sweep.applies(spot)):
        hands = spot.holdings(player).masks
        pots = solve_each(spot, hands, lambda hand: spot.showing(player, hand), True, settings).pots
        return pots[:, player], pots.sum(axis=1)

    def from_table(tier: Spot, settings: Settings) -> Array:
        return match_ups.pots_by_combo(tier, player, settings)

    def pots_by_combo(tier: Spot, settings: Settings) -> Array:
        if match_ups.applies(tier):
            return from_table(tier, settings)
        direct: Method = one_range if one_range.applies(tier) else sweep
        if dead_cards.applies(tier) and dead_cards.seconds(tier) < direct.seconds(tier):
            return dead_cards.table_less_blocked(tier, settings, from_table, pots_by_combo)
        if direct is one_range:
            return one_range.pots_by_combo(tier, settings)
        return sweep.pots_by_combo(tier, player, settings)

    others = [other for other in spot.open_players if other != player]
    pots = count_accurately(pots_by_combo, spot, settings, others)
    return pots, unblocked(spot, player) * comb(spot.spare, spot.to_come)
