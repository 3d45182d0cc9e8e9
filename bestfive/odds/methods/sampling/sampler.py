"""The face of a way to sample."""

from collections.abc import Callable
from typing import NamedTuple

from ....native.types import Array

FINE_PRECISION = 1e-3  # a coarser run is too short to repay a millisecond of setting up
MOST_ROUNDS = 1000  # in a batch


class Chunk(NamedTuple):
    tallies: Array  # one for each batch
    round_squares: float  # the sum of the squares of the weights that the rounds added to those
    redraws: int


class Sampler(NamedTuple):
    batches: int  # in a chunk
    rounds: int  # in a batch
    deals_a_round: float  # on average, where no ranges clash
    sample: Callable[[int], Chunk]  # from the chunk's number
