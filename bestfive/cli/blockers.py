"""Example: bestfive blockers 25% "flush draw, top pair+" --board Kh 8h 3c."""

from argparse import ArgumentParser, Namespace

from ..errors import PokerError
from ..ranges.range import Range
from ..study.blockers import blockers
from .options import add_board, add_dead, add_format, add_range_game
from .output import announce_compiling
from .players import read_players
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
    players = read_players([options.range], options.board)
    if not players.board:
        raise PokerError("blockers need a --board")
    announce_compiling()
    held = Range(players.hands[0], options.game, ordering=options.ordering)
    found = blockers(held, options.filter, players.board, options.dead)
    show(lambda: found.page().named(players.names[0]), found.to_dict, options)
