"""Cards that follow an option without quotes: --board Ac 7d 2h."""

from collections.abc import Sequence
from itertools import takewhile

from ..errors import PokerError
from .players import count_cards, read_players

_ROOM = {"--board": 5, "--second-board": 5, "--dead": 52}


def join_loose_cards(arguments: Sequence[str]) -> list[str]:
    """The arguments, with such cards as one. No hand is a single card, so none is swallowed."""
    joined: list[str] = []
    option = None  # the one that the last word was a value of, if it takes cards
    for before, word in zip(["", *arguments], arguments, strict=False):
        if option and count_cards(word) == 1:
            joined[-1] += f" {word}"
            continue
        if option and count_cards(word):
            _refuse_if_ambiguous(option, joined[-1].rpartition("=")[2], word, arguments)
        joined.append(word)
        name, equals, _ = word.partition("=")
        option = _full_name(name) if equals else _full_name(before)
    return joined


def _refuse_if_ambiguous(option: str, value: str, word: str, arguments: Sequence[str]) -> None:
    """After `AhKd AsQc --board Ac7d2h`, 9s4c may be the turn and river, or a third player."""
    seated = read_players([*takewhile(lambda given: not given.startswith("-"), arguments)]).hands
    if len(seated) >= 2 and count_cards(value) + count_cards(word) <= _ROOM[option]:
        raise PokerError(
            f'{word} may be a player, or go with {option}: write {option} "{value} {word}", '
            "or put it beside the other players"
        )


def _full_name(option: str) -> str | None:
    """argparse takes the start of an option's name for the whole."""
    if option in ("--s", "--se"):  # the starts of other options too
        return None
    return next((name for name in _ROOM if len(option) > 2 and name.startswith(option)), None)
