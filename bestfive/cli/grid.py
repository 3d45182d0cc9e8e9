"""Example: bestfive range "22+,ATs+,KQs,AJo+" --against "TT+,AK" --svg heat.svg."""

import os
import tempfile
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..cards import CARDS, card_ids, card_text
from ..errors import PokerError
from ..pictures import grid_svg
from ..range_text import GRID
from ..ranges import Range
from .options import add_board, add_dead, add_format
from .output import announce_compiling, print_json, progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("range", metavar="RANGE")
    parser.add_argument("--against", metavar="RANGE", help="draw each hand's equity against this")
    add_board(parser)
    add_dead(parser)
    parser.add_argument("--svg", type=Path, metavar="FILE", help="also save the chart as a picture")
    add_format(parser)


def run(options: Namespace) -> None:
    announce_compiling()
    held = Range(options.range)
    values, legend = held.starting_hands(), "weight"
    titles = [str(held), held.summary]
    answer: dict[str, object] = {"range": str(held), "combos": len(held), "weights": values}
    if options.against is not None:
        from ..odds.chances import equity

        with progress("Dealing") as advance:
            result = equity(
                [held, options.against], options.board, options.dead, exact=True, progress=advance
            )
            values, legend = result.starting_hands(progress=advance), "equity"
        total, against = result.players[0].equity, result.labels[1]
        board = card_text(CARDS[card] for card in card_ids(options.board))
        titles.append(f"{total:.2%} equity{f' on {board}' if board else ''} against {against}")
        answer |= {"against": against, "equity": total, "equities": values}
    elif options.board or options.dead:
        raise PokerError("--board and --dead go with --against")
    if options.svg:
        _save(options.svg, grid_svg(GRID, values, titles, legend))
    if options.format == "json":
        print_json(answer)
    else:
        from ..display.odds import show_chart

        show_chart(values, titles, legend)


def _save(path: Path, text: str) -> None:
    """Write a file whole or not at all."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_text(text, "utf-8")
            return
        target = path.resolve()
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            partial = Path(folder, "partial")
            partial.write_text(text, "utf-8")
            os.replace(partial, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
