"""The traits that an Omaha range has, each with its weight: what a breakdown is made from."""

from collections.abc import Iterable
from math import comb

import numpy as np

from ..cards.card import cards_in
from ..errors import LimitError
from ..native.threads import in_order
from ..native.types import Array
from ..odds.isomorphism import symmetry_of
from ..odds.reading import read_spot
from ..odds.subsets import card_sets
from ..ranges.omaha.on_board import OmahaBoard
from ..ranges.omaha.range import OmahaRange

MOST_HANDS_ON_FLOPS = 200_000_000  # for the average flop
_HANDS_A_CHUNK = 200_000
_HANDS_A_TABLE = 5000  # that take as long as a flop's table does


def on_one_board(live: OmahaRange, board: int, dead: int) -> tuple[Array, Array]:
    found, layers = OmahaBoard(live.game, board, dead), live.weighted.layers.items()
    return _merged(part for weight, own in layers for part in found.tallies(own.hands, weight))


def over_all_flops(live: OmahaRange, dead: int) -> tuple[Array, Array]:
    """The weights are those on a hand's average flop."""
    spot = read_spot([live], "", cards_in(dead), live.game)
    flops, copies = card_sets(spot.live, 3, symmetry_of(spot))
    if len(live) > (most := MOST_HANDS_ON_FLOPS // len(flops)):
        raise LimitError(
            f"the average over these {len(flops):,} flops is limited to {most:,} combos, "
            f"not {len(live):,}; give a board, or a narrower range"
        )
    layers = [(weight, own.hands.masks()) for weight, own in live.weighted.layers.items()]
    step = _HANDS_A_CHUNK // (len(live) + _HANDS_A_TABLE) + 1

    def weigh_chunk(start: int) -> tuple[Array, Array]:
        part, tallies = slice(start, start + step), []
        for flop, times in zip(flops[part].tolist(), copies[part].tolist(), strict=True):
            found = OmahaBoard(live.game, flop, dead)
            tallies += [found.tally(masks[masks & flop == 0], w * times) for w, masks in layers]
        return _merged(tallies)

    traits, weights = _merged(in_order(weigh_chunk, range(0, len(flops), step), None))
    return traits, weights / comb(spot.live.bit_count() - live.weighted.size, 3)


def _merged(tallies: Iterable[tuple[Array, Array]]) -> tuple[Array, Array]:
    traits, weights = map(np.concatenate, zip(*tallies, strict=True))
    distinct, places = np.unique(traits, return_inverse=True)
    return distinct, np.bincount(places, weights, len(distinct))
