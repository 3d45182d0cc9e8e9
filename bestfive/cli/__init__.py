"""The `bestfive` command: a module for each subcommand, with `configure` and `run`."""

import sys
from argparse import ArgumentParser, HelpFormatter
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from ..cards.card import card_id
from ..compiled import is_compiled
from .guard import guarded
from .options import StoreOnce

# Each command has a module of its name, and only the chosen one is imported.
COMMANDS = {
    "classify": "label each hand in files",
    "showdown": "say who wins, and why",
    "play": "play Texas Hold'em against the computer",
    "equity": "each player's chances, for hands and ranges",
    "outs": "the next cards that put each player ahead, or that help a range",
    "odds": "the chance of ending with each kind of hand",
    "range": "draw a range: what it holds on a board, and its equity against another",
    "blockers": "how much of a part of a range each card removes",
    "flops": "ranges' equity and strong hands on every flop, and by texture",
    "serve": "open the calculator in a browser",
}


def main(arguments: Sequence[str] | None = None) -> int:
    return guarded("bestfive", lambda: _run(sys.argv[1:] if arguments is None else arguments))


def _version() -> str:
    form = "compiled" if is_compiled(card_id) else "plain Python"
    return f"bestfive {__version__} ({form})"


def _run(arguments: Sequence[str]) -> int:
    if not arguments or arguments[0] not in COMMANDS:
        parser = ArgumentParser(prog="bestfive", description="Poker hands, right and fast.")
        parser.add_argument("--version", action="version", version=_version())
        commands = parser.add_subparsers(title="commands", metavar="COMMAND")
        for name, purpose in COMMANDS.items():
            commands.add_parser(name, help=purpose)
        parser.parse_args(arguments[:1])
        parser.print_help(sys.stderr)
        return 2
    purpose = COMMANDS[arguments[0]]
    command = import_module(f".{arguments[0]}", __name__)
    parser = ArgumentParser(
        prog=f"bestfive {arguments[0]}",
        description=f"{purpose[0].upper()}{purpose[1:]}.",
        epilog=command.__doc__,
        # Asking for the terminal's width would import shutil: a tenth of a small job's time.
        formatter_class=lambda prog: HelpFormatter(prog, width=78),
    )
    parser.register("action", None, StoreOnce)
    command.configure(parser)
    words = arguments[1:]
    if parser.get_default("board") is not None:  # only then, as a small job waits for any import
        from .loose_cards import join_loose_cards

        words = join_loose_cards(words)
    return command.run(parser.parse_intermixed_args(words)) or 0
