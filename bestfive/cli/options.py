"""Options that several commands share."""

from argparse import ArgumentParser

from ..games import GAMES
from ..rules import RULES


def add_format(parser: ArgumentParser, *formats: str) -> None:
    parser.add_argument("--format", choices=formats or ("text", "json"), default="text")


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", choices=RULES, metavar="RULES", help=", ".join(RULES))


def add_game(parser: ArgumentParser, *games: str) -> None:
    names = games or tuple(GAMES)
    parser.add_argument(
        "--game", choices=names, default="holdem", metavar="GAME", help=", ".join(names)
    )


def add_board(parser: ArgumentParser) -> None:
    parser.add_argument("--board", default="", metavar="CARDS", help='the shared cards: "2c 7d 9h"')


def add_dead(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--dead", default="", metavar="CARDS", help="cards that are out of the deck"
    )
