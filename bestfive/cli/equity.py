"""Example: bestfive equity AhKh "QQ+,AKs" --board "Qh 7h 2c". Use ? for an unknown card."""

from argparse import ArgumentParser, Namespace

from ..errors import LimitError
from ..games import MOST_PLAYERS
from ..loading import loading
from .options import add_board, add_dead, add_format, add_game, add_ordering, add_second_board
from .output import announce_compiling, print_json, progress
from .players import read_players
from .slips import refuse_board_as_hand, refuse_players_in_one, refuse_range_in_pieces


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("hands", nargs="+", metavar="HAND", help="cards, a range, or random")
    add_board(parser)
    add_second_board(parser)
    add_dead(parser)
    add_game(parser)
    add_ordering(parser)
    parser.add_argument(
        "--opponents", type=int, metavar="N", help="add N random hands (1 for a lone hand)"
    )
    parser.add_argument("--exact", action="store_true", help="count every deal, even if it is slow")
    parser.add_argument(
        "--precision", type=float, default=1e-4, help="standard error when sampling (0.0001)"
    )
    parser.add_argument("--seed", type=int, help="the same seed gives the same sample")
    parser.add_argument("--threads", type=int, metavar="N", help="at most N; all cores by default")
    add_format(parser)


def run(options: Namespace) -> None:
    hands, names, board = read_players(options.hands, options.board)
    opponents = int(len(hands) == 1) if options.opponents is None else options.opponents
    if not 0 <= opponents < MOST_PLAYERS:
        raise LimitError(f"there may be 0 to {MOST_PLAYERS - 1} random opponents, not {opponents}")
    refuse_range_in_pieces(hands)
    refuse_board_as_hand(hands, board, options.game)
    if len(hands) == 1 and options.opponents is None:
        refuse_players_in_one(hands[0], options.game)
    with loading("numpy"):
        from ..odds.equity import equity

    announce_compiling()
    with progress("Dealing") as advance:
        result = equity(
            hands + ["random"] * opponents,
            board,
            options.dead,
            game=options.game,
            names=names + [""] * opponents,
            ordering=options.ordering,
            second_board=options.second_board,
            exact=options.exact or None,
            precision=options.precision,
            seed=options.seed,
            threads=options.threads,
            progress=advance,
        )
    if options.format == "json":
        print_json(result.to_dict())
    else:
        from ..display.equity import show_equity

        show_equity(result)
