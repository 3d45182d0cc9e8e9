"""Example: bestfive showdown AhKd AsQc --board "Ac 7d 2h 9s 4c".
In a file, each line is a deal: Ah Kd | As Qc / Ac 7d 2h 9s 4c.
"""

import os
from argparse import ArgumentParser, Namespace
from collections import Counter
from typing import Any

from ..cards import card_text
from ..errors import PokerError
from ..files.formats import FORMATS
from ..files.jobs import showdown_job
from ..referee import referee_for
from ..winners import showdown
from .labelling import label_files
from .options import add_board, add_format, add_game, add_rules
from .output import print_json
from .summary import report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("hands", nargs="*", metavar="HAND", help="one for each player")
    add_board(parser)
    add_game(parser)
    add_rules(parser)
    parser.add_argument("--file", help="settle a deal on each line; - is standard input")
    add_format(parser, *FORMATS)
    parser.add_argument("--summary", action="store_true", help="count a file's winners instead")


def run(options: Namespace) -> int:
    if options.file is not None:
        return _run_file(options)
    if options.summary or options.format in ("csv", "jsonl"):
        raise PokerError("--summary, csv and jsonl go with --file")
    if len(options.hands) == 1 and os.path.exists(options.hands[0]):
        raise PokerError("give a file of deals with --file")
    result = showdown(options.hands, options.board, rules=options.rules, game=options.game)
    if options.format == "json":
        answer = {
            "board": card_text(result.board),
            "winners": result.winners,
            "reason": result.reason,
        }
        if result.low:
            answer |= {"high_winners": result.high.winners, "low_winners": result.low.winners}
        print_json(answer | {"players": result.records()})
    else:
        from ..display.hands import show_showdown

        show_showdown(result)
    return 0


def _run_file(options: Namespace) -> int:
    if options.hands or options.board:
        raise PokerError("with --file, the hands and the board come from the file")
    job = showdown_job(referee_for(options.game, options.rules))
    labeller = label_files(job, [options.file], "summary" if options.summary else options.format)
    if options.summary:
        players, wins = 2, Counter[Any]()
        for (seats, winner), count in labeller.tallies.items():
            players = max(players, seats)
            wins[winner] += count
        verb = "scoops" if len(job.referee.scorers) == 2 else "wins"
        counts = {f"Player {p + 1} {verb}": wins[p] for p in range(players)} | {"Split": wins[None]}
        total = wins.total()
        rows = [{"result": r, "count": n, "share": n / (total or 1)} for r, n in counts.items()]
        report(rows, "deals", total, labeller.invalid, options.format)
    return 1 if labeller.invalid else 0
