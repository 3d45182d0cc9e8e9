"""Labelling a file on both paths, and in blocks of several sizes."""

import io

import pytest

from bestfive.files import blocks, labeller
from bestfive.files.header import find_table, parse_columns
from bestfive.files.jobs import classify_job
from bestfive.referee import referee_for

ROYAL = "As Ks Qs Js Ts"


def label(data, form="text", job=None, columns=None, block_sizes=(1 << 20, 61)):
    """The output, reports and tallies, once they are seen to be the same by every route."""
    data = data.encode() if isinstance(data, str) else data
    wanted = parse_columns(columns) if columns not in (None, "uci") else None
    layout = columns and (lambda head, final: find_table(head, wanted, final))
    results = []
    with pytest.MonkeyPatch.context() as patch:
        for threshold, size in [
            (10**12, block_sizes[0]),
            *((0, s) for s in block_sizes),
            (10**12, block_sizes[-1]),
        ]:
            patch.setattr(labeller, "COMPILE_FROM", threshold)
            patch.setattr(blocks, "BLOCK_SIZE", size)
            out, reports = io.BytesIO(), []
            run = labeller.Labeller(
                job or classify_job(referee_for("holdem")), form, out.write, reports.append, layout
            )
            list(run.run(io.BytesIO(data), "f"))
            results.append((out.getvalue().decode().split("\n"), reports, run.tallies, run.invalid))
    for other in results[1:]:
        assert other == results[0]
    return "\n".join(results[0][0]), *results[0][1:3]
