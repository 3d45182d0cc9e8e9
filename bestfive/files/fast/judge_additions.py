"""The keys of the columns in `files/additions.py`, for hands that have been judged."""

import numpy as np

from ...frames.streets import Streets
from ..additions import MILLION
from ..job import Job
from ..keys import EQUITY, HOLDING
from .batch import INVALID, NO_BOARD, PREFLOP, VALID, Batch


def add_keys(job: Job, batch: Batch, rows: int) -> None:
    statuses, keys = batch.statuses[:rows], batch.keys[:, :rows]
    holes, boards = batch.holes[:rows, 0], batch.boards[:rows]
    statuses[(statuses == VALID) & (boards == NO_BOARD)] = INVALID
    if HOLDING.keys() & job.added:
        for field, values in Streets(holes, boards, statuses == VALID).holdings(job.game).items():
            keys[HOLDING[field].place] = values
    if "equity" in job.added:
        found = Streets(holes, boards, (statuses == VALID) | (statuses == PREFLOP)).equities()
        first, last = EQUITY
        keys[first.place], keys[last.place] = np.divmod(np.rint(found * MILLION), last.bound)
