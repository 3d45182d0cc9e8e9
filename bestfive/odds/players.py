"""The list of players, and their names, checked before any cards are read."""

from collections.abc import Iterable, Mapping
from itertools import islice

from ..errors import PokerError, RangeError, quoted
from ..notation import CONTROLS, is_cards
from ..ranges import Range

_SPELLED_OUT = {ord(control): f"\\x{ord(control):02x}" for control in CONTROLS + "\t\n"}
_AS_RANGE_TEXT = 'weights go in range text, such as "AA,KK:0.5"'


def check_players(hands: object) -> None:
    """Refuse what would give anything but each player's hand, in order, when iterated."""
    if type(hands) is list:
        return
    wanted = "give a list of hands, one for each player"
    if isinstance(hands, Mapping) or _is_labelled_by_hands(hands):
        raise PokerError(f"{wanted}, not a mapping; {_AS_RANGE_TEXT}, and names in names=")
    if isinstance(hands, set | frozenset):
        raise PokerError(f"{wanted}, not a set, which has no order")
    if hasattr(hands, "columns"):
        raise PokerError(f"{wanted}, not a data frame; a column of hands will do")
    if isinstance(hands, str | bytes | Range) or not isinstance(hands, Iterable):
        raise PokerError(wanted)


def refuse_weights(hand: object) -> None:
    """One player as weights by hand, whose keys or values might pass for cards."""
    if type(hand) in (str, list, tuple):
        return
    if isinstance(hand, Mapping) or _is_labelled_by_hands(hand):
        raise PokerError(f"a player is not a mapping; {_AS_RANGE_TEXT}")


def _is_labelled_by_hands(series: object) -> bool:
    """Whether this is a Series with an index such as AA, KK, where a row has card1, card2."""
    if not hasattr(series, "keys") or hasattr(series, "columns"):
        return False
    label = next(iter(series.keys()), None)
    try:
        return isinstance(label, str) and bool(label) and (is_cards(label) or bool(Range(label)))
    except RangeError:
        return False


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


def shown_name(names: tuple[str, ...], player: int) -> str:
    """What a table calls a player, with anything that a terminal would act on spelled out."""
    return (names and names[player].translate(_SPELLED_OUT)) or f"Player {player + 1}"


def who(names: tuple[str, ...], player: int) -> dict[str, object]:
    """The fields that say whose record it is."""
    return {"player": player, "name": names[player]} if names else {"player": player}
