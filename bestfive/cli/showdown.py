"""Example: bestfive showdown Ann=AhKd vs Bo=AsQc --board Ac 7d 2h 9s 4c.
In a file, each line is a deal: Ah Kd | As Qc / Ac 7d 2h 9s 4c.
"""

import os
from argparse import ArgumentParser, Namespace
from collections import Counter

from ..errors import PokerError
from ..files.formats import FORMATS
from ..files.rows import Status
from ..files.showdowns import Outcome, showdown_job
from ..hands.game_scorer import game_scorer
from ..hands.showdown import showdown
from .labelling import label_files
from .options import add_board, add_encoding, add_format, add_game, add_rules, add_second_board
from .output import print_json
from .players import read_players
from .slips import refuse_board_as_hand
from .summary import report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("hands", nargs="*", metavar="HAND", help="AhKd, Ann=AhKd, or with no suits")
    add_board(parser)
    add_second_board(parser)
    add_game(parser)
    add_rules(parser)
    parser.add_argument(
        "--file", action="append", help="settle a deal on each line; - is standard input"
    )
    add_format(parser, *FORMATS)
    parser.add_argument("--summary", action="store_true", help="count a file's winners instead")
    add_encoding(parser)


def run(options: Namespace) -> int:
    if options.file:
        return _run_files(options)
    if options.summary or options.encoding or options.format in ("csv", "jsonl"):
        raise PokerError("--summary, --encoding, csv and jsonl go with --file")
    if len(options.hands) == 1 and os.path.exists(options.hands[0]):
        raise PokerError("give a file of deals with --file")
    hands, names, board = read_players(options.hands, options.board)
    if len(hands) == 1 and len(options.hands) > 1:
        raise PokerError("put vs between the hands: Ah Kd vs As Qc")
    refuse_board_as_hand(hands, board, options.game)
    result = showdown(
        hands,
        board,
        rules=options.rules,
        game=options.game,
        names=names,
        second_board=options.second_board,
    )
    if options.format == "json":
        print_json(result.to_dict())
    else:
        from ..display.showdown import show_showdown

        show_showdown(result)
    return 0


def _run_files(options: Namespace) -> int:
    if options.hands or options.board or options.second_board is not None:
        raise PokerError("with --file, the hands and the board come from the file")
    scorer = game_scorer(options.game, options.rules)
    form = "summary" if options.summary else options.format
    labeller = label_files(showdown_job(scorer.game), options.file, form, encoding=options.encoding)
    invalid = labeller.statuses[Status.INVALID]
    if options.summary:
        counts = _results(labeller.tallies, "scoops" if len(scorer.scorers) == 2 else "wins")
        total = labeller.tallies.total()
        rows = [{"result": r, "count": n, "share": n / (total or 1)} for r, n in counts.items()]
        report(rows, "deals", total, invalid, options.format)
    return 1 if invalid else 0


def _results(outcomes: Counter[Outcome], wins: str) -> dict[str, int]:
    """How often each player won, with the deals that are not over counted apart."""
    seats = sorted({(seat, name) for o in outcomes for seat, name in enumerate(o.names)})
    names = [name for _, name in seats] or ["Player 1", "Player 2"]
    results: dict[str, int] = {}
    for finished in sorted({outcome.finished for outcome in outcomes} or {True}, reverse=True):
        verb, shared = (wins, "Split") if finished else ("leads", "Level")
        results |= {f"{name} {verb}": 0 for name in names} | {shared: 0}
        for outcome, count in outcomes.items():
            if outcome.finished == finished:
                alone = outcome.scoop is not None and outcome.names[outcome.scoop]
                results[f"{alone} {verb}" if alone else shared] += count
    return results
