"""Options that several commands share."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from typing import Any

from ..errors import quoted
from ..games import GAMES
from ..rules import RULES
from .players import is_one_card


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
        "--game", choices=names, default="holdem", metavar="GAME", help=", ".join(names)
    )


class _AddCards(Action):
    """An option that is given twice loses no cards."""

    def __call__(
        self, parser: ArgumentParser, namespace: Namespace, values: Any, option_string: Any = None
    ) -> None:
        setattr(namespace, self.dest, f"{getattr(namespace, self.dest)} {values}".strip())


def add_board(parser: ArgumentParser) -> None:
    about = "the shared cards: 2c 7d 9h"
    parser.add_argument("--board", action=_AddCards, default="", metavar="CARDS", help=about)


def add_dead(parser: ArgumentParser) -> None:
    about = "cards that are out of the deck"
    parser.add_argument("--dead", action=_AddCards, default="", metavar="CARDS", help=about)


def join_loose_cards(arguments: Sequence[str]) -> list[str]:
    """Put `--board Ac 7d 2h` in quotes. No hand is a single card, so none is taken by mistake."""
    joined: list[str] = []
    in_cards = False
    for before, word in zip(["", *arguments], arguments, strict=False):
        if in_cards and is_one_card(word):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
            option, equals, _ = word.partition("=")
            in_cards = _takes_cards(before) or bool(equals and _takes_cards(option))
    return joined


def _takes_cards(option: str) -> bool:
    """argparse takes the start of an option's name for the whole."""
    return len(option) > 2 and any(name.startswith(option) for name in ("--board", "--dead"))


def _encoding(name: str) -> str:
    try:
        b"As".decode(name, "backslashreplace")
    except (LookupError, UnicodeError):
        raise ArgumentTypeError(f"no encoding is named {quoted(name)}; try cp1252") from None
    return name


def add_encoding(parser: ArgumentParser) -> None:
    about = "that of the files, such as cp1252, if it is not UTF-8 or UTF-16"
    parser.add_argument("--encoding", type=_encoding, metavar="NAME", help=about)
