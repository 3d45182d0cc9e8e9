"""A round: the players get their cards once, and each run-out in the layout then makes a deal."""

import numpy as np

from ....native.jit import helper
from ....native.types import Array, Record
from ...spot import Spot
from .boards import BOARD_FIELDS, Layout, lay_known_cards
from .deck import DECK_FIELDS, open_deck, seeded, shuffle
from .hole_cards import (
    PLAYER_FIELDS,
    Players,
    deal_ranges,
    deal_unknown_cards,
    seat_players,
    start_walks,
)
from .omaha_hands import POOL_FIELDS, deal_from_pools, fill_pools
from .proposals import make_proposals
from .strata import Strata

LONGEST_CHUNK = 0.02  # in rough seconds
# All that a kernel changes as it goes is one record, so every field lies at a fixed offset.
_FIELDS = [*DECK_FIELDS, *PLAYER_FIELDS, *BOARD_FIELDS]
# Without a last field of its own, Numba would take the next record for a subtype of this, and warn.
_WORK = np.dtype([*_FIELDS, ("no_pools", "u1")], align=True)
_WORK_WITH_POOLS = np.dtype([*_FIELDS, *POOL_FIELDS], align=True)


def players_of(spot: Spot, layout: Layout) -> Players:
    known, unknown = np.array(spot.holes), np.array(spot.unknown)
    return Players(known, unknown, make_proposals(spot), layout.by_pairs)


def new_work(seed: object, chunk: int, with_pools: bool = False) -> Array:
    """A working record, with random numbers that are the chunk's own."""
    return seeded(np.zeros(1, _WORK_WITH_POOLS if with_pools else _WORK), seed, chunk)


@helper
def set_table(t: Record, work: Record, players: Players, layout: Layout) -> None:
    open_deck(t, work, layout.live, layout.shuffled_from)
    lay_known_cards(t, work, layout)
    seat_players(t, work, players)


# Numba drops the branch that a test of `strata is None` rules out, before it compiles either.
@helper
def start_batch(work: Record, players: Players, strata: Strata | None) -> None:
    if strata is None:
        start_walks(work, players.proposals)
    else:
        fill_pools(work, strata)


@helper
def deal_round(
    t: Record, work: Record, players: Players, layout: Layout, strata: Strata | None
) -> float:
    """Give out the hands and shuffle the rest. Returns the round's weight, or 0 if it failed."""
    weight = deal_ranges(t, work, players) if strata is None else deal_from_pools(t, work, strata)
    if weight:
        shuffle(work, layout.cards_needed)
        deal_unknown_cards(t, work, players)
    return weight
