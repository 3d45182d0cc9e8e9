"""Example: bestfive outs AhKh QsQd --board "2h 7h 9c"."""

from argparse import ArgumentParser, Namespace

from ..cards.card import Card, card_text
from ..hands.players import who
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
    hands, names = read_players(options.hands)
    refuse_board_as_hand(hands, options.board, options.game)
    found = outs(hands, options.board, options.dead, game=options.game, names=names)
    announce_compiling()
    equities = found.equities()
    if options.format == "json":
        players = [
            {
                **who(found.names, player),
                "wins": card_text(wins).split(),
                "ties": card_text(ties).split(),
                "shares": _by_name(found.shares(player)),
            }
            for player, (wins, ties) in enumerate(found)
        ]
        after = _by_name(equities)
        print_json({"players": players, "outs": found.records(), "first_equity_after": after})
    else:
        from ..display.odds import show_outs

        show_outs(found, equities)


def _by_name(figures: dict[Card, float]) -> dict[str, float]:
    return {card_text([card]): figure for card, figure in figures.items()}
