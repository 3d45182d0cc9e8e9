"""The list of players, and their names, checked before any cards are read."""

from collections.abc import Iterable, Mapping
from itertools import islice

from ..cards.values import whole_number
from ..errors import PokerError, quoted
from ..text import on_one_line

A_LIST = "give a list of hands, one for each player"


def check_players(hands: object) -> None:
    """Refuse what would give anything but each player's hand, in order, when iterated."""
    if isinstance(hands, Mapping):
        raise PokerError(f"{A_LIST}, not a mapping; names go in names=")
    if isinstance(hands, set | frozenset):
        raise PokerError(f"{A_LIST}, not a set, which has no order")
    if hasattr(hands, "columns"):
        raise PokerError(f"{A_LIST}, not a data frame; a column of hands will do")
    if isinstance(hands, str | bytes) or not isinstance(hands, Iterable):
        raise PokerError(A_LIST)


def read_names(names: Iterable[str] | None, players: int) -> tuple[str, ...]:
    """A name for each player, or nothing if no player has one."""
    if names is None:
        return ()
    wanted = f'names are a list with a text for each of the {players} players, and "" for none'
    unordered = isinstance(names, Mapping | set | frozenset)
    if unordered or isinstance(names, str) or not isinstance(names, Iterable):
        raise PokerError(f"{wanted}, not {quoted(names)}")
    given = list(islice(names, players + 1))
    if len(given) != players or not all(isinstance(name, str) for name in given):
        raise PokerError(f"{wanted}, not {quoted(given)}")
    return tuple(map(str, given)) if any(given) else ()


def find_seat(player: object, names: tuple[str, ...], players: int) -> int:
    """For a player's number, from 0, or name."""
    if isinstance(player, str) and player and player in names:
        return names.index(player)
    if (seat := whole_number(player)) is None or seat not in range(players):
        raise PokerError(f"the players are 0 to {players - 1}, not {quoted(player)}")
    return seat


def shown_name(names: tuple[str, ...], player: int) -> str:
    """What a table calls a player, with anything that a terminal would act on spelled out."""
    return (names and on_one_line(names[player])) or f"Player {player + 1}"


def who(names: tuple[str, ...], player: int) -> dict[str, object]:
    """The fields that say whose record it is."""
    return {"player": player, "name": names[player]} if names else {"player": player}
