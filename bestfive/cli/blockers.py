"""Example: bestfive blockers 25% "flush draw, top pair+" --board Kh 8h 3c."""

from argparse import ArgumentParser, Namespace

from ..study.blockers import blockers
from .options import add_board, add_dead, add_format, add_range_game
from .output import announce_compiling
from .showing import add_picture, show


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("range", metavar="RANGE")
    parser.add_argument("filter", metavar="FILTER", help='the part of it, such as "top pair+"')
    add_board(parser)
    add_dead(parser)
    add_range_game(parser)
    add_picture(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    announce_compiling()
    found = blockers(options.range, options.filter, options.board, options.dead, game=options.game)
    show(found.page, found.to_dict, options)
