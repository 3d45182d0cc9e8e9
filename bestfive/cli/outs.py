"""Example: bestfive outs AhKh QsQd --board 2h 7h 9c, or with ranges in place of the hands."""

from argparse import ArgumentParser, Namespace

from ..loading import loading
from ..study.outs import outs
from .options import add_board, add_dead, add_format, add_game, add_ordering
from .output import announce_compiling, print_json, progress
from .players import Players, read_players
from .showing import add_picture, save_picture, show
from .slips import refuse_board_as_hand


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("hands", nargs="+", metavar="HAND", help="cards, a range, or random")
    add_board(parser)
    add_dead(parser)
    add_game(parser)
    add_ordering(parser)
    add_picture(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    players = read_players(options.hands, options.board)
    refuse_board_as_hand(players.hands, players.board, options.game)
    announce_compiling()
    with loading("numpy"):
        from ..odds.reading import are_known

    if are_known(players.hands, options.game):
        _show_outs(players, options)
    else:
        _show_hotness(players, options)


def _show_outs(players: Players, options: Namespace) -> None:
    found = outs(players.hands, players.board, options.dead, game=options.game, names=players.names)
    save_picture(lambda: found.hotness().page(), options)
    if options.format == "json":
        print_json(found.to_dict())
    else:
        from ..display.outs import show_outs

        show_outs(found, options.title)


def _show_hotness(players: Players, options: Namespace) -> None:
    with loading("numpy"):
        from ..study.hotness import hotness

    with progress("Dealing") as advance:
        found = hotness(
            players.hands,
            players.board,
            options.dead,
            game=options.game,
            names=players.names,
            ordering=options.ordering,
            progress=advance,
        )
    show(found.page, found.to_dict, options)
