"""Options that several commands share."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from typing import Any

from ..errors import quoted
from ..games import GAMES, usual_name
from ..rules import RULES


class StoreOnce(Action):
    """Refuses a second, different value for an option, where argparse would drop the first."""

    def __call__(
        self, parser: ArgumentParser, namespace: Namespace, values: Any, option_string: Any = None
    ) -> None:
        given = vars(namespace).setdefault("_given", {})
        if self.option_strings and given.setdefault(self.dest, values) != values:
            parser.error(f"{self.option_strings[0]} is given twice, and takes one value")
        setattr(namespace, self.dest, values)


def add_format(parser: ArgumentParser, *formats: str) -> None:
    parser.add_argument("--format", choices=formats or ("text", "json"), default="text")


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", choices=RULES, metavar="RULES", help=", ".join(RULES))


def add_game(parser: ArgumentParser, *games: str) -> None:
    names = games or tuple(GAMES)
    parser.add_argument(
        "--game",
        type=usual_name,
        choices=names,
        default="holdem",
        metavar="GAME",
        help=", ".join(names),
    )


def add_ordering(parser: ArgumentParser) -> None:
    about = "an order of starting hands for ranges such as 15%%, in ProPokerTools' format"
    parser.add_argument("--ordering", metavar="FILE", help=about)


def add_range_game(parser: ArgumentParser, omaha: bool = True) -> None:
    """--game, of those that have ranges, and --ordering."""
    games = [game for game in GAMES.values() if game.has_ranges and (omaha or not game.must_play)]
    add_game(parser, *(game.name for game in games))
    add_ordering(parser)


class _AddCards(Action):
    """An option that is given twice loses no cards."""

    def __call__(
        self, parser: ArgumentParser, namespace: Namespace, values: Any, option_string: Any = None
    ) -> None:
        setattr(namespace, self.dest, f"{getattr(namespace, self.dest) or ''} {values}".strip())


def add_board(parser: ArgumentParser) -> None:
    about = "the shared cards: 2c 7d 9h"
    parser.add_argument("--board", action=_AddCards, default="", metavar="CARDS", help=about)


def add_second_board(parser: ArgumentParser) -> None:
    about = 'a board for half of the pot; it may begin as the first does, or be ""'
    parser.add_argument("--second-board", action=_AddCards, metavar="CARDS", help=about)


def add_dead(parser: ArgumentParser) -> None:
    about = "cards that are out of the deck"
    parser.add_argument("--dead", action=_AddCards, default="", metavar="CARDS", help=about)


def _encoding(name: str) -> str:
    try:
        b"As".decode(name, "backslashreplace")
    except (LookupError, UnicodeError):
        raise ArgumentTypeError(f"no encoding is named {quoted(name)}; try cp1252") from None
    return name


def add_encoding(parser: ArgumentParser) -> None:
    about = "that of the files, such as cp1252, if it is not UTF-8 or UTF-16"
    parser.add_argument("--encoding", type=_encoding, metavar="NAME", help=about)
