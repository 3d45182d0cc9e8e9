"""Each job at ten times its usual size, beside ten of the usual one."""

import tempfile
from functools import partial
from pathlib import Path

import polars as pl

from bestfive import (
    annotate,
    equity,
    equity_many,
    features,
    holding_many,
    score_many,
    showdown_many,
)

from .measure import (
    BESTFIVE,
    Row,
    best_of,
    deals,
    dealt,
    peak_megabytes,
    process,
    some_range,
    spell,
    write_lines,
)
from .omaha import listed_hands

FLOOR = 0.8  # a larger job's data may fall out of the processor's caches


def on_rows(call, board):
    def prepare(size):
        ids = dealt(size, 2 + board)
        return partial(call, ids[:, :2].copy(), ids[:, 2:].copy(), threads=1)

    return prepare


def showdowns(size):
    ids = dealt(size, 17)
    return partial(showdown_many, ids[:, :12].reshape(-1, 6, 2), ids[:, 12:].copy(), threads=1)


def frame(size):
    ids = dealt(size, 5).tolist()
    cells = {"hole": [spell(row[:2]) for row in ids], "board": [spell(row[2:]) for row in ids]}
    return partial(annotate, pl.DataFrame(cells))


def call_rows():
    six = [some_range() for _ in range(6)]

    def samples(size):
        """The error falls as the square root of the work."""
        return partial(equity, six, exact=False, precision=size**-0.5, threads=1)

    for job, usual, prepare in [
        ("`score_many`", 1_000_000, on_rows(score_many, 5)),
        ("`showdown_many`", 300_000, showdowns),
        ("`holding_many`", 1_000_000, on_rows(holding_many, 3)),
        ("`index_many`", 1_000_000, on_rows(features.index_many, 5)),
        ("`equity_many`, flop", 1000, on_rows(equity_many, 3)),
        ("`strength_many`, flop", 500, on_rows(features.strength_many, 3)),
        ("`annotate`", 300_000, frame),
        ("reading Omaha hands", 2000, listed_hands),
        ("sampling six ranges", 10**8, samples),
    ]:
        prepare(usual)()
        small, large = (best_of(prepare(size), 1) for size in (usual, 10 * usual))
        yield Row(job, large, "ten of the usual", 10 * small, FLOOR)


def file_rows(path):
    fives = [spell(hand, " ") + "\n" for hand in dealt(200_000, 5).tolist()]
    spots = [f"{'|'.join(hands)}/{board}\n" for hands, board in deals(200_000, 2, board=5)]
    for words, lines in (["classify"], fives), (["showdown", "--file"], spots):
        small, large = (
            process(BESTFIVE, *words, write_lines(path, lines, size), times=2)
            for size in (4_000_000, 40_000_000)
        )
        job = f"`{' '.join(words)}`, 40 M lines ({peak_megabytes(BESTFIVE, *words, path)} MB)"
        yield Row(job, large, "ten of the usual", 10 * small, FLOOR)


def rows():
    yield from call_rows()
    with tempfile.TemporaryDirectory() as folder:
        yield from file_rows(Path(folder, "input"))
