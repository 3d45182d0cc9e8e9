"""Options that several commands share."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from typing import Any

from ..games import GAMES
from ..notation import is_cards, split_cards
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


class _AddCards(Action):
    """An option that is given twice loses no cards."""

    def __call__(
        self, parser: ArgumentParser, namespace: Namespace, values: Any, option_string: Any = None
    ) -> None:
        setattr(namespace, self.dest, f"{getattr(namespace, self.dest)} {values}".strip())


def _board(text: str) -> str:
    if len(split_cards(text)) in (1, 2) and is_cards(text):
        raise ArgumentTypeError('a board is 3, 4 or 5 cards; put them in quotes: "2c 7d 9h"')
    return text


def add_board(parser: ArgumentParser) -> None:
    about = 'the shared cards: "2c 7d 9h"'
    parser.add_argument(
        "--board", action=_AddCards, type=_board, default="", metavar="CARDS", help=about
    )


def add_dead(parser: ArgumentParser) -> None:
    about = "cards that are out of the deck"
    parser.add_argument("--dead", action=_AddCards, default="", metavar="CARDS", help=about)
