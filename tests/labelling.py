"""Labelling a file on both paths, and in blocks of several sizes."""

import io
from collections import Counter
from typing import NamedTuple

import pytest

from bestfive.files import labeller
from bestfive.files.classify import classify_job
from bestfive.files.columns import parse_columns
from bestfive.files.fast.path import CompiledPath
from bestfive.files.header import find_table
from bestfive.files.python_path import PythonPath
from bestfive.files.showdowns import showdown_job
from bestfive.files.source import read_blocks
from bestfive.hands.game_scorer import game_scorer

ROYAL = "As Ks Qs Js Ts"


class Labels(NamedTuple):
    out: str
    reports: list[str]
    tallies: Counter
    statuses: Counter
    by_python: int = 0  # rows that the compiled path handed over, once it knew their words

    @property
    def lines(self):
        return self.out.split("\n")[:-1]


class Pipe(io.BytesIO):
    def __init__(self, data, size):
        super().__init__(data)
        self.size = size

    def read1(self, size):
        return self.read(self.size)


def deals(game="holdem", rules=None):
    return showdown_job(game_scorer(game, rules).game)


def hands(game="holdem", rules=None):
    return classify_job(game_scorer(game, rules))


def label(data, form="text", job=None, columns=None, block_sizes=(1 << 20, 61), encoding=None):
    """What a file gives, once that is seen to be the same by every route."""
    data = data.encode() if isinstance(data, str) else data
    job = job or hands()
    wanted = parse_columns(columns) if columns not in (None, "uci") else None
    finder = columns and (lambda head, final: find_table(head, wanted, job.game, final))

    def run(path, size, times=1):
        """The last of some runs over the data, with the other path out of reach."""
        out, reports, by_python = io.BytesIO(), [], []
        run = labeller.Labeller(job, form, out.write, reports.append, finder)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(labeller, "COMPILE_FROM", 0 if path is CompiledPath else 10**12)
            patch.delattr(PythonPath if path is CompiledPath else CompiledPath, "label")
            ask = CompiledPath._ask_python
            patch.setattr(CompiledPath, "_ask_python", lambda *a: by_python.append(ask(*a)))
            for time in range(times):
                if time:
                    out.seek(0), out.truncate(), by_python.clear()
                    run.tallies.clear(), run.statuses.clear()
                    run._header, run._reasons_left = None, 0
                list(run.run(read_blocks(Pipe(data, size), encoding, run.is_utf8), "f"))
        return Labels(out.getvalue().decode(), reports, +run.tallies, +run.statuses, len(by_python))

    expected = run(PythonPath, block_sizes[0])
    others = [run(PythonPath, block_sizes[-1]), *(run(CompiledPath, size) for size in block_sizes)]
    # The second time over, the kernels know all the words, and need ask for no reasons.
    others.append(run(CompiledPath, block_sizes[0], times=2))
    for other in others:
        for line, wanted in zip(other.lines, expected.lines, strict=False):
            assert line == wanted
        assert (len(other.out), *other[1:4]) == (len(expected.out), *expected[1:4])
    return others[-1]
