"""Sampling with a tally for each of one player's combos.

A combo's equity does not depend on its own weight, so all are dealt equally often. The run is as
long as one for the players' equities, and each of n combos has about the root of n times its error.
"""

from math import ceil

import numpy as np

from ....cards.masks import DECK_MASK
from ....native.jit import kernel
from ....native.pots import COLUMNS
from ....native.types import Array
from ...isomorphism import canonical_hands, symmetry_of
from ...spot import Holdings, Spot, pots_won
from ...subsets import card_sets, place_of
from ..method import Settings, add_up
from .boards import Layout, lay_out, settle_boards
from .errors import variance_of
from .hole_cards import Players, start_walks
from .rounds import LONGEST_CHUNK, deal_round, new_work, players_of, set_table

_FEWEST_BATCHES = 100  # for errors that can be believed
_FEWEST_ROUNDS = 3  # for each combo in a batch


def sample_combos(spot: Spot, player: int, settings: Settings) -> tuple[Array, Array, Array]:
    """For each of the player's holdings: the pots won, the weight of its deals, and its error."""
    own = spot.holdings(player).masks
    if player in spot.ranges:
        spot = spot._replace(ranges=spot.ranges | {player: Holdings(own, np.ones(len(own)))})
    combos, layout = card_sets(DECK_MASK, 2)[0], lay_out(spot)
    players, rows = players_of(spot, layout), combos.searchsorted(own)
    # Isomorphic combos pool their deals.
    class_of = np.unique(canonical_hands(own, symmetry_of(spot)), return_inverse=True)[1]
    batches, rounds = _size_of_run(spot, layout, len(own), settings.precision)

    def sample_batch(number: int) -> tuple[Array, ...]:
        works, tallies = (
            new_work(settings.seed, number),
            np.zeros((len(combos), len(spot.holes), COLUMNS)),
        )
        _sample_batch(spot.tables, players, layout, player, rounds, works, tallies)
        won = pots_won(tallies[rows])
        x, w = np.bincount(class_of, won[:, player]), np.bincount(class_of, won.sum(axis=1))
        return x, w, x * x, x * w, w * w

    x, w, xx, xw, ww = add_up(sample_batch, range(batches), settings.threads, settings.progress)
    copies = np.bincount(class_of)
    with np.errstate(invalid="ignore", divide="ignore"):  # for combos that cannot be dealt
        unseen = ww / w**2 * len(own) / (rounds * copies)  # as in `errors.estimate`: one round
        errors = np.sqrt(variance_of(x / w, xx, xw, w, ww) + unseen**2)
    return (x / copies)[class_of], (w / copies)[class_of], errors[class_of]


def _size_of_run(spot: Spot, layout: Layout, combos: int, precision: float) -> tuple[int, int]:
    """How many batches, and how many rounds in each. A deal's variance is at most a quarter."""
    in_all = 0.25 / precision**2 / layout.run_outs
    most = LONGEST_CHUNK / (spot.seconds_to_score * len(spot.holes) * layout.run_outs)
    rounds = int(max(min(in_all / _FEWEST_BATCHES, most), _FEWEST_ROUNDS * combos))
    return max(ceil(in_all / rounds), _FEWEST_BATCHES), rounds


@kernel
def _sample_batch(
    tables: Array,
    players: Players,
    layout: Layout,
    player: int,
    rounds: int,
    works: Array,
    tallies: Array,
) -> None:
    t, work = tables[0], works[0]
    set_table(t, work, players, layout)
    start_walks(work, players.proposals)
    for _ in range(rounds):
        weight = deal_round(t, work, players, layout, None)
        if weight:
            tally = tallies[place_of(work.holes[player])]
            settle_boards(tables, work, layout, len(players.known), weight, tally)
