"""Example: bestfive outs AhKh QsQd --board "2h 7h 9c"."""

from argparse import ArgumentParser, Namespace

from ..study.outs import outs
from .options import add_board, add_dead, add_format, add_game
from .output import announce_compiling, print_json
from .players import read_players
from .slips import refuse_board_as_hand


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("hands", nargs="+", metavar="HAND", help="each player's cards")
    add_board(parser)
    add_dead(parser)
    add_game(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    hands, names, board = read_players(options.hands, options.board)
    refuse_board_as_hand(hands, board, options.game)
    found = outs(hands, board, options.dead, game=options.game, names=names)
    announce_compiling()
    if options.format == "json":
        print_json(found.to_dict())
    else:
        from ..display.outs import show_outs

        show_outs(found, found.equities())
