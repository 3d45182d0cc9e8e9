"""Example: bestfive odds AhKh --board "2h 7h 9c"."""

from argparse import SUPPRESS, ArgumentParser, Namespace

from ..errors import PokerError
from ..loading import loading
from ..ranges.range import Range
from .options import add_board, add_dead, add_format, add_range_game
from .output import announce_compiling, print_json
from .players import read_players
from .slips import refuse_board_as_hand


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "hand", metavar="HAND", help="hole cards, with ? for an unknown one, or a range"
    )
    parser.add_argument("strays", nargs="*", default=[], help=SUPPRESS)
    add_board(parser)
    add_dead(parser)
    add_range_game(parser)
    add_format(parser)


def run(options: Namespace) -> None:
    hands, _, board = read_players([options.hand, *options.strays], options.board)
    if len(hands) != 1:
        refuse_board_as_hand(hands, board, options.game)
        raise PokerError('odds are for one hand or range; put it in quotes: "QQ+, AKs"')
    with loading("numpy"):
        from ..study.category_odds import category_odds

    announce_compiling()
    hand = Range(hands[0], options.game, ordering=options.ordering) if "%" in hands[0] else hands[0]
    odds = category_odds(hand, board, options.dead, game=options.game)
    if options.format == "json":
        print_json(odds.to_dict())
    else:
        from ..display.shares import show_shares

        rows = [{"category": category.label, "chance": chance} for category, chance in odds.items()]
        show_shares(rows, "chance", "(exact, by the river)")
