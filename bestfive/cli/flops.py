"""Example: bestfive flops BTN=40% BB=25% --format csv."""

import csv
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..cards.spellings import split_cards
from ..loading import loading
from .options import add_dead, add_format, add_range_game
from .output import announce_compiling, progress
from .players import read_players
from .showing import add_picture, save_picture, show


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("hands", nargs="+", metavar="RANGE", help="a range, or two cards")
    about = "only these flops, such as Kh8h3c As7d2c"
    parser.add_argument("--flops", nargs="+", metavar="FLOP", help=about)
    parser.add_argument("--file", type=Path, help="only the flops in this file, one on each line")
    add_dead(parser)
    add_range_game(parser, omaha=False)
    add_picture(parser)
    add_format(parser, "text", "json", "csv")


def run(options: Namespace) -> None:
    with loading("numpy"):
        from ..study.flop_report import flop_report

    hands, names, _ = read_players(options.hands)
    announce_compiling()
    with progress("Dealing") as advance:
        report = flop_report(
            hands,
            _flops(options),
            options.dead,
            game=options.game,
            names=names,
            ordering=options.ordering,
            progress=advance,
        )
    if options.format != "csv":
        show(report.page, report.to_dict, options)
        return
    save_picture(report.page, options)
    rows = report.records()
    writer = csv.DictWriter(sys.stdout, rows[0], lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)


def _flops(options: Namespace) -> list[str] | None:
    if options.flops is None and options.file is None:
        return None
    flops = []
    for listed in " ".join(options.flops or []).split(","):
        cards = split_cards(listed)
        flops += [" ".join(cards[start : start + 3]) for start in range(0, len(cards), 3)]
    if options.file:
        flops += options.file.read_text("utf-8-sig", "replace").splitlines()
    return [flop for flop in flops if flop.strip()]
