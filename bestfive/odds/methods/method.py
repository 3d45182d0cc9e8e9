"""The face that every method has, and what methods share."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np

from ...native.pots import COLUMNS
from ...native.threads import Progress as Progress
from ...native.threads import run_chunks
from ...native.types import Array
from ..spot import Spot

USUAL_PRECISION = 1e-4
CHUNK_SECONDS = 0.003  # of work between two chances for Ctrl-C


class Settings(NamedTuple):
    """How to run. The last two are for sampling, and a seed is anything with a stable `repr`."""

    threads: int | None = None
    progress: Progress = None
    precision: float = USUAL_PRECISION
    seed: object = None  # None for the system's entropy

    def for_case(self, *case: int) -> Settings:
        """For one of many spots, which must not share their random numbers."""
        return self if self.seed is None else self._replace(seed=(self.seed, *case))

    def for_part(self, done: int, parts: int) -> Settings:
        """For one of so many equal parts of a job, whose progress is told as that of the whole."""
        progress = self.progress
        return self._replace(progress=progress and (lambda own: progress((done + own) / parts)))


class Answer(NamedTuple):
    tally: Array  # a row for each player, with the columns that `native/pots.py` names
    errors: Array | None = None  # each player's standard error; None if the tally is exact


class Method(Protocol):
    """A module that works out equity."""

    def applies(self, spot: Spot) -> bool: ...

    def seconds(self, spot: Spot) -> float:
        """A rough time on one core. It is fixed, so that no machine or load changes a plan."""

    def run(self, spot: Spot, settings: Settings) -> Answer: ...


def empty_tally(players: int) -> Array:
    return np.zeros((players, COLUMNS))


def add_up(
    work: Callable[[int], tuple[Array, ...]], chunks: range, threads: int | None, progress: Progress
) -> tuple[Array, ...]:
    """Chunks add in order, so the sums are the same to the last bit on any number of threads."""
    totals: tuple[Array, ...] = ()

    def add(result: tuple[Array, ...]) -> None:
        nonlocal totals
        totals = tuple(map(np.add, totals, result)) if totals else result

    run_chunks(work, chunks, threads, progress, add)
    return totals
