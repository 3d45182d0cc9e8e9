"""Example: bestfive classify hands.txt. Exits 1 if any line is invalid, 2 if it cannot run."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections import Counter
from typing import Any

from ..files.formats import FORMATS
from ..files.jobs import classify_job
from ..files.labeller import FindLayout
from ..referee import referee_for
from ..rules import Rules
from .guard import warn
from .labelling import label_files
from .options import add_format, add_rules
from .summary import report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="none, or -, is standard input")
    add_rules(parser)
    add_format(parser, *FORMATS)
    parser.add_argument("--summary", action="store_true", help="count the categories instead")
    table = parser.add_mutually_exclusive_group()
    table.add_argument("--columns", help="the card columns of a CSV or TSV: hole,board or 2-6")
    table.add_argument("--uci", action="store_true", help="rows of the UCI Poker Hand data set")


def run(options: Namespace) -> int:
    referee = referee_for("holdem", options.rules)
    form = "summary" if options.summary else options.format
    layout = _layout(options)
    labeller = label_files(classify_job(referee), options.files or ["-"], form, layout)
    if (
        labeller.invalid
        and not layout
        and any(name.endswith(("csv", "tsv")) for name in options.files)
    ):
        warn("if the file has other columns too, name those with cards in --columns")
    if options.summary:
        rows = _summary(labeller.tallies, referee.game.halves[0])
        report(rows, "hands", labeller.tallies.total(), labeller.invalid, options.format)
    return 1 if labeller.invalid else 0


def _layout(options: Namespace) -> FindLayout | None:
    if options.columns is None and not options.uci:
        return None
    from ..files.header import find_table, parse_columns

    wanted = None if options.uci else parse_columns(options.columns)
    return lambda head, final: find_table(head, wanted, final)


def _summary(tallies: Counter[Any], rules: Rules) -> list[dict[str, Any]]:
    from ..frequencies import expected_shares

    counts, sizes = Counter[Any](), Counter[int]()
    for (category, size), count in tallies.items():
        counts[category] += count
        sizes[size] += count
    total, expected = sizes.total() or 1, expected_shares(sizes, rules)
    return [
        {
            "category": c.label,
            "count": counts[c],
            "share": counts[c] / total,
            "expected": expected[c],
        }
        for c in rules.best_first
    ]
