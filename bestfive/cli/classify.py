"""Example: bestfive classify hands.txt. Exits 1 if any line is invalid, 2 if it cannot run."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from collections import Counter
from typing import Any

from ..cards.spellings import is_cards
from ..errors import PokerError, quoted
from ..files.classify import classify_job
from ..files.formats import FORMATS, NO_CATEGORY
from ..files.labeller import FindTable, Labeller
from ..files.rows import Status
from ..games import Game
from ..hands.game_scorer import game_scorer
from ..rules import Rules
from .guard import warn
from .labelling import label_files
from .options import add_encoding, add_format, add_game, add_rules


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="none, or -, is standard input")
    add_game(parser)
    add_rules(parser)
    add_format(parser, *FORMATS)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--summary", action="store_true", help="count the categories instead")
    output.add_argument(
        "--add", action="append", metavar="LIST", help="more columns: made,draws,extras,equity"
    )
    table = parser.add_mutually_exclusive_group()
    table.add_argument(
        "--columns",
        action="append",
        help="the card columns of a CSV or TSV, hole cards first: hole,board or 2-6",
    )
    table.add_argument("--uci", action="store_true", help="rows of the UCI Poker Hand data set")
    add_encoding(parser)


def run(options: Namespace) -> int:
    _refuse_cards_as_files(options.files)
    scorer = game_scorer(options.game, options.rules)
    form = "summary" if options.summary else options.format
    find_table = _table_finder(options, scorer.game)
    files = options.files or ["-"]
    job = classify_job(scorer)
    if options.add:
        from ..files.additions import with_additions

        job = with_additions(job, ",".join(options.add))
    labeller = label_files(job, files, form, find_table, options.encoding)
    invalid = labeller.statuses[Status.INVALID]
    if invalid and not find_table and any(name.lower().endswith(("csv", "tsv")) for name in files):
        warn("if the file has other columns too, name those with cards in --columns")
    if options.summary:
        from .summary import report

        rows = _summary(labeller, scorer.game)
        report(rows, "hands", sum(row["count"] for row in rows), invalid, options.format)
    return 1 if invalid else 0


def _refuse_cards_as_files(names: list[str]) -> None:
    cards = " ".join(name for name in names if not os.path.exists(name) and is_cards(name))
    if cards.strip():
        raise PokerError(
            f"no file is named {quoted(cards)}; to classify those cards, "
            f'run: echo "{cards}" | bestfive classify'
        )


def _table_finder(options: Namespace, game: Game) -> FindTable | None:
    if options.columns is None and not options.uci:
        return None
    from ..files.columns import parse_columns
    from ..files.header import find_table

    wanted = None if options.uci else parse_columns(",".join(options.columns))
    return lambda head, final: find_table(head, wanted, game, final)


def _summary(labeller: Labeller, game: Game) -> list[dict[str, Any]]:
    """Shares are of the hands that have a category, as are those expected of fair deals."""
    from ..hands.frequencies import expected_shares

    counts, sizes = Counter[Any](), Counter[int]()
    for (category, size), count in labeller.tallies.items():
        counts[category] += count
        sizes[size] += count
    rules = game.halves[0]
    rows: list[dict[str, Any]] = [
        {"category": c.label, "count": counts[c], "share": counts[c] / (sizes.total() or 1)}
        for c in rules.best_first
    ]
    if not game.must_play and isinstance(rules, Rules):  # the counts are of any five that may play
        expected = expected_shares(sizes, rules)
        for row, category in zip(rows, rules.best_first, strict=True):
            row["expected"] = expected[category]
    if preflop := labeller.statuses[Status.PREFLOP]:
        rows.append(dict.fromkeys(rows[0]) | {"category": NO_CATEGORY, "count": preflop})
    return rows
