"""Example: bestfive range "22+,ATs+,KQs,AJo+" --against "TT+,AK" --svg heat.svg."""

import os
import shutil
import tempfile
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from ..cards.card import CARDS, card_text
from ..cards.reading import card_ids
from ..errors import PokerError, quoted
from ..games import GAMES
from ..loading import loading
from ..pictures.svg import grid_svg
from ..ranges.chart import grid_for
from ..ranges.range import Range
from .options import add_board, add_dead, add_format, add_game
from .output import announce_compiling, print_json, progress


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("range", metavar="RANGE")
    parser.add_argument("--against", metavar="RANGE", help="draw each hand's equity against this")
    add_board(parser)
    add_dead(parser)
    add_game(parser, *(name for name, game in GAMES.items() if game.hole_cards == (2,)))
    parser.add_argument(
        "--svg", type=_svg_path, metavar="FILE", help="also save the chart as an SVG picture"
    )
    add_format(parser)


def _svg_path(text: str) -> Path:
    """A name with no extension will do, as /dev/stdout has none."""
    path = Path(text)
    if path.suffix.lower() not in ("", ".svg"):
        better = quoted(path.with_suffix(".svg").name)
        raise ArgumentTypeError(f"the picture is SVG, not {quoted(path.suffix)}; name it {better}")
    return path


def run(options: Namespace) -> None:
    held = Range(options.range, options.game)
    values, legend = held.starting_hands(), "weight"
    titles = [str(held), held.summary]
    answer = held.to_dict()
    if options.against is not None:
        with loading("numpy"):
            from ..odds.equity import equity

        announce_compiling()
        with progress("Dealing") as advance:
            result = equity(
                [held, options.against],
                options.board,
                options.dead,
                game=held.game,
                exact=True,
                progress=advance,
            )
            values, legend = result.starting_hands(progress=advance), "equity"
        total, against = result.players[0].equity, result.labels[1]
        board = card_text(CARDS[card] for card in card_ids(options.board))
        titles.append(f"{total:.2%} equity{f' on {board}' if board else ''} against {against}")
        answer |= {"against": against, "equity": total, "equities": values}
    elif options.board or options.dead:
        raise PokerError("--board and --dead go with --against")
    grid = grid_for(held.game.deck)
    if options.svg:
        _save(options.svg, grid_svg(grid, values, titles, legend))
    if options.format == "json":
        print_json(answer)
    else:
        from ..display.chart import show_chart

        show_chart(grid, values, titles, legend)


def _save(path: Path, text: str) -> None:
    """Write a file whole or not at all. One that is replaced keeps its mode."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            path.write_text(text, "utf-8")
            return
        target = path.resolve()
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            partial = Path(folder, "partial")
            partial.write_text(text, "utf-8")
            if target.exists():
                shutil.copymode(target, partial)
            os.replace(partial, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
