"""Example: bestfive outs AhKh QsQd --board "2h 7h 9c"."""

from argparse import ArgumentParser, Namespace

from ..cards import card_text
from ..odds.next_cards import outs
from .options import add_board, add_dead, add_format, add_game
from .output import announce_compiling, print_json


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("hands", nargs="+", metavar="HAND", help="each player's cards")
    add_board(parser)
    add_dead(parser)
    add_game(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    found = outs(options.hands, options.board, options.dead, game=options.game)
    announce_compiling()
    equities = found.equities()
    if options.format == "json":
        players = [
            {name: card_text(cards).split() for name, cards in player._asdict().items()}
            for player in found
        ]
        after = {card_text([card]): equity for card, equity in equities.items()}
        print_json({"players": players, "outs": found.records(), "first_equity_after": after})
    else:
        from ..display.odds import show_outs

        show_outs(found, equities)
