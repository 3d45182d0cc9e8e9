"""There is no betting and nothing to choose: Enter turns the next cards."""

from argparse import ArgumentParser, Namespace

from ..holdem import deal_rounds, play_poker, street_odds
from .options import add_format
from .output import announce_compiling, print_json


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, help="the same seed deals the same cards")
    parser.add_argument("--rounds", type=int, default=1, metavar="N", help="play N, with a tally")
    parser.add_argument("--hide", action="store_true", help="computer's cards face down to the end")
    parser.add_argument("--odds", action="store_true", help="show the chances after each street")
    parser.add_argument("--no-pause", action="store_true", help="do not wait for Enter")
    add_format(parser)


def run(options: Namespace) -> None:
    if options.odds:
        announce_compiling()
    if options.format == "json":
        print_json(
            [
                deal.to_dict() | ({"odds": street_odds(deal, options.hide)} if options.odds else {})
                for deal in deal_rounds(options.rounds, options.seed)
            ]
        )
        return
    play_poker(
        seed=options.seed,
        rounds=options.rounds,
        hide=options.hide,
        odds=options.odds,
        pause=not options.no_pause,
    )
