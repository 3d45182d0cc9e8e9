"""Weights by hand, given where a list of players or one player's cards belong."""

from collections.abc import Mapping

from ..cards.spellings import is_cards
from ..errors import PokerError, RangeError
from ..hands.players import A_LIST, check_players
from ..ranges.range import Range

_AS_RANGE_TEXT = 'weights go in range text, such as "AA,KK:0.5", or in a Range'


def refuse_weights_as_players(hands: object) -> None:
    """`check_players`, where a range could be meant."""
    if type(hands) is list:
        return
    if isinstance(hands, Mapping) or _is_labelled_by_hands(hands):
        raise PokerError(f"{A_LIST}, not a mapping; {_AS_RANGE_TEXT}, and names in names=")
    if isinstance(hands, Range):
        raise PokerError(A_LIST)
    check_players(hands)


def refuse_weights(hand: object) -> None:
    """One player as weights by hand, whose keys or values might pass for cards."""
    if type(hand) in (str, list, tuple):
        return
    if isinstance(hand, Mapping) or _is_labelled_by_hands(hand):
        raise PokerError(f"a player is text or a list of cards, not a mapping; {_AS_RANGE_TEXT}")


def _is_labelled_by_hands(series: object) -> bool:
    """Whether this is a Series with an index such as AA, KK, where a row has card1, card2."""
    if not hasattr(series, "keys") or hasattr(series, "columns"):
        return False
    label = next(iter(series.keys()), None)
    try:
        return isinstance(label, str) and bool(label) and (is_cards(label) or bool(Range(label)))
    except RangeError:
        return False
