"""Columns added to frames and to tables."""

import tempfile
from functools import partial
from pathlib import Path

import pandas as pd
import polars as pl
import pyarrow as pa

from bestfive import annotate

from .measure import BESTFIVE, RANDOM, Row, beside, best_of, dealt, process, spell, write_lines

ROWS = 1_000_000


def timed(frame, **options):
    return best_of(partial(annotate, frame, **options))


def rows():
    deals = dealt(ROWS, 7).tolist()
    ends = (2 + RANDOM.choice([0, 3, 4, 5], ROWS)).tolist()
    holes = [spell(ids[:2], " ") for ids in deals]
    boards = [spell(ids[2:end], " ") or None for ids, end in zip(deals, ends, strict=True)]
    text = {"hole": holes, "board": boards}
    for name, make in ("pandas", pd.DataFrame), ("Arrow", pa.table), ("Polars", pl.DataFrame):
        seconds = timed(make(text))
        yield Row(f"`annotate`, 1 M rows of {name} at mixed streets", seconds)

    spoilt = boards.copy()  # by a word that is no card, or by a repeat
    spoilt[::4] = [f"{board or ''} Kx" for board in boards[::4]]
    spoilt[1::4] = [spell(ids[1:6], " ") for ids in deals[1::4]]
    lists = {"hole": [ids[:2] for ids in deals], "board": [ids[2:] for ids in deals]}
    columns = dict(zip("abcdefg", zip(*deals, strict=True), strict=True))
    yield from beside("text in Polars", seconds, {
        "half of the rows bad": timed(pl.DataFrame(text | {"board": spoilt})),
        "lists of ids": timed(pl.DataFrame(lists)),
        "a column for each id": timed(pl.DataFrame(columns), hole=[*"ab"], board=[*"cdefg"]),
    })  # fmt: skip

    with tempfile.TemporaryDirectory() as folder:
        lines = [f"{hole},{board or ''}\n" for hole, board in zip(holes, boards, strict=True)]
        path = write_lines(Path(folder, "hands.csv"), lines, 5 * ROWS, "hole,board\n")
        command = BESTFIVE, "classify", path, "--columns", "hole,board", "--format", "csv"
        ours, plain = process(*command, "--add", "made,draws"), process(*command)
        yield Row("`classify --add made,draws`, 5 M rows", ours, "without `--add`", plain)
