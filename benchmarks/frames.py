"""Columns added to frames and to tables."""

import tempfile
from functools import partial
from pathlib import Path

import pandas as pd
import polars as pl
import pyarrow as pa

from bestfive import annotate

from .measure import BESTFIVE, RANDOM, Row, best_of, dealt, process, spell, write_lines

ROWS = 1_000_000


def rows():
    deals = dealt(ROWS, 7).tolist()
    ends = (2 + RANDOM.choice([0, 3, 4, 5], ROWS)).tolist()
    holes = [spell(ids[:2], " ") for ids in deals]
    boards = [spell(ids[2:end], " ") or None for ids, end in zip(deals, ends, strict=True)]
    for name, make in ("pandas", pd.DataFrame), ("Polars", pl.DataFrame), ("Arrow", pa.table):
        seconds = best_of(partial(annotate, make({"hole": holes, "board": boards})))
        yield Row(f"`annotate`, 1 M rows of {name} at mixed streets", seconds)

    spoilt = boards.copy()  # by a word that is no card, or by a repeat
    spoilt[::4] = [f"{board or ''} Kx" for board in boards[::4]]
    spoilt[1::4] = [spell(ids[1:6], " ") for ids in deals[1::4]]
    frame = pa.table({"hole": holes, "board": spoilt})
    yield Row("the same, with half of the rows bad", best_of(partial(annotate, frame)))

    with tempfile.TemporaryDirectory() as folder:
        lines = [f"{hole},{board or ''}\n" for hole, board in zip(holes, boards, strict=True)]
        path = write_lines(Path(folder, "hands.csv"), lines, 5 * ROWS, "hole,board\n")
        command = BESTFIVE, "classify", path, "--columns", "hole,board", "--format", "csv"
        ours, plain = process(*command, "--add", "made,draws"), process(*command)
        yield Row("`classify --add made,draws`, 5 M rows", ours, "without `--add`", plain)
